//! Changes to the form. Each one checks it again and rewinds the game.

use leptos::prelude::*;

use super::State;
use crate::browser::new_seed;
use crate::errands::Job;
use crate::record::Record;
use crate::settings::{Draft, Key, Note, Page, Settings, Tone, check};
use crate::show;

impl State {
    /// Follows what the user typed in a field.
    pub fn typed(&'static self, key: Key, text: &str) {
        self.draft.write().set(key, text);
        if key == Key::Players {
            self.import.clear();
            self.unseen.write_value().roll_edited = true;
        }
        self.edited();
    }

    /// Changes the form on the user's behalf.
    pub fn edit(&'static self, change: &dyn Fn(&mut Draft)) {
        change(&mut self.draft.write());
        self.refilled.notify();
        self.edited();
    }

    /// Sets one field on the user's behalf.
    pub fn set(&'static self, key: Key, text: &str) {
        self.edit(&|draft| draft.set(key, text));
    }

    /// Draws a new seed, or with `shuffled` off, seats everyone as typed.
    pub fn shuffle(&'static self, shuffled: bool) {
        self.set(Key::Seed, &if shuffled { new_seed().to_string() } else { String::new() });
        self.remember_seats();
    }

    /// Goes to another page, as it was left.
    pub fn visit(&'static self, page: Page) {
        if page != self.page() {
            let parked =
                self.unseen.read_value().parked.iter().find(|draft| draft.page == page).cloned();
            self.go_to(parked.unwrap_or_else(|| self.bare_draft(page)));
        }
    }

    /// Goes to another game. Back returns to this one.
    pub fn go_to(&'static self, draft: Draft) {
        self.write_address(false);
        self.load(draft, String::new());
        self.write_address(true);
    }

    /// Replaces the form. With a `link_fault`, there is no game until it is edited.
    pub(super) fn load(&'static self, draft: Draft, link_fault: String) {
        self.remember_roll();
        let roll = draft.roll().clone();
        let left = std::mem::replace(&mut *self.draft.write(), draft);
        let mut unseen = self.unseen.write_value();
        unseen.shelved_roll = roll;
        // Half a link is not worth coming back to, and must not pass for a whole one.
        if self.link_fault.read().is_empty() && unseen.address.has_opened() {
            unseen.parked.retain(|parked| parked.page != left.page);
            unseen.parked.push(left);
        }
        drop(unseen);
        self.import.clear();
        self.link_fault.set(link_fault);
        self.refilled.notify();
        self.restage();
    }

    fn edited(&'static self) {
        self.link_fault.set(String::new());
        self.restage();
        self.write_address_soon();
    }

    fn restage(&'static self) {
        self.pause();
        self.awaited.set(false);
        self.solving.clear();
        self.solved.set(Record::default());
        // The old tape goes first, so that two long ones never share the memory.
        self.unseen.write_value().show = None;
        let mut checked = check(&self.draft.read());
        if !self.link_fault.read().is_empty() {
            (checked.settings, checked.puzzle) = (None, None);
            checked.notes.retain(|note| note.tone == Tone::Tally);
        }
        match (checked.settings.take(), checked.puzzle) {
            (Some(Settings::Unplayed), Some((circle, keep))) => {
                let request = Job::Survivors.about(circle, keep, 1);
                self.solving.send(&request, Box::new(|answer, _| self.solved.set(answer.clone())));
            }
            (Some(settings), _) => match show::stage(settings) {
                Ok(show) => self.unseen.write_value().show = show,
                Err(text) => checked.notes.push(Note { key: Key::Op, tone: Tone::Fault, text }),
            },
            (None, _) => {}
        }
        self.checked.set(checked);
        self.open_tab(self.tab.get());
    }

    /// The first thing that keeps the form from being a game.
    pub fn fault(&self) -> Option<String> {
        let checked = self.checked.read();
        let in_form = checked.notes.iter().find(|note| note.tone == Tone::Fault);
        let in_link = Some(self.link_fault.get()).filter(|fault| !fault.is_empty());
        in_link.or(in_form.map(|note| note.text.clone()))
    }
}
