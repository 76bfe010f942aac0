//! The C listing, with the line that made the latest write lit.

use leptos::prelude::*;

use crate::console::listing::{self, Line};
use crate::language::msg;
use crate::model::Session;
use crate::ui::app::use_app;
use crate::ui::slots::rows;
use crate::ui::words::{Sentence, t};

#[component]
pub fn Pointers() -> impl IntoView {
    let app = use_app();
    let line = |Line { code, lit }| match lit {
        true => view! { <mark>{code}</mark> }.into_any(),
        false => view! { <p>{code}</p> }.into_any(),
    };
    let primitive = move || {
        app.game(|game| game.diagram().write).flatten().map(listing::primitive).unwrap_or_default()
    };
    let caller = app.follow(|session| Some(session.playback.game()?.function()));
    let is_hidden = app.follow(|session| session.view().hides_code);
    let is_withheld = app.follow(Session::is_code_withheld);
    let switch = move |_| app.act(|session| session.hide_code(!is_hidden.get_untracked()));
    let hidden = || view! { <Sentence class="hint" message=msg!(pointers_code_hidden) /> };
    view! {
        <div class="pointers" translate="no">
            <div class="key">
                <p class="key-next">"next"</p>
                <p class="key-prev">"prev"</p>
                <p class="key-old">{t!(pointers_was)}</p>
            </div>
            <Show when=move || !is_hidden.get() fallback=hidden>
                <Show when=move || app.has_game()>
                    <div class="listing">{rows(primitive, line)}</div>
                    <div class="listing caller"><p>{caller}</p></div>
                </Show>
            </Show>
            <Sentence class="hint" message=msg!(pointers_hint) />
            <Show when=move || !is_withheld.get()>
                <button class="small" on:click=switch>
                    {move || if is_hidden.get() { t!(pointers_show_code) } else { t!(pointers_hide_code) }}
                </button>
            </Show>
        </div>
    }
}
