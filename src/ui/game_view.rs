//! What each game puts in the frame.

use leptos::prelude::*;

use super::part::Draw;
use crate::games::Build;
use crate::language::Message;

/// A game's own code and views.
#[derive(Clone, Copy)]
pub struct GameView {
    pub build: Build,
    /// Its settings.
    pub form: Draw,
    /// What Story says before the game begins.
    pub intro: fn() -> Message,
    /// Above the stage.
    pub heading: Draw,
    /// Under the result's headline.
    pub result: Draw,
    /// What can be done next, under the result.
    pub actions: Draw,
    /// Under the Console's text.
    pub prompt: Draw,
    /// Under everything else.
    pub footer: Draw,
}

impl GameView {
    /// A game with nothing but its form.
    pub const fn new(build: Build, form: Draw) -> Self {
        let nothing = || ().into_any();
        let intro = || Message::verbatim("");
        Self {
            build,
            form,
            intro,
            heading: nothing,
            result: nothing,
            actions: nothing,
            prompt: nothing,
            footer: nothing,
        }
    }
}

/// The present page's game, once its code has arrived.
#[derive(Clone, Copy, Default)]
pub struct PresentGame(pub RwSignal<Option<GameView>>);

/// Where a page can provide a context that all of its slots share.
#[derive(Clone)]
pub struct FrameOwner(pub Owner);

/// One of the present game's views.
#[component]
pub fn GameSlot(view: fn(GameView) -> Draw) -> impl IntoView {
    let PresentGame(game) = expect_context();
    move || game.get().map(view).map(untrack).into_any()
}
