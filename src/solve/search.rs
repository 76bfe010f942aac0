//! The question turned round: which count saves this seat?

use super::{Circle, Progress};
use crate::limits;

const TRIES_PER_REPORT: u64 = 1 << 10;

/// The smallest count, from `circle.k` up, that leaves `seat` as the survivor, or `None` if there
/// is none up to [`limits::HUGE`]. `circle.n` is at most [`limits::SEAT_SEARCH`].
///
/// About one count in `n` succeeds however many have failed, so `progress` always expects `n` more.
///
/// ```
/// use eeny::{direction::Direction, solve::{Circle, smallest_count}};
///
/// let circle = Circle { n: 41, k: 2, start: 1, direction: Direction::Clockwise };
/// assert_eq!(smallest_count(circle, 31, &mut |_, _| {}), Some(3));
/// ```
#[must_use]
pub fn smallest_count(circle: Circle, seat: u64, progress: Progress<'_>) -> Option<u64> {
    (circle.k..=limits::HUGE).find(|&k| {
        let tries = k - circle.k + 1;
        if tries.is_multiple_of(TRIES_PER_REPORT) {
            progress(tries, tries + circle.n);
        }
        // Following the seat stops when it is out, which halves the work of finding the survivor.
        Circle { k, ..circle }.round_of(seat, &mut |_, _| {}) == circle.n
    })
}
