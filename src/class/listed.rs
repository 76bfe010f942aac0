//! A class and the list that it was read from: full names, first names, and newer exports.

use super::import::{Changes, Name, first_names};
use super::{Class, Id, Player, split_emoji};

impl Class {
    /// Everyone's name as it was listed, before any shortening.
    pub fn listed_names(&self) -> Vec<Name> {
        let listed = |player: &Player| Name {
            full: player.full_name.as_ref().unwrap_or(&player.name).clone(),
            given: player.given_name.clone(),
        };
        self.players.iter().map(listed).collect()
    }

    /// Whether it goes by first names.
    pub fn has_short_names(&self) -> bool {
        self.players.iter().any(|player| player.full_name.is_some())
    }

    /// Goes by first names, and keeps the full ones. A nickname that was typed over one stays.
    pub fn shorten_names(&mut self) {
        let listed = self.listed_names();
        let names = first_names(&listed).into_iter().zip(listed);
        for (player, (short, Name { full, .. })) in self.players.iter_mut().zip(names) {
            if !has_nickname(player) {
                player.full_name = (short != full).then_some(full);
                rename(player, short);
            }
        }
    }

    /// Goes by full names again.
    pub fn restore_names(&mut self) {
        for player in &mut self.players {
            if let Some(full) = player.full_name.take() {
                rename(player, full);
            }
        }
    }

    /// This class with the people of a `newer` list. Those who stay keep all that is theirs, and
    /// are spelled as the list spells them, unless the class goes by first names.
    #[must_use]
    pub fn updated(&self, newer: &[Name], first_newcomer: Id) -> Self {
        let Changes { matches, .. } = Changes::between(&self.listed_names(), newer);
        let names = Vec::from_iter(newer.iter().map(|name| name.full.clone()));
        let mut class = self.clone().with_names(&names, &matches, first_newcomer);
        for ((player, name), was) in class.players.iter_mut().zip(newer).zip(matches) {
            player.given_name = name.given.clone().or(player.given_name.take());
            let Some(was) = was.map(|place| &self.players[place]) else { continue };
            player.name.clone_from(&was.name);
            match &mut player.full_name {
                Some(full) => full.clone_from(&name.full),
                None => rename(player, name.full.clone()),
            }
        }
        if self.has_short_names() {
            class.shorten_names();
        }
        class
    }
}

/// Whether the name that a player goes by begins with no word of their full name.
fn has_nickname(player: &Player) -> bool {
    let is_gap = |c: char| c.is_whitespace() || c == ',';
    let first = split_emoji(&player.name).1.split(is_gap).next().unwrap_or_default();
    player.full_name.as_ref().is_some_and(|full| !full.split(is_gap).any(|word| word == first))
}

/// An emoji in front of the old name is their face, so it stays.
fn rename(player: &mut Player, name: String) {
    player.name = match (split_emoji(&player.name), split_emoji(&name)) {
        ((Some(face), _), (_, rest)) if !rest.is_empty() => format!("{face} {rest}"),
        _ => name,
    };
}
