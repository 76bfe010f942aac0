//! Keeps the address bar and the form in step.

use leptos::prelude::*;

use super::{Dialog, State};
use crate::browser::{address, clock, new_seed};
use crate::settings::{Key, link};

/// Safari throws if the address is written often, so typing writes it at most this far apart.
const GAP_MILLIS: f64 = 510.0;
/// An edit gets this long to be painted before anything is written.
const PAINT_MILLIS: f64 = 50.0;
/// Past this many bytes, writing a list would hold up a keystroke, so it waits for a pause.
const LONG_LIST: usize = 20_000;

#[derive(Default)]
pub struct Throttle {
    /// What the address bar held when it was last read or written.
    known: Option<String>,
    /// Whether the form has been edited since.
    behind: bool,
    waiting: bool,
    free_at: f64,
}

impl Throttle {
    pub fn has_opened(&self) -> bool {
        self.known.is_some()
    }
}

impl State {
    /// Opens the link in the address bar. That never changes anything saved.
    pub(super) fn open_address(&'static self) {
        let hash = address::hash();
        let mut link = link::read(&hash, new_seed());
        // A link that needs nothing added is left as its author wrote it.
        let drew_seed = !link.draft.replay && !link.draft.get(Key::Seed).is_empty();
        let incomplete = link.bare || drew_seed;
        match link.fault {
            None if link.bare => link.draft = self.bare_draft(link.draft.page),
            None => self.recall_absences(&mut link.draft),
            Some(_) => {}
        }
        self.dialog.set(Dialog::None);
        self.load(link.draft.clone(), Some(link));
        let throttle = &mut self.unseen.write_value().address;
        (throttle.known, throttle.behind) = (Some(hash), incomplete);
        clock::after(0.0, Box::new(|| self.write_address(false)));
    }

    /// Has the address, and the stored circle, follow an edit.
    pub(super) fn write_address_soon(&'static self) {
        let is_long = [Key::Players, Key::Values]
            .iter()
            .any(|&key| self.draft.read().get(key).len() > LONG_LIST);
        let throttle = &mut self.unseen.write_value().address;
        throttle.behind = true;
        if is_long {
            throttle.free_at = clock::now() + GAP_MILLIS;
        }
        if !std::mem::replace(&mut throttle.waiting, true) {
            clock::after(PAINT_MILLIS, Box::new(|| self.write_address_when_free()));
        }
    }

    fn write_address_when_free(&'static self) {
        let mut unseen = self.unseen.write_value();
        let wait = unseen.address.free_at - clock::now();
        if wait >= 1.0 {
            return clock::after(wait, Box::new(|| self.write_address_when_free()));
        }
        (unseen.address.waiting, unseen.address.free_at) = (false, clock::now() + GAP_MILLIS);
        drop(unseen);
        self.write_address(false);
        self.remember_roll();
    }

    /// Writes the game to the address bar, unless the form is at fault.
    pub(super) fn write_address(&self, new_entry: bool) {
        let valid = self.fault().is_none();
        // Nothing is known to be valid before its page's code has checked it.
        let checked = !self.findings.read().notes.is_empty();
        let throttle = &mut self.unseen.write_value().address;
        // A link that was pasted a moment ago, and has not been opened yet, must not be lost.
        let untouched = throttle.known == Some(address::hash());
        if new_entry || throttle.behind && untouched && valid && checked {
            let draft = self.draft.read();
            let hash = if valid { link::write(&draft) } else { format!("#/{}", draft.page.path()) };
            address::show(&hash, new_entry);
            (throttle.known, throttle.behind) = (Some(address::hash()), false);
        }
    }
}
