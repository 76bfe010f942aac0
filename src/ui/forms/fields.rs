//! Controls that are bound to a key of the draft, each with the notes about that key.

use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, InputEvent};

use crate::settings::{Key, Tone, number};
use crate::ui::kit::{alert, choice, group, live, sentence, value_of};
use crate::ui::state::App;

/// A field's text. It is written to the page only when something other than typing changed it.
fn text(app: App, key: Key) -> impl Fn() -> String {
    move || {
        app.refilled.track();
        app.draft.read_untracked().get(key).into()
    }
}

fn is_invalid(app: App, key: Key) -> impl Fn() -> String {
    move || {
        app.findings
            .read()
            .notes
            .iter()
            .any(|note| note.key == key && note.tone == Tone::Fault)
            .to_string()
    }
}

fn typed(app: App, key: Key, event: &Event) {
    let text = value_of(event);
    // Typed a key at a time, `1 000` would be split as soon as it reached `1 0`.
    let key_by_key = event.dyn_ref::<InputEvent>().is_some_and(|input| {
        input.input_type() != "insertFromPaste" && input.data().is_none_or(|data| data.len() <= 1)
    });
    match number::pair(&text).filter(|_| key == Key::N && !key_by_key) {
        Some((n, k)) => app.edit(&|draft| {
            draft.set(Key::N, n);
            draft.set(Key::K, k);
        }),
        None => app.typed(key, &text),
    }
}

/// A one-line field.
pub fn line(app: App, key: Key, label: &'static str) -> AnyView {
    let control = view! {
        <input
            type="text"
            id=key.name()
            autocomplete="off"
            autocapitalize="off"
            aria-invalid=is_invalid(app, key)
            aria-describedby=format!("{}-notes", key.name())
            prop:value=text(app, key)
            on:input=move |event| typed(app, key, &event)
        />
    };
    labelled(app, key, label, control.into_any())
}

/// A field of many lines.
pub fn area(app: App, key: Key, label: &'static str) -> AnyView {
    let control = view! {
        <textarea
            id=key.name()
            aria-invalid=is_invalid(app, key)
            aria-describedby=format!("{}-notes", key.name())
            prop:value=text(app, key)
            on:input=move |event| typed(app, key, &event)
        />
    };
    labelled(app, key, label, control.into_any())
}

/// A choice between a key's few values.
pub fn options(
    app: App,
    key: Key,
    legend: &'static str,
    options: &[(&'static str, &'static str)],
) -> AnyView {
    let chosen = Arc::new(move || app.draft.read().get(key).into());
    group(
        "",
        vec![
            choice(legend, options, chosen, Arc::new(move |value| app.set(key, value))),
            notes(app, key),
        ],
    )
}

fn labelled(app: App, key: Key, label: &'static str, control: AnyView) -> AnyView {
    view! {
        <div class="field">
            <label for=key.name()>{label}</label>
            {notes_of(app, key, &[Tone::Tally])}
            {control}
            {notes(app, key)}
        </div>
    }
    .into_any()
}

/// The faults and notices about `key`.
pub fn notes(app: App, key: Key) -> AnyView {
    let notes = notes_of(app, key, &[Tone::Fault, Tone::Notice]);
    view! { <div class="notes" id=format!("{}-notes", key.name())>{notes}</div> }.into_any()
}

fn notes_of(app: App, key: Key, tones: &'static [Tone]) -> AnyView {
    live(move || {
        let findings = app.findings.read();
        let about =
            findings.notes.iter().filter(|note| note.key == key && tones.contains(&note.tone));
        about
            .map(|note| match note.tone {
                Tone::Tally => sentence("tally", &note.text),
                Tone::Notice => sentence("hint", &note.text),
                Tone::Fault => alert(&note.text),
            })
            .collect()
    })
}
