//! `long double`, which is the x87's 80 bits. Wasm has no such type, so this is done in software.

use rustc_apfloat::ieee::{Double, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert};

use super::scalar::{Operator, Scalar};

/// More digits than the exact value of any `long double` has.
const ALL_DIGITS: usize = 12_000;

/// The number in `text`. Here and below, a value of another type has only its low 64 bits.
pub fn parse(text: &str) -> Option<u128> {
    text.parse().ok().map(X87DoubleExtended::to_bits)
}

/// A conversion to or from `long double`.
pub fn convert(from: Scalar, bits: u128, to: Scalar) -> u128 {
    let number: X87DoubleExtended = match from {
        Scalar::LongDouble => Float::from_bits(bits),
        _ if from.is_float() => Double::from_bits(bits).convert(&mut false).value,
        _ if from.is_signed() => X87DoubleExtended::from_i128((bits as i64).into()).value,
        _ => X87DoubleExtended::from_u128(bits).value,
    };
    match to {
        Scalar::LongDouble => number.to_bits(),
        Scalar::Double => Double::to_bits(number.convert(&mut false).value),
        Scalar::Float => to.decode(Single::to_bits(number.convert(&mut false).value) as u64).into(),
        Scalar::Bool => (!number.is_zero()).into(),
        _ => to.wrap(number.to_i128(128).value as u64).into(),
    }
}

/// The `double` that is nearest.
pub fn nearest(bits: u128) -> f64 {
    f64::from_bits(convert(Scalar::LongDouble, bits, Scalar::Double) as u64)
}

pub fn apply(operator: Operator, left: u128, right: u128) -> u128 {
    let [left, right] = [left, right].map(X87DoubleExtended::from_bits);
    let result = match operator {
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Divide => left / right,
        _ => return operator.holds_for(left.partial_cmp(&right)).into(),
    };
    result.value.to_bits()
}

pub fn negate(bits: u128) -> u128 {
    bits ^ 1 << 79
}

/// The exact digits of a finite number's size, which is 0.`digits` times 10 to the `point`.
pub struct Decimal {
    digits: Vec<u8>,
    point: isize,
}

impl Decimal {
    pub fn of(bits: u128) -> Option<Self> {
        let (size, always_scientific) = (X87DoubleExtended::from_bits(bits).abs(), 0);
        let text = format!("{size:always_scientific$.ALL_DIGITS$}");
        let (digits, exponent) = text.split_once('E')?;
        let digits = digits.bytes().filter(u8::is_ascii_digit).collect();
        Some(Self { digits, point: exponent.parse::<isize>().ok()? + 1 })
    }

    /// The first `count` digits, rounded to the nearest or else to even. A carry adds one in front.
    fn rounded(&self, count: isize) -> String {
        let Ok(count) = usize::try_from(count) else { return String::new() };
        let mut kept =
            Vec::from_iter(self.digits.iter().copied().chain(std::iter::repeat(b'0')).take(count));
        let goes_up = match self.digits.get(count..).unwrap_or_default() {
            [b'5', rest @ ..] if rest.iter().all(|&digit| digit == b'0') => {
                kept.last().is_some_and(|last| last % 2 == 1)
            }
            dropped => dropped.first() >= Some(&b'5'),
        };
        if goes_up {
            let nines = kept.iter().rev().take_while(|&&digit| digit == b'9').count();
            kept[count - nines..].fill(b'0');
            match count.checked_sub(nines + 1) {
                Some(last) => kept[last] += 1,
                None => kept.insert(0, b'1'),
            }
        }
        kept.into_iter().map(char::from).collect()
    }

    pub fn fixed(&self, places: usize) -> String {
        let digits = self.rounded(self.point + places as isize);
        let digits = "0".repeat((places + 1).saturating_sub(digits.len())) + &digits;
        with_point(&digits, digits.len() - places)
    }

    pub fn scientific(&self, places: usize) -> (String, i32) {
        let digits = self.rounded(places as isize + 1);
        let carry = digits.len() - (places + 1);
        (with_point(&digits[..=places], 1), (self.point - 1) as i32 + carry as i32)
    }
}

fn with_point(digits: &str, at: usize) -> String {
    let (whole, part) = digits.split_at(at);
    if part.is_empty() { whole.into() } else { format!("{whole}.{part}") }
}
