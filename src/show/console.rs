//! The console's latest lines. A round is printed once, and then only sliced.

use crate::play::{Replay, Timeline};
use crate::tell::{Printout, Tell};

/// The page holds at least this many of the latest lines.
const LINES: usize = 200;
/// The window moves in jumps of this many lines or rounds, so that most steps change one block.
const JUMP: usize = 20;

/// All that `reel` prints. It must have been recorded.
pub(super) fn print<G: Tell>(timeline: &Timeline<G>, reel: usize, replay: &mut Replay) -> Printout {
    let mut out = Printout::default();
    let mut steps = 0;
    for entry in timeline.recorded()[reel].entries() {
        out.step = steps + 1;
        steps += entry.steps;
        timeline.game().print(&timeline.peek(replay, reel, steps), &mut out);
    }
    out
}

/// The printouts of the rounds in the window.
#[derive(Default)]
pub(super) struct Console {
    printed: Vec<(usize, Printout)>,
}

impl Console {
    /// The text up to `step` of `reel`, in blocks, with `print` for the rounds not seen yet.
    pub fn blocks(
        &mut self,
        reel: usize,
        step: usize,
        print: &mut dyn FnMut(usize) -> Printout,
    ) -> Vec<String> {
        let mut known = std::mem::take(&mut self.printed);
        let (mut blocks, mut lines) = (Vec::new(), 0);
        for earlier in (0..=reel).rev() {
            let printout = match known.iter().position(|(index, _)| *index == earlier) {
                Some(found) => known.swap_remove(found).1,
                None => print(earlier),
            };
            let to = printout.count_by(if earlier == reel { step } else { usize::MAX });
            let from = to.saturating_sub(LINES - lines) / JUMP * JUMP;
            if to > 0 {
                blocks.push(printout.between(from, to).into());
            }
            lines += to - from;
            self.printed.push((earlier, printout));
            if lines >= LINES {
                break;
            }
        }
        blocks.reverse();
        blocks
    }
}
