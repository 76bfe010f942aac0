//! The class's name and its Players field, and under them the ways to fill it and mark someone away.

use leptos::prelude::*;

use super::absentees::Absentees;
use super::names::Names;
use super::{classes, faces, keeping, news, register};
use crate::form::PLAYERS;
use crate::language::msg;
use crate::limits;
use crate::model::{Classroom, Home};
use crate::ui::app::use_app;
use crate::ui::controls::{FileButton, Fold};
use crate::ui::lists::{has_split, use_importer};
use crate::ui::notice::NoticeLine;
use crate::ui::part::{Draw, Lazy, part};
use crate::ui::screen::use_screen;
use crate::ui::words::t;

/// What a phone shows above the stage.
#[component]
pub fn PlayersCard() -> impl IntoView {
    let (app, screen) = (use_app(), use_screen());
    let open_classes = move |_| {
        let part = part!(classes_dialog in extras: Draw = || classes::Classes().into_any());
        screen.open_dialog(msg!(classes_title), move || view! { <Lazy part /> });
    };
    let name = move || app.classroom(|classroom| classroom.name().to_owned());
    let has_news = move || {
        app.classroom(|classroom| {
            // A screen reader must be listening before there is news of a kept class.
            classroom.has_kept_any()
                || classroom.relisted().is_some()
                || classroom.shelf().has_unsaved()
                || classroom.trouble().is_some()
        }) || app.draft(has_split)
    };
    view! {
        <div class="lead">
            <div class="class-bar">
                <input
                    type="text"
                    autocomplete="off"
                    maxlength=limits::NAME_CHARS.to_string()
                    aria-label=t!(class_name)
                    placeholder=t!(class_name_wanted)
                    prop:value=name
                    on:input=move |event| app.act(|session| session.name_class(&event_target_value(&event)))
                />
                <button class="small switcher" on:click=open_classes>{t!(classes_open)}</button>
            </div>
            <Names />
            <PasteNews />
            <Show when=has_news><Lazy part={part!(class_news in sequel: Draw = || news::ClassNews().into_any())} /></Show>
        </div>
    }
}

#[component]
fn PasteNews() -> impl IntoView {
    let importer = use_importer();
    view! { <Show when=move || importer.answers_above_stage()><NoticeLine notice=importer.notice() /></Show> }
}

#[component]
pub fn PlayersTools() -> impl IntoView {
    let (app, screen, importer) = (use_app(), use_screen(), use_importer());
    let open_faces = move |_| {
        let part = part!(faces_dialog in extras: Draw = || faces::Faces().into_any());
        screen.open_dialog(msg!(faces_title), move || view! { <Lazy part /> });
    };
    let has_surnames = move || {
        app.draft(|draft| draft.get(PLAYERS).lines().take(50).any(|name| name.trim().contains(' ')))
    };
    let are_short = move || app.classroom(|classroom| classroom.class().has_short_names());
    view! {
        <div class="field players">
            <div class="row">
                <FileButton label=t!(open_file) on_open=UnsyncCallback::new(move |file| importer.open(file)) />
                <button on:click=open_faces>{t!(faces_title)}</button>
                <Show when=move || are_short() || has_surnames()>
                    <button translate="no" on:click=move |_| importer.switch_names()>
                        {move || if are_short() { t!(full_names) } else { t!(first_names_only) }}
                    </button>
                </Show>
                <Show when=move || app.classroom(|classroom| classroom.home() == Home::Guest)>
                    <button on:click=move |_| app.act(|session| session.keep_class())>{t!(class_keep)}</button>
                </Show>
            </div>
            <Show when=move || !importer.answers_above_stage()><NoticeLine notice=importer.notice() /></Show>
            <Show when=move || app.classroom(Classroom::has_kept_any)>
                <Lazy part={part!(class_keeping in sequel: Draw = || keeping::Keeping().into_any())} />
            </Show>
            <Show when=move || app.draft(|draft| draft.standings.iter().any(|standing| standing.away))>
                <Lazy part={part!(absentees_row in sequel: Draw = || Absentees().into_any())} />
            </Show>
            <Fold summary=t!(who_is_away)>
                <Lazy part={part!(register_fold in sequel: Draw = || register::Register().into_any())} />
            </Fold>
        </div>
    }
}
