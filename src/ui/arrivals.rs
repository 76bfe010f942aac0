//! The order in which the rest of the app is sent for: a page's game, the whole catalogue, and
//! only then the other parts.

use std::rc::Rc;

use leptos::prelude::*;

use super::app::App;
use super::forms;
use super::game_view::{GameView, PresentGame};
use super::host_news::Host;
use super::part::{FirstGameReady, Part};
use super::words::{catalogue, speak};
use crate::browser::delivery::Holdup;
use crate::browser::language;
use crate::browser::screen::after_paint;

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
/// that to be painted, and for their words unless those are lost.
pub fn await_first_game(on_ready: UnsyncCallback<()>) {
    let (PresentGame(present), FirstGameReady(is_due)) = (expect_context(), expect_context());
    let Host { holdup, .. } = expect_context();
    let is_painted = RwSignal::new(false);
    Effect::new(move |was_ready| {
        let was_ready = was_ready == Some(true);
        let is_ready = was_ready || present.read().is_some() || holdup.read().is_some();
        if is_ready && !was_ready {
            on_ready.run(());
            after_paint(move || is_painted.set(true));
        }
        let has_words = catalogue().is_whole() || holdup.get() == Some(Holdup::Lost);
        if is_painted.get() && has_words && !is_due.get_untracked() {
            is_due.set(true);
        }
        is_ready
    });
}

/// Replaces a catalogue that is only an opening.
pub fn fetch_whole_catalogue() {
    if !untrack(catalogue).is_whole() {
        let whole =
            Part::Apart(|| Box::pin(async { language::fetch(&language::of_the_page()).await }));
        StoredValue::new_local(whole.deliver(Rc::new(speak)));
    }
}
