//! From the still frame to the app.

use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::forms;
use super::frame::Eeny;
use super::words::{catalogue, speak};
use crate::browser::{self, language};
use crate::language::{Catalogue, Examples, msg};
use crate::link;
use crate::model::Session;

/// Builds the app out of sight while the page's game arrives, so that the first thing drawn can be played.
pub fn start() {
    browser::spawn(Box::pin(async {
        let still = document().get_element_by_id("app");
        let Some((still, root)) = still.zip(document().create_element("div").ok()) else { return };
        let fetched = language::fetch_first().await;
        let trouble = fetched.is_none().then(|| msg!(language_not_loaded));
        speak(fetched.unwrap_or_else(Catalogue::english));

        // The loader shows no still frame for a kept copy. Its game is here, and best had first.
        let device = browser::device();
        let page = link::page_of(&device.address_bar.read());
        let game =
            if still.has_attribute("hidden") { forms::part(page).arrive().await } else { None };

        // Nothing is awaited from here on, so no change to the address or the storage is missed.
        let mut session = Session::new(device, Examples::of(&untrack(catalogue)));
        game.inspect(|game| session.install(page, game.build));
        root.set_id("app");
        let live = root.clone();
        let on_ready = UnsyncCallback::new(move |()| {
            let _ = still.replace_with_with_node_1(&live);
            browser::announce("playable");
        });
        mount_to(root.unchecked_into(), move || view! { <Eeny session trouble on_ready /> })
            .forget();
    }));
}
