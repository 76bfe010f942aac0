//! Play, pause and the clock. While paused, nothing is scheduled.

use leptos::prelude::*;

use super::State;
use crate::browser::clock;
use crate::play::Grain;
use crate::show::{Move, Speed};

/// The speed menu.
pub const SPEEDS: [(&str, Speed); 7] = [
    ("Auto", Speed::Auto),
    ("½×", Speed::Times(0.5)),
    ("1×", Speed::Times(1.0)),
    ("2×", Speed::Times(2.0)),
    ("4×", Speed::Times(4.0)),
    ("16×", Speed::Times(16.0)),
    ("100×", Speed::Times(100.0)),
];

/// A hidden tab gets no frames. When it comes back, play goes on from where it was.
const LONGEST_FRAME: f64 = 250.0;
/// How long a move takes to glide when the user steps by hand.
const BY_HAND_MILLIS: f32 = 500.0;
/// However fast play goes, the stage changes at most this often. More would only flicker.
const SHORTEST_SHOWING: f64 = 90.0;

/// A tab of the side panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Story,
    Console,
    Pointers,
}

#[derive(Default)]
pub struct Clock {
    last_frame: f64,
    /// Whether the user is typing or dragging, when the picture keeps up rather than glides.
    pub(super) keeping_up: bool,
    /// Whether a frame has been asked for.
    ticking: bool,
    /// When the voice may stop holding the present step, once that step is due to end.
    pub(super) voice_holds: std::ops::Range<f64>,
}

impl State {
    /// Pauses, and moves to another moment.
    pub fn steer(&'static self, to: Move) {
        self.pause();
        self.unseen.write_value().clock.keeping_up = matches!(to, Move::Scrub(_));
        let before = self.status.get();
        self.ask(|show| show.steer(to));
        self.publish();
        if self.status.get() != before {
            self.voice(to == Move::Forward, BY_HAND_MILLIS);
        }
    }

    pub fn pause(&self) {
        self.playing.set(false);
    }

    /// Plays on from here.
    pub fn play(&'static self) {
        if self.status.read().as_ref().is_none_or(|status| status.finished) {
            return;
        }
        self.playing.set(true);
        let clock = &mut self.unseen.write_value().clock;
        (clock.last_frame, clock.keeping_up) = (clock::now(), false);
        if !std::mem::replace(&mut clock.ticking, true) {
            clock::next_frame(Box::new(|| self.tick()));
        }
    }

    /// What the Play button does. After the end, it plays from the start.
    pub fn play_or_pause(&'static self) {
        if self.playing.get() {
            return self.pause();
        }
        if self.is_finished() {
            self.steer(Move::Restart);
        }
        self.play();
    }

    pub fn is_finished(&self) -> bool {
        self.status.read().as_ref().is_some_and(|status| status.finished)
    }

    /// Opens a tab. Pointers also changes what a step is.
    pub fn open_tab(&self, tab: Tab) {
        self.tab.set(tab);
        let grain = if tab == Tab::Pointers { Grain::Pointers } else { Grain::Story };
        self.ask(|show| show.set_grain(grain));
        self.publish();
    }

    /// How long the present step stays on the stage, and so how long it has to glide.
    pub fn step_millis(&self) -> f32 {
        self.status.track();
        match self.playing.get() {
            true => self.ask(|show| show.hold(self.pace())).unwrap_or_default(),
            false if self.unseen.read_value().clock.keeping_up => 0.0,
            false => BY_HAND_MILLIS,
        }
    }

    fn pace(&self) -> Speed {
        if self.awaited.get() { Speed::Brisk } else { SPEEDS[self.speed.get() % SPEEDS.len()].1 }
    }

    fn publish(&self) {
        self.status.set(self.ask(|show| show.status()));
    }

    fn tick(&'static self) {
        let millis = clock::now() - self.unseen.read_value().clock.last_frame;
        let is_due =
            millis >= SHORTEST_SHOWING || f64::from(self.step_millis()) >= SHORTEST_SHOWING;
        if self.playing.get() && is_due {
            self.unseen.write_value().clock.last_frame += millis;
            self.advance(millis.min(LONGEST_FRAME) as f32);
        }
        self.unseen.write_value().clock.ticking = self.playing.get();
        if self.playing.get() {
            clock::next_frame(Box::new(|| self.tick()));
        }
    }

    fn advance(&'static self, millis: f32) {
        if !self.voice_is_holding()
            && self.ask(|show| show.advance(millis, self.pace())) == Some(true)
        {
            self.publish();
            self.voice(true, self.step_millis());
            if self.is_finished() {
                self.pause();
            }
        }
    }
}
