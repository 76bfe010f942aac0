//! The moment of a run that is wanted on the stage.

use std::cell::Cell;
use std::rc::Rc;

use crate::debug::{Clock, Goal};
use crate::language::msg;
use crate::playback::{Grain, Moment, Playable, Position, Seek, Speed};

/// How long a line stays at 1×, and a pointer write.
const MILLIS: [f32; 2] = [450.0, 800.0];
/// A longer run shares the slider's notches among its steps.
const MOST_NOTCHES: u64 = 1_000_000;

#[derive(Clone, Copy, Default)]
struct Place {
    length: Clock,
    grain: Grain,
    at: u64,
    shown_for: f32,
}

impl Place {
    /// After the last pointer write comes one more moment: the end.
    fn last(self) -> u64 {
        if self.grain == Grain::Pointers { self.length.writes + 1 } else { self.length.steps }
    }
}

/// Playback moves one copy of this, and the run reads another.
#[derive(Clone, Default)]
pub struct Cursor(Rc<Cell<Place>>);

impl Cursor {
    fn change(&self, change: impl FnOnce(&mut Place)) {
        let mut place = self.0.get();
        change(&mut place);
        self.0.set(Place { at: place.at.min(place.last()), ..place });
    }

    /// The moment to ask the worker for.
    pub fn goal(&self) -> Goal {
        match self.0.get() {
            place if place.at == place.last() => Goal::End,
            Place { grain: Grain::Pointers, at, .. } => Goal::Write(at),
            Place { at, .. } => Goal::Step(at),
        }
    }

    /// What one step means.
    pub fn grain(&self) -> Grain {
        self.0.get().grain
    }

    /// Takes the run's new `length`, and goes to its end.
    pub(super) fn extend(&self, length: Clock) {
        self.change(|place| (place.length, place.at) = (length, u64::MAX));
    }

    /// Goes to `moment`, as it is counted at this `grain`.
    pub(super) fn go(&self, moment: Clock, grain: Grain) {
        self.change(|place| {
            let by_grain = if grain == Grain::Pointers { moment.writes } else { moment.steps };
            (place.grain, place.at) =
                (grain, if moment == place.length { u64::MAX } else { by_grain });
        });
    }
}

impl Playable for Cursor {
    fn seek(&mut self, to: Seek) {
        self.change(|place| {
            place.shown_for = 0.0;
            place.at = match to {
                Seek::Start | Seek::Into(_) => 0,
                Seek::Step(_, step) => step as u64,
                Seek::Back => place.at.saturating_sub(1),
                Seek::Forward => place.at + 1,
                Seek::End | Seek::After(_) => u64::MAX,
                Seek::Notch(notch) => (notch as u64)
                    .saturating_mul(place.last())
                    .div_ceil(place.last().clamp(1, MOST_NOTCHES)),
            };
        });
    }

    fn advance(&mut self, millis: f32, speed: Speed) -> bool {
        let (before, hold) = (self.0.get().at, self.hold(speed));
        self.change(|place| {
            let shown_for = place.shown_for + millis;
            let due = (shown_for / hold) as u64;
            (place.at, place.shown_for) = (place.at + due, shown_for - due as f32 * hold);
        });
        self.0.get().at != before
    }

    fn hold(&self, speed: Speed) -> f32 {
        MILLIS[usize::from(self.grain() == Grain::Pointers)] / speed.times()
    }

    fn position(&self) -> Position {
        let place @ Place { length, grain, at, .. } = self.0.get();
        let (last, notches) = (place.last(), place.last().min(MOST_NOTCHES));
        let label = match grain {
            Grain::Story => msg!(program_step_place, step = at, steps = last),
            Grain::Pointers if at == last => msg!(program_end_place),
            Grain::Pointers => msg!(program_write_place, write = at, writes = length.writes),
        };
        Position {
            at: Moment { step: at as usize, ..Moment::default() },
            notch: (at * notches / last.max(1)) as usize,
            notches: notches as usize,
            label,
            at_start: at == 0,
            finished: at == last,
        }
    }
}
