//! What an assignment's program prints, and the C that prints it. This text is frozen: links and
//! students' programs depend on it, so it is in no catalogue.

pub mod listing;
mod pieces;
mod printout;
mod window;

pub use pieces::{PIECE, pieces};
pub use printout::{Kind, Printout, called, joined};
pub use window::{Block, Window};
