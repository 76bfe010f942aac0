//! The side panel and its three tabs.

mod check;
mod console;
mod prompt;
mod story;

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::kit::{group, live, sentence, when};
use super::state::{App, Tab};
use crate::browser::screen;

type TabView = fn(App) -> AnyView;

const TABS: [(Tab, &str, TabView); 3] = [
    (Tab::Story, "Story", story::view),
    (Tab::Console, "Console", console::view),
    (Tab::Pointers, "Pointers", pointers),
];

pub fn view(app: App) -> AnyView {
    let tab = |&(tab, label, _): &(Tab, &'static str, TabView)| {
        let is_open = move || app.tab.get() == tab;
        view! {
            <button
                type="button"
                role="tab"
                id=label
                aria-selected=move || is_open().to_string()
                tabindex=move || String::from(if is_open() { "0" } else { "-1" })
                on:click=move |_| app.open_tab(tab)
            >
                {label}
            </button>
        }
        .into_any()
    };
    let key = move |event: KeyboardEvent| {
        let index = match event.key().as_str() {
            "ArrowRight" => app.tab.get() as usize + 1,
            "ArrowLeft" => app.tab.get() as usize + 2,
            "Home" => 0,
            "End" => 2,
            _ => return,
        };
        event.prevent_default();
        let (tab, label, _) = TABS[index % TABS.len()];
        app.open_tab(tab);
        screen::focus(&format!("#{label}"));
    };
    let pane = |&(tab, _, draw): &(Tab, &str, TabView)| {
        when(move || app.tab.get() == tab, move || draw(app))
    };
    view! {
        <div class="card panel">
            <div class="segments" role="tablist" on:keydown=key>{TABS.iter().map(tab).collect::<Vec<_>>()}</div>
            <div role="tabpanel" tabindex="0" aria-labelledby=move || String::from(TABS[app.tab.get() as usize].1)>
                {TABS.iter().map(pane).collect::<Vec<_>>()}
            </div>
        </div>
    }
    .into_any()
}

fn pointers(app: App) -> AnyView {
    let listing = move || {
        let listing = app.ask(|show| show.listing()).unwrap_or_default();
        let lines = listing.primitive.iter().map(|line| match line.lit {
            true => view! { <mark>{line.code}</mark> }.into_any(),
            false => sentence("", line.code),
        });
        vec![
            group("listing", lines.collect()),
            group("listing caller", vec![sentence("", listing.caller)]),
        ]
    };
    let key = vec![
        sentence("key-next", "next"),
        sentence("key-prev", "prev"),
        sentence("key-old", "was"),
    ];
    group(
        "pointers",
        vec![
            group("key", key),
            live(listing),
            sentence("hint", "One step is one pointer write. Restart goes back to the empty list."),
        ],
    )
}
