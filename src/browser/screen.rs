//! Sizes, scrolling and full screen.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, HtmlElement, IntersectionObserver, ResizeObserver, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

use super::js::{callback, document, ignore, window};
use crate::draw::Point;

#[wasm_bindgen]
extern "C" {
    // web-sys drops the promise, whose rejection would then be reported as an error.
    #[wasm_bindgen(js_namespace = ["document", "documentElement"], js_name = requestFullscreen, catch)]
    fn request_fullscreen() -> Result<Promise, JsValue>;
}

/// Scrolls the page as little as it takes to show `element`.
pub fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Scrolls `pane`, and not the page, until its child at `index` is in its middle, or else to its top.
pub fn scroll_to_child(pane: &Element, index: Option<usize>) {
    let child = index.and_then(|index| pane.children().item(index as u32));
    pane.set_scroll_top(child.map_or(0, |child| top_to_centre(pane, child.unchecked_ref())));
}

/// Scrolls `pane`, and not the page, to bring `item` to its middle, unless that is well in view.
pub fn keep_in_view(pane: &Element, item: &HtmlElement) {
    let (top, height) = (item.offset_top() - pane.scroll_top(), item.offset_height());
    if top < height || top > pane.client_height() - 2 * height {
        pane.set_scroll_top(top_to_centre(pane, item));
    }
}

fn top_to_centre(pane: &Element, item: &HtmlElement) -> i32 {
    item.offset_top() + (item.offset_height() - pane.client_height()) / 2
}

/// Reports an element's size until it is dropped.
pub struct SizeWatch(Option<ResizeObserver>);

impl SizeWatch {
    /// Calls `resized` with the size of `element`, now and whenever it changes.
    pub fn new(element: &Element, resized: impl Fn(Point) + 'static) -> Self {
        let watched = element.clone();
        let report = callback(move |_| {
            resized(Point::new(watched.client_width() as f32, watched.client_height() as f32));
        });
        Self(ResizeObserver::new(&report).ok().inspect(|observer| observer.observe(element)))
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.0.iter().for_each(ResizeObserver::disconnect);
    }
}

/// Calls `then` once the next frame has been painted.
pub fn after_paint(then: impl FnOnce() + 'static) {
    // An observer's first report is the first task after a frame, where a timer may be held back.
    let report = Closure::once_into_js(|_: JsValue, observer: IntersectionObserver| {
        observer.disconnect();
        then();
    });
    if let (Ok(observer), Some(body)) =
        (IntersectionObserver::new(report.unchecked_ref()), document().body())
    {
        observer.observe(&body);
    }
}

/// Whether the stylesheets lay the page out for a phone.
pub fn is_phone() -> bool {
    matches!(window().match_media("(max-width: 719px)"), Ok(Some(query)) if query.matches())
}

/// Whether the page fills the screen.
pub fn is_full() -> bool {
    document().fullscreen_element().is_some()
}

/// Asks for full screen, or leaves it. Being refused is no error: the stage still fills the window.
pub fn fill(full: bool) {
    if full {
        request_fullscreen().into_iter().for_each(ignore);
    } else if is_full() {
        document().exit_fullscreen();
    }
}
