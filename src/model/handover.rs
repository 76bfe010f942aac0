//! Carries the forms across the reload that brings a new release.
//!
//! The address and the shelf hold only what can be played, and only the present page. A later
//! release reads what this one writes, so a form is a record under the keys of its link.

use super::Session;
use crate::class::Store;
use crate::form::{Draft, Kind, PLAYERS};
use crate::games::Page;
use crate::record::Record;

/// Where the name is of a new class that has no list yet.
const NEW_CLASS: &str = "eeny.new-class";

impl Session {
    /// Stores all that a reload would lose, in this tab's own `store`.
    pub fn hand_over(&mut self, store: &mut dyn Store) {
        self.leave();
        self.write_address();
        store.set(NEW_CLASS, self.classroom.wanted_name.as_deref());
        let editor = &self.editor;
        for &page in Page::ALL {
            let form = match page == editor.page() {
                true => Some(editor.draft()).filter(|_| !editor.is_valid() && !editor.is_linked()),
                false => editor.parked(page),
            };
            if let Some(form) = form.filter(|form| !form.replay) {
                store.set(&place_of(page), Some(&write(page, form).to_string()));
            }
        }
    }

    /// Takes back whatever was [handed over](Self::hand_over), once.
    pub fn take_over(&mut self, store: &mut dyn Store) {
        self.classroom.wanted_name = store.get(NEW_CLASS);
        store.set(NEW_CLASS, None);
        for &page in Page::ALL {
            let Some(text) = store.get(&place_of(page)) else { continue };
            store.set(&place_of(page), None);
            let mut form = Draft::default();
            form.set_roster(self.classroom.class().roster());
            read(page, &Record::parse(&text), &mut form);
            if page == self.editor.page() {
                self.editor.open(page, form, None);
                self.rebuild();
            } else {
                self.editor.park(page, form);
            }
        }
    }
}

fn place_of(page: Page) -> String {
    ["eeny.form.", page.spec().path].concat()
}

fn write(page: Page, form: &Draft) -> Record {
    let mut record = Record::default();
    // A list that can play is the class's.
    if form.roster().check().is_err() {
        record.push(PLAYERS.name, form.get(PLAYERS));
    }
    for key in page.spec().keys {
        match key.kind {
            Kind::History => record.push_all(key.name, &form.history),
            Kind::Number | Kind::Text => record.push(key.name, form.wish(key)),
        }
    }
    record
}

fn read(page: Page, record: &Record, form: &mut Draft) {
    for &key in [PLAYERS].iter().chain(page.spec().keys) {
        match (key.kind, record.get(key.name)) {
            (Kind::History, _) => form.history = record.all(key.name),
            (_, Some(text)) => form.set(key, text),
            (_, None) => {}
        }
    }
}
