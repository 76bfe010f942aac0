//! Thin wrappers over the browser. Whatever it may refuse comes back as a plain answer.

pub mod address;
pub mod clock;
pub mod files;
pub mod screen;
pub mod sound;
pub mod storage;
pub mod worker;

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Document, Event, EventTarget, Window};

fn window() -> Window {
    js_sys::global().unchecked_into()
}

fn document() -> Document {
    window().document().unwrap_throw()
}

/// A function for JavaScript to call, any number of times. It is freed once JavaScript drops it.
fn callback(run: Box<dyn FnMut(JsValue)>) -> js_sys::Function {
    Closure::wrap(run).into_js_value().unchecked_into()
}

#[wasm_bindgen]
extern "C" {
    /// A promise whose `then` takes plain functions, which spares the page a future for each.
    type Thenable;

    #[wasm_bindgen(method, js_name = then)]
    fn settle(this: &Thenable, kept: &js_sys::Function, broken: &js_sys::Function);
}

/// Calls `then` with what `promise` gives, or with `None` if it fails.
fn when_settled(promise: &js_sys::Promise, then: Box<dyn FnOnce(Option<JsValue>)>) {
    let then = Rc::new(Cell::new(Some(then)));
    let [kept, broken] = [true, false].map(|kept| {
        let then = then.clone();
        callback(Box::new(move |value| {
            if let Some(then) = then.take() {
                then(kept.then_some(value));
            }
        }))
    });
    promise.unchecked_ref::<Thenable>().settle(&kept, &broken);
}

/// Calls `handle` for every `event` that reaches the window, for as long as the page is open.
pub fn on_window(event: &str, mut handle: Box<dyn FnMut(Event)>) {
    let listener = callback(Box::new(move |event| handle(event.unchecked_into())));
    let _ = EventTarget::from(window()).add_event_listener_with_callback(event, &listener);
}

/// A number that nobody can foresee. All of Eeny's chance comes from here.
pub fn new_seed() -> u64 {
    getrandom::u64().ok().expect_throw("this browser has no source of randomness")
}
