//! Who is who, between a class and its list as it has been retyped.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::face::is_emoji;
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

/// How alike two names are, the most alike first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// But for case, punctuation or an emoji.
    Same,
    /// "Sam" or "Sam K." for "Sam King".
    Shortened,
    /// This many letters apart, or half typed.
    NearMiss(usize),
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
        if (old.len() - sure) * (new.len() - sure) <= MOST_PAIRS_COMPARED {
            for was in (0..old.len()).filter(|&was| is_free[was]) {
                for is in (0..new.len()).filter(|&is| places[is].is_none()) {
                    pairs.extend(
                        likeness(old[was], &new[is]).map(|like| (like, was.abs_diff(is), was, is)),
                    );
                }
            }
        } else if old.len() == new.len() {
            // A whole long list was shortened, or put in capitals.
            let unmatched = (0..old.len()).filter(|&at| is_free[at] && places[at].is_none());
            let in_place =
                unmatched.filter_map(|at| Some((likeness(old[at], &new[at])?, 0, at, at)));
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

fn likeness(old: &str, new: &str) -> Option<Likeness> {
    let (mut short, mut long) = (words(old), words(new));
    if short.concat().len() > long.concat().len() {
        std::mem::swap(&mut short, &mut long);
    }
    let (short_text, long_text) = (short.concat(), long.concat());
    let is_whole = |word: &String| long.contains(word);
    let is_begun = |word: &String| long.iter().any(|whole| whole.starts_with(word));
    // "Pupil 1" is not on its way to "Pupil 12".
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    if short.is_empty()
        || !digits(&short_text).is_empty() && digits(&short_text) != digits(&long_text)
    {
        return None;
    }
    if short_text == long_text {
        return Some(Likeness::Same);
    }
    if short.iter().any(is_whole) && short.iter().all(is_begun) {
        return Some(Likeness::Shortened);
    }
    let (apart, length) =
        (strsim::osa_distance(&short_text, &long_text), long_text.chars().count());
    let is_near = length > 2 && apart <= (length + 2) / 4;
    (is_near || long_text.starts_with(&short_text)).then_some(Likeness::NearMiss(apart))
}

fn words(name: &str) -> Vec<String> {
    let is_gap = |c: char| c.is_ascii() && !c.is_ascii_alphanumeric() || is_emoji(c);
    name.split(is_gap).filter(|word| !word.is_empty()).map(str::to_ascii_lowercase).collect()
}
