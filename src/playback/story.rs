//! The story so far, windowed to its latest rounds and lines.

use super::{Narration, Replay, Timeline};
use crate::language::{Message, msg};

const MOST_ROUNDS: usize = 40;
/// A round of more steps than these two together is told by its first and its latest.
const FIRST_LINES: usize = 3;
const LATEST_LINES: usize = 13;

/// One round's heading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// Where a click on it goes.
    pub reel: usize,
    /// "Round 3".
    pub title: Message,
    /// "Ben is out".
    pub gist: Message,
}

/// The story up to the present moment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Story {
    /// The latest rounds, ending with the present one.
    pub chapters: Vec<Chapter>,
    /// The present round's steps, ending with the present one.
    pub lines: Vec<Message>,
}

pub(super) fn so_far<R: Narration>(timeline: &Timeline<R>) -> Story {
    let (rules, now, reels) = (timeline.rules(), timeline.moment(), timeline.recorded());
    let mut story = Story::default();
    // The window moves in jumps, so that most rounds add one row and change no other.
    let skipped = (now.reel / (MOST_ROUNDS / 2)).saturating_sub(1) * (MOST_ROUNDS / 2);
    if skipped > 0 {
        let (title, gist) = (msg!(story_earlier), msg!(story_earlier_rounds, count = skipped));
        story.chapters.push(Chapter { reel: skipped, title, gist });
    }
    for (reel, recorded) in reels.iter().enumerate().take(now.reel + 1).skip(skipped + 1) {
        let over = reel < now.reel || now.step == recorded.steps();
        let title = R::round_title(rules.round_on(reel));
        story.chapters.push(Chapter { reel, title, gist: rules.gist(reel, recorded, over) });
    }
    let mut replay = Replay::default();
    let latest = now.step.saturating_sub(LATEST_LINES) + 1;
    // Going back to the first steps would mean undoing every write of a long sort.
    let first = if now.write > 100 { 0 } else { FIRST_LINES.min(latest - 1) };
    for step in (1..=first).chain(latest..=now.step) {
        if step == latest && latest > first + 1 {
            story.lines.push(Message::verbatim("…"));
        }
        story.lines.push(rules.line(&timeline.peek(&mut replay, now.reel, step)));
    }
    story
}
