//! The Josephus page.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, InputEvent};

use super::counting::{DirectionOptions, PuzzleCard};
use crate::form::START;
use crate::games::Page;
use crate::games::counting::josephus::{self, K, N};
use crate::games::counting::{DIRECTION, KEEP};
use crate::language::msg;
use crate::number;
use crate::solve::Puzzle;
use crate::ui::app::use_app;
use crate::ui::fields::{Line, type_in};
use crate::ui::game_view::GameView;
use crate::ui::notice::{Notice, NoticeLine};
use crate::ui::part::{Lazy, lazy};
use crate::ui::result_actions::ResultActions;
use crate::ui::words::{Label, Sentence, t};
use crate::workers::LastToLeave;

pub const VIEW: GameView = GameView {
    intro: || msg!(intro_josephus),
    actions: lazy!(josephus_actions in study: view! { <WhatToTry /> <Solving /> <ResultActions /> }),
    footer: lazy!(josephus_footer in study: view! { <PuzzleCard open=true /> }),
    ..GameView::new(Page::Josephus.builder(), lazy!(josephus_form in study: Form()))
};

#[component]
fn Form() -> impl IntoView {
    let app = use_app();
    let on_input = UnsyncCallback::new(move |event: Event| {
        // Typed a key at a time, `1 000` would be split as soon as it reached `1 0`.
        let key_by_key = event.dyn_ref::<InputEvent>().is_some_and(|input| {
            input.input_type() != "insertFromPaste"
                && input.data().is_none_or(|data| data.len() <= 1)
        });
        match number::pair(&event_target_value(&event)).filter(|_| !key_by_key) {
            Some((n, k)) => app.act(|session| session.set_all(&[(N, n), (K, k)])),
            None => type_in(app, N, &event),
        }
    });
    view! {
        <div class="form">
            <Sentence class="hint" message=msg!(josephus_rules) />
            <Line key=N label=t!(field_number_of_players) on_input />
            <Line key=K label=t!(field_count) />
            <div class="row">
                <Preset label=t!(josephus_preset, n = 5_u64, k = 2_u64) n="5" k="2" keep="1" />
                <Preset label=t!(josephus_preset, n = 7_u64, k = 3_u64) n="7" k="3" keep="1" />
                <Preset label=t!(josephus_legend) n="41" k="3" keep="2" />
                <Preset label=t!(josephus_by_nines) n="30" k="9" keep="15" />
            </div>
            <Line key=KEEP label=t!(field_keep) />
            <Line key=START label=t!(field_start) />
            <DirectionOptions />
        </div>
    }
}

#[component]
fn WhatToTry() -> impl IntoView {
    let app = use_app();
    view! {
        <Show when=move || app.position.read().as_ref().is_some_and(|at| at.at_start)>
            <div class="advice"><Sentence class="hint" message=msg!(josephus_what_to_try) /></div>
        </Show>
    }
}

/// A famous circle.
#[component]
fn Preset(label: Label, n: &'static str, k: &'static str, keep: &'static str) -> impl IntoView {
    let (app, fields) =
        (use_app(), [(N, n), (K, k), (KEEP, keep), (START, "1"), (DIRECTION, "cw")]);
    view! { <button class="small" on:click=move |_| app.act(|session| session.set_all(&fields))>{label}</button> }
}

/// Works out who is left of a circle too large to play.
#[component]
fn Solving() -> impl IntoView {
    let (app, notice) = (use_app(), Notice::new());
    let solve = move |puzzle: Puzzle| {
        notice.ask(LastToLeave { circle: puzzle.circle, count: puzzle.keep() }, move |done| {
            app.act(|session| session.playback.work_out(josephus::worked_out(done.answer)));
        });
    };
    Effect::new(move || match app.findings(|findings| findings.puzzle) {
        Some(puzzle) if !untrack(|| app.has_game()) => notice.after_typing(move || solve(puzzle)),
        _ => notice.clear(),
    });
    view! { <NoticeLine notice /> }
}
