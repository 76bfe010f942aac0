//! What the assignment's program prints, up to the present moment.

use std::ops::Range;
use std::sync::Arc;

use leptos::prelude::*;

use super::check::Check;
use super::transcript::Transcript;
use crate::browser::files::{self, Text};
use crate::console::{Block, pieces};
use crate::form::FAIR;
use crate::games::Chance;
use crate::language::msg;
use crate::model::Session;
use crate::ui::app::{depend_on, use_app};
use crate::ui::copying;
use crate::ui::game_view::GameSlot;
use crate::ui::notice::{Notice, NoticeLine};
use crate::ui::slots::stills;
use crate::ui::words::{Sentence, isolated, t};

/// A block with its last line end, or a piece of a long one.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Stretch {
    reel: usize,
    piece: Option<usize>,
    text: Arc<str>,
}

impl Stretch {
    fn of(Block { reel, mut text }: Block) -> Vec<Self> {
        text.reserve_exact(1);
        text.push('\n');
        let pieces = pieces(text.as_bytes());
        let is_cut = pieces.len() > 1;
        let stretch = |(place, range): (usize, Range<usize>)| Self {
            reel,
            piece: is_cut.then_some(place),
            text: text[range].into(),
        };
        pieces.into_iter().enumerate().map(stretch).collect()
    }
}

#[component]
pub fn Console() -> impl IntoView {
    let app = use_app();
    let notice = Notice::about(app.edition);
    let worked_out = app.follow(|session| session.playback.worked_out().is_some());
    let [is_fair, undrawn] = [Session::is_fair, Session::awaits_draw].map(|part| app.follow(part));
    let stretches = move || {
        depend_on(app.edition);
        depend_on(app.position);
        depend_on(worked_out);
        let blocks = app.peek(|session| session.playback.console());
        blocks.into_iter().flat_map(Stretch::of).collect()
    };
    let stretch = |Stretch { text, piece, .. }| {
        view! { <pre class:piece=piece.is_some()>{isolated(&text)}</pre> }.into_any()
    };
    let copy = |text: &Text, notice: Notice| copying::copy(notice, text, msg!(copied));
    let download = |text: &Text, _| files::download(text.blob(), "eeny-console.txt");
    view! {
        <div class="follows console" translate="no" role="log" aria-label=t!(console_output) aria-live="off" tabindex="0">
            // A line can hold 10,000 names, so what is in the page already is left alone.
            <div>{stills(stretches, stretch)}</div>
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
