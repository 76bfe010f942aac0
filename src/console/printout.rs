//! One round of console text, with when each line appears and how strictly it is checked.

use std::fmt::Arguments;

use crate::class::Players;
use crate::text::{Isolated, append};

/// How much of a line the assignment fixes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// All of it.
    Fixed,
    /// None: a student's program need not print it.
    Ours,
    /// None: it is a question, and what the user typed.
    Prompt,
}

#[derive(Clone, Copy, Debug)]
struct Line {
    end: usize,
    step: usize,
    kind: Kind,
}

/// Lines of console text.
#[derive(Clone, Debug, Default)]
pub struct Printout {
    text: String,
    lines: Vec<Line>,
    /// The step at which the lines now being added appear.
    pub step: usize,
}

impl Printout {
    /// Adds a line that the assignment fixes.
    pub fn fixed(&mut self, text: Arguments<'_>) {
        self.line(Kind::Fixed, text);
    }

    /// Adds a line of our own.
    pub fn ours(&mut self, text: Arguments<'_>) {
        self.line(Kind::Ours, text);
    }

    /// Adds a question and what was typed after it.
    pub fn prompt(&mut self, question: &str, typed: &str) {
        self.line(Kind::Prompt, format_args!("{question} {typed}"));
    }

    fn line(&mut self, kind: Kind, text: Arguments<'_>) {
        append!(self.text, "{text}");
        self.text.truncate(self.text.trim_end_matches([' ']).len());
        self.text.push('\n');
        self.lines.push(Line { end: self.text.len(), step: self.step, kind });
    }

    /// Every line, each with its line end.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// How many lines have appeared by `step`.
    pub fn count_by(&self, step: usize) -> usize {
        self.lines.partition_point(|line| line.step <= step)
    }

    /// Lines `from..to`, without the last line end.
    pub fn between(&self, from: usize, to: usize) -> &str {
        let offset = |count: usize| count.checked_sub(1).map_or(0, |last| self.lines[last].end);
        self.text.get(offset(from)..offset(to).saturating_sub(1)).unwrap_or_default()
    }

    /// Each line and its kind.
    pub fn lines(&self) -> impl Iterator<Item = (&str, Kind)> {
        (0..self.lines.len()).map(|index| (self.between(index, index + 1), self.lines[index].kind))
    }
}

/// `items` with `separator` between them, as the assignments' `display` functions print a list.
pub fn joined<'a>(items: impl Iterator<Item = &'a str>, separator: char) -> String {
    let mut text = String::new();
    for item in items {
        Isolated(item).append_to(&mut text);
        text.push(separator);
    }
    text.pop();
    text
}

/// A player as the assignments print them: "Ana", or "Player 3".
pub fn called(players: &Players, player: usize) -> String {
    let mut text = String::from(if players.numbered { "Player " } else { "" });
    Isolated(&players[player]).append_to(&mut text);
    text
}
