//! Keeps the address bar and the form in step.

use leptos::prelude::*;

use super::{Dialog, State};
use crate::browser::{address, clock, new_seed};
use crate::settings::link;
use crate::show::Move;

/// Safari throws if the address is written often, so typing writes it at most this far apart.
const GAP_MILLIS: f64 = 510.0;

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
        let link::Link { mut draft, bare, at, fault } = link::read(&hash, new_seed());
        let is_whole = fault.is_none();
        // A link with a seed of its own is left as its author wrote it.
        let incomplete = bare || !draft.replay && !draft.get(crate::settings::Key::Seed).is_empty();
        if is_whole && bare {
            draft = self.bare_draft(draft.page);
        } else if is_whole {
            self.recall_absences(&mut draft);
        }
        self.dialog.set(Dialog::None);
        self.load(draft.clone(), fault.unwrap_or_default());

        let too_long = self.fault().filter(|_| is_whole).map(|why| link::blame("op", &why));
        let opening = match at {
            None => Ok(None),
            Some(u64::MAX) => Ok(Some(Move::End)),
            Some(round) => self.ask(|show| show.reel_of(round).map(Move::After)).transpose(),
        };
        match too_long.map_or(opening.map_err(|why| link::blame("at", &why)), Err) {
            Ok(Some(to)) => self.steer(to),
            Ok(None) => {}
            Err(fault) => self.load(draft, fault),
        }
        let throttle = &mut self.unseen.write_value().address;
        (throttle.known, throttle.behind) = (Some(hash), incomplete);
        if incomplete {
            clock::after(0.0, Box::new(|| self.write_address(false)));
        }
    }

    /// Has the address, and the stored circle, follow an edit.
    pub(super) fn write_address_soon(&'static self) {
        let throttle = &mut self.unseen.write_value().address;
        throttle.behind = true;
        if std::mem::replace(&mut throttle.waiting, true) {
            return;
        }
        let write = || {
            let throttle = &mut self.unseen.write_value().address;
            (throttle.waiting, throttle.free_at) = (false, clock::now() + GAP_MILLIS);
        };
        clock::after(
            throttle.free_at - clock::now(),
            Box::new(move || {
                write();
                self.write_address(false);
                self.remember_roll();
            }),
        );
    }

    /// Writes the game to the address bar, unless the form is at fault.
    pub(super) fn write_address(&self, new_entry: bool) {
        let valid = self.fault().is_none();
        let throttle = &mut self.unseen.write_value().address;
        // A link that was pasted a moment ago, and has not been opened yet, must not be lost.
        let untouched = throttle.known == Some(address::hash());
        if new_entry || throttle.behind && untouched && valid {
            let draft = self.draft.read();
            let hash = if valid { link::write(&draft) } else { format!("#/{}", draft.page.path()) };
            address::show(&hash, new_entry);
            (throttle.known, throttle.behind) = (Some(address::hash()), false);
        }
    }
}
