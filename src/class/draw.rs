//! A class's latest draw, by ids, so that it outlives a reload and a mended spelling.

use super::Id;

/// All that it takes to play a draw again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draw {
    /// The page and settings that it was made with.
    pub setup: String,
    /// Its chance. What was counted out as typed, and then adjusted or stepped through, has none.
    pub seed: Option<u64>,
    /// Those who were here, in the order of the list.
    pub cast: Vec<Role>,
    /// Who won or was picked.
    pub winners: Vec<Id>,
    /// In an order, whose turn it is to speak, from 0.
    pub speaker: usize,
}

/// One player's part in a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Role {
    /// Who.
    pub player: Id,
    /// Whether they sat it out, having had a turn.
    pub excused: bool,
    /// Their group, from 1, or 0 if the draw made none.
    pub group: usize,
}

impl Draw {
    /// How many groups it made.
    pub fn groups(&self) -> usize {
        self.cast.iter().map(|role| role.group).max().unwrap_or(0)
    }
}
