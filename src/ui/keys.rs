//! The transport's keys. They work whenever focus is not on a control that uses them.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::state::{App, Dialog};
use crate::browser;
use crate::show::Move;

/// What uses Space, what uses the arrows, Home and End, and what uses Page Up and Page Down.
const USES_SPACE: &str = "button,summary,select,textarea,input:not([type=range])";
const USES_ARROWS: &str =
    "select,textarea,input:not([type=range],[type=file]),[role=tab],[role=log],.plot";
const USES_PAGES: &str = "select,textarea,[role=log]";

pub fn listen(app: App) {
    browser::on_window("keydown", Box::new(move |event| pressed(app, event.unchecked_ref())));
}

fn pressed(app: App, event: &KeyboardEvent) {
    // Autofill sends a keydown that has no key.
    let is_plain = event.is_instance_of::<KeyboardEvent>()
        && !(event.ctrl_key() || event.meta_key() || event.alt_key());
    if !is_plain || *app.dialog.read() != Dialog::None {
        return;
    }
    let focus = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_on = |selector| focus.as_ref().is_some_and(|focus| focus.matches(selector) == Ok(true));
    // Up and Down scroll the page, except where there is nothing to scroll.
    let upright = app.presenting.get() || is_on("[type=range]");
    let (to, users) = match event.key().as_str() {
        " " if !is_on(USES_SPACE) => {
            event.prevent_default();
            return app.play_or_pause();
        }
        "Escape" if app.presenting.get() => return app.present(false),
        "ArrowRight" => (Move::Forward, USES_ARROWS),
        "ArrowLeft" => (Move::Back, USES_ARROWS),
        "ArrowDown" if upright => {
            (if app.presenting.get() { Move::Forward } else { Move::Back }, USES_ARROWS)
        }
        "ArrowUp" if upright => {
            (if app.presenting.get() { Move::Back } else { Move::Forward }, USES_ARROWS)
        }
        "Home" => (Move::Restart, USES_ARROWS),
        "End" => (Move::End, USES_ARROWS),
        "PageDown" => (Move::Forward, USES_PAGES),
        "PageUp" => (Move::Back, USES_PAGES),
        _ => return,
    };
    if !is_on(users) {
        event.prevent_default();
        app.steer(to);
    }
}
