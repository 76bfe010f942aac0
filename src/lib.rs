//! Counting-out games, played on a real doubly linked list.
//!
//! Each module imports only from those that `docs/architecture.md` lists before it. Only `browser`
//! and `ui` know about browsers, and they exist only in wasm.

#![warn(missing_docs)]

#[cfg(target_arch = "wasm32")]
pub mod browser;
#[cfg(feature = "c")]
pub mod c;
pub mod check;
pub mod class;
pub mod console;
pub mod debug;
pub mod direction;
pub mod draw;
pub mod form;
pub mod games;
pub mod language;
pub mod limits;
pub mod link;
pub mod list;
pub mod model;
pub mod number;
pub mod playback;
pub mod record;
pub mod solve;
pub mod text;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod ui;
pub mod workers;
