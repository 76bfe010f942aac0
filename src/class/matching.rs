//! Who is who, between a class and its list as it has been retyped.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::spelling::{Likeness, Spelling};
use super::{Player, Roster};

/// Past this many pairs of unmatched names, the list was replaced rather than mended.
const MOST_PAIRS_COMPARED: usize = 2_500;
/// People mend a spelling or two at a time. More near misses are a coincidence.
const MOST_MENDS_COUNTED: usize = 2;

/// A new list, set against a class.
pub struct Matching<'a> {
    pub(super) names: Cow<'a, [String]>,
    /// For each name, the place in the class of the player who has it.
    pub(super) places: Vec<Option<usize>>,
    pub(super) numbered: bool,
    was_numbered: bool,
    /// How many players the class has.
    before: usize,
    /// How many of them are matched beyond doubt, and how many by a near miss.
    sure: usize,
    mended: usize,
}

impl<'a> Matching<'a> {
    pub(super) fn new(players: &[Player], was_numbered: bool, roster: &'a Roster) -> Self {
        let old = Vec::from_iter(players.iter().map(|player| player.name.as_str()));
        let new = roster.names();
        let mut places = exact_places(&old, &new);
        let mut is_free = vec![true; old.len()];
        places.iter().flatten().for_each(|&place| is_free[place] = false);
        let (mut sure, mut mended) = (places.iter().flatten().count(), 0);

        let mut pairs = Vec::new();
        if (1..=MOST_PAIRS_COMPARED).contains(&((old.len() - sure) * (new.len() - sure))) {
            let newcomers = (0..new.len()).filter(|&is| places[is].is_none());
            let newcomers = Vec::from_iter(newcomers.map(|is| (is, Spelling::of(&new[is]))));
            for was in (0..old.len()).filter(|&was| is_free[was]) {
                let spelling = Spelling::of(old[was]);
                for &(is, ref other) in &newcomers {
                    pairs.extend(
                        spelling.likeness(other).map(|like| (like, was.abs_diff(is), was, is)),
                    );
                }
            }
        } else if old.len() == new.len() {
            // A whole long list was shortened, or put in capitals.
            let unmatched = (0..old.len()).filter(|&at| is_free[at] && places[at].is_none());
            let likeness = |at: usize| Spelling::of(old[at]).likeness(&Spelling::of(&new[at]));
            let in_place = unmatched.filter_map(|at| Some((likeness(at)?, 0, at, at)));
            pairs.extend(in_place.filter(|(like, ..)| *like <= Likeness::Shortened));
        }
        pairs.sort_unstable();
        for (like, _, was, is) in pairs {
            if is_free[was] && places[is].is_none() {
                (is_free[was], places[is]) = (false, Some(was));
                *if like <= Likeness::Shortened { &mut sure } else { &mut mended } += 1;
            }
        }
        let numbered = matches!(roster, Roster::Numbered(_));
        Self { names: new, places, numbered, was_numbered, before: old.len(), sure, mended }
    }

    /// Whether the list is an edit of the class, and not another class. Two numbers have nothing
    /// to go by, so another number is another class.
    pub fn is_same_class(&self) -> bool {
        match (self.was_numbered, self.numbered) {
            (true, true) => self.before == self.names.len(),
            _ => self.sure == self.before || self.score() > self.before.max(self.names.len() / 2),
        }
    }

    /// Whether the list has too little of the class to be one more keystroke in it.
    pub fn is_replacement(&self) -> bool {
        !(self.was_numbered && self.numbered) && self.score() < self.before
    }

    /// Whether the list has anyone who is not in the class.
    pub fn has_newcomers(&self) -> bool {
        self.sure + self.mended < self.names.len()
    }

    fn score(&self) -> usize {
        2 * self.sure + self.mended.min(MOST_MENDS_COUNTED)
    }
}

/// Matches equal names. The ends that did not change come first, so that of two namesakes, the
/// one whose line was deleted is the one who goes.
fn exact_places(old: &[&str], new: &[String]) -> Vec<Option<usize>> {
    let is_same = |(old, new): &(&&str, &String)| *old == new;
    let head = old.iter().zip(new).take_while(is_same).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(is_same).count();
    let mut waiting = FxHashMap::<&str, Vec<usize>>::default();
    for place in (head..old.len() - tail).rev() {
        waiting.entry(old[place]).or_default().push(place);
    }
    let middle =
        new[head..new.len() - tail].iter().map(|name| waiting.get_mut(name.as_str())?.pop());
    (0..head).map(Some).chain(middle).chain((old.len() - tail..old.len()).map(Some)).collect()
}
