//! Taking a result away: as text for a chat, or as a table for a spreadsheet.

use leptos::prelude::*;

use super::app::{App, use_app};
use super::copying::copy;
use super::notice::{Notice, NoticeLine};
use super::part::{Draw, Lazy, part};
use super::screen::use_screen;
use super::words::{plain, t};
use crate::browser::files::{self, Text};
use crate::games::counting::rhyme::takes_turns;
use crate::language::msg;
use crate::model::Session;
use crate::workers::Csv;

/// Copy and download, once the game is over; and the way back to the result before.
#[component]
pub fn ResultActions() -> impl IntoView {
    let (app, part) = (use_app(), part!(result_buttons in sequel: Draw = || Buttons().into_any()));
    // A result, or the first edit, would otherwise wait for this file.
    part.send_ahead();
    // Where turns are taken, Undo turn does it.
    let can_undo =
        app.follow(|session| session.can_undo_draw() && !takes_turns(session.editor.draft()));
    let undo = part!(undo_draw in sequel: Draw = || UndoDraw().into_any());
    view! {
        <Show when=move || can_undo.get()><Lazy part=undo /></Show>
        <Show when=move || app.finished.get()><Lazy part /></Show>
    }
}

#[component]
fn UndoDraw() -> impl IntoView {
    let (app, screen) = (use_app(), use_screen());
    let undo = move |_| {
        app.act(Session::undo_draw);
        screen.focus_stage();
    };
    view! { <button class="small" on:click=undo>{t!(undo_draw)}</button> }
}

#[component]
fn Buttons() -> impl IntoView {
    let app = use_app();
    let notice = Notice::about(app.edition);
    view! {
        <div class="result-actions">
            <button class="small" on:click=move |_| copy_result(app, notice)>{t!(copy_result)}</button>
            <button class="small" on:click=move |_| download_result(app, notice)>{t!(download_csv)}</button>
            <NoticeLine notice />
        </div>
    }
}

fn copy_result(app: App, notice: Notice) {
    if let Some((outcome, report)) = app.game(|game| game.outcome().zip(game.report())).flatten() {
        let lines = Vec::from_iter([&outcome.headline].into_iter().chain(&report.lines).map(plain));
        copy(notice, &Text::of(&lines.join("\n")), msg!(copied));
    }
}

pub fn download_result(app: App, notice: Notice) {
    if let Some(report) = app.game(|game| game.report()).flatten() {
        let rows = report.table.iter().map(|row| row.iter().map(plain).collect()).collect();
        notice.ask(Csv(rows), |done| files::download(done.file, "eeny-result.csv"));
    }
}
