//! What the assignment's program prints, up to the present moment.

use leptos::prelude::*;

use super::check::Check;
use super::transcript::Transcript;
use crate::browser::files::{self, Text};
use crate::console::{Block, PIECE, pieces};
use crate::form::FAIR;
use crate::games::Chance;
use crate::language::msg;
use crate::model::Session;
use crate::ui::app::{depend_on, use_app};
use crate::ui::copying;
use crate::ui::game_view::GameSlot;
use crate::ui::notice::{Notice, NoticeLine};
use crate::ui::words::{Sentence, isolated, t};

#[component]
pub fn Console() -> impl IntoView {
    let app = use_app();
    let notice = Notice::about(app.edition);
    let worked_out = app.follow(|session| session.playback.worked_out().is_some());
    let [is_fair, undrawn] = [Session::is_fair, Session::awaits_draw].map(|part| app.follow(part));
    let blocks = move || {
        depend_on(app.edition);
        depend_on(app.position);
        depend_on(worked_out);
        app.peek(|session| session.playback.console())
    };
    let block = |Block { text, .. }| {
        if text.len() <= PIECE {
            return view! { <pre>{isolated(&text)}</pre> "\n" }.into_any();
        }
        let piece = |range| view! { <span class="piece">{isolated(&text[range])}</span> };
        view! { <pre>{pieces(text.as_bytes()).into_iter().map(piece).collect_view()}</pre> "\n" }
            .into_any()
    };
    let copy = |text: &Text, notice: Notice| copying::copy(notice, text, msg!(copied));
    let download = |text: &Text, _| files::download(text.blob(), "eeny-console.txt");
    view! {
        <div class="follows console" translate="no" role="log" aria-label=t!(console_output) aria-live="off" tabindex="0">
            // A block can hold 10,000 names, so one that is in the page already is left alone.
            <div><For each=blocks key=Block::clone children=block /></div>
        </div>
        <GameSlot view=|game| game.prompt />
        <Show when=move || is_fair.get() && app.page.get().spec().chance == Chance::Optional>
            <div class="notice">
                <Sentence class="news" message=msg!(console_fair) />
                <button class="small" on:click=move |_| app.act(|session| session.set(FAIR, "0"))>{t!(console_as_typed)}</button>
            </div>
        </Show>
        <div class="row" hidden=move || undrawn.get()>
            <button class="small" on:click=move |_| Transcript::gather(app, notice, copy)>{t!(copy)}</button>
            <button class="small" on:click=move |_| Transcript::gather(app, notice, download)>{t!(download)}</button>
        </div>
        <NoticeLine notice />
        <Check />
    }
}
