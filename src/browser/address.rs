//! The address bar.

use wasm_bindgen::JsValue;
use web_sys::ShareData;

use super::{when_settled, window};

/// The address from `#` on.
pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// The whole address that `hash` would make.
pub fn with_hash(hash: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    [here.split(['#']).next().unwrap_or_default(), hash].concat()
}

/// Shows `hash`, as a `new_entry` in the history or in place of the present one.
/// A browser may refuse: Safari does when asked too often.
pub fn show(hash: &str, new_entry: bool) {
    let Ok(history) = window().history() else { return };
    let _ = if new_entry {
        history.push_state_with_url(&JsValue::NULL, "", Some(hash))
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(hash))
    };
}

/// Whether the system has a share sheet.
pub fn can_share() -> bool {
    JsValue::from("share").js_in(&window().navigator())
}

/// Offers `link` to the share sheet. Closing that without sharing is no error.
pub fn share(link: &str) {
    let data = ShareData::new();
    data.set_url(link);
    when_settled(&window().navigator().share_with_data(&data), Box::new(|_| {}));
}
