//! A page's form: text under the keys of its link, and the checks that turn it into settings.

mod check;
mod draft;
mod findings;
mod key;
mod paste;

pub use check::Checker;
pub use draft::Draft;
pub use findings::{Findings, Note, Tone};
pub use key::{CLASS, FAIR, Key, Kind, PLAYERS, SEED, START};
pub use paste::refusal_of_paste;
