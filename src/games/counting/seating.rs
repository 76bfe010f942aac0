//! Who sits where, and who starts. Links depend on every detail here: see `docs/links.md`.

use super::{Pick, Settings};
use crate::direction::Direction;
use crate::playback::Dice;

impl Settings {
    /// Whether chance chooses the starter, and leaves everyone their seat.
    pub fn spins(&self) -> bool {
        self.fair && matches!(self.pick, Pick::Last(1) | Pick::First)
    }

    /// The seat that starts.
    pub fn starter(&self) -> usize {
        let counted = self.counted();
        match self.seed {
            _ if !self.spins() => self.start,
            Some(seed) => counted[Dice::new(seed).below(counted.len())],
            None => counted[0],
        }
    }

    /// The seats that take part in the count.
    pub fn counted(&self) -> Vec<usize> {
        (0..self.players.count()).filter(|&seat| !self.sits_out(seat)).collect()
    }

    /// Whether whoever has `seat` sits the count out, having had a turn.
    pub fn sits_out(&self, seat: usize) -> bool {
        self.spins() && self.pick == Pick::First && self.players.standings[seat].excused
    }

    /// The player at each seat.
    pub fn seating(&self) -> Vec<usize> {
        let seats = self.players.count();
        let players = match self.seed {
            Some(seed) if !self.spins() => Dice::new(seed).permutation(seats),
            _ => (0..seats).collect(),
        };
        if self.has_given_groups() { self.seat_to_join_in_turn(players) } else { players }
    }

    /// Whether the groups were settled before the count, which then only shows them.
    pub fn has_given_groups(&self) -> bool {
        matches!(self.pick, Pick::Groups(_)) && self.players.standings[0].group > 0
    }

    /// Seats `players` so that the count reaches one of each group in turn.
    fn seat_to_join_in_turn(&self, players: Vec<usize>) -> Vec<usize> {
        let mut joined =
            vec![
                0;
                self.players.standings.iter().map(|standing| standing.group + 1).max().unwrap_or(0)
            ];
        let mut turns: Vec<Vec<(usize, usize)>> = Vec::new();
        for player in players {
            let group = self.players.standings[player].group;
            turns.resize(turns.len().max(joined[group] + 1), Vec::new());
            let turn = &mut turns[joined[group]];
            turn.insert(turn.partition_point(|&(earlier, _)| earlier < group), (group, player));
            joined[group] += 1;
        }
        let mut seating = vec![0; self.players.count()];
        let (mut empty, mut from) = (Vec::from_iter(0..seating.len()), self.start);
        for (_, player) in turns.into_iter().flatten() {
            let place = self.last_speaker(from, empty.len());
            seating[empty.remove(place)] = player;
            // Clockwise, the next to start has moved into that place.
            from = match self.direction {
                Direction::Clockwise => place,
                Direction::Anticlockwise => place + empty.len().saturating_sub(1),
            };
        }
        seating
    }

    /// Who is counted out first, by arithmetic.
    pub fn first_out(&self) -> usize {
        let (counted, starter) = (self.counted(), self.starter());
        let from = counted.partition_point(|&seat| seat < starter);
        self.seating()[counted[self.last_speaker(from, counted.len())]]
    }

    /// The place, in a circle of `standing`, where a count that starts `from` a place ends.
    fn last_speaker(&self, from: usize, standing: usize) -> usize {
        self.direction.along(from, self.chant.beats() - 1, standing)
    }
}
