//! The Leptos side: signals in `state`, and the views that read them.
//!
//! Views are plain functions that return `AnyView` and are made from the few controls in `kit`.
//! Each distinct generic view is compiled afresh, so this is what keeps the wasm small.

mod chores;
mod dialogs;
mod forms;
mod frame;
mod keys;
mod kit;
mod notice;
mod panel;
mod parts;
mod puzzle;
mod result;
mod stage;
mod state;
mod transport;

use crate::browser::screen;

/// Replaces the static frame in `index.html` with the app.
pub fn mount() {
    let Some(root) = screen::find("#app") else { return };
    root.set_inner_html("");
    leptos::mount::mount_to(root, || {
        let app = state::start();
        keys::listen(app);
        forms::players::listen(app);
        frame::view(app)
    })
    .forget();
}
