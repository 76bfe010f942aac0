//! Writing to `stdout` and `stderr`.

use super::call::{Call, Row};
use super::printf::format;
use crate::c::machine::{Outcome, Stop};
use crate::limits;

const STDOUT: usize = 1;
const STDERR: usize = 2;

pub const ROWS: &[Row] = &[
    ("int printf(char *, ...)", |call| print_format(call, STDOUT, 0)),
    ("int fprintf(void *, char *, ...)", |call| print_format(call, call.stream(0, 1..3)?, 1)),
    ("int sprintf(char *, char *, ...)", |call| {
        let text = format(call, 1)?;
        call.write_string(0, &text).map(|_| text.len() as u64)
    }),
    ("int snprintf(char *, size_t, char *, ...)", |call| {
        let text = format(call, 2)?;
        if let Some(most) = call.size(1)?.checked_sub(1) {
            call.write_string(0, &text[..text.len().min(most)])?;
        }
        Ok(text.len() as u64)
    }),
    ("int puts(char *)", |call| print_string(call, STDOUT, "\n")),
    ("int fputs(char *, void *)", |call| print_string(call, call.stream(1, 1..3)?, "").and(Ok(1))),
    ("void perror(char *)", |call| {
        let label = if call.bits(0)? == 0 { Vec::new() } else { call.string(0)? };
        let colon: &[u8] = if label.is_empty() { b"" } else { b": " };
        print(call, STDERR, &[&label, colon, b"Success\n"].concat())
    }),
    ("int putchar(int)", |call| print_char(call, STDOUT)),
    ("int putc(int, void *)", |call| print_char(call, call.stream(1, 1..3)?)),
    ("int fputc(int, void *)", |call| print_char(call, call.stream(1, 1..3)?)),
    // Nothing is held back. As on Linux, flushing `stdin` leaves what was typed.
    ("int fflush(void *)", |_| Ok(0)),
    ("void setbuf(void *, char *)", |_| Ok(0)),
    ("int setvbuf(void *, char *, int, size_t)", |_| Ok(0)),
];

fn print(call: &mut Call<'_>, stream: usize, text: &[u8]) -> Outcome<u64> {
    let machine = &mut *call.machine;
    if machine.is_trial {
        return Ok(text.len() as u64);
    }
    let room = limits::C_OUTPUT_BYTES - machine.printed.iter().sum::<usize>();
    let fits = &text[..text.len().min(room)];
    let (printed, output) =
        (&mut machine.printed[stream - 1], &mut call.terminal.output[stream - 1]);
    if *printed == output.len() {
        output.extend(fits);
    }
    *printed += fits.len();
    if text.len() > room { Err(Stop::Flooded) } else { Ok(text.len() as u64) }
}

fn print_format(call: &mut Call<'_>, stream: usize, at: usize) -> Outcome<u64> {
    let text = format(call, at)?;
    print(call, stream, &text)
}

fn print_string(call: &mut Call<'_>, stream: usize, ending: &str) -> Outcome<u64> {
    let text = call.string(0)?;
    print(call, stream, &[&text, ending.as_bytes()].concat())
}

fn print_char(call: &mut Call<'_>, stream: usize) -> Outcome<u64> {
    let byte = call.printed(0)? as u8;
    print(call, stream, &[byte]).and(Ok(byte.into()))
}
