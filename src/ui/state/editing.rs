//! Changes to the form. Each one checks it again and rewinds the game.

use leptos::prelude::*;

use super::State;
use crate::browser::{clock, new_seed};
use crate::record::Record;
use crate::settings::link::Link;
use crate::settings::{Draft, Key, Page};
use crate::show::{self, Staged};
use crate::ui::chores::Chore;
use crate::ui::parts::{Code, Extra, Part};

impl State {
    /// Follows what the user typed in a field.
    pub fn typed(&'static self, key: Key, text: &str) {
        self.draft.write().set(key, text);
        if key == Key::Players {
            // With other players, a replay would be an old draw for a new game.
            if self.draft.read().replay {
                self.draft.write().set(Key::Seed, &new_seed().to_string());
            }
            self.import.clear();
            self.unseen.write_value().roll_edited = true;
        }
        self.edited();
        self.unseen.write_value().clock.keeping_up = true;
    }

    /// Types into the Players field on the user's behalf.
    pub fn fill_players(&'static self, text: &str) {
        self.typed(Key::Players, text);
        self.refilled.notify();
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
            let mut draft = parked.unwrap_or_else(|| self.bare_draft(page));
            // Someone may have been marked away on the other page meanwhile.
            if let Some(circle) = self.circles().iter().find(|circle| circle.roll == *draft.roll())
            {
                draft.away = circle.away(clock::today()).to_vec();
            }
            self.go_to(draft);
        }
    }

    /// Goes to another game. Back returns to this one.
    pub fn go_to(&'static self, draft: Draft) {
        self.write_address(false);
        self.load(draft, None);
        self.write_address(true);
    }

    /// Replaces the form. While it is still the form of a `link`, that decides where it opens.
    pub(super) fn load(&'static self, draft: Draft, link: Option<Link>) {
        self.remember_roll();
        let roll = draft.roll().clone();
        let left = std::mem::replace(&mut *self.draft.write(), draft);
        let mut unseen = self.unseen.write_value();
        (unseen.shelved_roll, unseen.link) = (roll, link);
        // Half a link is not worth coming back to, and must not pass for a whole one.
        if self.findings.read().link_fault.is_none() && unseen.address.has_opened() {
            unseen.parked.retain(|parked| parked.page != left.page);
            unseen.parked.push(left);
        }
        drop(unseen);
        self.import.clear();
        self.refilled.notify();
        self.restage();
    }

    fn edited(&'static self) {
        self.unseen.write_value().link = None;
        self.restage();
        self.write_address_soon();
    }

    pub(super) fn restage(&'static self) {
        self.pause();
        self.awaited.set(false);
        self.solving.clear();
        self.solved.set(Record::default());
        // The old tape goes first, so that two long ones never share the memory.
        self.unseen.write_value().show = None;
        let stage = match Part::of(self.page()).map(|part| self.code(part)) {
            None => show::rhyme,
            Some(Some(Code { extra: Extra::Game(stage), .. })) => stage,
            // Its arrival will stage the game again.
            Some(_) => |_: &Draft| Staged::default(),
        };
        let Staged { show, findings } = match &self.unseen.read_value().link {
            Some(link) => show::open(link, stage),
            None => stage(&self.draft.read()),
        };
        if show.is_none() && findings.puzzle.is_some() {
            self.have_done(Chore::Survivors, self.solving);
        }
        self.unseen.write_value().show = show;
        self.unseen.write_value().clock.keeping_up = false;
        self.findings.set(findings);
        self.open_tab(self.tab.get());
    }

    /// The first thing that keeps the form from being a game.
    pub fn fault(&self) -> Option<String> {
        let findings = self.findings.read();
        findings.link_fault.clone().or_else(|| Some(findings.fault()?.text.clone()))
    }
}
