//! Changes to the form: typed, or made on the user's behalf.

use super::Session;
use crate::form::{Draft, Key, PLAYERS};

impl Session {
    /// Follows what the user typed in any field but Players.
    pub fn type_in(&mut self, key: &'static Key, text: &str) {
        self.type_in_and_set(key, text, &[]);
    }

    /// The same, where `others` must change with it.
    pub(super) fn type_in_and_set(
        &mut self,
        key: &'static Key,
        text: &str,
        others: &[(&'static Key, &str)],
    ) {
        debug_assert_ne!(key, PLAYERS, "the class must follow that field");
        self.begin_setting(others);
        self.remember(key);
        self.address.linger();
        self.editor.type_in(key, text);
        self.edited();
        self.playback.keep_up();
    }

    /// Follows what the user typed in Players, and has the class follow it too.
    pub fn type_players(&mut self, text: &str) {
        self.begin_edit();
        self.address.linger();
        self.editor.type_in(PLAYERS, text);
        self.classroom.relist(self.editor.draft().roster());
        self.edited();
        self.playback.keep_up();
    }

    /// Sets any field but Players on the user's behalf.
    pub fn set(&mut self, key: &'static Key, text: &str) {
        self.set_all(&[(key, text)]);
    }

    /// The same, for several fields at once.
    pub fn set_all(&mut self, fields: &[(&'static Key, &str)]) {
        self.begin_setting(fields);
        self.edited();
    }

    /// Fills Players with a list that arrived whole, and so can be undone by itself.
    pub fn set_players(&mut self, text: &str) {
        self.begin_edit();
        self.editor.change().set(PLAYERS, text);
        self.classroom.settle();
        self.classroom.relist(self.editor.draft().roster());
        self.classroom.save();
        self.edited();
    }

    /// Changes the form on the user's behalf. The class does not follow.
    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.end_replay();
        change(self.editor.change());
        self.edited();
    }

    /// Once for an edit, before any field changes: a result is held under the form that gave it.
    fn begin_edit(&mut self) {
        self.hold_result();
        self.end_replay();
    }

    /// Begins an edit that leaves Players alone, and sets `fields`.
    fn begin_setting(&mut self, fields: &[(&'static Key, &str)]) {
        self.begin_edit();
        // An old bookmark has only names. Once she works with it, it is her class again.
        if self.editor.page().spec().has_players {
            self.classroom.recognise();
        }
        for &(key, text) in fields {
            debug_assert_ne!(key, PLAYERS, "the class must follow that field");
            self.remember(key);
            self.editor.change().set(key, text);
        }
    }
}
