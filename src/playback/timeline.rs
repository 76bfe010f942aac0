//! Step, back, scrub and restart for any game. Each finds a moment, then seeks it.

use super::{Entry, Moment, Reel, Replay, Rules};
use crate::list::{Links, Routine, Write};

/// What one step means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grain {
    /// One word, or one whole change to the list.
    #[default]
    Story,
    /// One pointer write.
    Pointers,
}

impl Grain {
    /// How many steps `reel` takes.
    pub fn steps_in<C>(self, reel: &Reel<C>) -> usize {
        match self {
            Self::Story => reel.steps(),
            Self::Pointers => reel.writes.len(),
        }
    }

    /// How many of its reel's steps have been taken `at` a moment.
    pub fn taken(self, at: Moment) -> usize {
        match self {
            Self::Story => at.step,
            Self::Pointers => at.write,
        }
    }
}

/// One moment of a game, as pictures and sentences need it.
#[derive(Clone, Copy)]
pub struct Frame<'a, C> {
    /// Where on the tape this is.
    pub at: Moment,
    /// The cue being shown.
    pub cue: C,
    /// How many of the cue's steps came before this one.
    pub beat: usize,
    /// Every cue of this round, the later ones too.
    pub round: &'a [Entry<C>],
    /// The pointers. They always form a whole list.
    pub links: &'a Links,
    /// Whether the game is over.
    pub finished: bool,
}

/// A game, the part of its tape recorded so far, and the moment being shown.
pub struct Timeline<R: Rules> {
    rules: R,
    tape: Vec<Reel<R::Cue>>,
    /// The pointers right now, which may be half linked.
    now: Replay,
    /// The nearest whole list that still holds the node being worked on.
    whole: Replay,
    grain: Grain,
}

impl<R: Rules> Timeline<R> {
    /// Sets `rules` up and stands at its start. No round is played until it is needed.
    pub fn new(mut rules: R) -> Self {
        let mut set_up = Reel::after(&[]);
        rules.set_up(&mut set_up);
        let mut tape = Vec::with_capacity(1 + rules.rounds());
        tape.push(set_up.trimmed());
        let (now, whole) = Default::default();
        let mut timeline = Self { rules, tape, now, whole, grain: Grain::Story };
        timeline.restart();
        timeline
    }

    /// The rules, which may have run ahead of the moment being shown.
    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// The moment being shown.
    pub fn moment(&self) -> Moment {
        self.now.at
    }

    /// The reels recorded so far, which reach at least to the moment being shown.
    pub fn recorded(&self) -> &[Reel<R::Cue>] {
        &self.tape
    }

    /// Reel `index`, played now if it has not been yet.
    pub fn reel(&mut self, index: usize) -> &Reel<R::Cue> {
        while self.tape.len() <= index {
            let mut reel = Reel::after(&self.tape);
            self.rules.play_round(&mut reel);
            self.tape.push(reel.trimmed());
        }
        &self.tape[index]
    }

    /// What one step means at present.
    pub fn grain(&self) -> Grain {
        self.grain
    }

    /// Changes what a step means. Going back to the story finishes a half-made change.
    pub fn set_grain(&mut self, grain: Grain) {
        self.grain = grain;
        match grain {
            Grain::Story => self.seek(self.at_step(self.now.at.reel, self.now.at.step)),
            Grain::Pointers => self.seek(self.now.at),
        }
    }

    /// How many steps of reel `index` there are at the present grain.
    pub fn length(&mut self, index: usize) -> usize {
        self.grain.steps_in(self.reel(index))
    }

    /// How many of the present reel's steps have been taken, at the present grain.
    pub fn taken(&self) -> usize {
        self.grain.taken(self.now.at)
    }

    /// How many steps of the present cue are still to come.
    pub fn steps_left_in_cue(&self) -> usize {
        let reel = &self.tape[self.now.at.reel];
        let (index, beat) = reel.locate(self.now.at.step);
        reel.entries[index].steps - beat - 1
    }

    /// Goes to step `step` of reel `index`, or as near to it as there is one.
    pub fn go(&mut self, index: usize, step: usize) {
        let index = index.min(self.rules.rounds());
        let first = usize::from(index > 0 || self.grain == Grain::Story);
        let step = step.max(first).min(self.length(index));
        self.seek(match self.grain {
            Grain::Story => self.at_step(index, step),
            Grain::Pointers => {
                Moment { reel: index, step: self.tape[index].step_of_write(step), write: step }
            }
        });
    }

    /// Goes to the start: the opening picture, or for pointers the empty list before it.
    pub fn restart(&mut self) {
        self.go(0, 0);
    }

    /// Takes one step, unless the game is over.
    pub fn forward(&mut self) {
        let (mut index, mut taken) = (self.now.at.reel, self.taken());
        while taken >= self.length(index) && index < self.rules.rounds() {
            (index, taken) = (index + 1, 0);
        }
        self.go(index, taken + 1);
    }

    /// Takes one step back, unless this is the start.
    pub fn back(&mut self) {
        let mut index = self.now.at.reel;
        if self.taken() > 1 || index == 0 {
            return self.go(index, self.taken().saturating_sub(1));
        }
        index -= 1;
        while index > 0 && self.length(index) == 0 {
            index -= 1;
        }
        self.go(index, usize::MAX);
    }

    /// The pointers right now, which may be half linked.
    pub fn links(&self) -> &Links {
        &self.now.links
    }

    /// The latest write of the present round.
    pub fn write(&self) -> Option<Write> {
        let Moment { reel, write, .. } = self.now.at;
        Some(self.tape[reel].writes[write.checked_sub(1)?])
    }

    /// The moment being shown.
    pub fn frame(&self) -> Frame<'_, R::Cue> {
        self.frame_at(self.now.at, &self.whole.links)
    }

    /// Step `step` of a recorded reel, seen through `replay` without moving the timeline.
    pub fn peek<'a>(
        &'a self,
        replay: &'a mut Replay,
        index: usize,
        step: usize,
    ) -> Frame<'a, R::Cue> {
        replay.seek(&self.tape, self.at_step(index, step), &self.now);
        self.frame_at(replay.at, &replay.links)
    }

    fn frame_at<'a>(&'a self, at: Moment, links: &'a Links) -> Frame<'a, R::Cue> {
        let reel = &self.tape[at.reel];
        let (index, beat) = reel.locate(at.step);
        let end =
            Moment { reel: self.rules.rounds(), step: reel.steps(), write: reel.writes.len() };
        let (round, finished) = (reel.entries(), at == end);
        Frame { at, cue: round[index].cue, beat, round, links, finished }
    }

    fn at_step(&self, index: usize, step: usize) -> Moment {
        Moment { reel: index, step, write: self.tape[index].writes_around(step).1 }
    }

    fn seek(&mut self, target: Moment) {
        self.now.seek(&self.tape, target, &self.whole);
        let reel = &self.tape[target.reel];
        let (before, after) = reel.writes_around(target.step);
        let undoing = |write: Write| matches!(write.routine, Routine::Remove | Routine::Reverse);
        let mid_change = self.grain == Grain::Pointers && before < after;
        let write = if mid_change && self.write().is_some_and(undoing) { before } else { after };
        self.whole.seek(&self.tape, Moment { write, ..target }, &self.now);
    }
}
