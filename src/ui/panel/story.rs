//! The game in friendly words, round by round.

use leptos::prelude::*;

use crate::language::Message;
use crate::playback::{Chapter, Seek};
use crate::ui::app::use_app;
use crate::ui::game_view::PresentGame;
use crate::ui::slots::{rows, slots, visit};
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
                {slots(move || story.read().chapters.iter().cloned().map(Some).collect(), chapter)}
                {rows(move || story.read().lines.clone(), line)}
            </div>
        </div>
    }
}

/// In a race every chapter changes at each step, so only its words are written again.
fn chapter(slot: ReadSignal<Option<Chapter>>) -> AnyView {
    let app = use_app();
    let open = move |_| {
        slot.get().inspect(|chapter| app.seek(Seek::After(chapter.reel)));
    };
    let part = move |of: fn(&Chapter) -> &Message| {
        move || visit(slot, |it| it.as_ref().map(of).map(words_now))
    };
    view! {
        <Show when=move || slot.read().is_some()>
            <button class="chapter" on:click=open>
                <b>{part(|chapter| &chapter.title)}</b> " " <span>{part(|chapter| &chapter.gist)}</span>
            </button>
        </Show>
    }
    .into_any()
}
