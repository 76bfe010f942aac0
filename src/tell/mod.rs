//! Every sentence about a game: the story, the console, the result and the C listings.

pub mod answers;
pub mod compare;
mod counting;
pub mod export;
mod goose;
mod lab;
pub mod listing;
mod printout;
pub mod prompt;

pub use printout::{Kind, Printout};

use crate::play::{Frame, Game, Reel};

/// How many names a sentence lists before it says "and 7 more".
const NAMES_IN_A_SENTENCE: usize = 36;

/// How a game ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The result in one sentence.
    pub headline: String,
    /// Teams or tallies, a line each.
    pub details: Vec<String>,
    /// Whether the same settings would always end this way, if that needs saying.
    pub caveat: &'static str,
}

/// A result in full, to copy or download.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    /// The headings. The first column is a place, and the second a name.
    pub columns: &'static [&'static str],
    /// The cells, row after row.
    pub cells: Vec<String>,
}

/// The words of a game.
pub trait Tell: Game {
    /// What a round is called.
    const ROUND: &'static str = "Round";

    /// The story's line for one step.
    fn line(&self, frame: &Frame<'_, Self::Cue>) -> String;

    /// Round `index` in a few words: how it began, or once it is `over`, how it ended.
    fn gist(&self, index: usize, reel: &Reel<Self::Cue>, over: bool) -> String;

    /// What a voice says at this step.
    fn spoken(&self, _frame: &Frame<'_, Self::Cue>) -> Option<String> {
        None
    }

    /// What the assignment's program prints for a whole cue. `frame` is the cue's last step.
    fn print(&self, frame: &Frame<'_, Self::Cue>, out: &mut Printout);

    /// The C function that the assignment runs during round `index`.
    fn caller(&self, index: usize) -> &'static str;

    /// The result, once every round has been played. `last` is the last reel.
    fn outcome(&self, last: &Reel<Self::Cue>) -> Outcome;

    /// The result in full, once every round has been played.
    fn table(&self) -> Table;
}
