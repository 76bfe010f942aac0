//! A game with its pictures and words, behind one interface that the page can hold.

mod console;
mod pace;
mod running;
mod story;

pub use pace::Speed;
pub use story::{Chapter, Story};

use running::Running;

use crate::games::counting::Counting;
use crate::games::goose::Goose;
use crate::games::lab::Lab;
use crate::limits;
use crate::play::{Grain, Moment, Replay};
use crate::scene::{Point, Scene};
use crate::settings::Settings;
use crate::tell::{Outcome, Printout, Table, listing};
use crate::words::grouped;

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

/// The C for one moment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// The assignment's function.
    pub caller: &'static str,
    /// The primitive that made the latest write, if this round has made one.
    pub primitive: Vec<listing::Line>,
}

/// Any game, at some moment.
pub trait Show {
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
    /// The latest console text, in blocks of whole lines.
    fn console(&mut self) -> Vec<String>;
    /// All that `reel` prints, or `None` past the last. One `replay` serves a run of calls.
    fn printout(&mut self, reel: usize, replay: &mut Replay) -> Option<Printout>;
    /// The C for the Pointers view.
    fn listing(&self) -> Listing;
    /// What a voice says at this step.
    fn spoken(&self) -> Option<String>;
    /// The result, once play has reached it.
    fn outcome(&self) -> Option<Outcome>;
    /// The result in full, once play has reached it.
    fn table(&self) -> Option<Table>;
}

/// Sets up the game that `settings` describe, if it is one that can be played.
///
/// # Errors
/// When a lab's history makes more pointer writes than a tape may hold.
pub fn stage(settings: Settings) -> Result<Option<Box<dyn Show>>, String> {
    Ok(Some(match settings {
        Settings::Unplayed => return Ok(None),
        Settings::Counting(settings) => Box::new(Running::new(Counting::new(settings))),
        Settings::Goose(settings) => Box::new(Running::new(Goose::new(settings))),
        Settings::Lab(settings) => {
            // Loading and one sort stay far below the limit, so typing values plays nothing.
            let has_history = !settings.ops.is_empty();
            let mut running = Running::new(Lab::new(settings));
            if has_history && !running.fits(limits::LAB_WRITES) {
                let most = grouped(limits::LAB_WRITES);
                return Err(format!("A history makes at most {most} pointer writes."));
            }
            Box::new(running)
        }
    }))
}
