//! How long each step stays on the stage.

/// How long a pointer write stays, at 1×.
pub(super) const WRITE_MILLIS: f32 = 800.0;

/// On Auto, the first round and the last take at most these shares of a game's time.
const FIRST_ROUND: f32 = 0.42;
const LAST_ROUND: f32 = 0.1;
/// Even a short game picks up this much after its first round.
const LATER_ROUNDS: f32 = 0.7;
/// The longest that a round takes when somebody is waiting for it.
const BRISK_ROUND: f32 = 5_500.0;

/// How fast play goes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Speed {
    /// Chants the first round, then accelerates.
    #[default]
    Auto,
    /// A few seconds a round, however long it is.
    Brisk,
    /// This many times the chanting pace.
    Times(f32),
}

impl Speed {
    /// The speed that [`percent`](Self::percent) gave.
    pub fn from_percent(percent: u64) -> Self {
        if (1..=10_000).contains(&percent) {
            Self::Times(percent as f32 / 100.0)
        } else {
            Self::Auto
        }
    }

    /// It as a percentage of the chanting pace, or 0 if it has none.
    pub fn percent(self) -> u64 {
        if let Self::Times(times) = self { (times * 100.0) as u64 } else { 0 }
    }

    /// How many times the chanting pace it is, where no round sets the pace.
    pub fn times(self) -> f32 {
        if let Self::Times(times) = self { times } else { 1.0 }
    }

    /// What share of its `natural` length round `round` of `rounds` gets. Rounds count from 1.
    /// On Auto they take at most `whole` together.
    pub(super) fn share(self, round: usize, rounds: usize, natural: f32, whole: f32) -> f32 {
        let (share, longest) = match self {
            Self::Times(times) => return 1.0 / times,
            Self::Brisk => (1.0, BRISK_ROUND),
            Self::Auto if rounds <= 1 => (1.0, whole),
            Self::Auto if round <= 1 => (1.0, FIRST_ROUND * whole),
            Self::Auto if round == rounds => (LATER_ROUNDS, LAST_ROUND * whole),
            Self::Auto => {
                // From half as long again as the average, down to half of it.
                let slope = 1.5 - (round - 1) as f32 / (rounds - 1) as f32;
                (
                    LATER_ROUNDS,
                    slope * (1.0 - FIRST_ROUND - LAST_ROUND) * whole / (rounds - 2) as f32,
                )
            }
        };
        f32::min(share, longest / natural)
    }
}
