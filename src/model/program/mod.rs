//! "My program": her work, and a run of it as the page sees that.

mod assignment;
mod cursor;
mod desk;
mod examples;
mod indent;
mod run;

pub use assignment::game_of;
pub use cursor::Cursor;
pub use desk::{Desk, Work};
pub use examples::{EXAMPLES, Example};
pub use indent::{Edit, indent, new_line};
pub use run::{Run, Verdict};
