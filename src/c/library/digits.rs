//! The decimal digits of a float.

use crate::c::extended::{self, Decimal};
use crate::c::machine::Value;
use crate::c::scalar::Scalar;

/// Past this many places, every digit of a double is 0.
const MOST_PLACES: usize = 1100;

/// A `double`, or a `long double` and the double nearest to it.
pub struct Number {
    pub nearest: f64,
    exact: Option<Decimal>,
}

impl Number {
    pub fn of(scalar: Scalar, value: Value) -> Self {
        if scalar != Scalar::LongDouble {
            return Self { nearest: f64::from_bits(value.bits), exact: None };
        }
        Self { nearest: extended::nearest(value.wide()), exact: Decimal::of(value.wide()) }
    }

    pub fn is_finite(&self) -> bool {
        self.exact.is_some() || self.nearest.is_finite()
    }

    /// Its size, to this many places.
    pub fn fixed(&self, places: usize) -> String {
        match &self.exact {
            Some(exact) => exact.fixed(places),
            None => format!("{:.*}", places.min(MOST_PLACES), self.nearest.abs()) + &zeros(places),
        }
    }

    /// The same with one digit before the point, and the exponent.
    pub fn scientific(&self, places: usize) -> (String, Option<i32>) {
        if let Some((digits, exponent)) = self.exact.as_ref().map(|exact| exact.scientific(places))
        {
            return (digits, Some(exponent));
        }
        let text = format!("{:.*e}", places.min(MOST_PLACES), self.nearest.abs());
        let (digits, exponent) = text.split_once('e').unwrap_or_default();
        (digits.to_owned() + &zeros(places), exponent.parse().ok())
    }
}

fn zeros(places: usize) -> String {
    "0".repeat(places.saturating_sub(MOST_PLACES))
}
