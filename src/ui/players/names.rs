//! The Players field. A list that arrives whole goes to the importer, unless it is plain.

use std::ops::Range;

use leptos::ev;
use leptos::prelude::*;
use web_sys::DragEvent;

use crate::browser::editing;
use crate::class::import::typed;
use crate::form::PLAYERS;
use crate::model::Session;
use crate::ui::app::use_app;
use crate::ui::fields::Area;
use crate::ui::lists::{Surroundings, provide_importer};
use crate::ui::screen::use_screen;
use crate::ui::words::t;

#[component]
pub fn Names() -> impl IntoView {
    let (app, field, importer) = (use_app(), use_screen().players, provide_importer());
    let is_example = move || app.peek(Session::has_example_players);
    let surroundings = move || {
        let field = field.get()?;
        let Range { start, end } = editing::selection(&field);
        // The selection is counted in JavaScript's own units.
        let kept = js_sys::JsString::from(if is_example() { String::new() } else { field.value() });
        let (before, after) = (kept.slice(0, start as u32), kept.slice(end as u32, kept.length()));
        Some(Surroundings { before: before.into(), after: after.into() })
    };
    let on_arrival = UnsyncCallback::new(move |text: String| {
        (typed::overflows(&text) || !typed::is_plain(&text))
            && surroundings().map(|around| importer.paste(text, around)).is_some()
    });
    // The example is there to be typed over.
    let focused = move |_| {
        field.get().filter(|_| is_example()).inspect(|field| field.select());
    };
    let dropped = move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            importer.open(file);
        }
    };
    let anywhere = [
        window_event_listener(ev::dragover, |event| event.prevent_default()),
        window_event_listener(ev::drop, dropped),
    ];
    on_cleanup(|| anywhere.into_iter().for_each(WindowListenerHandle::remove));
    view! {
        <div on:focusin=focused>
            <Area key=PLAYERS label=t!(field_players) node_ref=field on_type=Session::type_players on_arrival />
        </div>
    }
}
