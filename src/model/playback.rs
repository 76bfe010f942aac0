//! Play, pause and the clock. While paused, nothing needs to be scheduled.

use std::ops::Range;
use std::rc::Rc;

use super::Clock;
use crate::console::Block;
use crate::language::Message;
use crate::link::Tab;
use crate::playback::{Game, Lineup, Outcome, Playable, Position, Seek, Speed, WorkedOut};

/// A hidden tab gets no frames. When it comes back, play goes on from where it was.
const LONGEST_FRAME: f64 = 250.0;
/// How long a move takes to glide when the user steps by hand.
const BY_HAND_MILLIS: f32 = 500.0;
/// However fast play goes, the stage changes at most this often. More would only flicker.
const SHORTEST_SHOWING: f64 = 90.0;
/// Steps shorter than these get no word, and no tick.
const SHORTEST_WORD: f32 = 250.0;
const SHORTEST_TICK: f32 = 80.0;
/// A screen reader hears a round only if its last step lasts this long.
const SHORTEST_ANNOUNCED: f32 = 300.0;
/// How long a voice may hold a step past its end.
const LONGEST_HOLD: f64 = 450.0;
/// How much of a frame a drag may take to play the rounds that it passes.
const DRAG_MILLIS: f64 = 4.0;
/// It looks at the clock this many times along the slider.
const DRAG_STRIDES: usize = 200;

/// What a step sounds like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A step with nothing to say.
    Move,
    /// A beat, with its word if there is time to say it.
    Beat(Option<Message>),
    /// The result.
    Finish(Message),
}

/// The game, and how it is being played.
pub struct Playback {
    clock: Rc<dyn Clock>,
    game: Option<Box<dyn Game>>,
    /// What is played in place of a game, on "My program".
    run: Option<Box<dyn Playable>>,
    worked_out: Option<WorkedOut>,
    has_moved: bool,
    /// How fast the user wants it.
    pub speed: Speed,
    tab: Tab,
    /// While playing, when the game last caught up with the clock.
    playing_since: Option<f64>,
    /// Whether the user is waiting on this play, for a lab operation, so it is brisk.
    awaited: bool,
    /// Whether the user is typing or dragging, when the picture keeps up rather than glides.
    keeping_up: bool,
    /// The notch that the slider was dragged to, until the game has got there.
    dragged_to: Option<usize>,
    sound: Option<Sound>,
    /// When a voice that is still speaking may hold the present step.
    voice_holds: Range<f64>,
}

impl Playback {
    /// Playback with no game.
    pub fn new(clock: Rc<dyn Clock>) -> Self {
        let (game, speed, tab, playing_since, awaited, keeping_up, sound, voice_holds) =
            Default::default();
        Self {
            clock,
            game,
            run: None,
            dragged_to: None,
            worked_out: None,
            has_moved: false,
            speed,
            tab,
            playing_since,
            awaited,
            keeping_up,
            sound,
            voice_holds,
        }
    }

    /// Pauses, and changes the game for the one that `build` makes.
    pub fn load(&mut self, build: impl FnOnce() -> Option<Box<dyn Game>>) {
        // The old tape goes first, so that two long ones never share the memory.
        (self.game, self.run, self.worked_out, self.has_moved) = (None, None, None, false);
        self.game = build();
        (self.playing_since, self.awaited, self.keeping_up) = (None, false, false);
        self.dragged_to = None;
        self.open_tab(self.tab);
    }

    /// The game, if there is one.
    pub fn game(&self) -> Option<&dyn Game> {
        self.game.as_deref()
    }

    /// The same, for reading ahead of the moment being shown.
    pub fn game_mut(&mut self) -> Option<&mut (dyn Game + 'static)> {
        self.game.as_deref_mut()
    }

    /// Plays a program's `run` from now on, or nothing.
    pub fn watch(&mut self, run: Option<Box<dyn Playable>>) {
        self.playing_since = self.playing_since.filter(|_| run.is_some());
        self.run = run;
    }

    fn playable(&self) -> Option<&dyn Playable> {
        self.run.as_deref().or_else(|| Some(self.game()?))
    }

    fn playable_mut(&mut self) -> Option<&mut (dyn Playable + 'static)> {
        self.run.as_deref_mut().or_else(|| Some(self.game.as_deref_mut()?))
    }

    /// Takes the result of a game that is too large to play.
    pub fn work_out(&mut self, result: WorkedOut) {
        self.worked_out = Some(result);
    }

    /// That result.
    pub fn worked_out(&self) -> Option<&WorkedOut> {
        self.worked_out.as_ref()
    }

    /// The result, once play has reached it or it has been worked out.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game()
            .and_then(Game::outcome)
            .or_else(|| Some(self.worked_out()?.headline.clone().into()))
    }

    /// The players in that result, if it is about any.
    pub fn lineup(&self) -> Option<Lineup> {
        self.game()?.lineup()
    }

    /// What a screen reader hears at this step, if there is time.
    pub fn announcement(&self) -> Option<Message> {
        self.game().filter(|_| self.step_millis() >= SHORTEST_ANNOUNCED)?.round_news()
    }

    /// The latest console text.
    pub fn console(&self) -> Vec<Block> {
        let only = |result: &WorkedOut| Block { reel: 0, text: result.console.clone() };
        self.game().map_or_else(|| Vec::from_iter(self.worked_out().map(only)), Game::console)
    }

    /// Where it stands.
    pub fn position(&self) -> Option<Position> {
        self.playable().map(Playable::position)
    }

    /// Whether it stands at its end.
    pub fn is_finished(&self) -> bool {
        self.position().is_some_and(|position| position.finished)
    }

    /// Whether this game has been stepped or played since it was loaded.
    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    /// Whether anything of the count has been shown.
    pub fn has_begun(&self) -> bool {
        self.has_moved || self.is_playing() || self.position().is_some_and(|at| !at.at_start)
    }

    /// Where it stands, if that is before its end and someone chose it. Nobody chooses a moment
    /// that is playing by, or the start at which a game merely opened.
    pub fn chosen_position(&self) -> Option<Position> {
        let is_chosen = |at: &Position| self.has_moved || at.at.reel > 0;
        self.position().filter(|at| !at.finished && !self.is_playing() && is_chosen(at))
    }

    /// Whether it is moving by itself.
    pub fn is_playing(&self) -> bool {
        self.playing_since.is_some()
    }

    /// The open tab.
    pub fn tab(&self) -> Tab {
        self.tab
    }

    /// Opens a tab. Pointers also changes what a step is.
    pub fn open_tab(&mut self, tab: Tab) {
        self.tab = tab;
        if let Some(game) = &mut self.game {
            game.set_grain(tab.grain());
        }
    }

    /// Pauses, and moves to another moment.
    pub fn seek(&mut self, to: Seek) {
        self.pause();
        self.keeping_up = matches!(to, Seek::Notch(_));
        let before = self.position();
        if let Some(game) = self.playable_mut() {
            game.seek(to);
        }
        if self.position() != before {
            self.sound_step(if to == Seek::Forward { BY_HAND_MILLIS } else { 0.0 });
        }
    }

    /// Pauses, and sets off for a notch of the slider. A long way takes a few [ticks](Self::tick).
    pub fn drag(&mut self, notch: usize) {
        match &mut self.dragged_to {
            // This frame has had its share already.
            Some(goal) => *goal = notch,
            None => self.press_on_to(notch),
        }
    }

    fn press_on_to(&mut self, notch: usize) {
        let Some(Position { notch: mut reached, notches, .. }) = self.position() else { return };
        let deadline = self.clock.now() + DRAG_MILLIS;
        loop {
            reached = notch.min(reached + notches.div_ceil(DRAG_STRIDES).max(1));
            self.seek(Seek::Notch(reached));
            if reached == notch || self.clock.now() > deadline {
                break;
            }
        }
        self.dragged_to = Some(notch).filter(|_| reached < notch);
    }

    /// The notch that a drag has yet to reach.
    pub fn dragged_to(&self) -> Option<usize> {
        self.dragged_to
    }

    /// Has the picture follow at once, until the next move.
    pub(super) fn keep_up(&mut self) {
        self.keeping_up = true;
    }

    /// Stops where it is.
    pub fn pause(&mut self) {
        (self.playing_since, self.dragged_to, self.has_moved) = (None, None, true);
    }

    /// Plays on from here.
    pub fn play(&mut self) {
        if let Some(notch) = self.dragged_to {
            self.seek(Seek::Notch(notch));
        }
        if self.position().is_some_and(|position| !position.finished) {
            (self.playing_since, self.keeping_up) = (Some(self.clock.now()), false);
        }
    }

    /// Plays on, for someone who is waiting for the answer.
    pub fn play_briskly(&mut self) {
        self.awaited = true;
        self.play();
    }

    /// How long the present step stays on the stage, and so how long it has to glide.
    pub fn step_millis(&self) -> f32 {
        match self.playable() {
            Some(game) if self.is_playing() => game.hold(self.pace()),
            _ if self.keeping_up => 0.0,
            _ => BY_HAND_MILLIS,
        }
    }

    fn pace(&self) -> Speed {
        if self.awaited { Speed::Brisk } else { self.speed }
    }

    /// Catches up with the clock, once a frame, and says whether that reached another step.
    /// A voice that is still `speaking` can delay a step only a little.
    pub fn tick(&mut self, speaking: bool) -> bool {
        if let Some(notch) = self.dragged_to {
            self.press_on_to(notch);
            return true;
        }
        let (now, pace) = (self.clock.now(), self.pace());
        let Some(millis) = self.playing_since.map(|since| now - since) else { return false };
        if millis.max(self.step_millis().into()) < SHORTEST_SHOWING {
            return false;
        }
        self.playing_since = Some(now);
        let millis = millis.min(LONGEST_FRAME) as f32;
        let is_held = speaking && self.voice_holds.contains(&now);
        let stepped =
            !is_held && self.playable_mut().is_some_and(|game| game.advance(millis, pace));
        if stepped {
            self.sound_step(self.step_millis());
            if self.is_finished() {
                self.pause();
            }
        }
        stepped
    }

    /// The sound of the latest step, once.
    pub fn take_sound(&mut self) -> Option<Sound> {
        self.sound.take()
    }

    fn sound_step(&mut self, millis: f32) {
        let Some(game) = &self.game else { return };
        self.sound = match (game.outcome(), game.spoken()) {
            (Some(outcome), _) => Some(Sound::Finish(outcome.headline)),
            _ if millis < SHORTEST_TICK => None,
            (_, None) => Some(Sound::Move),
            _ if millis < SHORTEST_WORD => Some(Sound::Beat(None)),
            (_, word) => {
                let nearly_due = self.clock.now() + f64::from(millis) * 0.8;
                self.voice_holds = nearly_due..nearly_due + LONGEST_HOLD;
                Some(Sound::Beat(word))
            }
        };
    }
}
