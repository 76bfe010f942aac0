//! Sizes, scrolling, focus and full screen.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, HtmlDialogElement, HtmlElement, HtmlInputElement, ResizeObserver,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};

use super::{callback, document, when_settled};

#[wasm_bindgen]
extern "C" {
    // web-sys drops the promise, whose rejection would then be reported as an error.
    #[wasm_bindgen(js_namespace = ["document", "documentElement"], js_name = requestFullscreen, catch)]
    fn request_fullscreen() -> Result<Promise, JsValue>;
}

/// The first element that matches a CSS `selector`.
pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Moves the keyboard's focus.
pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Scrolls the page as little as it takes to show an element.
pub fn reveal(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = find(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Calls `resized` with the width and height of `element`, now and whenever they change.
pub fn watch_size(element: Element, mut resized: Box<dyn FnMut(f32, f32)>) {
    let watched = element.clone();
    let report = callback(Box::new(move |_| {
        resized(element.client_width() as f32, element.client_height() as f32);
    }));
    if let Ok(observer) = ResizeObserver::new(&report) {
        observer.observe(&watched);
    }
}

/// Scrolls `pane`, and not the page, until `item` is in its middle, or else to its top.
pub fn scroll_within(pane: &str, item: &str) {
    let Some(pane) = find(pane) else { return };
    let middle =
        |item: HtmlElement| item.offset_top() + (item.offset_height() - pane.client_height()) / 2;
    pane.set_scroll_top(find(item).map_or(0, middle));
}

/// Puts the page's slider at `position` out of `span`.
pub fn place_slider(position: usize, span: usize) {
    if let Some(slider) = find("[type=range]").map(JsCast::unchecked_into::<HtmlInputElement>) {
        let _ = slider.set_attribute("max", &span.to_string());
        slider.set_value(&position.to_string());
    }
}

/// Opens or closes the page's dialog.
pub fn show_dialog(open: bool) {
    match find("dialog").map(JsCast::unchecked_into::<HtmlDialogElement>) {
        Some(dialog) if open => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    }
}

/// Whether the page fills the screen.
pub fn is_full() -> bool {
    document().fullscreen_element().is_some()
}

/// Asks for full screen, or leaves it. Some browsers have no such thing.
pub fn fill(full: bool) {
    if full {
        // Being refused is no error: the stage still fills the window.
        if let Ok(asked) = request_fullscreen() {
            when_settled(&asked, Box::new(|_| {}));
        }
    } else if is_full() {
        document().exit_fullscreen();
    }
}
