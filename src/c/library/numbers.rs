//! Numbers from text, and at random.

use super::call::{Call, Row};
use super::reader::Reader;
use crate::c::machine::Outcome;
use crate::c::scalar::Scalar;

pub const ROWS: &[Row] = &[
    ("int atoi(char *)", |call| Ok(Scalar::Int.wrap(integer(call, 10, true)?.0))),
    ("long atol(char *)", |call| Ok(integer(call, 10, true)?.0)),
    ("long atoll(char *)", |call| Ok(integer(call, 10, true)?.0)),
    ("double atof(char *)", |call| Ok(float(call, Scalar::Double)?.0)),
    ("long strtol(char *, char **, int)", |call| strtol(call, true)),
    ("long strtoll(char *, char **, int)", |call| strtol(call, true)),
    ("size_t strtoul(char *, char **, int)", |call| strtol(call, false)),
    ("size_t strtoull(char *, char **, int)", |call| strtol(call, false)),
    ("double strtod(char *, char **)", |call| {
        float(call, Scalar::Double).and_then(|read| note_end(call, read))
    }),
    ("float strtof(char *, char **)", |call| {
        float(call, Scalar::Float).and_then(|read| note_end(call, read))
    }),
    ("int abs(int)", |call| Ok(Scalar::Int.wrap((call.bits(0)? as i64).unsigned_abs()))),
    ("long labs(long)", |call| Ok((call.bits(0)? as i64).unsigned_abs())),
    ("long llabs(long)", |call| Ok((call.bits(0)? as i64).unsigned_abs())),
    ("int rand(void)", rand),
    ("long random(void)", rand),
    ("void srand(unsigned)", srand),
    ("void srandom(unsigned)", srand),
];

/// A number, and how many characters it took.
type Read = (u64, usize);

fn integer(call: &mut Call<'_>, radix: u32, is_signed: bool) -> Outcome<Read> {
    let text = call.string(0)?;
    let mut reader = Reader::of(&text);
    reader.skip_spaces()?;
    Ok(reader.integer(radix, usize::MAX, is_signed)?.map_or((0, 0), |bits| (bits, reader.at)))
}

fn float(call: &mut Call<'_>, scalar: Scalar) -> Outcome<Read> {
    let text = call.string(0)?;
    let mut reader = Reader::of(&text);
    reader.skip_spaces()?;
    let start = reader.at;
    let read = |text: String| Some((scalar.round(text.parse().ok()?), start + text.len()));
    Ok(reader.float(usize::MAX)?.and_then(read).unwrap_or_default())
}

fn strtol(call: &mut Call<'_>, is_signed: bool) -> Outcome<u64> {
    let read = match call.bits(2)? {
        radix @ (0 | 2..=36) => integer(call, radix as u32, is_signed)?,
        _ => (0, 0),
    };
    note_end(call, read)
}

fn note_end(call: &mut Call<'_>, (bits, len): Read) -> Outcome<u64> {
    let (holder, end) = (call.bits(1)?, call.bits(0)? + len as u64);
    if holder != 0 {
        call.store(1, Scalar::ULong, end)?;
    }
    Ok(bits)
}

/// glibc's generator: each number is the sum of the 3rd and the 31st before it.
fn next(latest: &mut Vec<u32>) -> u32 {
    let sum = latest[28].wrapping_add(latest.remove(0));
    latest.push(sum);
    sum >> 1
}

fn seeded(seed: u32) -> Vec<u32> {
    let follow =
        |&word: &u32| Some((16_807 * i64::from(word as i32)).rem_euclid(0x7fff_ffff) as u32);
    let mut latest: Vec<_> = std::iter::successors(Some(seed.max(1)), follow).take(31).collect();
    latest.rotate_left(3);
    for _ in 0..310 {
        next(&mut latest);
    }
    latest
}

fn srand(call: &mut Call<'_>) -> Outcome<u64> {
    call.machine.globals.random = seeded(call.bits(0)? as u32);
    Ok(0)
}

fn rand(call: &mut Call<'_>) -> Outcome<u64> {
    let latest = &mut call.machine.globals.random;
    if latest.is_empty() {
        *latest = seeded(1);
    }
    Ok(next(latest).into())
}
