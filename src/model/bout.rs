//! One stretch of typing in the Players field.

use super::Home;
use crate::class::{Class, Id, Roster};

/// A stretch of typing, with no other act in between.
pub(super) struct Bout {
    pub before: Class,
    pub home_before: Home,
    /// The id of the new class, if that is what the list turns out to be.
    pub spare_id: Id,
    pub first_newcomer: Id,
    /// Whether the list is the same class, if the user has said.
    pub is_same: Option<bool>,
    /// The name that a new class has been given already.
    pub new_name: String,
    /// The class that the list was last stored as.
    pub stored_as: Option<Id>,
    pub is_stored: bool,
    pub typed_at: f64,
}

impl Bout {
    /// The class that `roster` comes to.
    pub fn class_for(&self, roster: &Roster) -> Class {
        let matching = self.before.matching(roster);
        if !self.is_same.unwrap_or(matching.is_same_class()) {
            let first = if matches!(roster, Roster::Numbered(_)) { 0 } else { self.first_newcomer };
            return Class {
                name: self.new_name.clone(),
                ..Class::new(self.spare_id, roster, first)
            };
        }
        let id = if self.home_before == Home::Kept { self.before.id } else { self.spare_id };
        Class { id, ..self.before.clone().relisted(&matching, self.first_newcomer) }
    }
}
