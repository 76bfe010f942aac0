//! Ties the Players field to the circles on the shelf. A list's circle is the one with its names.

use leptos::prelude::*;

use super::{State, Tab};
use crate::browser::{clock, new_seed, screen};
use crate::circles::{Circle, Shelf, Turns};
use crate::settings::{Draft, Key, Page, check};
use crate::show::Move;

impl State {
    /// The stored circles, the most recently used first.
    pub fn circles(&self) -> Vec<Circle> {
        self.shelved.track();
        self.unseen.read_value().shelf.circles()
    }

    /// Looks at the shelf.
    pub fn shelf<T>(&self, look: impl FnOnce(&Shelf) -> T) -> T {
        self.shelved.track();
        look(&self.unseen.read_value().shelf)
    }

    /// Changes the shelf.
    pub fn shelve(&self, change: &mut dyn FnMut(&mut Shelf)) {
        change(&mut self.unseen.write_value().shelf);
        self.shelved.notify();
    }

    /// The circle for the list in the Players field, stored or not.
    pub fn circle(&self) -> Circle {
        self.shelved.track();
        let unseen = self.unseen.read_value();
        unseen.shelf.circle_for(
            self.draft.read_untracked().roll(),
            &unseen.shelved_roll,
            new_seed(),
        )
    }

    /// Stores the list in the Players field as the last circle, with a `change`.
    pub fn store_circle(&self, change: &mut dyn FnMut(&mut Circle)) {
        if self.draft.read().roll().players().is_err() {
            return;
        }
        let mut circle = self.circle();
        change(&mut circle);
        let mut unseen = self.unseen.write_value();
        (unseen.shelved_roll, unseen.roll_edited) = (circle.roll.clone(), false);
        unseen.shelf.put_on_top(circle);
        self.shelved.notify();
    }

    /// Stores the list if the user has edited it.
    pub(super) fn remember_roll(&self) {
        let edited = std::mem::take(&mut self.unseen.write_value().roll_edited);
        if edited && !self.draft.read().has_example_players() {
            self.store_circle(&mut |_| {});
        }
    }

    pub(super) fn remember_seats(&self) {
        if self.page() == Page::Rhyme {
            let shuffled = !self.draft.read().get(Key::Seed).is_empty();
            self.shelve(&mut |shelf| shelf.set_shuffles(shuffled));
        }
    }

    /// What a bare page opens on: the last circle, or the example. Never an old seed.
    pub fn bare_draft(&self, page: Page) -> Draft {
        self.remember_roll();
        let mut draft = Draft::example(page);
        if let Some(last) = self.circles().first().filter(|_| page.has_names()) {
            seat(last, &mut draft);
        }
        if page == Page::Goose || page == Page::Rhyme && self.shelf(Shelf::shuffles) {
            draft.set(Key::Seed, &new_seed().to_string());
        }
        draft
    }

    /// A link holds only those who are here. After a reload, this brings back the whole class.
    pub(super) fn recall_absences(&self, draft: &mut Draft) {
        let is_here =
            |circle: &&Circle| circle.roll.without(circle.away(clock::today())) == *draft.roll();
        if let Some(circle) =
            self.circles().iter().find(is_here).filter(|circle| circle.roll != *draft.roll())
        {
            seat(circle, draft);
        }
    }

    /// Puts a stored circle in the Players field.
    pub fn open_circle(&'static self, circle: &Circle) {
        self.remember_roll();
        self.shelve(&mut |shelf| shelf.put_on_top(circle.clone()));
        self.unseen.write_value().shelved_roll = circle.roll.clone();
        self.import.clear();
        self.edit(&|draft| seat(circle, draft));
    }

    /// Marks someone away for today, or back again.
    pub fn toggle_away(&'static self, name: &str) {
        self.edit(&|draft| match draft.away.iter().position(|away| away == name) {
            Some(index) => drop(draft.away.remove(index)),
            None => draft.away.push(name.into()),
        });
        self.store_circle(&mut |circle| {
            (circle.away, circle.away_on) = (self.draft.read().away.clone(), clock::today());
        });
        self.write_address(false);
    }

    /// Gives the next turn, and plays the count that leads to it.
    pub fn pick_next(&'static self) {
        let mut draft = self.draft.get();
        draft.set(Key::Pick, "first");
        let (Some(game), _) = check::rhyme(&draft) else { return };
        let mut seed = 0;
        self.store_circle(&mut |circle| seed = circle.turns.pick(game.clone(), &mut new_seed));
        if self.tab.get() == Tab::Pointers {
            self.open_tab(Tab::Story);
        }
        self.edit(&|draft| {
            draft.set(Key::Pick, "first");
            draft.set(Key::Seed, &seed.to_string());
        });
        self.remember_seats();
        self.write_address(false);
        self.awaited.set(true);
        self.play();
        screen::reveal(".show");
    }

    /// Undoes or resets turns.
    pub fn change_turns(&'static self, change: fn(&mut Turns)) {
        self.store_circle(&mut |circle| change(&mut circle.turns));
        if self.awaited.get() {
            self.awaited.set(false);
            self.steer(Move::Restart);
        }
    }
}

fn seat(circle: &Circle, draft: &mut Draft) {
    draft.set_roll(circle.roll.clone());
    draft.away = circle.away(clock::today()).to_vec();
}
