//! A Josephus circle, and the questions that it answers.

use serde::{Deserialize, Serialize};

use super::{Progress, laps, order};
use crate::direction::Direction;

/// `n` people in a circle, of whom every `k`-th leaves. Round `n` is the survivor's.
///
/// All but [`order`](Self::order) answer in constant memory and about `k·ln(n)` steps, or `n` if
/// that is fewer.
///
/// ```
/// use eeny::{direction::Direction, solve::Circle};
///
/// let legend = Circle { n: 41, k: 3, start: 1, direction: Direction::Clockwise };
/// assert_eq!(legend.leaver(1, &mut |_, _| {}), 3);
/// assert_eq!(legend.last(2, &mut |_, _| {}), [16, 31]);
/// assert_eq!(legend.round_of(16, &mut |_, _| {}), 40);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Circle {
    /// How many people there are, at least 1.
    pub n: u64,
    /// The count on which someone leaves, at least 1.
    pub k: u64,
    /// The seat that counts "one", in `1..=n`.
    pub start: u64,
    /// The way the count travels.
    pub direction: Direction,
}

impl Circle {
    /// The seat that leaves in `round`, which is in `1..=n`.
    #[must_use]
    pub fn leaver(&self, round: u64, progress: Progress<'_>) -> u64 {
        let size = self.n - round + 1;
        let mut place = [laps::next_out(size, self.k)];
        laps::rewind(&mut place, size, self.n, self.k, progress);
        self.seat_at(place[0])
    }

    /// The last `count` seats to leave, in leaving order and so ending with the survivor.
    /// `count` is in `1..=n`. They share one pass, but each adds a division to every lap.
    #[must_use]
    pub fn last(&self, count: u64, progress: Progress<'_>) -> Vec<u64> {
        self.last_before(0, count, progress)
    }

    /// The last `count` seats to leave while `staying` are still there, in leaving order.
    /// Together they are at most `n`.
    #[must_use]
    pub fn last_before(&self, staying: u64, count: u64, progress: Progress<'_>) -> Vec<u64> {
        // Gather them in the small circle, then rewind the long way all together.
        let mut places = Vec::new();
        for size in staying + 1..=staying + count {
            laps::rewind(&mut places, size - 1, size, self.k, &mut |_, _| {});
            places.push(laps::next_out(size, self.k));
        }
        laps::rewind(&mut places, staying + count, self.n, self.k, progress);
        places.iter().rev().map(|&at| self.seat_at(at)).collect()
    }

    /// The round in which `seat` leaves. `seat` is in `1..=n`.
    #[must_use]
    pub fn round_of(&self, seat: u64, progress: Progress<'_>) -> u64 {
        laps::round_of(self.place_of(seat), self.n, self.k, progress)
    }

    /// Hands every seat to `emit` in leaving order, a few hundred at a time.
    /// `n` is at most [`WHOLE_ORDER`](crate::limits::WHOLE_ORDER).
    ///
    /// ```
    /// use eeny::{direction::Direction, solve::Circle};
    ///
    /// let circle = Circle { n: 5, k: 2, start: 1, direction: Direction::Clockwise };
    /// let mut order = Vec::new();
    /// circle.order(&mut |seats| order.extend_from_slice(seats));
    /// assert_eq!(order, [2, 4, 1, 5, 3]);
    /// ```
    pub fn order(&self, emit: &mut dyn FnMut(&[u32])) {
        let n = u32::try_from(self.n).expect("n is within the whole order's limit");
        order::places(n, self.k, &mut |batch| {
            for place in batch.iter_mut() {
                *place = self.seat_at(u64::from(*place)) as u32;
            }
            emit(batch);
        });
    }

    pub(super) fn seat_at(&self, place: u64) -> u64 {
        let seat = match self.direction {
            Direction::Clockwise => self.start + place,
            Direction::Anticlockwise => self.start + self.n - place,
        };
        if seat > self.n { seat - self.n } else { seat }
    }

    pub(super) fn place_of(&self, seat: u64) -> u64 {
        match self.direction {
            Direction::Clockwise => (self.n + seat - self.start) % self.n,
            Direction::Anticlockwise => (self.n + self.start - seat) % self.n,
        }
    }
}
