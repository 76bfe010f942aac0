//! The survivor of every size of circle, for a plot. The page itself runs this, so it is kept tiny.

use super::Circle;
use crate::direction::Direction;

/// The surviving seat for each `n` in `1..=max_n`. A `start` beyond `n` wraps round that circle.
///
/// ```
/// use eeny::{direction::Direction, solve::survivors};
///
/// assert!(survivors(8, 2, 1, Direction::Clockwise).eq([1, 1, 3, 1, 3, 5, 7, 1]));
/// ```
pub fn survivors(
    max_n: u64,
    k: u64,
    start: u64,
    direction: Direction,
) -> impl Iterator<Item = u64> {
    let mut place = 0;
    (1..max_n + 1).map(move |n| {
        place = (place + k) % n;
        let start = (start - 1) % n + 1;
        Circle { n, k, start, direction }.seat_at(place)
    })
}
