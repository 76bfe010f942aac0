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

/// Waits for the reader's language and the page's game, so that the first thing drawn can be played.
pub fn start() {
    browser::spawn(Box::pin(async {
        let device = browser::device();
        let page = link::page_of(&device.address_bar.read());
        let game = forms::part(page).arrive().await;
        let fetched = language::fetch(&language::of_the_page()).await;
        let trouble = fetched.is_none().then(|| msg!(language_not_loaded));
        speak(fetched.unwrap_or_else(Catalogue::english));

        // Nothing is awaited from here on, so no change to the address or the storage is missed.
        let mut session = Session::new(device, Examples::of(&untrack(catalogue)));
        game.inspect(|game| session.install(page, game.build));
        if let Some(root) = document().get_element_by_id("app") {
            root.set_text_content(None);
            mount_to(root.unchecked_into(), || view! { <Eeny session game trouble /> }).forget();
        }
        browser::announce("playable");
    }));
}
