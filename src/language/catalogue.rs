//! Puts messages into words.

use super::pattern::{Piece, wordings};
use super::{Argument, Counting, English, Grammar, Joint, Message, ids};
use crate::msg;
use crate::text::{Isolated, fenced};

/// The wording of every message, in one language.
pub struct Catalogue {
    tag: String,
    /// By id. English has none, since each message brings its own. An opening has blanks.
    patterns: Vec<Box<str>>,
    grammar: Box<dyn Grammar>,
    is_right_to_left: bool,
}

impl Catalogue {
    /// The catalogue that is built in.
    pub fn english() -> Self {
        let (patterns, grammar) = (Vec::new(), Box::new(English));
        Self { tag: "en".into(), patterns, grammar, is_right_to_left: false }
    }

    /// The catalogue in a `compiled` file, unless a host has sent something else in its place.
    pub fn read(tag: &str, compiled: &str, grammar: Box<dyn Grammar>) -> Option<Self> {
        let patterns = Vec::from_iter(compiled.lines().map(Box::from));
        let mut read = Self { tag: tag.into(), patterns, grammar, is_right_to_left: false };
        read.is_right_to_left = read.text(&msg!(language_direction)) == "rtl";
        (read.patterns.len() == ids::COUNT).then_some(read)
    }

    /// Its language tag.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// Whether it has every message, and not only those that a first load can say.
    pub fn is_whole(&self) -> bool {
        self.patterns.iter().all(|pattern| !pattern.is_empty())
    }

    /// Whether its sentences run from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }

    /// `message` in words. Users' text in it is [`Isolated`].
    pub fn text(&self, message: &Message) -> String {
        let Message { id, english, arguments } = message;
        let own = self.patterns.get(usize::from(*id)).filter(|pattern| !pattern.is_empty());
        let pattern = own.map_or(&**english, |pattern| pattern);
        let holds = |piece| match piece {
            Piece::Guard(index, counting, key) => {
                arguments.get(index).is_some_and(|argument| self.fits(argument, counting, key))
            }
            Piece::Text(_) | Piece::Gap(_) => true,
        };
        let mut text = String::new();
        for piece in
            wordings(pattern).find(|pieces| pieces.clone().all(holds)).into_iter().flatten()
        {
            match piece {
                Piece::Text(words) => text.push_str(words),
                Piece::Gap(index) => text.extend(arguments.get(index).map(|gap| self.filling(gap))),
                Piece::Guard(..) => {}
            }
        }
        text
    }

    fn filling(&self, argument: &Argument) -> String {
        let list = |items: &[Argument], joint| {
            self.grammar.list(&Vec::from_iter(items.iter().map(|item| self.filling(item))), joint)
        };
        match argument {
            Argument::Number(number) => self.grammar.number(*number),
            // In such a sentence, it is the Latin names and the code that would be scrambled.
            Argument::Text(theirs) if self.is_right_to_left && !theirs.is_empty() => fenced(theirs),
            Argument::Text(theirs) => Isolated(theirs).to_string(),
            Argument::Flag(_) => String::new(),
            Argument::Message(message) => self.text(message),
            Argument::All(items) => list(items, Joint::And),
            Argument::Any(items) => list(items, Joint::Or),
        }
    }

    /// Whether the variant with this `key` is the one for `argument`.
    fn fits(&self, argument: &Argument, counting: Counting, key: &str) -> bool {
        let count = match argument {
            Argument::Number(count) => *count,
            Argument::All(items) | Argument::Any(items) => items.len() as u64,
            Argument::Flag(flag) => return key == if *flag { "yes" } else { "no" },
            Argument::Text(_) | Argument::Message(_) => return false,
        };
        match key.parse::<u64>() {
            Ok(exactly) => exactly == count,
            Err(_) => self.grammar.is_in(key, count, counting),
        }
    }
}
