//! Whether one name may be another, retyped.

use super::face::is_emoji;

/// How alike two names are, the most alike first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    /// But for case, punctuation or an emoji.
    Same,
    /// "Sam" or "Sam K." for "Sam King".
    Shortened,
    /// This many letters apart, or half typed.
    NearMiss(usize),
}

/// A name without its case, punctuation and emoji.
pub(super) struct Spelling {
    words: Vec<String>,
    /// The words, run together.
    text: String,
    digits: String,
    /// A bit for each letter that it has, though some letters share one.
    letters: u32,
}

impl Spelling {
    pub(super) fn of(name: &str) -> Self {
        let is_gap = |c: char| c.is_ascii() && !c.is_ascii_alphanumeric() || is_emoji(c);
        let words = name.split(is_gap).filter(|word| !word.is_empty());
        let words = Vec::from_iter(words.map(str::to_ascii_lowercase));
        let text = words.concat();
        let digits = text.replace(|c: char| !c.is_ascii_digit(), "");
        let letters = text.chars().fold(0, |bits, c| bits | 1 << (c as u32 % u32::BITS));
        Self { words, text, digits, letters }
    }

    pub(super) fn likeness(&self, other: &Self) -> Option<Likeness> {
        let (short, long) =
            if self.text.len() > other.text.len() { (other, self) } else { (self, other) };
        // "Pupil 1" is not on its way to "Pupil 12".
        if short.words.is_empty() || !short.digits.is_empty() && short.digits != long.digits {
            return None;
        }
        if short.text == long.text {
            return Some(Likeness::Same);
        }
        let is_whole = |word: &String| long.words.contains(word);
        let is_begun = |word: &String| long.words.iter().any(|whole| whole.starts_with(word));
        if short.words.iter().any(is_whole) && short.words.iter().all(is_begun) {
            return Some(Likeness::Shortened);
        }
        let apart = || strsim::osa_distance(&short.text, &long.text);
        if long.text.starts_with(&short.text) {
            return Some(Likeness::NearMiss(apart()));
        }
        let length = long.text.chars().count();
        let most_apart = (length + 2) / 4;
        // Each letter that one lacks takes an edit, which rules out most pairs far sooner.
        let may_be_near = (long.letters & !short.letters).count_ones() as usize <= most_apart;
        (length > 2 && may_be_near)
            .then(apart)
            .filter(|&apart| apart <= most_apart)
            .map(Likeness::NearMiss)
    }
}
