//! What a newer list changes in a class.

use rustc_hash::FxHashMap;

use super::first_names::given_name;
use super::name::Name;
use super::vocabulary::words;
use crate::class::face::split_emoji;
use crate::language::{Argument, Message, msg};

/// The most people whom a message names on each side.
const NAMED: usize = 12;

/// Who stays, joins and leaves, by their places in the two lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Changes {
    /// For each name of the newer list, the same person in the class. `None` joins.
    pub matches: Vec<Option<usize>>,
    /// Those of the class who are not in the newer list.
    pub leavers: Vec<usize>,
}

impl Changes {
    /// Matches names whatever their order, case and accents, so "LOPEZ, Ana" is "Ana Lopez".
    /// Namesakes are matched in turn. A lone "Ana" is "Ana Lopez" if no other Ana is left.
    pub fn between(class: &[Name], newer: &[Name]) -> Self {
        let mut changes = Self { matches: vec![None; newer.len()], leavers: Vec::new() };
        let whole = |name: &Name| sorted_words(&name.full);
        for (old, new) in changes.alike(class, newer, whole) {
            for (old, new) in old.into_iter().zip(new) {
                changes.matches[new] = Some(old);
            }
        }
        for (old, new) in changes.alike(class, newer, given) {
            if let (&[old], &[new]) = (&old[..], &new[..])
                && [&class[old], &newer[new]]
                    .iter()
                    .any(|name| sorted_words(&name.full) == given(name))
            {
                changes.matches[new] = Some(old);
            }
        }
        changes.leavers = changes.unmatched(class.len());
        changes
    }

    /// Whether most of each list is in the other, so that an update is worth offering.
    pub fn is_same_class(&self) -> bool {
        self.stayers() * 2 > self.matches.len() && self.stayers() > self.leavers.len()
    }

    /// Whether lists of these sizes can be [the same class](Self::is_same_class).
    pub fn may_be_same_class(class: usize, newer: usize) -> bool {
        2 * class.min(newer) > class.max(newer)
    }

    /// How many are in both lists.
    pub fn stayers(&self) -> usize {
        self.matches.iter().flatten().count()
    }

    /// Whether anyone joins or leaves.
    pub fn are_any(&self) -> bool {
        !self.leavers.is_empty() || self.matches.contains(&None)
    }

    /// Who joins and who leaves, given the lists that were compared.
    pub fn message(&self, class: &[Name], newer: &[Name]) -> Message {
        let joiners: Vec<_> = self.joiners().map(|place| &newer[place]).collect();
        let leavers: Vec<_> = self.leavers.iter().map(|&place| &class[place]).collect();
        let join = msg!(import_joiners, names = Argument::some_of(&joiners, NAMED));
        let leave = msg!(import_leavers, names = Argument::some_of(&leavers, NAMED));
        join.then(leave)
    }

    fn joiners(&self) -> impl Iterator<Item = usize> {
        (0..self.matches.len()).filter(|&place| self.matches[place].is_none())
    }

    fn unmatched(&self, class_size: usize) -> Vec<usize> {
        let mut stays = vec![false; class_size];
        self.matches.iter().flatten().for_each(|&place| stays[place] = true);
        (0..class_size).filter(|&place| !stays[place]).collect()
    }

    /// Those not yet matched on each side, in sets that share a `key`.
    fn alike(
        &self,
        class: &[Name],
        newer: &[Name],
        key: fn(&Name) -> String,
    ) -> Vec<(Vec<usize>, Vec<usize>)> {
        let mut sets = FxHashMap::<_, (Vec<_>, Vec<_>)>::default();
        for place in self.unmatched(class.len()) {
            sets.entry(key(&class[place])).or_default().0.push(place);
        }
        if !sets.is_empty() {
            for place in self.joiners() {
                sets.entry(key(&newer[place])).or_default().1.push(place);
            }
        }
        sets.into_values().collect()
    }
}

fn sorted_words(name: &str) -> String {
    let (face, rest) = split_emoji(name);
    let words = words(&face.filter(|_| rest.is_empty()).unwrap_or(rest).to_lowercase());
    let mut words: Vec<_> = words.split(' ').collect();
    words.sort_unstable();
    words.join(" ")
}

fn given(name: &Name) -> String {
    sorted_words(given_name(name))
}
