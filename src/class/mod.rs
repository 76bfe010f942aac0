//! Who plays, and what is remembered about them. `docs/storage.md` has the rules and the format.

mod classes;
mod draw;
pub mod export;
mod face;
mod format;
pub mod import;
mod listed;
mod matching;
mod merge;
mod player;
mod players;
mod rota;
mod shelf;
mod spelling;
mod version_1;

pub use classes::Class;
pub use draw::{Draw, Role};
pub use face::{Face, split_emoji};
pub use format::{Unreadable, read, write};
pub use matching::Matching;
pub use player::{Id, Player, id_of_text};
pub use players::{Players, Roster, Standing};
pub use rota::Rota;
pub use shelf::{Shelf, Store};
