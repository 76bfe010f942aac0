//! This browser, as the model sees it.

use std::rc::Rc;

use wasm_bindgen::UnwrapThrowExt;

use super::{address, clock, storage};
use crate::model::Device;

/// The real clock, address bar and storage.
pub fn device() -> Device {
    Device {
        clock: Rc::new(clock::System),
        address_bar: Box::new(address::Bar),
        store: Box::new(storage::Web::local()),
        tab_store: Box::new(storage::Web::session()),
        new_seed: Rc::new(new_seed),
    }
}

/// A number that nobody can foresee.
fn new_seed() -> u64 {
    getrandom::u64().ok().expect_throw("this browser has no source of randomness")
}
