//! The result, and what can be done with it. It is empty until play reaches it.

use leptos::prelude::*;

use super::chores::Chore;
use super::kit::{button, change, effect, group, live, sentence, when};
use super::notice::Notice;
use super::state::App;
use crate::browser::screen;
use crate::settings::Page;
use crate::tell::Outcome;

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
        change(outcome, next);
        let round = app.ask(|show| show.round_news()).flatten();
        let round = round.filter(|_| untrack(|| app.step_millis()) >= HEARD_MILLIS);
        change(heard, round.unwrap_or_default());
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
            screen::focus("#stage");
            screen::reveal(".show");
        })
    };
    let mut actions = match app.page() {
        // After a turn, another shuffle could pick the same child again.
        Page::Rhyme if app.awaited.get() => Vec::new(),
        Page::Rhyme => vec![again("Shuffle and play again")],
        Page::Goose => vec![again("Play again")],
        Page::Josephus | Page::Lab => Vec::new(),
    };
    actions.push(button("", "Copy result", move || app.have_done(Chore::CopyResult, notice)));
    actions.push(button("", "Download CSV", move || app.have_done(Chore::DownloadResult, notice)));
    actions.push(notice.view());
    group("result-actions", actions)
}
