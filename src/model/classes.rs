//! What the user does with her classes.

use super::{Home, Session};
use crate::class::{Class, Id, Roster, Shelf};
use crate::form::PLAYERS;
use crate::language::{Message, msg};
use crate::limits;

impl Session {
    /// Changes the open class, which becomes the user's own if it was a guest.
    pub fn change_class(&mut self, mut change: impl FnMut(&mut Class)) {
        self.change_class_with(&mut change);
    }

    fn change_class_with(&mut self, change: &mut dyn FnMut(&mut Class)) {
        self.hold_result();
        self.act_on_class(&mut |classroom| {
            if classroom.home == Home::Guest {
                classroom.keep();
            }
            classroom.change(change);
        });
    }

    /// Changes the stored classes: deletes one, brings one back, or imports some.
    pub fn change_shelf<T>(&mut self, change: impl FnOnce(&mut Shelf) -> T) -> T {
        self.classroom.settle();
        let answer = change(&mut self.classroom.shelf);
        self.follow_class(&mut |classroom| {
            let was_guest = classroom.home == Home::Guest;
            classroom.refresh();
            if !was_guest && classroom.home != Home::Kept {
                classroom.open_latest();
            }
        });
        answer
    }

    /// Puts back a class that was deleted.
    pub fn restore_class(&mut self, class: Class) {
        let id = class.id;
        let was_in_use = self.classroom.shelf.latest() == Some(id);
        self.change_shelf(|shelf| shelf.put(class));
        if was_in_use {
            self.open_class(id);
        }
    }

    /// Switches to a stored class.
    pub fn open_class(&mut self, id: Id) {
        if self.classroom.open(id) {
            self.classroom.shelf.set_latest(id);
            self.refill_players();
        }
    }

    /// Empties the Players field, for a class that is new whatever it resembles.
    pub fn new_class(&mut self) {
        self.classroom.settle();
        self.edit(|draft| draft.set(PLAYERS, ""));
        self.classroom.wanted_name = Some(String::new());
        self.classroom.revision += 1;
    }

    /// Makes a guest, or the example, the user's own.
    pub fn keep_class(&mut self) {
        self.follow_class(&mut super::Classroom::keep);
    }

    /// Names the open class.
    pub fn name_class(&mut self, name: &str) {
        if let Some(wanted) = &mut self.classroom.wanted_name {
            return *wanted = name.into();
        }
        self.keep_class();
        self.change_class(|class| class.name = name.into());
    }

    /// Marks the player at `place` in the list away for today, or back again.
    pub fn set_away(&mut self, place: usize, away: bool) {
        let today = self.classroom.today();
        if self.classroom.home == Home::Guest {
            self.keep_class();
        }
        let Some(id) = self.classroom.class.players.get(place).map(|player| player.id) else {
            return;
        };
        self.change_class(|class| {
            if let Some(player) = class.player_mut(id) {
                player.away_on = away.then_some(today);
            }
        });
    }

    /// Before play begins, a tap on a player marks them away. This gives their place and name.
    pub fn tap(&mut self, player: usize) -> Option<(usize, String)> {
        self.playback.position().filter(|at| at.at_start && !self.playback.is_playing())?;
        let draft = Some(self.editor.played()).filter(|_| self.editor.page().spec().has_players)?;
        let players = draft.roster().players().ok()?.with(&draft.standings);
        let (place, name) = (*players.places.get(player)?, players.names.get(player)?.clone());
        self.set_away(place, true);
        Some((place, name))
    }

    /// Adds one player to the end of the list. A numbered class needs no name for them.
    pub fn add_player(&mut self, name: &str) -> Result<(), Message> {
        let with_newcomer = |class: &Class| match (class.roster(), name.trim()) {
            (Roster::Numbered(count), "") => Roster::Numbered(count + 1),
            (_, name) => Roster::Named(
                class
                    .players
                    .iter()
                    .map(|player| &*player.name)
                    .chain([name])
                    .map(String::from)
                    .collect(),
            ),
        };
        if name.trim().is_empty() && !self.classroom.class.numbered {
            return Err(msg!(latecomer_unnamed));
        }
        with_newcomer(&self.classroom.class).check()?;
        let id = self.classroom.new_player_id();
        self.change_class(|class| {
            *class = class.clone().relisted(&class.matching(&with_newcomer(class)), id)
        });
        Ok(())
    }

    /// Begins another rota, and puts it in use.
    pub fn add_rota(&mut self) {
        // Ids rise with time, so that the rotas keep the order that they were made in.
        let latest = self.classroom.class.rotas().map(|rota| rota.id).max().unwrap_or(0);
        let id = latest.wrapping_add(1 + ((self.new_seed)() >> 32));
        self.change_class(|class| class.use_rota(id));
    }

    /// Adds a rule that two players are never drawn into one group.
    pub fn keep_apart(&mut self, [one, other]: [Id; 2]) -> Result<(), Message> {
        let class = &self.classroom.class;
        if one == other {
            return Err(msg!(apart_same));
        } else if class.apart.len() >= limits::RULES {
            return Err(msg!(apart_too_many, most = limits::RULES));
        }
        if !class.keeps_apart([one, other]) {
            self.change_class(|class| class.apart.push([one, other]));
        }
        Ok(())
    }

    /// Puts the list back as it was before the latest typing, paste or file.
    pub fn undo_relisting(&mut self) {
        self.classroom.undo_relisting();
        self.refill_players();
    }

    /// Takes a list that began a new class for an edit of the old one.
    pub fn insist_on_same_class(&mut self) {
        self.follow_class(&mut super::Classroom::insist_on_same_class);
    }

    fn refill_players(&mut self) {
        let roster = self.classroom.class().roster();
        self.edit(|draft| draft.set_roster(roster));
    }

    /// Follows another tab's changes, or a new day.
    pub fn catch_up(&mut self) {
        self.follow_class(&mut super::Classroom::refresh);
    }

    /// The same, on coming back to the tab, unless that would interrupt typing.
    pub fn come_back(&mut self) {
        if self.classroom.bout.is_none() {
            self.catch_up();
        }
    }
}
