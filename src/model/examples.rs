//! The example names and rhyme, which are there to be typed over.

use super::{Home, Session};
use crate::form::PLAYERS;
use crate::games::counting::rhyme::{LANG, RHYME};
use crate::games::counting::rhymes::language_after;
use crate::language::Examples;

impl Session {
    /// Takes the examples of another language, for pages that are yet to open. No game changes.
    pub fn set_examples(&mut self, examples: Examples) {
        self.classroom.examples = examples;
    }

    /// Whether Players holds only the example.
    pub fn has_example_players(&self) -> bool {
        let draft = self.editor.draft();
        draft.is_default(PLAYERS)
            || self.classroom.home() == Home::Example
                && *draft.roster() == self.classroom.class().roster()
    }

    /// Follows what the user typed in Rhyme. The voice's language follows the words.
    pub fn type_rhyme(&mut self, text: &str) {
        let (draft, reader) = (self.editor.draft(), &self.classroom.examples.lang);
        let lang = language_after(draft.get(LANG), draft.get(RHYME), text, reader).to_owned();
        let changed = (lang != draft.get(LANG)).then_some((LANG, &*lang));
        // They are remembered together, since a later visit's example may be in another language.
        self.remember(LANG);
        self.type_in_and_set(RHYME, text, changed.as_slice());
    }
}
