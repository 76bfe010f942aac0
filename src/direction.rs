//! The two ways round a circle.

use serde::{Deserialize, Serialize};

/// Which way a count or a walk travels. Seats are numbered clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    /// Along `next`.
    #[default]
    Clockwise,
    /// Along `prev`.
    Anticlockwise,
}

impl Direction {
    /// The other way.
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Clockwise => Self::Anticlockwise,
            Self::Anticlockwise => Self::Clockwise,
        }
    }

    /// The place that is `hops` this way `from` another, in a circle of `len` places counted from 0.
    pub fn along(self, from: usize, hops: u64, len: usize) -> usize {
        let hops = (hops % len as u64) as usize;
        match self {
            Self::Clockwise => (from + hops) % len,
            Self::Anticlockwise => (from + len - hops) % len,
        }
    }
}
