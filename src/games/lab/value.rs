//! A value in the lab: text that may also be a number.

use std::cmp::Ordering;
use std::ops::Range;

use crate::language::{Message, msg};
use crate::text::shortened;
use crate::{limits, number};

/// One word or number, exactly as typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    text: String,
    decimal: Option<Decimal>,
}

/// Digits rather than a float, so that numbers of any length compare exactly.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Decimal {
    negative: bool,
    /// How many digits stand before the point.
    units: usize,
    /// Where the text has the digits that matter, with the point if some follow it.
    digits: Range<usize>,
}

impl Decimal {
    fn parse(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix(['-', '+', '−']).unwrap_or(text).as_bytes();
        let point =
            unsigned.iter().position(|byte| !byte.is_ascii_digit()).unwrap_or(unsigned.len());
        let (whole, decimals) = match unsigned.split_at(point) {
            (whole, [b'.', decimals @ ..] | decimals @ []) => (whole, decimals),
            _ => return None,
        };
        if whole.len() + decimals.len() == 0 || !decimals.iter().all(u8::is_ascii_digit) {
            return None;
        }
        let is_telling = |&digit: &u8| digit != b'0';
        let units = whole.len() - whole.iter().position(is_telling).unwrap_or(whole.len());
        let fraction = decimals.iter().rposition(is_telling).map_or(0, |last| last + 2);
        let point = text.len() - unsigned.len() + point;
        let digits = point - units..point + fraction;
        Some(Self { negative: text.starts_with(['-', '−']) && !digits.is_empty(), units, digits })
    }
}

fn separates(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '，' | '、' | '،')
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(separates).filter(|word| !word.is_empty())
}

impl Value {
    /// The words of `text`, split at white space and commas.
    pub fn words(text: &str) -> Vec<&str> {
        words(text).collect()
    }

    /// Reads exactly one value.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let mut words = words(text);
        match [words.next(), words.next()] {
            [Some(word), None] => Self::of_word(word),
            _ => Err(msg!(lab_one_value)),
        }
    }

    /// Reads one of the [words](Self::words).
    pub(super) fn of_word(word: &str) -> Result<Self, Message> {
        if word.len() > limits::NAME_CHARS && word.chars().count() > limits::NAME_CHARS {
            let (value, most) = (shortened(word, 20), limits::NAME_CHARS);
            return Err(msg!(lab_value_too_long, value, most));
        }
        Ok(Self { text: word.into(), decimal: Decimal::parse(word) })
    }

    /// `text` with each number in the digits 0 to 9, whichever were typed. Words stay as they are.
    /// A link's values do not pass through here: in those, other digits have always been text.
    pub fn with_plain_numbers(text: &str) -> String {
        let plain = |piece: &str| {
            let word = piece.trim_end_matches(separates);
            let number = Some(number::in_ascii(word)).filter(|it| Decimal::parse(it).is_some());
            [number.as_deref().unwrap_or(word), &piece[word.len()..]].concat()
        };
        if text.is_ascii() {
            text.into()
        } else {
            text.split_inclusive(separates).map(plain).collect()
        }
    }

    /// The value as typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether it is a number such as `-12` or `1.5`.
    pub fn is_number(&self) -> bool {
        self.decimal.is_some()
    }

    /// Orders by code point.
    pub fn compare_text(&self, other: &Self) -> Ordering {
        self.text.cmp(&other.text)
    }

    /// Orders numbers by what they are worth.
    pub fn compare_numbers(&self, other: &Self) -> Ordering {
        let (Some(a), Some(b)) = (&self.decimal, &other.decimal) else { return Ordering::Equal };
        let by_digits =
            || self.text.as_bytes()[a.digits.clone()].cmp(&other.text.as_bytes()[b.digits.clone()]);
        let by_size = a.units.cmp(&b.units).then_with(by_digits);
        b.negative.cmp(&a.negative).then(if a.negative { by_size.reverse() } else { by_size })
    }
}
