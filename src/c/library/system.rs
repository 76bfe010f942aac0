//! Time, and the end of a run.

use super::call::{Call, Row};
use crate::c::machine::{Outcome, Stop};
use crate::c::scalar::Scalar;
use crate::language::msg;

const SECOND: u64 = 1_000_000;
/// Time passes only when the program looks or sleeps, so that a replay goes the same way.
const TICK: u64 = 100;

pub const ROWS: &[Row] = &[
    ("void exit(int)", |call| Err(Stop::Exited(call.argument(0)?.1.bits as u8))),
    ("void abort(void)", |call| Err(call.fault(msg!(c_aborts)))),
    ("void __assert_fail(char *)", |call| {
        let code = String::from_utf8_lossy(&call.string(0)?).into_owned();
        Err(call.fault(msg!(c_assertion, code)))
    }),
    ("long time(long *)", |call| {
        let (seconds, holder) = (pass(call, TICK) / SECOND, call.bits(0)?);
        if holder != 0 {
            call.store(0, Scalar::Long, seconds)?;
        }
        Ok(seconds)
    }),
    ("long clock(void)", |call| Ok(pass(call, TICK) - call.machine.globals.time[0])),
    ("double difftime(long, long)", |call| {
        Ok((call.bits(0)?.wrapping_sub(call.bits(1)?) as i64 as f64).to_bits())
    }),
    ("unsigned sleep(unsigned)", |call| sleep(call, SECOND)),
    ("int usleep(unsigned)", |call| sleep(call, 1)),
    ("char *setlocale(int, char *)", |_| Ok(0)),
    ("int system(char *)", |call| {
        // These only tidy a console window, and print nothing on Linux.
        match &call.string(0)?.to_ascii_lowercase()[..] {
            b"cls" | b"clear" | b"pause" => Ok(0),
            _ => Err(call.fault(msg!(c_unsupported, name = "system"))),
        }
    }),
];

fn pass(call: &mut Call<'_>, microseconds: u64) -> u64 {
    let now = &mut call.machine.globals.time[1];
    *now = now.saturating_add(microseconds);
    *now
}

fn sleep(call: &mut Call<'_>, unit: u64) -> Outcome<u64> {
    pass(call, call.bits(0)?.saturating_mul(unit));
    Ok(0)
}
