//! A form as typed, valid or not.

use std::borrow::Cow;

use super::{Key, PLAYERS, SEED};
use crate::class::{Roster, Standing};
use crate::number;

/// What one page's form holds. The default is what a link with no keys would mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    fields: Vec<(&'static Key, String)>,
    /// What stands in, for now, for numbers that are too large for the players.
    lowered: Vec<(&'static Key, String)>,
    roster: Roster,
    /// How each player on the list stands. It is empty where nothing is known of them.
    pub standings: Vec<Standing>,
    /// The entries of the page's [history](super::Kind::History), in the words of a link.
    pub history: Vec<String>,
    /// Whether the seed came from a link, so that this is not a new draw.
    pub replay: bool,
}

impl Default for Draft {
    fn default() -> Self {
        let (fields, lowered, standings, history, replay) = Default::default();
        Self {
            fields,
            lowered,
            roster: Roster::typed(PLAYERS.if_absent),
            standings,
            history,
            replay,
        }
    }
}

impl Draft {
    /// A field's text.
    pub fn get(&self, key: &Key) -> &str {
        find(&self.lowered, key).unwrap_or_else(|| self.wish(key))
    }

    /// The same, as it was before it was [lowered](Self::lower_to).
    pub fn wish(&self, key: &Key) -> &str {
        find(&self.fields, key).unwrap_or(key.if_absent)
    }

    /// The form with nothing lowered.
    pub fn as_wished(&self) -> Cow<'_, Self> {
        match self.lowered.is_empty() {
            true => Cow::Borrowed(self),
            false => Cow::Owned(Self { lowered: Vec::new(), ..self.clone() }),
        }
    }

    /// Lowers each number to its ceiling until the next call, and says whether a field changed.
    pub fn lower_to(&mut self, ceilings: &[(&'static Key, usize)]) -> bool {
        let is_over =
            |(key, most): &&(&Key, usize)| number::whole(self.wish(key)) > Some(*most as u64);
        let lowered = ceilings.iter().filter(is_over).map(|(key, most)| (*key, most.to_string()));
        let lowered = lowered.collect();
        std::mem::replace(&mut self.lowered, lowered) != self.lowered
    }

    /// The field that is filled in, and that `key` would take the place of.
    pub fn rival(&self, key: &Key) -> Option<&'static Key> {
        let mut others = self.fields.iter().map(|&(other, _)| other).chain(key.instead_of);
        others.find(|other| other.excludes(key) && !self.get(other).is_empty())
    }

    /// Types into a field.
    pub fn set(&mut self, key: &'static Key, text: &str) {
        if let Some(rival) = self.rival(key).filter(|_| !text.trim().is_empty()) {
            self.put(rival, String::new());
        }
        self.put(key, text.into());
        if key == PLAYERS {
            self.roster = Roster::typed(text);
        }
        self.replay &= key != SEED;
    }

    fn put(&mut self, key: &'static Key, text: String) {
        self.fields.retain(|(known, _)| *known != key);
        self.lowered.retain(|(known, _)| *known != key);
        self.fields.push((key, text));
    }

    /// Whether a field is as a link would leave it out.
    pub fn is_default(&self, key: &Key) -> bool {
        self.get(key) == key.if_absent
    }

    /// Whether `key` has any effect, given the other fields.
    pub fn uses(&self, key: &Key) -> bool {
        key.needs.is_none_or(|(other, value)| self.get(other) == value)
    }

    /// Everyone on the list, away or not.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// Fills the Players field with names that stay literal until it is typed in.
    pub fn set_roster(&mut self, roster: Roster) {
        self.put(PLAYERS, roster.text());
        self.roster = roster;
    }
}

fn find<'a>(fields: &'a [(&'static Key, String)], key: &Key) -> Option<&'a str> {
    fields.iter().find(|(known, _)| *known == key).map(|(_, text)| text.as_str())
}
