//! The two ways round a circle.

/// Which way a count or a walk travels. Seats are numbered clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
}
