//! Thin wrappers over the browser. Whatever it may refuse comes back as a plain answer.

pub mod address;
#[cfg(feature = "page")]
pub mod album;
pub mod awake;
pub mod clock;
pub mod delivery;
mod device;
pub mod editing;
pub mod files;
pub mod intl;
mod js;
pub mod keeping;
pub mod language;
pub mod screen;
pub mod serve;
pub mod sound;
pub mod storage;
pub mod thumbnail;
pub mod worker;

pub use device::device;
pub use js::{announce, spawn};
