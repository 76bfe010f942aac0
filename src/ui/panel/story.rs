//! The game in friendly words, round by round.

use leptos::prelude::*;

use crate::playback::{Chapter, Seek};
use crate::ui::app::use_app;
use crate::ui::game_view::PresentGame;
use crate::ui::slots::rows;
use crate::ui::words::{Sentence, words_now};

#[component]
pub fn Story() -> impl IntoView {
    let app = use_app();
    let story = Memo::new(move |_| app.game(|game| game.story()).unwrap_or_default());
    let is_unbegun = Memo::new(move |_| story.read().chapters.is_empty());
    let PresentGame(game) = expect_context();
    let intro = move || game.get().filter(|_| is_unbegun.get()).map(|game| (game.intro)());
    let line = |message| view! { <p class="told">{words_now(&message)}</p> }.into_any();
    view! {
        <div class="follows">
            <div class="story" translate="no">
                {move || intro().map(|message| view! { <Sentence class="intro" message /> }).into_any()}
                {rows(move || story.read().chapters.clone(), chapter)}
                {rows(move || story.read().lines.clone(), line)}
            </div>
        </div>
    }
}

fn chapter(Chapter { reel, title, gist }: Chapter) -> AnyView {
    let app = use_app();
    view! {
        <button class="chapter" on:click=move |_| app.seek(Seek::After(reel))>
            <b>{words_now(&title)}</b> " " <span>{words_now(&gist)}</span>
        </button>
    }
    .into_any()
}
