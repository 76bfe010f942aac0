//! The one implementation of [`Game`], for any rules that have all three notations.

use std::cell::{Cell, RefCell};

use super::pace::WRITE_MILLIS;
use super::{
    Game, Grain, Lineup, Narration, Outcome, Picture, Playable, Position, Program, Replay, Report,
    Seek, Speed, Story, Timeline, story,
};
use crate::console::{Block, Printout, Window};
use crate::draw::{Canvas, Diagram, Point, Ring, Scene};
use crate::language::{Message, msg};

/// Slider notches in a round. The slider counts rounds, since steps are not known in advance.
const NOTCHES: usize = 1000;

/// Rules that are being played.
pub struct Running<R: Picture + Narration + Program> {
    timeline: Timeline<R>,
    /// How long the present step has been shown.
    shown_for: f32,
    console: RefCell<Window>,
    /// The seats, and the size of stage that they were fitted to.
    seats: RefCell<Option<(Point, Ring)>>,
    /// A reel, and how long it takes at 1×.
    natural: Cell<(usize, f32)>,
}

impl<R: Picture + Narration + Program> Running<R> {
    /// Sets `rules` up, and stands at the start.
    pub fn new(rules: R) -> Self {
        let (shown_for, console, seats, natural) = Default::default();
        Self { timeline: Timeline::new(rules), shown_for, console, seats, natural }
    }

    /// Plays the whole game, unless that takes more than `most` writes.
    pub fn fits(&mut self, most: usize) -> bool {
        let mut writes = 0;
        (0..=self.rounds()).all(|reel| {
            writes += self.timeline.reel(reel).writes().len();
            writes <= most
        })
    }

    fn rules(&self) -> &R {
        self.timeline.rules()
    }

    fn rounds(&self) -> usize {
        self.rules().rounds()
    }

    /// The first reel on the slider. Only the Pointers view shows the list being built.
    fn first_reel(&self) -> usize {
        usize::from(self.timeline.grain() == Grain::Story)
    }

    /// All that `reel` prints. It must have been recorded.
    fn print(&self, reel: usize, replay: &mut Replay) -> Printout {
        let (mut out, mut steps) = (Printout::default(), 0);
        for entry in self.timeline.recorded()[reel].entries() {
            out.step = steps + 1;
            steps += entry.steps;
            if out.step == 1 || !R::is_silent(entry.cue) {
                self.rules().print(&self.timeline.peek(replay, reel, steps), &mut out);
            }
        }
        out
    }
}

impl<R: Picture + Narration + Program> Playable for Running<R> {
    fn seek(&mut self, to: Seek) {
        self.shown_for = 0.0;
        match to {
            Seek::Start | Seek::Notch(0) => self.timeline.restart(),
            Seek::Back => self.timeline.back(),
            Seek::Forward => self.timeline.forward(),
            Seek::End => self.timeline.go(usize::MAX, usize::MAX),
            Seek::Into(reel) => self.timeline.go(reel, 1),
            Seek::After(reel) => self.timeline.go(reel, usize::MAX),
            Seek::Step(reel, step) => self.timeline.go(reel, step),
            Seek::Notch(notch) => {
                let reel = ((notch - 1) / NOTCHES + self.first_reel()).min(self.rounds());
                let within = (notch - 1) % NOTCHES + 1;
                let step = (within * self.timeline.length(reel)).div_ceil(NOTCHES);
                self.timeline.go(reel, step);
            }
        }
    }

    fn advance(&mut self, millis: f32, speed: Speed) -> bool {
        let before = self.timeline.moment();
        self.shown_for += millis;
        while !self.timeline.frame().finished {
            let hold = self.hold(speed);
            let due = (self.shown_for / hold) as usize;
            // The steps left in a cue all last as long, so they can be taken at once.
            let alike = match self.timeline.grain() {
                Grain::Story => self.timeline.steps_left_in_cue(),
                Grain::Pointers => 0,
            };
            match due.min(alike) {
                _ if due == 0 => break,
                0 => self.timeline.forward(),
                steps => {
                    self.timeline.go(self.timeline.moment().reel, self.timeline.taken() + steps)
                }
            }
            self.shown_for -= hold * due.min(alike).max(1) as f32;
        }
        self.timeline.moment() != before
    }

    fn hold(&self, speed: Speed) -> f32 {
        if self.timeline.grain() == Grain::Pointers {
            return WRITE_MILLIS / speed.times();
        }
        let frame = self.timeline.frame();
        if self.natural.get().0 != frame.at.reel {
            let millis = frame.round.iter().map(|entry| entry.steps as f32 * R::millis(entry.cue));
            self.natural.set((frame.at.reel, millis.sum()));
        }
        // Round 0 and round 1 both keep the chanting pace.
        let [round, rounds] =
            [frame.at.reel, self.rounds()].map(|reel| self.rules().round_on(reel));
        R::millis(frame.cue)
            * speed.share(round, rounds, self.natural.get().1, self.rules().auto_millis())
    }

    fn position(&self) -> Position {
        let (at, taken, first) = (self.timeline.moment(), self.timeline.taken(), self.first_reel());
        let length = self.timeline.grain().steps_in(&self.timeline.recorded()[at.reel]);
        let within = (taken * NOTCHES).checked_div(length).unwrap_or(NOTCHES);
        let round = |reel| self.rules().round_on(reel);
        let label = match at.reel {
            0 if taken < length => msg!(position_building),
            0 => msg!(position_ready),
            reel => R::round_place(round(reel), round(self.rounds())),
        };
        Position {
            at,
            notch: at.reel * NOTCHES + within - first * NOTCHES,
            notches: (self.rounds() + 1 - first) * NOTCHES,
            label,
            at_start: at.reel == 0 && taken <= first,
            finished: self.timeline.frame().finished,
        }
    }
}

impl<R: Picture + Narration + Program> Game for Running<R> {
    fn set_grain(&mut self, grain: Grain) {
        self.timeline.set_grain(grain);
    }

    fn reel_of(&self, round: u64) -> Result<usize, Message> {
        let last = self.rules().round_on(self.rounds());
        match usize::try_from(round) {
            Ok(round) if round <= last => Ok(round + 1 - self.rules().first_round()),
            _ => Err(msg!(link_round_range, last)),
        }
    }

    fn scene(&self, canvas: Canvas<'_>) -> Scene {
        let mut seats = self.seats.borrow_mut();
        seats.take_if(|(fitted, _)| *fitted != canvas.size);
        let (_, seats) =
            seats.get_or_insert_with(|| (canvas.size, self.rules().seats(canvas.size)));
        self.rules().draw(&self.timeline.frame(), seats, canvas)
    }

    fn story(&self) -> Story {
        story::so_far(&self.timeline)
    }

    fn round_news(&self) -> Option<Message> {
        let frame = self.timeline.frame();
        let is_over = frame.at.step == self.timeline.recorded()[frame.at.reel].steps();
        let is_told = self.timeline.grain() == Grain::Story && frame.at.reel > 0 && !frame.finished;
        (is_over && is_told).then(|| self.rules().line(&frame))
    }

    fn spoken(&self) -> Option<Message> {
        self.rules().spoken(&self.timeline.frame())
    }

    fn outcome(&self) -> Option<Outcome> {
        let last = self.timeline.recorded().last().filter(|_| self.timeline.frame().finished)?;
        Some(self.rules().outcome(last))
    }

    fn lineup(&self) -> Option<Lineup> {
        self.timeline.frame().finished.then(|| self.rules().lineup())?
    }

    fn report(&self) -> Option<Report> {
        self.timeline.frame().finished.then(|| self.rules().report())
    }

    fn console(&self) -> Vec<Block> {
        let (now, mut replay) = (self.timeline.moment(), Replay::default());
        self.console
            .borrow_mut()
            .blocks(now.reel, now.step, &mut |reel| self.print(reel, &mut replay))
    }

    fn printout(&mut self, reel: usize, replay: &mut Replay) -> Option<Printout> {
        (reel <= self.rounds()).then(|| {
            self.timeline.reel(reel);
            self.print(reel, replay)
        })
    }

    fn diagram(&self) -> Diagram<'_> {
        let (timeline, rules) = (&self.timeline, self.rules());
        let nodes = rules.nodes(&timeline.frame());
        Diagram { nodes, links: timeline.links(), write: timeline.write(), badges: rules }
    }

    fn function(&self) -> &'static str {
        self.rules().function(self.timeline.moment().reel)
    }
}
