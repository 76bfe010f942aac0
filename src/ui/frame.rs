//! The frame that all four pages share. `index.html` holds a still copy, shown while the wasm loads.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::kit::{alert, button, fold, group, live, toggle, when};
use super::parts::{self, Part};
use super::state::{App, Dialog};
use super::{forms, panel, result, stage, transport};
use crate::browser::{self, screen};
use crate::settings::Page;

pub fn view(app: App) -> AnyView {
    browser::on_window(
        "fullscreenchange",
        Box::new(move |_| app.presenting.set(screen::is_full())),
    );
    let class = move || {
        let presenting = if app.presenting.get() { " presenting" } else { "" };
        let stage = match (app.is_finished(), app.solved.read().get("text")) {
            (true, _) => " finished",
            (_, Some(_)) => " finished unplayed",
            _ => "",
        };
        ["frame ", app.page().path(), stage, presenting].concat()
    };
    let actions = vec![
        toggle("Sound", Arc::new(move || app.sounding.get()), Box::new(move || app.switch_sound())),
        button("", "Present", move || app.present(true)),
        button("", "Share", move || app.dialog.set(Dialog::Share)),
    ];
    let show = vec![
        live(move || link_fault(app)),
        stage::view(app),
        result::view(app),
        transport::view(app),
    ];
    // On the rhyme page they would give away the ending, so they start folded away.
    let questions = move |open| {
        let contents = move || parts::view(app, Part::Puzzle);
        group("card puzzle", vec![fold("Where should I stand?", RwSignal::new(open), contents)])
    };
    view! {
        <div class=class>
            <header>
                <h1>"Een" <span>"y"</span></h1>
                <nav aria-label="Games">{Page::ALL.iter().map(|&page| page_link(app, page)).collect::<Vec<_>>()}</nav>
                {group("actions", actions)}
            </header>
            <main>
                {group("show", show)}
                {group("card settings", forms::views(app))}
                {panel::view(app)}
                {when(move || app.page() == Page::Rhyme, move || questions(false))}
                {when(move || app.page() == Page::Josephus, move || questions(true))}
            </main>
            {when(move || *app.dialog.read() != Dialog::None, move || parts::view(app, Part::Dialogs))}
        </div>
    }
    .into_any()
}

fn page_link(app: App, page: Page) -> AnyView {
    let visit = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key()) {
            event.prevent_default();
            app.visit(page);
        }
    };
    let current = move || String::from(if app.page() == page { "page" } else { "false" });
    view! {
        <a href=format!("#/{}", page.path()) aria-current=current on:click=visit>
            {page.title()}
        </a>
    }
    .into_any()
}

fn link_fault(app: App) -> Vec<AnyView> {
    let Some(fault) = app.findings.read().link_fault.clone() else { return Vec::new() };
    let afresh = button("small", "Start afresh", move || app.go_to(app.bare_draft(app.page())));
    vec![group("banner", vec![alert(&fault), afresh])]
}
