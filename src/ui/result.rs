//! The result, and what can be done with it. It is empty until play reaches it.

use leptos::prelude::*;

use super::kit::{button, effect, group, live, sentence, when};
use super::notice::Notice;
use super::state::App;
use crate::browser::files::{self, Text};
use crate::errands::Job;
use crate::settings::Page;
use crate::tell::{Outcome, export};

/// A screen reader hears a round only if its last step lasts this long.
const HEARD_MILLIS: f32 = 300.0;

pub fn view(app: App) -> AnyView {
    let outcome = RwSignal::new(Outcome::default());
    let heard = RwSignal::new(String::new());
    effect(move || {
        let solved = move || Outcome {
            headline: app.solved.read().text("text").into(),
            ..Outcome::default()
        };
        let next = app.ask(|show| show.outcome().unwrap_or_default()).unwrap_or_else(solved);
        if next != *outcome.read_untracked() {
            outcome.set(next);
        }
        let round = app.ask(|show| show.round_news()).flatten();
        if let Some(round) = round.filter(|_| untrack(|| app.step_millis()) >= HEARD_MILLIS) {
            heard.set(round);
        }
    });
    let told = move || {
        let Outcome { headline, details, caveat } = &*outcome.read();
        let mut parts = Vec::new();
        if !headline.is_empty() {
            parts.push(sentence("headline", headline));
        }
        if !details.is_empty() {
            let lines: Vec<_> = details.iter().map(|line| sentence("", line)).collect();
            parts.push(view! { <div class="details" tabindex="0">{lines}</div> }.into_any());
        }
        if !caveat.is_empty() {
            parts.push(sentence("hint", caveat));
        }
        parts
    };
    let is_replay = move || app.draft.read().replay && app.status.read().is_some();
    view! {
        <div class="result" role="status" aria-label="Result">{live(told)}</div>
        <div class="unseen" aria-live="polite">{move || heard.get()}</div>
        {app.solving.view()}
        {when(is_replay, || sentence("replay", "Replay of an earlier draw"))}
        {group("afterwards", vec![
            when(move || app.is_finished() && app.page() != Page::Lab, move || actions(app)),
            when(move || app.page() == Page::Rhyme && app.status.read().is_some(), move || button("pick", "Pick next", move || app.pick_next())),
        ])}
    }
    .into_any()
}

fn actions(app: App) -> AnyView {
    let notice = Notice::new();
    let again = |label| {
        button("primary", label, || {
            app.shuffle(true);
            app.play();
            crate::browser::screen::focus("#stage");
        })
    };
    let mut actions = match app.page() {
        Page::Rhyme => vec![again("Shuffle and play again")],
        Page::Goose => vec![again("Play again")],
        Page::Josephus | Page::Lab => Vec::new(),
    };
    let copy = move || {
        if let Some((Some(outcome), Some(table))) = app.ask(|show| (show.outcome(), show.table())) {
            notice.copy(&Text::of(&export::plain_text(&outcome, &table)), "Copied.");
        }
    };
    actions.push(button("", "Copy result", copy));
    actions.push(button("", "Download CSV", move || download_table(app, notice)));
    actions.push(notice.view());
    group("result-actions", actions)
}

/// Saves the result of a finished game as CSV.
pub fn download_table(app: App, notice: Notice) {
    let Some(table) = app.ask(|show| show.table()).flatten() else { return };
    let mut request = Job::Csv.request().with_number("width", table.columns.len() as u64);
    for column in table.columns {
        request.push("cell", column);
    }
    request.push_all("cell", &table.cells);
    notice.send(&request, Box::new(|_, file| files::download(file, "eeny-result.csv")));
}
