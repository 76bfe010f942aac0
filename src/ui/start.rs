//! From the still frame to the app.

use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::frame::Eeny;
use super::words::{catalogue, speak};
use crate::browser::{self, language};
use crate::language::{Catalogue, Examples, msg};
use crate::model::Session;

/// Builds the app out of sight while the page's game arrives, so that the first thing drawn can be played.
pub fn start() {
    browser::spawn(Box::pin(async {
        let fetched = language::fetch_first().await;
        let trouble = fetched.is_none().then(|| msg!(language_not_loaded));
        speak(fetched.unwrap_or_else(Catalogue::english));

        // Nothing is awaited from here on, so no change to the address or the storage is missed.
        let session = Session::new(browser::device(), Examples::of(&untrack(catalogue)));
        let Some(still) = document().get_element_by_id("app") else { return };
        let Ok(root) = still.clone_node() else { return };
        let live = root.clone();
        let on_ready = UnsyncCallback::new(move |()| {
            let _ = still.replace_with_with_node_1(&live);
            browser::announce("playable");
        });
        mount_to(root.unchecked_into(), move || view! { <Eeny session trouble on_ready /> })
            .forget();
    }));
}
