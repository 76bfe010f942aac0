//! Long output in pieces of a screen or two, of which a browser lays out only those in view.

use std::ops::Range;

use crate::text::ISOLATE;

/// The most bytes in a piece.
pub const PIECE: usize = 4_000;

/// Where to cut `output`: after a line, or in a line that is longer than a piece, between names.
/// More output changes only the last piece.
pub fn pieces(output: &[u8]) -> Vec<Range<usize>> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    while let Some(most) = output.get(start..start + PIECE) {
        let end = start + best_length(most);
        pieces.push(start..end);
        start = end;
    }
    pieces.extend((start < output.len()).then_some(start..output.len()));
    pieces
}

fn best_length(most: &[u8]) -> usize {
    let after = |wanted: u8| {
        most.contains(&wanted)
            .then(|| most.iter().rposition(|&byte| byte == wanted))?
            .map(|at| at + 1)
    };
    let before =
        |is_start: &dyn Fn(&[u8]) -> bool| (1..most.len()).rfind(|&at| is_start(&most[at..]));
    // A fenced name may hold commas and spaces of its own.
    let fence = ISOLATE.to_string();
    let before_fence =
        || (!most.is_ascii()).then(|| before(&|rest| rest.starts_with(fence.as_bytes())))?;
    let before_character = || before(&|rest| rest[0] & 0xc0 != 0x80);
    (after(b'\n').or_else(before_fence))
        .or_else(|| after(b',').or_else(|| after(b' ')))
        .or_else(before_character)
        .unwrap_or(most.len())
}
