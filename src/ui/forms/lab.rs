//! The lab's values and its operation buttons.

use leptos::prelude::*;

use super::fields::{area, notes};
use crate::browser::screen;
use crate::settings::{Key, Value};
use crate::show::Move;
use crate::ui::kit::{button, group, text_box, when};
use crate::ui::notice::Notice;
use crate::ui::state::App;

/// Which of the text boxes an operation reads.
#[derive(Clone, Copy)]
enum Takes {
    Nothing,
    Value,
    Index,
    ValueAndIndex,
    FirstNode,
}

type Operation = (&'static str, &'static str, Takes);

const CHANGES: [Operation; 8] = [
    ("Insert front", "insert-front", Takes::Value),
    ("Insert back", "insert-back", Takes::Value),
    ("Insert at index", "insert", Takes::ValueAndIndex),
    ("Delete at index", "delete", Takes::Index),
    ("Remove front", "remove-front", Takes::Nothing),
    ("Remove back", "remove-back", Takes::Nothing),
    ("Get", "get", Takes::Index),
    ("Reverse", "reverse", Takes::Nothing),
];
const QUESTIONS: [Operation; 3] = [
    ("Is empty", "empty", Takes::Nothing),
    ("Print", "print", Takes::Nothing),
    ("Quit", "quit", Takes::Nothing),
];

pub fn view(app: App) -> AnyView {
    let [value, index, first] = ["7", "2", "1"].map(|example| RwSignal::new(String::from(example)));
    let notice = Notice::new();
    let run = move |name: &str, takes| {
        let value = || Value::parse(&value.get()).map(|value| String::from(value.text()));
        let operands = match takes {
            Takes::Nothing => String::new(),
            Takes::Value => value()?,
            Takes::Index => index.get(),
            Takes::ValueAndIndex => format!("{} {}", value()?, index.get()),
            Takes::FirstNode => first.get(),
        };
        app.run(&format!("{name} {operands}"), true)
    };
    let operation = |&(label, name, takes): &Operation| {
        button("", label, move || match run(name, takes) {
            Ok(news) => {
                notice.say(&news);
                screen::reveal(".show");
            }
            Err(why) => notice.refuse(&why),
        })
    };
    let has_history = move || !app.draft.read().ops.is_empty();
    let clear = move || button("small", "Clear history", move || app.start_run(None, Vec::new()));
    group(
        "form",
        vec![
            area(app, Key::Values, "Values"),
            notes(app, Key::Op),
            when(move || app.status.read().is_none() && has_history(), clear),
            group(
                "switches",
                vec![
                    checkbox(app, Key::Circular, "Circular"),
                    checkbox(app, Key::Presort, "Sort after loading"),
                ],
            ),
            group("operations", vec![text_box("Value", value), text_box("Index", index)]),
            notice.view(),
            group("operations", CHANGES.iter().map(operation).collect()),
            group(
                "operations",
                vec![text_box("From node", first), operation(&("Sort", "sort", Takes::FirstNode))],
            ),
            group("operations three", QUESTIONS.iter().map(operation).collect()),
            when(move || app.status.read().is_some() && has_history(), clear),
        ],
    )
}

/// A key that is `0` or `1`.
fn checkbox(app: App, key: Key, label: &'static str) -> AnyView {
    let is_on = move || app.draft.read().get(key) == "1";
    let switch = move |_| {
        app.set(key, if is_on() { "0" } else { "1" });
        // From the start, the next operation would replace the whole history.
        if !app.draft.read().ops.is_empty() {
            app.steer(Move::End);
        }
    };
    view! {
        <label class="checkbox">
            <input type="checkbox" prop:checked=is_on on:input=switch />
            {label}
        </label>
        {notes(app, key)}
    }
    .into_any()
}
