//! A game with its pictures and words, behind one interface that the page can hold.

mod console;
mod pace;
mod running;
mod staging;
mod story;
mod study;

use std::any::Any;

pub use console::Block;
pub use pace::Speed;
pub use staging::{Staged, Stager, goose, josephus, lab, open, rhyme};
pub use story::{Chapter, Story};
pub use study::{Study, study};

use crate::play::{Grain, Moment};
use crate::scene::{Point, Scene};
use crate::tell::Outcome;

/// A way to move through a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// To the start.
    Restart,
    /// One step back.
    Back,
    /// One step on.
    Forward,
    /// To the end.
    End,
    /// To a slider position, up to [`Status::span`].
    Scrub(usize),
    /// To the first step of a reel.
    Into(usize),
    /// To the last step of a reel.
    After(usize),
}

/// Where playback stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// The place on the tape.
    pub at: Moment,
    /// The slider's position.
    pub position: usize,
    /// The slider's last position.
    pub span: usize,
    /// The same in words, such as "Round 3 of 7".
    pub label: String,
    /// Whether there is no step back.
    pub at_start: bool,
    /// Whether there is no step on.
    pub finished: bool,
}

/// Any game, at some moment.
pub trait Show: Any {
    /// Moves to another moment.
    fn steer(&mut self, to: Move);
    /// Changes what one step means.
    fn set_grain(&mut self, grain: Grain);
    /// Lets `millis` of play pass, and says whether that reached another step.
    fn advance(&mut self, millis: f32, speed: Speed) -> bool;
    /// How many milliseconds the present step lasts.
    fn hold(&mut self, speed: Speed) -> f32;
    /// Where playback stands.
    fn status(&mut self) -> Status;
    /// The reel that ends with round number `round`, or why there is none.
    fn reel_of(&self, round: u64) -> Result<usize, String>;
    /// The picture, for a stage of this size.
    fn scene(&mut self, size: Point) -> Scene;
    /// The latest rounds.
    fn story(&self) -> Story;
    /// What a screen reader hears at this step: how the round ended, if it just has.
    fn round_news(&self) -> Option<String>;
    /// What a voice says at this step.
    fn spoken(&self) -> Option<String>;
    /// The result, once play has reached it.
    fn outcome(&self) -> Option<Outcome>;
}
