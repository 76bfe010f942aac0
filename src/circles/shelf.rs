//! The one door for storage. Every change reads afresh first, since another tab may have written.

use super::Circle;
use crate::settings::Roll;
use crate::words::say;

const CIRCLE_KEY: &str = "eeny.circle.";
const SEATS_KEY: &str = "eeny.seats";
/// How many unnamed circles are kept.
const MOST_UNNAMED: usize = 5;

/// Text under keys, such as a browser's local storage. It may be blocked or full.
pub trait Store {
    /// Every key that starts with `prefix`, with its value.
    fn entries(&self, prefix: &str) -> Vec<(String, String)>;
    /// Sets or removes a value, and says whether that worked.
    fn set(&mut self, key: &str, value: Option<&str>) -> bool;
}

/// The circles on this device.
pub struct Shelf {
    store: Box<dyn Store>,
    /// Changes that the store refused. They hold for as long as the page is open.
    refused: Vec<(String, Option<String>)>,
}

impl Shelf {
    /// The circles in `store`.
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, refused: Vec::new() }
    }

    /// Whether something would be lost by closing the page.
    pub fn has_unsaved(&self) -> bool {
        !self.refused.is_empty()
    }

    fn lines(&self, prefix: &str) -> Vec<String> {
        let overruled = |key: &String| self.refused.iter().any(|(refused, _)| refused == key);
        let stored = self.store.entries(prefix).into_iter().filter(|(key, _)| !overruled(key));
        let mut lines: Vec<_> = stored.map(|(_, line)| line).collect();
        for (key, line) in &self.refused {
            lines.extend(line.clone().filter(|_| key.starts_with(prefix)));
        }
        lines
    }

    fn set(&mut self, key: String, value: Option<String>) {
        self.refused.retain(|(refused, _)| *refused != key);
        if !self.store.set(&key, value.as_deref()) {
            self.refused.push((key, value));
        }
    }

    /// Every circle that can be read, the most recently used first.
    pub fn circles(&self) -> Vec<Circle> {
        let mut circles: Vec<Circle> = Vec::new();
        for circle in self.lines(CIRCLE_KEY).iter().filter_map(|line| Circle::read(line)) {
            circles.insert(circles.partition_point(|newer| newer.used > circle.used), circle);
        }
        circles
    }

    /// How many stored circles cannot be read. They are left as they are.
    pub fn unreadable(&self) -> usize {
        self.lines(CIRCLE_KEY).len() - self.circles().len()
    }

    /// Stores `circle` as it is.
    pub fn put(&mut self, circle: &Circle) {
        self.set(format!("{CIRCLE_KEY}{}", circle.id), Some(circle.write()));
    }

    /// Removes a circle.
    pub fn delete(&mut self, id: u64) {
        self.set(format!("{CIRCLE_KEY}{id}"), None);
    }

    /// Changes the circle stored under `id`, if there still is one.
    pub fn update(&mut self, id: u64, change: &dyn Fn(&mut Circle)) {
        if let Some(mut circle) = self.circles().into_iter().find(|circle| circle.id == id) {
            change(&mut circle);
            self.put(&circle);
        }
    }

    /// Stores `circle` as the one used last.
    pub fn put_on_top(&mut self, mut circle: Circle) {
        let mut others = self.circles();
        circle.used = others.first().map_or(0, |newest| newest.used.saturating_add(1));
        self.put(&circle);
        if self.has_unsaved() {
            return;
        }
        others.retain(|other| other.title.is_empty() && other.id != circle.id);
        for displaced in others.iter().skip(MOST_UNNAMED - 1) {
            self.delete(displaced.id);
        }
    }

    /// The circle for `roll`, which was `before` until it was edited. It is not stored yet.
    ///
    /// An edit keeps its turns. It goes in place of an unnamed circle, and beside a named one,
    /// under `new_id`. A list with less than half in common is a new circle.
    pub fn circle_for(&self, roll: &Roll, before: &Roll, new_id: u64) -> Circle {
        let circles = self.circles();
        let find = |roll: &Roll| circles.iter().find(|circle| circle.roll == *roll).cloned();
        find(roll).unwrap_or_else(|| match find(before).filter(|old| old.resembles(roll)) {
            Some(old) => {
                let id = if old.title.is_empty() { old.id } else { new_id };
                Circle { id, title: String::new(), roll: roll.clone(), ..old }
            }
            None => Circle::new(new_id, roll.clone()),
        })
    }

    /// Whether seats were last chosen to be shuffled.
    pub fn shuffles(&self) -> bool {
        self.lines(SEATS_KEY).iter().any(|choice| choice == "shuffled")
    }

    /// Remembers the choice of seats.
    pub fn set_shuffles(&mut self, shuffles: bool) {
        if shuffles != self.shuffles() {
            self.set(SEATS_KEY.into(), shuffles.then(|| "shuffled".into()));
        }
    }

    /// Everything stored, a circle a line, whether this release can read it or not.
    pub fn export(&self) -> String {
        let mut text = String::new();
        for line in self.lines(CIRCLE_KEY) {
            say!(text, "{line}\n");
        }
        text
    }

    /// Adds the circles of an export. None that is here already is changed.
    pub fn import(&mut self, text: &str, new_id: &mut dyn FnMut() -> u64) -> Imported {
        let (mut known, mut imported) = (self.circles(), Imported::default());
        for line in text.split(['\n', '\r', '\u{feff}']).filter(|line| !line.trim().is_empty()) {
            let Some(mut circle) = Circle::read(line) else {
                imported.unreadable += 1;
                continue;
            };
            if known.iter().any(|old| old.title == circle.title && old.roll == circle.roll) {
                imported.known += 1;
                continue;
            }
            circle.id = new_id();
            self.put(&circle);
            known.push(circle);
            imported.added += 1;
        }
        imported
    }
}

/// What became of the lines of an import.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// New circles.
    pub added: usize,
    /// Circles that were here already.
    pub known: usize,
    /// Lines that are not circles.
    pub unreadable: usize,
}
