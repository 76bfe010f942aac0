//! Where a list goes once it is read, and the notice that says so.

use leptos::prelude::*;

use crate::form::PLAYERS;
use crate::language::{Message, msg};
use crate::model::Session;
use crate::ui::app::{App, use_app};
use crate::ui::notice::Notice;
use crate::ui::screen::{Screen, use_screen};

/// The field's text on each side of a paste.
#[derive(Clone, Default)]
pub struct Surroundings {
    pub before: String,
    pub after: String,
}

#[derive(Clone, Copy)]
pub struct Destination {
    pub app: App,
    pub screen: Screen,
    /// The progress, and then what was read.
    pub notice: Notice,
    /// Whether that began in the field, and not with one of the buttons under it.
    pub is_from_field: RwSignal<bool>,
    /// The text of the field that the notice is about.
    about: StoredValue<String>,
}

impl Destination {
    pub fn new() -> Self {
        let (app, screen, notice) = (use_app(), use_screen(), Notice::new());
        let (is_from_field, about) = Default::default();
        let destination = Self { app, screen, notice, is_from_field, about };
        Effect::new(move || {
            if destination.catch_up() {
                notice.clear();
            }
        });
        Effect::new(move || screen.reading_players.set(notice.is_working()));
        on_cleanup(move || screen.reading_players.set(false));
        destination
    }

    /// Notes what the field holds, and says whether that has changed.
    fn catch_up(self) -> bool {
        let text = self.app.draft(|draft| draft.get(PLAYERS).to_owned());
        let changed = *self.about.read_value() != text;
        self.about.set_value(text);
        changed
    }

    /// Makes a `change` that leaves the notice standing.
    pub fn change<T>(self, change: impl FnOnce(&mut Session) -> T) -> T {
        let answer = self.app.act(change);
        self.catch_up();
        answer
    }

    /// Says `news`, with the offer to `undo` it.
    pub fn announce(self, news: Message, undo: impl Fn(&mut Session) + 'static) {
        self.notice.say(news);
        self.notice.offer(msg!(undo), move || {
            self.app.act(&undo);
            self.notice.clear();
        });
    }
}
