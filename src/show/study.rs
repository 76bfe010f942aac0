//! A game in detail. This stands apart from [`Show`] so that watching a game fetches none of it.

use std::any::Any;

use super::Show;
use super::console::{self, Block};
use super::running::Running;
use crate::games::counting::Counting;
use crate::games::goose::Goose;
use crate::games::lab::Lab;
use crate::play::Replay;
use crate::scene::{Diagram, Draw};
use crate::tell::compare::{Comparison, Difference};
use crate::tell::{Printout, Table, Tell};

/// A game's console text, pointers and full result, at some moment.
pub trait Study {
    /// The latest console text, in blocks of whole lines.
    fn console(&mut self) -> Vec<Block>;
    /// All that `reel` prints, or `None` past the last. One `replay` serves a run of calls.
    fn printout(&mut self, reel: usize, replay: &mut Replay) -> Option<Printout>;
    /// The nodes and pointers as they stand, with the latest write.
    fn diagram(&self) -> Diagram<'_>;
    /// The assignment's C function for this round.
    fn caller(&self) -> &'static str;
    /// The result in full, once play has reached it.
    fn table(&self) -> Option<Table>;

    /// Compares a program's output with the whole game's, and stops at the first difference.
    fn compare(&mut self, pasted: &str) -> Result<(), Difference> {
        let (mut comparison, mut replay) = (Comparison::new(pasted), Replay::default());
        let mut printouts = (0..).map_while(|reel| self.printout(reel, &mut replay));
        printouts.try_for_each(|printout| comparison.round(&printout))?;
        comparison.finish()
    }
}

/// The same game as `show`, for study.
pub fn study(show: &mut dyn Show) -> Option<&mut dyn Study> {
    let show: &mut dyn Any = show;
    if show.is::<Running<Counting>>() {
        Some(show.downcast_mut::<Running<Counting>>()?)
    } else if show.is::<Running<Goose>>() {
        Some(show.downcast_mut::<Running<Goose>>()?)
    } else {
        Some(show.downcast_mut::<Running<Lab>>()?)
    }
}

impl<G: Draw + Tell> Study for Running<G> {
    fn console(&mut self) -> Vec<Block> {
        let (timeline, now) = (&self.timeline, self.timeline.moment());
        let mut replay = timeline.replay();
        self.console
            .blocks(now.reel, now.step, &mut |reel| console::print(timeline, reel, &mut replay))
    }

    fn printout(&mut self, reel: usize, replay: &mut Replay) -> Option<Printout> {
        (reel <= self.timeline.game().rounds()).then(|| {
            self.timeline.reel(reel);
            console::print(&self.timeline, reel, replay)
        })
    }

    fn diagram(&self) -> Diagram<'_> {
        let (timeline, game) = (&self.timeline, self.timeline.game());
        let nodes = game.nodes(&timeline.frame());
        Diagram { nodes, links: timeline.links(), write: timeline.write(), badges: game }
    }

    fn caller(&self) -> &'static str {
        self.timeline.game().caller(self.timeline.moment().reel)
    }

    fn table(&self) -> Option<Table> {
        self.timeline.frame().finished.then(|| self.timeline.game().table())
    }
}
