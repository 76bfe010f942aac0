//! The order in which the rest of the app is sent for: a page's game, the whole catalogue, and
//! only then the other parts.

use std::rc::Rc;

use leptos::prelude::*;

use super::app::App;
use super::forms;
use super::game_view::{GameView, PresentGame};
use super::host_news::Host;
use super::notice::Notice;
use super::part::{FirstGameReady, Part};
use super::words::{catalogue, speak};
use crate::browser::language;
use crate::browser::screen::after_paint;
use crate::language::msg;

/// Hands the code of each page that is opened to the session and the slots.
pub fn fetch_games(app: App) {
    let PresentGame(present) = expect_context();
    // The effect holds the delivery, so a page that is left gives it up.
    Effect::new(move |_| {
        let page = app.page.get();
        present.set(None);
        forms::part(page).deliver(Rc::new(move |game: GameView| {
            app.act(|session| session.install(page, game.build));
            present.set(Some(game));
        }))
    });
}

/// Calls `on_ready` once there is a game to show, or a reason for none. Other parts wait for
/// that to be painted, and for their words.
pub fn await_first_game(on_ready: UnsyncCallback<()>, notice: Notice) {
    let (PresentGame(present), FirstGameReady(is_due)) = (expect_context(), expect_context());
    let Host { holdup, .. } = expect_context();
    let (is_painted, has_words) = (RwSignal::new(false), fetch_whole_catalogue(notice));
    Effect::new(move |was_ready| {
        let was_ready = was_ready == Some(true);
        let is_ready = was_ready || present.read().is_some() || holdup.read().is_some();
        if is_ready && !was_ready {
            on_ready.run(());
            after_paint(move || is_painted.set(true));
        }
        if is_painted.get() && has_words.get() {
            is_due.set(true);
        }
        is_ready
    });
}

/// Follows whether the catalogue is as whole as it will get.
fn fetch_whole_catalogue(notice: Notice) -> RwSignal<bool> {
    let is_done = RwSignal::new(untrack(catalogue).is_whole());
    if !is_done.get_untracked() {
        let whole = Part::Apart(|| {
            Box::pin(async { Some(language::fetch(&language::of_the_page()).await) })
        });
        StoredValue::new_local(whole.deliver(Rc::new(move |fetched: Option<_>| {
            fetched.map_or_else(|| notice.refuse(msg!(language_not_loaded)), speak);
            is_done.set(true);
        })));
    }
    is_done
}
