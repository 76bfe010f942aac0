//! The class that is open, and the shelf that it lives on.

use std::rc::Rc;

use super::bout::Bout;
use super::{Clock, Home};
use crate::class::{Class, Id, Roster, Shelf, Standing, Unreadable, id_of_text};
use crate::form::{Draft, PLAYERS};
use crate::language::Examples;

/// The open class.
pub struct Classroom {
    pub(super) shelf: Shelf,
    guests: Shelf,
    pub(super) clock: Rc<dyn Clock>,
    pub(super) new_id: Rc<dyn Fn() -> u64>,
    /// What a first visit finds.
    pub(super) examples: Examples,
    pub(super) class: Class,
    pub(super) home: Home,
    /// The typing in its list that is under way.
    pub(super) bout: Option<Bout>,
    /// While the next list is to be a new class, whatever it resembles: that class's name.
    pub(super) wanted_name: Option<String>,
    trouble: Option<Unreadable>,
    pub(super) revision: u64,
}

impl Classroom {
    pub(super) fn new(
        shelf: Shelf,
        guests: Shelf,
        clock: Rc<dyn Clock>,
        new_id: Rc<dyn Fn() -> u64>,
        examples: Examples,
    ) -> Self {
        let (class, bout, wanted_name, trouble, revision) = Default::default();
        let home = Home::Example;
        Self {
            shelf,
            guests,
            clock,
            new_id,
            examples,
            class,
            home,
            bout,
            wanted_name,
            trouble,
            revision,
        }
    }

    /// The open class.
    pub fn class(&self) -> &Class {
        &self.class
    }

    /// Its name, or that of the new class whose list is awaited.
    pub fn name(&self) -> &str {
        self.wanted_name.as_ref().unwrap_or(&self.class.name)
    }

    /// Whose it is.
    pub fn home(&self) -> Home {
        self.home
    }

    /// What is stored.
    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    /// Whether the open class would outlast the page, just as it is.
    pub(super) fn is_stored(&self) -> bool {
        self.home == Home::Kept
            && self.bout.as_ref().is_none_or(|bout| bout.is_stored)
            && !self.shelf.is_unsaved(self.class.id)
    }

    /// Why the class that was asked for could not be opened, though it is stored.
    pub fn trouble(&self) -> Option<Unreadable> {
        self.trouble
    }

    /// Counts the changes to the class and the shelf.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The day, for absences.
    pub fn today(&self) -> u64 {
        self.clock.today()
    }

    /// Who is here today.
    pub fn here(&self) -> Vec<Id> {
        self.class.here(self.today())
    }

    /// Short enough to store thousands, and long enough for two devices never to meet.
    pub(super) fn new_player_id(&self) -> Id {
        (self.new_id)() >> 24
    }

    pub(super) fn enter(&mut self, class: Class, home: Home) {
        (self.class, self.home) = (class, home);
        self.class.place_latecomers(self.clock.today());
        self.revision += 1;
    }

    /// Gives up the new class, if Players has been filled with a `roster` that was not typed for it.
    pub(super) fn stop_awaiting(&mut self, roster: &Roster) {
        self.revision += u64::from(self.wanted_name.take_if(|_| roster.check().is_ok()).is_some());
    }

    /// Opens stored class `id`, and says whether it could.
    pub(super) fn open(&mut self, id: Id) -> bool {
        self.settle();
        let class = self.shelf.open(id);
        self.trouble = if class.is_some() { None } else { self.shelf.trouble_with(id) };
        class.map(|class| self.enter(class, Home::Kept)).is_some()
    }

    /// Opens the class used last, or else the example.
    pub(super) fn open_latest(&mut self) {
        let mut example = Draft::default();
        example.set(PLAYERS, &self.examples.players);
        self.open_latest_or(&example);
    }

    /// The same, where the `example` is that of a link, and may be in another language.
    pub(super) fn open_latest_or(&mut self, example: &Draft) {
        self.settle();
        if self.shelf.latest().is_some_and(|id| self.open(id)) {
            return;
        }
        match self.shelf.classes().first().and_then(|class| self.shelf.open(class.id)) {
            Some(class) => self.enter(class, Home::Kept),
            None => {
                self.trouble = self.shelf.unreadable().first().map(|&(_, why)| why);
                self.welcome(example, true);
                self.home = Home::Example;
            }
        }
    }

    /// Opens the players of a link as guests. Those who `return` find this tab's turns as they were.
    pub(super) fn welcome(&mut self, draft: &Draft, returning: bool) {
        self.settle();
        let example = Draft::default();
        let roster = if draft.roster().check().is_ok() { draft.roster() } else { example.roster() };
        let id = id_of_text(&roster.text()).wrapping_add(returning.into());
        let known = self.guests.open(id).filter(|_| returning);
        let class = known.unwrap_or_else(|| self.guest(id, roster, &draft.standings));
        self.enter(class, Home::Guest);
    }

    fn guest(&self, id: Id, roster: &Roster, standings: &[Standing]) -> Class {
        let mut class = Class::new(id, roster, 0);
        for (player, standing) in class.players.iter_mut().zip(standings) {
            player.away_on = standing.away.then(|| self.today());
            class.rota.been.extend(standing.excused.then_some(player.id));
        }
        class
    }

    /// Makes a guest, or the example, the user's own.
    pub(super) fn keep(&mut self) {
        if self.home != Home::Kept && !self.recognise() {
            (self.class.id, self.home) = ((self.new_id)(), Home::Kept);
            self.store();
        }
    }

    /// Opens the user's own class in place of a guest with the very same names, if she has one.
    pub(super) fn recognise(&mut self) -> bool {
        self.home == Home::Guest && self.twin(&self.class.roster()).is_some_and(|id| self.open(id))
    }

    /// The stored class with exactly these names. Equal numbers say nothing.
    pub(super) fn twin(&self, roster: &Roster) -> Option<Id> {
        let is_twin = |class: &Class| !class.numbered && class.roster() == *roster;
        self.shelf.classes().into_iter().find(is_twin).map(|class| class.id)
    }

    /// Reads the class again, since another tab may have changed it. If it has been deleted, its
    /// players stay on as guests.
    pub(super) fn refresh(&mut self) {
        self.settle();
        let stored = (self.home == Home::Kept).then(|| self.shelf.open(self.class.id));
        match stored {
            Some(Some(class)) => self.enter(class, Home::Kept),
            Some(None) => self.enter(self.class.clone(), Home::Guest),
            None => self.enter(self.class.clone(), self.home),
        }
    }

    /// Changes the class as it is now, and stores it.
    pub(super) fn change(&mut self, change: &mut dyn FnMut(&mut Class)) {
        self.refresh();
        change(&mut self.class);
        self.class.place_latecomers(self.clock.today());
        self.store();
    }

    pub(super) fn store(&mut self) {
        let class = Class { changed: self.clock.date(), ..std::mem::take(&mut self.class) };
        if self.home == Home::Kept {
            self.class = self.shelf.put(class);
            self.shelf.set_latest(self.class.id);
        } else {
            self.guests.open(class.id);
            self.class = self.guests.put(class);
        }
        self.revision += 1;
    }

    /// Stores what has been typed.
    pub(super) fn save(&mut self) {
        let Some(bout) = self.bout.as_mut().filter(|bout| !bout.is_stored) else { return };
        bout.is_stored = true;
        match bout.stored_as.replace(self.class.id).filter(|&id| id != self.class.id) {
            Some(id) if id == bout.spare_id => self.shelf.delete(id),
            Some(_) => drop(self.shelf.put(bout.before.clone())),
            None => {}
        }
        self.store();
    }

    /// Stores what has been typed, and ends the bout.
    pub(super) fn settle(&mut self) {
        self.save();
        self.revision += u64::from(self.bout.take().is_some());
    }
}
