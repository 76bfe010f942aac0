//! The C listing, with the line that made the latest write lit.

use leptos::prelude::*;

use crate::scene::{Point, Scene};
use crate::tell::listing;
use crate::ui::kit::{group, live, sentence};
use crate::ui::state::App;

/// The stage as nodes and arrows.
pub fn scene(app: App, size: Point) -> Option<Scene> {
    app.study(|show| show.diagram().draw(size))
}

pub fn view(app: App) -> AnyView {
    let listing = move || {
        let Some((caller, write)) = app.study(|show| (show.caller(), show.diagram().write)) else {
            return Vec::new();
        };
        let line = |line: listing::Line| match line.lit {
            true => view! { <mark>{line.code}</mark> }.into_any(),
            false => sentence("", line.code),
        };
        let primitive = write.map(listing::primitive).unwrap_or_default();
        vec![
            group("listing", primitive.into_iter().map(line).collect()),
            group("listing caller", vec![sentence("", caller)]),
        ]
    };
    let key = vec![
        sentence("key-next", "next"),
        sentence("key-prev", "prev"),
        sentence("key-old", "was"),
    ];
    let hint = "One step is one pointer write. Restart goes back to the empty list.";
    group("pointers", vec![group("key", key), live(listing), sentence("hint", hint)])
}
