//! The page's language. The loader has chosen the first, and has begun to fetch its catalogue.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::Response;

use super::intl::Intl;
use super::js::{address_of, document, window};
use super::storage::Web;
use crate::class::Store;
use crate::language::{Catalogue, Tag, msg};

#[wasm_bindgen]
extern "C" {
    // By its bare name, which in a release is the one in `public/inlined.js`.
    #[wasm_bindgen(js_name = fetch)]
    fn fetch_file(url: &str) -> Promise;
}

/// Where the loader looks for the user's choice.
const CHOICE_KEY: &str = "eeny.language";

/// The tag that the page has now.
pub fn of_the_page() -> String {
    document().document_element().and_then(|root| root.get_attribute("lang")).unwrap_or_default()
}

/// The reader's languages, as the browser lists them.
pub fn preferred() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// The catalogue that the loader has asked for, which may be only an opening.
pub async fn fetch_first() -> Option<Catalogue> {
    let link = document().get_element_by_id("catalogue");
    fetch_from(&of_the_page(), link.and_then(|link| link.get_attribute("href"))).await
}

/// The whole catalogue with this `tag`, unless the network fails.
pub async fn fetch(tag: &str) -> Option<Catalogue> {
    fetch_from(tag, address_of("locales").map(|folder| [&folder, tag, ".txt"].concat())).await
}

async fn fetch_from(tag: &str, url: Option<String>) -> Option<Catalogue> {
    if tag == "en" {
        return Some(Catalogue::english());
    }
    let response: Response = fetch_file(&url?).await.ok()?.unchecked_into();
    let compiled = response.text().ok()?.await.ok()?.as_string()?;
    let grammar = Intl::new(&Tag::regional(tag, &preferred()));
    Catalogue::read(tag, &compiled, Box::new(grammar))
}

/// Gives the page the language, direction and title of `catalogue`.
pub fn adopt(catalogue: &Catalogue) {
    document().set_title(&catalogue.text(&msg!(frame_title)));
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", catalogue.tag());
        let _ = root.set_attribute("dir", &catalogue.text(&msg!(language_direction)));
    }
}

/// Has later visits open in this language, whatever the browser prefers.
pub fn remember(tag: &str) {
    Web::local().set(CHOICE_KEY, Some(tag));
}
