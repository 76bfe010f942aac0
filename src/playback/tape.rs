//! The record of a game, one reel a round, and the one way to move along it.

use crate::list::{Links, List, Write};

/// Copying the pointers of a long list takes about as long as making this many writes.
const WRITES_IN_A_COPY: usize = 500;

/// A cue, and where on its reel it ends.
#[derive(Clone, Copy, Debug)]
pub struct Entry<C> {
    /// What happened.
    pub cue: C,
    /// How many steps it takes to show.
    pub steps: usize,
    steps_end: usize,
    writes_end: usize,
}

/// One round: its pointer writes, and the cues that say what they meant.
#[derive(Debug)]
pub struct Reel<C> {
    pub(super) writes: Vec<Write>,
    pub(super) entries: Vec<Entry<C>>,
    /// How many writes the reels before it hold.
    earlier_writes: usize,
}

impl<C> Reel<C> {
    /// An empty reel, to follow those on `tape`.
    pub(super) fn after(tape: &[Self]) -> Self {
        let earlier_writes = tape.last().map_or(0, |last| last.earlier_writes + last.writes.len());
        Self { writes: Vec::new(), entries: Vec::new(), earlier_writes }
    }

    /// The reel, with no room for more.
    pub(super) fn trimmed(mut self) -> Self {
        self.writes.shrink_to_fit();
        self.entries.shrink_to_fit();
        self
    }

    /// Records a cue that changes nothing and takes `steps` steps, such as a count.
    pub fn say(&mut self, cue: C, steps: usize) {
        let (steps_end, writes_end) = (self.steps() + steps, self.writes.len());
        self.entries.push(Entry { cue, steps, steps_end, writes_end });
    }

    /// Records a cue of one step for all that was written to `list` since the last one.
    pub fn change<T>(&mut self, cue: C, list: &mut List<T>) {
        list.move_writes(&mut self.writes);
        self.say(cue, 1);
    }

    /// The cues, in order.
    pub fn entries(&self) -> &[Entry<C>] {
        &self.entries
    }

    /// The cue that ends the round.
    pub fn last(&self) -> C
    where
        C: Copy,
    {
        self.entries[self.entries.len() - 1].cue
    }

    /// The pointer writes, in order.
    pub fn writes(&self) -> &[Write] {
        &self.writes
    }

    /// How many steps the round takes to show.
    pub fn steps(&self) -> usize {
        self.entries.last().map_or(0, |entry| entry.steps_end)
    }

    /// The index of the cue that `step` belongs to, and how many of its steps came before.
    pub(super) fn locate(&self, step: usize) -> (usize, usize) {
        let index = self.entries.partition_point(|entry| entry.steps_end < step);
        let entry = &self.entries[index];
        (index, step + entry.steps - entry.steps_end - 1)
    }

    /// How many writes come before the cue that `step` belongs to, and how many up to its end.
    pub(super) fn writes_around(&self, step: usize) -> (usize, usize) {
        let (index, _) = self.locate(step);
        let before = index.checked_sub(1).map_or(0, |previous| self.entries[previous].writes_end);
        (before, self.entries[index].writes_end)
    }

    /// The step during which the `write`-th write is made. The last write ends the round.
    pub(super) fn step_of_write(&self, write: usize) -> usize {
        if write == self.writes.len() {
            return self.steps();
        }
        self.entries[self.entries.partition_point(|entry| entry.writes_end < write)].steps_end
    }
}

/// A place on the tape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// Reel 0 builds the list; the rounds follow.
    pub reel: usize,
    /// The step of that reel being shown, from 1.
    pub step: usize,
    /// How many of that reel's writes have been made.
    pub write: usize,
}

/// A list's pointers as they stand at one moment.
#[derive(Clone, Debug, Default)]
pub struct Replay {
    pub(super) links: Links,
    pub(super) at: Moment,
}

impl Replay {
    /// Redoes or undoes writes until the pointers are as they were at `target`. It sets out from
    /// the `other` replay, or from the empty list, if that is much nearer.
    pub(super) fn seek<C>(&mut self, tape: &[Reel<C>], target: Moment, other: &Self) {
        let made = |at: Moment| tape[at.reel].earlier_writes + at.write;
        for start in [other, &Self::default()] {
            let [from_start, from_here] =
                [start.at, self.at].map(|at| made(at).abs_diff(made(target)));
            if from_start + WRITES_IN_A_COPY < from_here {
                *self = start.clone();
            }
        }
        while self.at.reel < target.reel {
            let writes = &tape[self.at.reel].writes;
            self.wind(writes, writes.len());
            (self.at.reel, self.at.write) = (self.at.reel + 1, 0);
        }
        while self.at.reel > target.reel {
            self.wind(&tape[self.at.reel].writes, 0);
            self.at.reel -= 1;
            self.at.write = tape[self.at.reel].writes.len();
        }
        self.wind(&tape[target.reel].writes, target.write);
        self.at = target;
    }

    fn wind(&mut self, writes: &[Write], target: usize) {
        let made = self.at.write;
        for write in writes.get(made..target).unwrap_or_default() {
            self.links.set(write.pointer, write.new);
        }
        for write in writes.get(target..made).unwrap_or_default().iter().rev() {
            self.links.set(write.pointer, write.old);
        }
    }
}
