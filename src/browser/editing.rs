//! Edits to a text area that the browser's own Undo knows of.

use std::ops::Range;

use wasm_bindgen::JsCast;
use web_sys::{HtmlTextAreaElement, InputEvent};

use super::js::exec_command;

const LONG_PASTE_BYTES: usize = 5_000;

/// What is selected, in UTF-16 units.
pub fn selection(area: &HtmlTextAreaElement) -> Range<usize> {
    let [start, end] = [area.selection_start(), area.selection_end()]
        .map(|at| at.ok().flatten().unwrap_or(0) as usize);
    start..end
}

/// Types `text` over `range` of the area that has the focus, and then `selects` it or not.
pub fn replace(area: &HtmlTextAreaElement, range: Range<usize>, text: &str, selects: bool) {
    let _ = area.set_selection_range(range.start as u32, range.end as u32);
    exec_command("insertText", false, text);
    if selects {
        let _ = area.set_selection_range(range.start as u32, selection(area).end as u32);
    }
}

/// Deletes what is selected, if `event` is about to paste a long text over it. Left to itself,
/// Chromium can take quadratic time over that: minutes, for 100,000 lines.
pub fn make_way_for_paste(event: InputEvent) {
    let is_long = || event.data().is_some_and(|text| text.len() > LONG_PASTE_BYTES);
    let area = event.target().and_then(|target| target.dyn_into().ok());
    if event.input_type() == "insertFromPaste"
        && area.is_some_and(|area| !selection(&area).is_empty())
        && is_long()
    {
        exec_command("delete", false, "");
    }
}
