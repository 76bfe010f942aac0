//! The solver's answers, in sentences. Seats are bare digits, so that they can be copied.

use crate::words::{listed, say};

fn digits(seats: &[u64]) -> Vec<String> {
    seats.iter().map(u64::to_string).collect()
}

/// The result of a circle too large to play.
pub fn survivors(seats: &[u64]) -> String {
    let seats = digits(seats);
    match &seats[..] {
        [seat] => format!("Player {seat} survives!"),
        _ => format!("Players {} survive!", listed(&seats, seats.len())),
    }
}

/// Its one console line.
pub fn survived(seats: &[u64]) -> String {
    format!("Survived: {}", digits(seats).join(" "))
}

/// The last few to leave, ending with the last one left.
pub fn last(seats: &[u64]) -> String {
    format!("The last {} in order: {}.", seats.len(), digits(seats).join(", "))
}

/// Who leaves when.
pub fn leaves(seat: u64, round: u64) -> String {
    format!("Seat {seat} leaves in round {round}.")
}

/// Someone who is never counted out.
pub fn stays(seat: u64) -> String {
    format!("Seat {seat} never leaves.")
}

/// The count that saves a seat.
pub fn winning_count(seat: u64, count: Option<u64>) -> String {
    match count {
        Some(count) => format!("The smallest count that saves seat {seat} is {count}."),
        None => format!("No count was found that saves seat {seat}."),
    }
}

/// Why the answer for a count of 2 is `n` with its first binary digit moved to the end.
pub fn binary_rotation(n: u64) -> String {
    let binary = format!("{n:b}");
    let rest = &binary[1..];
    let seat = 2 * (n - (1 << n.ilog2())) + 1;
    let mut text = format!("{n} is 1{rest} in binary. ");
    say!(text, "Move the first 1 to the end: {rest}1 is {seat}, the last seat left");
    text + " when seat 1 starts clockwise."
}
