//! What the user should know about her class: what typing has done to it, and what is not stored.

use leptos::prelude::*;

use super::backup::ExportButton;
use crate::class::Unreadable;
use crate::language::{Argument, msg};
use crate::model::{Relisted, Session};
use crate::ui::app::use_app;
use crate::ui::lists::{SplitOffer, use_importer};
use crate::ui::words::{Alert, Sentence, t};

const MOST_NAMES: usize = 4;

#[component]
pub fn ClassNews() -> impl IntoView {
    let (app, importer) = (use_app(), use_importer());
    let relisted = app.follow(|session| session.classroom.relisted());
    let news = move |relisted| {
        let (message, is_beside) = match relisted {
            Relisted::Removed(names) => {
                (msg!(class_removed, names = Argument::some_of(&names, MOST_NAMES)), false)
            }
            Relisted::Beside(title) => (msg!(class_beside, title), true),
        };
        view! {
            <Sentence class="news" message />
            <div class="row">
                // A list that was read in has an Undo of its own.
                <Show when=move || !importer.notice().has_offer()>
                    <button class="small" on:click=move |_| app.act(Session::undo_relisting)>{t!(undo)}</button>
                </Show>
                <Show when=move || is_beside>
                    <button class="small" on:click=move |_| app.act(Session::insist_on_same_class)>{t!(class_same)}</button>
                </Show>
            </div>
        }
    };
    let trouble = move || {
        app.classroom(|classroom| classroom.trouble()).map(|why| {
            view! { <Alert why=msg!(class_unreadable, newer = why == Unreadable::Newer) /> }
        })
    };
    view! {
        <div class="class-news" aria-live="polite">{move || relisted.get().map(news)}</div>
        <SplitOffer />
        {trouble}
        <Show when=move || app.classroom(|classroom| classroom.shelf().has_unsaved())>
            <Alert why=msg!(classes_unsaved) />
            <div class="row"><ExportButton /></div>
        </Show>
    }
}
