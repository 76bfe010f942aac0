//! The one implementation of [`Show`], for any game that can be drawn and told.

use super::console::Console;
use super::pace::WRITE_MILLIS;
use super::{Move, Show, Speed, Status, Story, story};
use crate::play::{Grain, Timeline};
use crate::scene::{Draw, Point, Ring, Scene};
use crate::tell::{Outcome, Tell};
use crate::words::grouped;

/// Slider positions in a round. The slider counts rounds, since steps are not known in advance.
const NOTCHES: usize = 1000;

pub(super) struct Running<G: Draw + Tell> {
    pub timeline: Timeline<G>,
    pub console: Console,
    /// The seats, and the size of stage that they were fitted to.
    seats: Option<(Point, Ring)>,
    /// A reel, and how long it takes at 1×.
    natural: (usize, f32),
    /// How long the present step has been shown.
    shown_for: f32,
}

impl<G: Draw + Tell> Running<G> {
    pub fn new(game: G) -> Self {
        let (console, seats, natural) = Default::default();
        Self { timeline: Timeline::new(game), console, seats, natural, shown_for: 0.0 }
    }

    /// Plays the whole game, unless that takes more than `most` writes.
    pub fn fits(&mut self, most: usize) -> bool {
        let mut writes = 0;
        (0..=self.rounds()).all(|reel| {
            writes += self.timeline.reel(reel).writes().len();
            writes <= most
        })
    }

    fn rounds(&self) -> usize {
        self.timeline.game().rounds()
    }

    /// The first reel on the slider. Only the Pointers view shows the list being built.
    fn first_reel(&self) -> usize {
        usize::from(self.timeline.grain() == Grain::Story)
    }
}

impl<G: Draw + Tell + 'static> Show for Running<G> {
    fn steer(&mut self, to: Move) {
        self.shown_for = 0.0;
        match to {
            Move::Restart | Move::Scrub(0) => self.timeline.restart(),
            Move::Back => self.timeline.back(),
            Move::Forward => self.timeline.forward(),
            Move::End => self.timeline.go(usize::MAX, usize::MAX),
            Move::Into(reel) => self.timeline.go(reel, 1),
            Move::After(reel) => self.timeline.go(reel, usize::MAX),
            Move::Scrub(position) => {
                let reel = ((position - 1) / NOTCHES + self.first_reel()).min(self.rounds());
                let notch = (position - 1) % NOTCHES + 1;
                let step = (notch * self.timeline.length(reel)).div_ceil(NOTCHES);
                self.timeline.go(reel, step);
            }
        }
    }

    fn set_grain(&mut self, grain: Grain) {
        self.timeline.set_grain(grain);
    }

    fn advance(&mut self, millis: f32, speed: Speed) -> bool {
        let before = self.timeline.moment();
        self.shown_for += millis;
        while !self.timeline.frame().finished {
            let hold = self.hold(speed);
            let due = (self.shown_for / hold) as usize;
            // The steps left in a cue all last as long, so they can be taken at once.
            let alike = match self.timeline.grain() {
                Grain::Story => self.timeline.steps_left_in_cue(),
                Grain::Pointers => 0,
            };
            match due.min(alike) {
                _ if due == 0 => break,
                0 => self.timeline.forward(),
                steps => {
                    self.timeline.go(self.timeline.moment().reel, self.timeline.taken() + steps)
                }
            }
            self.shown_for -= hold * due.min(alike).max(1) as f32;
        }
        self.timeline.moment() != before
    }

    fn hold(&mut self, speed: Speed) -> f32 {
        if self.timeline.grain() == Grain::Pointers {
            return WRITE_MILLIS * if let Speed::Times(times) = speed { 1.0 / times } else { 1.0 };
        }
        let frame = self.timeline.frame();
        if self.natural.0 != frame.at.reel {
            let millis = frame.round.iter().map(|entry| entry.steps as f32 * G::millis(entry.cue));
            self.natural = (frame.at.reel, millis.sum());
        }
        // Round 0 and round 1 both keep the chanting pace.
        let number = |reel| self.timeline.game().round_on(reel);
        G::millis(frame.cue)
            * speed.share(number(frame.at.reel), number(self.rounds()), self.natural.1)
    }

    fn status(&mut self) -> Status {
        let (at, taken, first) = (self.timeline.moment(), self.timeline.taken(), self.first_reel());
        let length = self.timeline.length(at.reel);
        let notch = (taken * NOTCHES).checked_div(length).unwrap_or(NOTCHES);
        let number = |reel| grouped(self.timeline.game().round_on(reel));
        let label = match at.reel {
            0 if taken < length => "Building".into(),
            0 => "Ready".into(),
            reel => format!("{} {} of {}", G::ROUND, number(reel), number(self.rounds())),
        };
        Status {
            at,
            position: at.reel * NOTCHES + notch - first * NOTCHES,
            span: (self.rounds() + 1 - first) * NOTCHES,
            label,
            at_start: at.reel == 0 && taken <= first,
            finished: self.timeline.frame().finished,
        }
    }

    fn reel_of(&self, round: u64) -> Result<usize, String> {
        let first = self.timeline.game().first_round();
        let last = self.timeline.game().round_on(self.rounds());
        match usize::try_from(round) {
            Ok(round) if round <= last => Ok(round + 1 - first),
            _ => Err(format!("It must be a round from 0 to {}, or end.", grouped(last))),
        }
    }

    fn scene(&mut self, size: Point) -> Scene {
        let game = self.timeline.game();
        self.seats.take_if(|(fitted, _)| *fitted != size);
        let (_, seats) = self.seats.get_or_insert_with(|| (size, game.seats(size)));
        game.draw(&self.timeline.frame(), seats, size)
    }

    fn story(&self) -> Story {
        story::so_far(&self.timeline)
    }

    fn round_news(&self) -> Option<String> {
        let frame = self.timeline.frame();
        let is_over = frame.at.step == self.timeline.recorded()[frame.at.reel].steps();
        let is_told = self.timeline.grain() == Grain::Story && frame.at.reel > 0 && !frame.finished;
        (is_over && is_told).then(|| self.timeline.game().line(&frame))
    }

    fn spoken(&self) -> Option<String> {
        self.timeline.game().spoken(&self.timeline.frame())
    }

    fn outcome(&self) -> Option<Outcome> {
        let last = self.timeline.recorded().last().filter(|_| self.timeline.frame().finished)?;
        Some(self.timeline.game().outcome(last))
    }
}
