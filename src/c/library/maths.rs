//! `math.h`.

use super::call::{Call, Row};
use crate::c::machine::Outcome;
use crate::c::scalar::Scalar::{self, Double, Float};

pub const ROWS: &[Row] = &[
    ("double sqrt(double)", |call| of_one(call, Double, f64::sqrt)),
    ("double cbrt(double)", |call| of_one(call, Double, f64::cbrt)),
    ("double exp(double)", |call| of_one(call, Double, f64::exp)),
    ("double exp2(double)", |call| of_one(call, Double, f64::exp2)),
    ("double log(double)", |call| of_one(call, Double, f64::ln)),
    ("double log2(double)", |call| of_one(call, Double, f64::log2)),
    ("double log10(double)", |call| of_one(call, Double, f64::log10)),
    ("double sin(double)", |call| of_one(call, Double, f64::sin)),
    ("double cos(double)", |call| of_one(call, Double, f64::cos)),
    ("double tan(double)", |call| of_one(call, Double, f64::tan)),
    ("double asin(double)", |call| of_one(call, Double, f64::asin)),
    ("double acos(double)", |call| of_one(call, Double, f64::acos)),
    ("double atan(double)", |call| of_one(call, Double, f64::atan)),
    ("double sinh(double)", |call| of_one(call, Double, f64::sinh)),
    ("double cosh(double)", |call| of_one(call, Double, f64::cosh)),
    ("double tanh(double)", |call| of_one(call, Double, f64::tanh)),
    ("double floor(double)", |call| of_one(call, Double, f64::floor)),
    ("double ceil(double)", |call| of_one(call, Double, f64::ceil)),
    ("double round(double)", |call| of_one(call, Double, f64::round)),
    ("double trunc(double)", |call| of_one(call, Double, f64::trunc)),
    ("double rint(double)", |call| of_one(call, Double, f64::round_ties_even)),
    ("double fabs(double)", |call| of_one(call, Double, f64::abs)),
    ("float sqrtf(float)", |call| of_one(call, Float, f64::sqrt)),
    ("float floorf(float)", |call| of_one(call, Float, f64::floor)),
    ("float ceilf(float)", |call| of_one(call, Float, f64::ceil)),
    ("float roundf(float)", |call| of_one(call, Float, f64::round)),
    ("float fabsf(float)", |call| of_one(call, Float, f64::abs)),
    ("float sinf(float)", |call| of_one(call, Float, f64::sin)),
    ("float cosf(float)", |call| of_one(call, Float, f64::cos)),
    ("float expf(float)", |call| of_one(call, Float, f64::exp)),
    ("float logf(float)", |call| of_one(call, Float, f64::ln)),
    ("double pow(double, double)", |call| of_two(call, Double, f64::powf)),
    ("double atan2(double, double)", |call| of_two(call, Double, f64::atan2)),
    ("double hypot(double, double)", |call| of_two(call, Double, f64::hypot)),
    ("double fmin(double, double)", |call| of_two(call, Double, f64::min)),
    ("double fmax(double, double)", |call| of_two(call, Double, f64::max)),
    ("float powf(float, float)", |call| of_two(call, Float, f64::powf)),
    ("double fmod(double, double)", |call| of_two(call, Double, |left, right| left % right)),
    ("double modf(double, double *)", |call| {
        let number = call.float(0)?;
        call.store(1, Double, number.trunc().to_bits())?;
        Ok(if number.is_infinite() { 0.0 } else { number.fract() }.copysign(number).to_bits())
    }),
    ("long lround(double)", |call| Ok(call.float(0)?.round() as i64 as u64)),
    ("long llround(double)", |call| Ok(call.float(0)?.round() as i64 as u64)),
    ("int isnan(double)", |call| Ok(call.float(0)?.is_nan().into())),
    ("int isinf(double)", |call| {
        let number = call.float(0)?;
        Ok(if number.is_infinite() { number.signum() as i64 as u64 } else { 0 })
    }),
    ("int isfinite(double)", |call| Ok(call.float(0)?.is_finite().into())),
    ("double __nan(void)", |_| Ok(f64::NAN.to_bits())),
];

fn of_one(call: &Call<'_>, result: Scalar, function: fn(f64) -> f64) -> Outcome<u64> {
    Ok(result.round(function(call.float(0)?)))
}

fn of_two(call: &Call<'_>, result: Scalar, function: fn(f64, f64) -> f64) -> Outcome<u64> {
    Ok(result.round(function(call.float(0)?, call.float(1)?)))
}
