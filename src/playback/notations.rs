//! The three ways in which a game is shown. Each is a pure function of a moment on the tape.

use super::{Frame, Reel, Rules};
use crate::class::{Face, Players};
use crate::console::Printout;
use crate::draw::{Badges, Canvas, Nodes, Point, Ring, Scene};
use crate::language::{Message, msg};

/// How many names a sentence lists before it says "and 7 more".
pub const NAMES_IN_A_SENTENCE: usize = 36;

/// A game on the stage.
pub trait Picture: Rules + Badges {
    /// Where the seats and names go on a stage of this `size`. It holds for the whole game.
    fn seats(&self, _size: Point) -> Ring {
        Ring::default()
    }

    /// One moment.
    fn draw(&self, frame: &Frame<'_, Self::Cue>, seats: &Ring, canvas: Canvas<'_>) -> Scene;

    /// The nodes to show in the Pointers view.
    fn nodes(&self, frame: &Frame<'_, Self::Cue>) -> Nodes;

    /// The most that a whole game takes at the speed Auto, in milliseconds.
    fn auto_millis(&self) -> f32 {
        53_000.0
    }

    /// How many milliseconds each step of `cue` is worth watching for.
    fn millis(cue: Self::Cue) -> f32;
}

/// A game in the reader's own language.
pub trait Narration: Rules {
    /// "Round 3".
    fn round_title(round: usize) -> Message {
        msg!(round_title, round)
    }

    /// "Round 3 of 7".
    fn round_place(round: usize, rounds: usize) -> Message {
        msg!(round_place, round, rounds)
    }

    /// The story's line for one step.
    fn line(&self, frame: &Frame<'_, Self::Cue>) -> Message;

    /// Reel `index` in a few words: how it began, or once it is `over`, how it ended.
    fn gist(&self, index: usize, reel: &Reel<Self::Cue>, over: bool) -> Message;

    /// What a voice says at this step.
    fn spoken(&self, _frame: &Frame<'_, Self::Cue>) -> Option<Message> {
        None
    }

    /// The result, once every round has been played. `last` is the last reel.
    fn outcome(&self, last: &Reel<Self::Cue>) -> Outcome;

    /// The players that the result is about, if it is about any.
    fn lineup(&self) -> Option<Lineup> {
        None
    }

    /// The result in full, once every round has been played.
    fn report(&self) -> Report;
}

/// A game as its assignment's C program. This text is frozen, and never translated.
pub trait Program: Rules {
    /// What the program prints for a whole cue. `frame` is the cue's last step.
    fn print(&self, frame: &Frame<'_, Self::Cue>, out: &mut Printout);

    /// Whether `cue` can be passed over, unless it begins its round. A sort has thousands such.
    fn is_silent(_cue: Self::Cue) -> bool {
        false
    }

    /// The function that runs during reel `index`.
    fn function(&self, index: usize) -> &'static str;
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The result in one sentence.
    pub headline: Message,
    /// Scores, a line each.
    pub details: Vec<Message>,
}

/// The players in a result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lineup {
    /// Those who won or were picked.
    Winners(Vec<Member>),
    /// Everyone, first to last.
    Order(Vec<Member>),
    /// Everyone, group by group.
    Groups(Vec<Vec<Member>>),
}

/// A player in a result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Their place in the whole list.
    pub place: usize,
    /// Their name.
    pub name: String,
    /// Their face.
    pub face: Face,
}

impl Member {
    /// One of `players`.
    pub fn of(players: &Players, player: usize) -> Self {
        Self {
            place: players.places[player],
            name: players[player].into(),
            face: players.face(player),
        }
    }
}

impl From<Message> for Outcome {
    fn from(headline: Message) -> Self {
        Self { headline, details: Vec::new() }
    }
}

/// The result of a game too large to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkedOut {
    /// In one sentence.
    pub headline: Message,
    /// As the last line that the program prints.
    pub console: String,
}

/// A result in full.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// For a chat: the lines that follow the headline.
    pub lines: Vec<Message>,
    /// For a spreadsheet: the headings, then each row.
    pub table: Vec<Vec<Message>>,
}
