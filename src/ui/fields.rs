//! Controls that are bound to a key of the form, each with the notes about that key.
//! There is no submit button: the game follows the form.

use leptos::html::Textarea;
use leptos::prelude::*;
use web_sys::{DataTransfer, Event, InputEvent};

use super::app::{App, depend_on, use_app};
use super::controls::{Choice, aria};
use super::words::{Alert, Label, Sentence};
use crate::browser::editing;
use crate::form::{Key, Kind, Note, Tone};
use crate::limits;
use crate::model::Session;

/// A one-line field. `on_input` takes the place of plain typing.
#[component]
pub fn Line(
    key: &'static Key,
    label: Label,
    #[prop(optional)] on_input: Option<UnsyncCallback<Event>>,
) -> impl IntoView {
    let app = use_app();
    let input = move |event| match on_input {
        Some(on_input) => on_input.run(event),
        None => type_in(app, key, &event),
    };
    view! {
        <Labelled key label>
            <input
                type="text"
                dir="ltr"
                inputmode=(key.kind == Kind::Number).then_some("numeric")
                id=key.name
                autocomplete="off"
                autocapitalize="off"
                aria-invalid=move || aria(is_at_fault(app, key))
                aria-describedby=notes_id(key)
                prop:value=move || refill(app, key)
                on:input=input
            />
        </Labelled>
    }
}

/// A field of many lines.
#[component]
pub fn Area(
    key: &'static Key,
    label: Label,
    #[prop(optional)] node_ref: NodeRef<Textarea>,
    /// Takes what is typed.
    on_type: fn(&mut Session, &str),
    /// Sees text that arrives whole before the field does, and says whether it has dealt with it.
    on_arrival: UnsyncCallback<String, bool>,
) -> impl IntoView {
    let app = use_app();
    let arrived = move |event: &Event, text: Option<String>| {
        if text.is_some_and(|text| on_arrival.run(text)) {
            event.prevent_default();
        }
    };
    let text_of = |data: Option<DataTransfer>| data?.get_data("text/plain").ok();
    let typing = move |event: InputEvent| {
        // A phone's keyboard pastes by typing everything at once.
        let is_whole = |text: &String| {
            text.len() > limits::PASTED_BYTES || text.trim().contains(['\n', '\t', '<'])
        };
        arrived(&event, event.data().filter(is_whole));
        if !event.default_prevented() {
            editing::make_way_for_paste(event);
        }
    };
    view! {
        <Labelled key label>
            <textarea
                node_ref=node_ref
                id=key.name
                aria-invalid=move || aria(is_at_fault(app, key))
                aria-describedby=notes_id(key)
                prop:value=move || refill(app, key)
                on:paste=move |event| arrived(&event, text_of(event.clipboard_data()))
                on:drop=move |event| arrived(&event, text_of(event.data_transfer().filter(has_no_files)))
                on:beforeinput=typing
                on:input=move |event| app.act(|session| on_type(session, &event_target_value(&event)))
            />
        </Labelled>
    }
}

fn has_no_files(data: &DataTransfer) -> bool {
    data.files().is_none_or(|files| files.length() == 0)
}

/// A choice between a key's few values, each with its label.
#[component]
pub fn Options(
    key: &'static Key,
    legend: Label,
    options: Vec<(&'static str, Label)>,
) -> impl IntoView {
    let app = use_app();
    let chosen = move || app.draft(|draft| draft.get(key).to_owned());
    let on_choose = UnsyncCallback::new(move |value| app.act(|session| session.set(key, value)));
    view! {
        <div>
            <Choice legend options chosen on_choose />
            <Notes key />
        </div>
    }
}

/// A key that is `0` or `1`.
#[component]
pub fn Switch(key: &'static Key, label: Label) -> impl IntoView {
    let app = use_app();
    let is_on = move || app.draft(|draft| draft.get(key) == "1");
    let switch = move |event| {
        app.act(|session| session.set(key, if event_target_checked(&event) { "1" } else { "0" }))
    };
    view! {
        <label class="checkbox"><input type="checkbox" prop:checked=is_on on:input=switch /> {label}</label>
        <Notes key />
    }
}

#[component]
fn Labelled(key: &'static Key, label: Label, children: Children) -> impl IntoView {
    view! {
        <div class="field">
            <label for=key.name>{label}</label>
            {notes(key, &[Tone::Summary])}
            {children()}
            <Notes key />
        </div>
    }
}

/// The faults and hints about `key`.
#[component]
pub fn Notes(key: &'static Key) -> impl IntoView {
    view! { <div class="notes" id=notes_id(key)>{notes(key, &[Tone::Fault, Tone::Hint])}</div> }
}

fn notes(key: &'static Key, tones: &'static [Tone]) -> impl IntoView {
    let app = use_app();
    let is_wanted = move |note: &&Note| note.key == key && tones.contains(&note.tone);
    let show = |Note { tone, message, .. }| match tone {
        Tone::Summary => view! { <Sentence class="tally" message /> }.into_any(),
        Tone::Hint => view! { <Sentence class="hint" message /> }.into_any(),
        Tone::Fault => view! { <Alert why=message /> }.into_any(),
    };
    move || {
        app.findings(|found| found.notes.iter().filter(is_wanted).cloned().map(show).collect_view())
    }
}

fn notes_id(key: &Key) -> String {
    format!("{}-notes", key.name)
}

/// A field's text. It is written to the page only when something other than typing changed it.
pub fn refill(app: App, key: &Key) -> String {
    depend_on(app.refills);
    app.peek(|session| session.editor.draft().get(key).into())
}

pub fn is_at_fault(app: App, key: &Key) -> bool {
    app.findings(|findings| findings.faults().any(|note| note.key == key))
}

pub fn type_in(app: App, key: &'static Key, event: &Event) {
    app.act(|session| session.type_in(key, &event_target_value(event)));
}
