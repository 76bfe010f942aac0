//! The few messages that others are built with.

use super::{Argument, Message};
use crate::msg;

impl Message {
    /// Text that no language changes, such as a name.
    pub fn verbatim(text: impl Into<Argument>) -> Self {
        msg!(verbatim, text = text.into())
    }

    /// This sentence, and then another.
    #[must_use]
    pub fn then(self, second: Self) -> Self {
        msg!(two_sentences, first = self, second)
    }
}

impl Argument {
    /// "Ana, Ben and Cy", or past `most` names "Ana, Ben and 7 more".
    pub fn some_of(names: &[impl AsRef<str>], most: usize) -> Self {
        Self::abridged(names, most, |count| msg!(list_rest_people, count))
    }

    /// The same for things, which some languages count with another word.
    pub fn some_things(things: &[impl AsRef<str>], most: usize) -> Self {
        Self::abridged(things, most, |count| msg!(list_rest, count))
    }

    fn abridged(names: &[impl AsRef<str>], most: usize, rest: fn(usize) -> Message) -> Self {
        // "And 1 more" would take as much room as the name.
        let shown = if names.len() > most + 1 { most } else { names.len() };
        let rest = (shown < names.len()).then(|| rest(names.len() - shown));
        names[..shown]
            .iter()
            .map(|name| Self::from(name.as_ref()))
            .chain(rest.map(Self::from))
            .collect()
    }
}
