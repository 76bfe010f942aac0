//! The links to what she is doing: for Share, and for the address bar.

use std::borrow::Cow;

use super::session::{LATEST_CLASS, LONG_FIELD, end_replay};
use super::{Home, Session};
use crate::class::Roster;
use crate::form::{CLASS, Draft, PLAYERS};
use crate::link;

impl Session {
    /// The link that plays the game on the stage again, with who was away or had been.
    pub fn result_link(&self) -> String {
        link::write(self.editor.page(), self.editor.played())
    }

    /// The link of the whole list and the settings, with no draw.
    pub fn setup_link(&self) -> String {
        link::write(self.editor.page(), &self.setup())
    }

    pub(super) fn setup(&self) -> Draft {
        let mut draft = self.editor.draft().clone();
        draft.standings.clear();
        end_replay(self.editor.page(), &mut draft);
        draft
    }

    /// The set-up and which class it is, so that a bookmark finds the class as it will be by then.
    pub(super) fn address_link(&self) -> String {
        if self.editor.draft().replay {
            return link::write_viewed(self.editor.page(), self.editor.played(), None, self.view);
        }
        let mut draft = self.setup();
        for key in self.editor.page().spec().keys.iter().filter(|key| key.private) {
            draft.set(key, "");
        }
        match self.classroom.home() {
            Home::Kept => draft.set(CLASS, &self.classroom.class().id.to_string()),
            Home::Example => draft.set(CLASS, LATEST_CLASS),
            Home::Guest => {}
        }
        // A stored class is found by its id. Its names are only a spare copy, while they are few.
        if draft.get(PLAYERS).len() > LONG_FIELD && self.classroom.is_stored() {
            draft.set_roster(Roster::Named(Vec::new()));
        }
        // By then it may have the players for all that she asked for.
        let draft = if draft.is_default(CLASS) { Cow::Borrowed(&draft) } else { draft.as_wished() };
        link::write_viewed(self.editor.page(), &draft, None, self.view)
    }
}
