//! What the user is doing, as plain Rust. Views call it, and it knows no view.
//!
//! [`Editor`], [`Playback`], [`Address`] and [`Classroom`] each look after one thing, and
//! [`Session`] keeps them in step. The world outside is a [`Device`], which tests fake.

mod address;
mod bookmark;
mod bout;
mod button;
mod classes;
mod classroom;
mod device;
mod drawing;
mod editing;
mod editor;
mod examples;
mod handover;
mod home;
mod intake;
pub mod lab;
mod links;
mod navigation;
mod photos;
mod playback;
pub mod program;
mod redraw;
mod relisting;
mod session;
mod staging;
mod undo;
mod viewing;

pub use address::Address;
pub use button::Button;
pub use classroom::Classroom;
pub use device::{AddressBar, Clock, Device};
pub use editor::Editor;
pub use home::Home;
pub use intake::{Intake, Proposal, Update};
pub use photos::Sitter;
pub use playback::{Playback, Sound};
pub use relisting::Relisted;
pub use session::Session;
pub use undo::Undo;
pub use viewing::Handout;

pub use crate::link::Tab;
