//! The menu of languages, each in its own name.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::app::use_app;
use super::controls::Icon;
use super::icons;
use super::screen::use_screen;
use super::words::{catalogue, speak, t};
use crate::browser::language;
use crate::language::{Examples, LANGUAGES, Language, msg};

#[component]
pub fn LanguageMenu() -> impl IntoView {
    let (app, notice) = (use_app(), use_screen().notice);
    let chosen = RwSignal::new(catalogue().tag().to_owned());
    let choose = move |event| {
        let tag = event_target_value(&event);
        chosen.set(tag.clone());
        spawn_local(async move {
            match language::fetch(&tag).await {
                // She has chosen another meanwhile.
                _ if chosen.get_untracked() != tag => {}
                Some(fetched) => {
                    language::remember(&tag);
                    app.act(|session| session.set_examples(Examples::of(&fetched)));
                    speak(fetched);
                }
                None => {
                    chosen.set(catalogue().tag().into());
                    notice.refuse(msg!(language_not_loaded));
                }
            }
        });
    };
    let option = |&Language { tag, name, .. }| view! { <option value=tag lang=tag>{name}</option> };
    view! {
        <span class="language" translate="no">
            <Icon figure=icons::GLOBE />
            <select aria-label=t!(language) title=t!(language) prop:value=move || chosen.get() on:input=choose>
                {LANGUAGES.iter().map(option).collect_view()}
            </select>
        </span>
    }
}
