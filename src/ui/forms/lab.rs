//! The lab's values, and what it has to say of its history.

use leptos::prelude::*;

use super::lab_operations::Operations;
use super::lab_prompt::LabPrompt;
use crate::games::Page;
use crate::games::lab::{CIRCULAR, OPERATIONS, PRESORT, VALUES, Value, check};
use crate::model::lab;
use crate::ui::app::use_app;
use crate::ui::fields::{Notes, Switch};
use crate::ui::game_view::GameView;
use crate::ui::guarded_area::GuardedArea;
use crate::ui::part::{Lazy, lazy};
use crate::ui::words::{Sentence, t};

pub const VIEW: GameView = GameView {
    actions: lazy!(lab_news in study: News()),
    prompt: lazy!(lab_prompt in console: LabPrompt()),
    ..GameView::new(Page::Lab.builder(), lazy!(lab_form in study: Form()))
};

#[component]
fn Form() -> impl IntoView {
    let app = use_app();
    let is_stuck = move || !app.has_game() && app.draft(|draft| !draft.history.is_empty());
    view! {
        <style>{include_str!("../../../style/lab.css")}</style>
        <div class="form lab">
            <GuardedArea key=VALUES label=t!(field_values) on_type=|session, text| session.type_in(VALUES, &Value::with_plain_numbers(text)) check=|form| drop(check(form)) />
            <Notes key=OPERATIONS />
            <Show when=is_stuck><ClearHistory /></Show>
            <div class="switches">
                <Switch key=CIRCULAR label=t!(lab_circular) />
                <Switch key=PRESORT label=t!(lab_presort) />
            </div>
            <Operations>
                <Show when=move || !is_stuck()><ClearHistory /></Show>
            </Operations>
        </div>
    }
}

/// Under the stage, where it is in view from both the buttons and the prompt.
#[component]
fn News() -> impl IntoView {
    let app = use_app();
    let (news, can_undo) = (app.follow(lab::news), app.follow(lab::can_undo));
    view! {
        <div class="advice" aria-live="polite">
            {move || news.get().map(|message| view! { <Sentence class="hint" message /> })}
            <Show when=move || can_undo.get()>
                <button class="small" on:click=move |_| app.act(lab::undo)>{t!(undo)}</button>
            </Show>
        </div>
    }
}

#[component]
fn ClearHistory() -> impl IntoView {
    let app = use_app();
    view! {
        <button
            disabled=move || app.draft(|draft| draft.history.is_empty())
            on:click=move |_| app.act(|session| lab::begin(session, None))
        >
            {t!(lab_clear_history)}
        </button>
    }
}
