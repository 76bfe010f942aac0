//! From typing in the Players field to changes in a class.
//!
//! Each keystroke is set against the class as it was when the typing began, so that a name which is
//! deleted and typed again, or a whole list that is, loses nothing on the way.

use super::bout::Bout;
use super::{Classroom, Home};
use crate::class::Roster;
use crate::language::Message;

/// After this long a pause, what was typed is the class, unless it left someone out.
const PAUSE_MILLIS: f64 = 4_000.0;

/// What the typing has done that the user may not have meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Relisted {
    /// It removed these players.
    Removed(Vec<String>),
    /// It began a new class, beside the one with this title.
    Beside(Message),
}

impl Classroom {
    /// Follows the Players field. A list that cannot play changes nothing.
    pub(super) fn relist(&mut self, roster: &Roster) {
        if roster.check().is_err() {
            return;
        }
        let (now, new_name) = (self.clock.now(), self.wanted_name.take());
        let wants_new = new_name.is_some();
        let is_remnant = !wants_new && self.is_remnant();
        let is_replaced = wants_new || self.class.matching(roster).is_replacement() && !is_remnant;
        let has_paused = self.bout.as_ref().is_none_or(|bout| now > bout.typed_at + PAUSE_MILLIS);
        let has_dropped = || is_remnant || matches!(self.relisted(), Some(Relisted::Removed(_)));
        if is_replaced || has_paused && !has_dropped() {
            self.refresh();
        }
        if self.bout.is_none() && !wants_new {
            if is_replaced && let Some(twin) = self.twin(roster) {
                self.open(twin);
                return self.shelf.set_latest(twin);
            }
            self.recognise();
        }
        let mut bout = self.bout.take().unwrap_or_else(|| Bout {
            before: self.class.clone(),
            home_before: self.home,
            spare_id: (self.new_id)(),
            first_newcomer: self.new_player_id(),
            is_same: wants_new.then_some(false),
            new_name: new_name.unwrap_or_default(),
            stored_as: None,
            is_stored: false,
            typed_at: now,
        });
        (bout.typed_at, bout.is_stored) = (now, false);
        self.enter(bout.class_for(roster), Home::Kept);
        self.bout = Some(bout);
    }

    /// Whether the list is only what is left of a class that is being erased, and so not worth keeping.
    fn is_remnant(&self) -> bool {
        let bout = self.bout.as_ref().filter(|bout| bout.is_same.is_none() && !self.class.numbered);
        bout.is_some_and(|bout| {
            let roster = self.class.roster();
            let matching = bout.before.matching(&roster);
            !matching.is_same_class() && !matching.has_newcomers()
        })
    }

    /// What there is to say about the typing so far.
    pub fn relisted(&self) -> Option<Relisted> {
        let bout = self.bout.as_ref().filter(|bout| bout.home_before == Home::Kept)?;
        if self.class.id != bout.before.id {
            return bout.is_same.is_none().then(|| Relisted::Beside(bout.before.title()));
        }
        let places = self.class.places();
        let gone = bout.before.players.iter().filter(|player| !places.contains_key(&player.id));
        let names = Vec::from_iter(gone.map(|player| player.name.clone()));
        (!names.is_empty()).then_some(Relisted::Removed(names))
    }

    /// Takes the list for an edit of the class that it replaced.
    pub(super) fn insist_on_same_class(&mut self) {
        if let Some(bout) = &mut self.bout {
            (bout.is_same, bout.is_stored) = (Some(true), false);
            let class = bout.class_for(&self.class.roster());
            self.enter(class, Home::Kept);
            self.save();
        }
    }

    /// Puts the class back as it was before the typing began.
    pub(super) fn undo_relisting(&mut self) {
        let Some(bout) = self.bout.take() else { return };
        if bout.stored_as == Some(bout.spare_id) {
            self.shelf.delete(bout.spare_id);
        }
        self.enter(bout.before, bout.home_before);
        if self.home == Home::Kept {
            self.store();
        }
    }
}
