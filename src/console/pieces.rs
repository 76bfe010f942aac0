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
    let starts_character = |byte: u8| byte & 0xc0 != 0x80;
    after_last(b'\n', most)
        // A fenced name may hold commas and spaces of its own.
        .or_else(|| before_last_fence(most))
        .or_else(|| after_last(b',', most))
        .or_else(|| after_last(b' ', most))
        .or_else(|| (1..most.len()).rfind(|&at| starts_character(most[at])))
        .unwrap_or(most.len())
}

fn after_last(wanted: u8, text: &[u8]) -> Option<usize> {
    // `contains` reads a word at a time, and so is far quicker to say no.
    let text = Some(text).filter(|text| text.contains(&wanted))?;
    Some(text.iter().rposition(|&byte| byte == wanted)? + 1)
}

fn before_last_fence(text: &[u8]) -> Option<usize> {
    let (text, fence) = (Some(text).filter(|text| !text.is_ascii())?, ISOLATE.to_string());
    (1..text.len()).rfind(|&at| text[at..].starts_with(fence.as_bytes()))
}
