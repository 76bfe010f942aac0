//! The rhyme page's fields that a first game does without.

use leptos::prelude::*;

use super::counting::DirectionOptions;
use crate::form::{FAIR, START};
use crate::games::counting::KEEP;
use crate::games::counting::rhyme::{GROUP_COUNT, GROUP_SIZE, LANG, REPEATS, takes_turns};
use crate::language::msg;
use crate::ui::app::use_app;
use crate::ui::fields::{Line, Switch};
use crate::ui::part::{Draw, Lazy, part};
use crate::ui::players::{KeepApart, Rotas};
use crate::ui::screen::use_screen;
use crate::ui::words::{Sentence, t};

/// What Pick one and Groups need.
#[component]
pub fn ModeFields() -> impl IntoView {
    let app = use_app();
    view! {
        <Show when=move || app.draft(takes_turns)><Rotas /></Show>
        <Show when=move || app.draft(|draft| draft.uses(REPEATS) && draft.get(FAIR) == "1")>
            <Switch key=REPEATS label=t!(field_repeats) />
        </Show>
        <Show when=move || app.draft(|draft| draft.uses(GROUP_COUNT))><GroupFields /></Show>
    }
}

#[component]
fn GroupFields() -> impl IntoView {
    let (app, screen) = (use_app(), use_screen());
    let keep_apart = move |_| {
        let part = part!(apart_dialog in extras: Draw = || KeepApart().into_any());
        screen.open_dialog(msg!(apart_title), move || view! { <Lazy part /> });
    };
    let ignores_rules =
        app.follow(|session| !session.is_fair() && !session.classroom.class().apart.is_empty());
    view! {
        <Show when=move || !screen.is_phone.get()><GroupNumbers /></Show>
        <button on:click=keep_apart>{t!(apart_title)}</button>
        <Show when=move || ignores_rules.get()><Sentence class="hint" message=msg!(apart_needs_fair) /></Show>
    }
}

/// The two ways to ask for groups.
#[component]
pub fn GroupNumbers() -> impl IntoView {
    view! {
        <style>{include_str!("../../../style/group-numbers.css")}</style>
        <div class="pair">
            <Line key=GROUP_SIZE label=t!(field_group_size) />
            <Line key=GROUP_COUNT label=t!(field_group_count) />
        </div>
    }
}

#[component]
pub fn MoreFields() -> impl IntoView {
    let app = use_app();
    let has_start = app.follow(|session| {
        let editor = &session.editor;
        !session.is_fair() || !editor.draft().is_default(START)
    });
    // It must not vanish under the cursor when a 1 is typed into it.
    let has_start = Memo::new(move |had: Option<&bool>| has_start.get() || had == Some(&true));
    view! {
        <div class="form">
            <Show when=move || has_start.get()><Line key=START label=t!(field_start) /></Show>
            <DirectionOptions />
            <Show when=move || app.draft(|draft| draft.uses(KEEP))><Line key=KEEP label=t!(field_keep) /></Show>
            <Line key=LANG label=t!(field_lang) />
        </div>
    }
}
