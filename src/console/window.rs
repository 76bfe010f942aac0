//! The console's latest lines. A round is printed once, and then only sliced.

use std::ops::Range;

use super::Printout;

/// The page holds at least this many of the latest lines,
const LINES: usize = 200;
/// or this many bytes, where a round lists thousands of names.
const BYTES: usize = 64_000;
/// The window moves in jumps of this many lines, so that most steps change one block.
const JUMP: usize = 20;

/// Some whole lines of one round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// That round's reel.
    pub reel: usize,
    /// The lines, without the last line end.
    pub text: String,
}

/// The printouts of the rounds in the window.
#[derive(Default)]
pub struct Window {
    /// The reels that have been printed.
    seen: Range<usize>,
    /// Those of them that print anything.
    printed: Vec<(usize, Printout)>,
}

impl Window {
    /// The text up to `step` of `reel`, with `print` for the rounds not seen yet.
    pub fn blocks(
        &mut self,
        reel: usize,
        step: usize,
        print: &mut dyn FnMut(usize) -> Printout,
    ) -> Vec<Block> {
        let Self { seen, printed: mut known } = std::mem::take(self);
        let (mut blocks, mut lines, mut bytes) = (Vec::new(), 0, 0);
        self.seen = reel + 1..reel + 1;
        while lines < LINES
            && bytes < BYTES
            && let Some(earlier) = self.seen.start.checked_sub(1)
        {
            self.seen.start = earlier;
            let printout = match known.iter().position(|&(printed, _)| printed == earlier) {
                Some(place) => known.swap_remove(place).1,
                None if seen.contains(&earlier) => continue,
                None => print(earlier),
            };
            let to = printout.count_by(if earlier == reel { step } else { usize::MAX });
            let from = to.saturating_sub(LINES - lines) / JUMP * JUMP;
            let text = printout.between(from, to);
            if to > 0 {
                blocks.push(Block { reel: earlier, text: text.into() });
            }
            (lines, bytes) = (lines + to - from, bytes + text.len());
            if !printout.text().is_empty() {
                self.printed.push((earlier, printout));
            }
        }
        blocks.reverse();
        blocks
    }
}
