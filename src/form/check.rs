//! Reads a draft's fields, and notes what is wrong with them.

use super::{Draft, Findings, Key, Note, PLAYERS, SEED, START, Tone};
use crate::class::Players;
use crate::language::{Argument, Message, msg};
use crate::limits;
use crate::number::{self, OutOfRange};

/// Its readers return `None` after noting a fault. Ask about every field before using `?`, so that
/// one fault does not hide another.
pub struct Checker<'a> {
    /// The draft being checked.
    pub draft: &'a Draft,
    /// What has been found so far.
    pub findings: Findings,
}

impl<'a> Checker<'a> {
    /// Starts on `draft`.
    pub fn new(draft: &'a Draft) -> Self {
        Self { draft, findings: Findings::default() }
    }

    /// Those in the Players field who are here today.
    pub fn players(&mut self) -> Option<Players> {
        let everyone = self.accept(PLAYERS, self.draft.roster().players())?;
        let listed = everyone.count();
        let players = everyone.with(&self.draft.standings);
        let summary = match (players.count(), listed - players.count()) {
            (count, 0) => msg!(count_players, count),
            (count, away) => msg!(count_players_and_away, count, away),
        };
        self.note(PLAYERS, Tone::Summary, summary);
        if let Some(name) = &players.namesake {
            self.note(PLAYERS, Tone::Hint, msg!(players_namesake, name));
        }
        if players.count() < 2 {
            return self.fault(PLAYERS, msg!(players_too_few_here));
        }
        Some(players)
    }

    /// The player who starts. The field gives a place in the whole list, so that it goes on meaning
    /// the same player when another is away.
    pub fn starter(&mut self, players: Option<&Players>, why: OutOfRange) -> Option<usize> {
        let listed = players
            .map_or(limits::PLAYERS, |players| players.count().max(self.draft.standings.len()));
        let place = self.size(START, 1, listed, why)?;
        Some(players?.at_or_after(place - 1))
    }

    /// The seed, which a game that has not been drawn yet is without.
    pub fn seed(&mut self) -> Option<Option<u64>> {
        if self.draft.is_default(SEED) {
            return Some(None);
        }
        let why = |_| msg!(seed_range, most = u64::MAX.to_string());
        self.accept(SEED, self.draft.get(SEED).parse().map(Some).map_err(why))
    }

    /// What the word in a field stands for.
    pub fn choice<T: Copy>(&mut self, key: &'static Key, choices: &[(&str, T)]) -> Option<T> {
        let chosen = choices.iter().find(|(word, _)| *word == self.draft.get(key));
        let words = || Argument::one_of(choices.iter().map(|&(word, _)| word));
        chosen
            .map(|&(_, choice)| choice)
            .or_else(|| self.fault(key, msg!(choice_range, choices = words())))
    }

    /// A field that is `0` or `1`.
    pub fn flag(&mut self, key: &'static Key) -> Option<bool> {
        self.choice(key, &[("0", false), ("1", true)])
    }

    /// A number from `least` to `most`.
    pub fn number(
        &mut self,
        key: &'static Key,
        least: u64,
        most: u64,
        why: OutOfRange,
    ) -> Option<u64> {
        self.accept(key, number::within(self.draft.get(key), least, most, why))
    }

    /// The same, for a number of things that fit in memory.
    pub fn size(
        &mut self,
        key: &'static Key,
        least: usize,
        most: usize,
        why: OutOfRange,
    ) -> Option<usize> {
        self.number(key, least as u64, most as u64, why).map(|number| number as usize)
    }

    /// What was `read` from a field, unless that failed.
    pub fn accept<T>(&mut self, key: &'static Key, read: Result<T, Message>) -> Option<T> {
        read.map_or_else(|why| self.fault(key, why), Some)
    }

    /// Notes why there is no game.
    pub fn fault<T>(&mut self, key: &'static Key, why: Message) -> Option<T> {
        self.note(key, Tone::Fault, why);
        None
    }

    /// Notes something to say beside a field.
    pub fn note(&mut self, key: &'static Key, tone: Tone, message: Message) {
        self.findings.notes.push(Note { key, tone, message });
    }
}
