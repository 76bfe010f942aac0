//! The side panel and its three tabs.

mod check;
pub mod console;
pub mod pointers;
mod prompt;
mod story;

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::kit::when;
use super::parts::{self, Part};
use super::state::{App, Tab};
use crate::browser::screen;

type TabView = fn(App) -> AnyView;

const TABS: [(Tab, &str, TabView); 3] = [
    (Tab::Story, "Story", story::view),
    (Tab::Console, "Console", |app| parts::view(app, Part::Console)),
    (Tab::Pointers, "Pointers", |app| parts::view(app, Part::Pointers)),
];

pub fn view(app: App) -> AnyView {
    let tab = |&(tab, label, _): &(Tab, &'static str, TabView)| {
        let is_open = move || app.tab.get() == tab;
        view! {
            <button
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
