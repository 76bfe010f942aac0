//! The circle of a student's program, counted out as a program with some flaw would.

use super::flaw::Flaw;
use crate::direction::Direction;
use crate::solve::Circle;

/// The seats in the order in which a program has them when it begins to count.
pub fn seating(n: u64, flaw: Option<Flaw>) -> impl Iterator<Item = u64> + Clone {
    (0..n).map(move |place| match flaw {
        Some(Flaw::NoReversal | Flaw::BuildsUpwards) => n - place,
        Some(Flaw::ReversalKeepsHead) => (place + n - 1) % n + 1,
        Some(Flaw::ReversalKeepsLinks) => (n - place) % n + 1,
        _ => place + 1,
    })
}

/// The circle that a right program would have to be given, to count as one with `flaw` does.
pub fn as_counted(circle: Circle, flaw: Option<Flaw>) -> Circle {
    match flaw {
        Some(Flaw::RemovesNext | Flaw::MovesFirst | Flaw::ExtraBeat) => {
            Circle { k: circle.k + 1, ..circle }
        }
        Some(Flaw::MissesLastBeat | Flaw::MissesFirstBeat | Flaw::RemovesPrevious) => {
            Circle { k: (circle.k - 1).max(1), ..circle }
        }
        Some(Flaw::StartsFrom(start)) => Circle { start, ..circle },
        Some(Flaw::CountsBackwards | Flaw::CountsBackwardsOnly) => {
            Circle { direction: circle.direction.opposite(), ..circle }
        }
        _ => circle,
    }
}

/// A circle in the middle of its game.
pub struct Ring {
    circle: Circle,
    flaw: Option<Flaw>,
    /// Who is left, along `next` from the head.
    pub seats: Vec<u64>,
    /// The index of the starter.
    at: usize,
    /// Who has left, each with the seat that its `next` still points at.
    pub gone: Vec<(u64, u64)>,
}

impl Ring {
    /// The circle before its first round.
    pub fn new(circle: Circle, flaw: Option<Flaw>) -> Self {
        let circle = as_counted(circle, flaw);
        let seats = seating(circle.n, flaw).collect();
        Self { circle, flaw, seats, at: circle.start as usize - 1, gone: Vec::new() }
    }

    /// Which way the count goes.
    pub fn direction(&self) -> Direction {
        self.circle.direction
    }

    /// The index that is `hops` along the count from index `from`.
    fn along(&self, from: usize, hops: u64) -> usize {
        self.circle.direction.along(from, hops, self.seats.len())
    }

    /// Who is reached after `hops` of this round's count.
    pub fn reached(&self, hops: u64) -> u64 {
        match self.gone.last() {
            Some(&(removed, _)) if hops == 0 && self.flaw == Some(Flaw::RestartsFromRemoved) => {
                removed
            }
            _ => self.seats[self.along(self.at, hops)],
        }
    }

    /// Plays until `gone` have left, unless that would empty the circle or turn back time.
    pub fn play_until(&mut self, gone: usize) -> Option<()> {
        while self.gone.len() < gone && self.seats.len() > 1 {
            self.play_round();
        }
        (self.gone.len() == gone).then_some(())
    }

    fn play_round(&mut self) {
        let index = self.along(self.at, self.circle.k - 1);
        let seat = self.seats.remove(index);
        let len = self.seats.len();
        self.gone.push((seat, self.seats[index % len]));
        let [before, after] = match self.circle.direction {
            Direction::Clockwise => [index + len - 1, index],
            Direction::Anticlockwise => [index, index + len - 1],
        }
        .map(|index| index % len);
        self.at = match self.flaw {
            // From the second beat on, the removed node counts as the one before it would.
            Some(Flaw::RestartsFromRemoved | Flaw::RestartsBefore | Flaw::CountsBackwardsOnly) => {
                before
            }
            Some(Flaw::RestartsBeyond) => self.along(after, 1),
            Some(Flaw::RestartsFromHead) => 0,
            _ => after,
        };
    }

    /// Whether `seat` has been removed.
    pub fn has_left(&self, seat: u64) -> bool {
        !self.seats.contains(&seat)
    }

    /// The seats that a walk along `next` meets, for ever. It may begin on a removed node.
    pub fn walk(&self, mut from: u64) -> impl Iterator<Item = u64> {
        let mut removed = Vec::new();
        // A removed node points at one that was still there, so they are met in leaving order.
        for &(seat, next) in &self.gone {
            if seat == from {
                removed.push(std::mem::replace(&mut from, next));
            }
        }
        let start = self.seats.iter().position(|&seat| seat == from).unwrap_or(0);
        removed.into_iter().chain(self.seats.iter().copied().cycle().skip(start))
    }
}
