//! "First names only".

use rustc_hash::FxHashMap;

use super::name::{Name, is_family_first};
use super::typed::characters::{is_comma, is_padding, is_separator};
use super::typed::markers::trim_entry;
use super::typed::pairs::around_joint;
use super::vocabulary::words;
use crate::class::face::split_emoji;

const HONORIFICS: &str = "mr mrs ms miss mx dr prof herr frau mme mlle sra";
const SUFFIXES: &str = "jr sr ii iii iv phd md";

/// Shortens each name to its given name, with as much of the family name as tells it from others.
///
/// The given name is the table's own, where there is one. A name with no clear given name, such as
/// "J. Smith" or "Tom & Jo", stays whole, and an emoji in front stays there.
///
/// ```
/// use eeny::class::import::{Name, first_names};
///
/// let xin_yi = Name { full: "Xin Yi Tan".into(), given: Some("Xin Yi".into()) };
/// let names = first_names(&[xin_yi, "King, Sam".into(), "Sam Okafor".into()]);
/// assert_eq!(names, ["Xin Yi", "Sam K.", "Sam O."]);
/// ```
pub fn first_names(names: &[Name]) -> Vec<String> {
    let people: Vec<_> = names.iter().map(Person::of).collect();
    let mut families = FxHashMap::<_, Vec<_>>::default();
    for person in people.iter().flatten() {
        families.entry(folded(person.given)).or_default().push(person.family_key());
    }
    for keys in families.values_mut() {
        keys.sort_unstable();
        keys.dedup();
    }
    let shorten = |(name, person): (&Name, &Option<Person>)| match person {
        Some(person) => {
            let face = name.full.strip_suffix(split_emoji(&name.full).1).unwrap_or_default();
            face.to_owned() + &person.among(&families[&folded(person.given)])
        }
        None => name.full.clone(),
    };
    names.iter().zip(&people).map(shorten).collect()
}

/// The given name in `name`, or all of it where that is unclear.
pub fn given_name(name: &Name) -> &str {
    Person::of(name).map_or(&name.full, |person| person.given)
}

struct Person<'a> {
    given: &'a str,
    family: &'a str,
}

impl<'a> Person<'a> {
    fn of(name: &'a Name) -> Option<Self> {
        let (_, full) = split_emoji(&name.full);
        let listed = name.given.as_deref().map(|given| split_emoji(given).1);
        listed.and_then(|given| Self::around(given, full)).or_else(|| Self::parse(full))
    }

    /// The family name is whatever stands beside the given name, unless an edit has removed that.
    fn around(given: &'a str, full: &'a str) -> Option<Self> {
        let follows = full.strip_prefix(given).filter(|rest| rest.starts_with(is_padding));
        let family = follows.or_else(|| full.strip_suffix(given)).or_else(|| {
            let (before, after) = full.split_once(given)?;
            Some(if before.is_empty() { after } else { before })
        })?;
        let is_usable = !given.is_empty() && !given.contains(is_separator);
        is_usable.then(|| Self { given, family: family.trim_matches(is_padding) })
    }

    /// Only where the given name is clear.
    fn parse(name: &'a str) -> Option<Self> {
        let person = Self::split(name)?;
        let is_one_person = around_joint(name).is_none() && !person.whole().contains(is_separator);
        let is_a_name = trim_entry(person.given) == person.given && !is_honorific(person.given);
        (is_one_person && is_a_name && !is_initial(person.given)).then_some(person)
    }

    fn split(name: &'a str) -> Option<Self> {
        // Asides go: "(she/her)", "(Guest)".
        let name = name.split('(').next()?;
        let is_a_name = |part: &&str| !part.is_empty() && !is_among(part, SUFFIXES);
        let mut parts = name.split(is_comma).map(str::trim).filter(is_a_name);
        let first = parts.next()?;
        if let Some(given) = parts.next() {
            return Some(Self { given: split_before(given, is_initial).0, family: first });
        }

        let (word, rest) = first_word(first);
        let name = if is_honorific(word) && rest.contains(' ') { rest } else { first };
        // Some lists write the family name in capitals, on either side. Two are more often "AJ".
        let has_small = |word: &str| word.contains(char::is_lowercase);
        let is_capitals = |words: &str| {
            !has_small(words) && words.chars().filter(|c| c.is_uppercase()).count() > 2
        };
        let (word, rest) = first_word(name);
        Some(match split_before(name, |other| has_small(other) != has_small(word)) {
            (family, given) if is_capitals(family) && has_small(given) => Self { given, family },
            (given, family) if is_capitals(family) => Self { given, family },
            _ if is_family_first(rest, word) => Self { given: rest, family: word },
            _ => Self { given: word, family: rest },
        })
    }

    fn is_family_first(&self) -> bool {
        is_family_first(self.given, self.family)
    }

    fn whole(&self) -> String {
        let Self { given, family } = self;
        match self.is_family_first() {
            true => format!("{family} {given}"),
            false => format!("{given} {family}").trim_end().to_owned(),
        }
    }

    fn family_key(&self) -> Vec<char> {
        folded(self.family.trim_end_matches('.'))
    }

    /// The shortest form that differs from the others with this given name, whose keys are sorted.
    fn among(&self, families: &[Vec<char>]) -> String {
        let key = self.family_key();
        let place = families.partition_point(|other| *other < key);
        let neighbours = families[..place].last().into_iter().chain(families.get(place + 1));
        let shared = |other: &Vec<char>| key.iter().zip(other).take_while(|(a, b)| a == b).count();
        let Some(shared) = neighbours.map(shared).max() else {
            return self.given.to_owned();
        };

        let family = self.family.trim_end_matches('.');
        let telling = family.char_indices().skip(shared).find(|(_, c)| c.is_alphanumeric());
        match telling.map(|(at, c)| at + c.len_utf8()) {
            Some(end) if end < family.len() && !self.is_family_first() => {
                format!("{} {}.", self.given, &family[..end])
            }
            _ => self.whole(),
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// `text` before and from its first word that passes `test`.
fn split_before(text: &str, test: impl Fn(&str) -> bool) -> (&str, &str) {
    let before = text.split_inclusive(' ').take_while(|word| !test(word.trim_end()));
    let (before, rest) = text.split_at(before.map(str::len).sum());
    (before.trim_end(), rest)
}

fn is_initial(word: &str) -> bool {
    word.ends_with('.') || word.len() < 2
}

fn is_honorific(word: &str) -> bool {
    is_among(word, HONORIFICS)
}

fn is_among(word: &str, list: &str) -> bool {
    let word = words(&word.to_ascii_lowercase());
    list.split(' ').any(|known| known == word)
}

/// Lower case, one character for one.
fn folded(text: &str) -> Vec<char> {
    text.chars().filter_map(|c| c.to_lowercase().next()).collect()
}
