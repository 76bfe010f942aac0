//! What is in front of the user, as opposed to what she is doing.

use leptos::html::{Div, Textarea};
use leptos::prelude::*;

use super::notice::Notice;
use crate::browser::screen;
use crate::language::Message;

/// What the modal dialog holds.
#[derive(Clone)]
pub struct Dialog {
    pub title: Message,
    pub body: ViewFn,
}

#[derive(Clone, Copy)]
pub struct Screen {
    pub presenting: RwSignal<bool>,
    /// Whether the players are about to be replaced, so that playing now would play the wrong ones.
    pub reading_players: RwSignal<bool>,
    pub dialog: RwSignal<Option<Dialog>>,
    /// Whether the side panel is folded away.
    pub panel_folded: RwSignal<bool>,
    /// Whether the page is one column, with the stage between Players and the other settings.
    pub is_phone: RwSignal<bool>,
    /// News of a tap on the stage.
    pub notice: Notice,
    pub players: NodeRef<Textarea>,
    /// The picture.
    pub stage: NodeRef<Div>,
    /// The picture, with its result and its transport.
    pub show: NodeRef<Div>,
}

pub fn use_screen() -> Screen {
    expect_context()
}

impl Screen {
    pub fn new() -> Self {
        let presenting = RwSignal::new(false);
        window_event_listener_untyped("fullscreenchange", move |_| {
            presenting.set(screen::is_full());
        });
        let is_phone = RwSignal::new(screen::is_phone());
        window_event_listener_untyped("resize", move |_| is_phone.set(screen::is_phone()));
        let (reading_players, panel_folded, dialog, players, stage, show) = Default::default();
        Self {
            presenting,
            reading_players,
            panel_folded,
            is_phone,
            notice: Notice::new(),
            dialog,
            players,
            stage,
            show,
        }
    }

    /// Shows only the stage, on the whole screen where the browser can; or stops doing so.
    pub fn present(self, presenting: bool) {
        self.presenting.set(presenting);
        screen::fill(presenting);
        self.focus_stage();
    }

    /// So that Space plays, rather than pressing the last button again.
    pub fn focus_stage(self) {
        if let Some(stage) = self.stage.get_untracked() {
            let _ = stage.focus();
        }
    }

    pub fn focus_players(self) {
        if let Some(players) = self.players.get_untracked() {
            let _ = players.focus();
        }
    }

    /// Scrolls the stage into view, once it has the size that it plays at.
    pub fn reveal_stage(self) {
        if let Some(show) = self.show.get_untracked() {
            request_animation_frame(move || screen::reveal(&show));
        }
    }

    pub fn open_dialog(self, title: Message, body: impl Into<ViewFn>) {
        self.dialog.set(Some(Dialog { title, body: body.into() }));
    }

    pub fn close_dialog(self) {
        self.dialog.set(None);
    }
}
