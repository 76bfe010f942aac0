//! Typed text and links in, checked settings out.
//!
//! A [`Draft`] is a page's form as typed, and has the same keys as its link.
//! [`check`] turns it into settings, which the rules can trust.

pub mod beats;
pub mod check;
mod draft;
pub mod link;
pub mod number;
mod op;
mod players;
pub mod rhymes;
mod value;

pub use check::{Findings, Note, Tone};
pub use draft::{Draft, Key, Page};
pub use op::Op;
pub use players::{Players, Roll};
pub use value::Value;

use crate::direction::Direction;
use crate::list::Shape;

/// What is said on the way round the circle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chant {
    /// These beats.
    Rhyme(Vec<String>),
    /// The numbers from one to this, as in the Josephus problem.
    Numbers(u64),
}

/// What a counting game is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// This many are left at the end.
    Last(usize),
    /// The first one out is "it".
    First,
    /// Those counted out join this many teams in turn.
    Teams(usize),
}

/// A rhyme or a Josephus circle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CountingSettings {
    /// Who plays, as typed.
    pub players: Players,
    /// Shuffles the seats.
    pub seed: Option<u64>,
    /// What is said.
    pub chant: Chant,
    /// The seat that starts, from 0.
    pub start: usize,
    /// Which way the count goes.
    pub direction: Direction,
    /// When to stop.
    pub pick: Pick,
}

/// A game of Duck Duck Goose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GooseSettings {
    /// Who plays.
    pub players: Players,
    /// Who picks first, from 0.
    pub picker: usize,
    /// How many chases there are.
    pub rounds: usize,
    /// Decides all of them.
    pub seed: u64,
}

/// A lab's first values and its history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LabSettings {
    /// What the list is loaded with.
    pub values: Vec<Value>,
    /// Open or circular.
    pub shape: Shape,
    /// Whether it is sorted once after loading, as the assignment does.
    pub presort: bool,
    /// The operations, each of which fits the list as it then is.
    pub ops: Vec<Op>,
}
