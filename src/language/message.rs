//! A sentence that has not been put into words yet.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// An entry of the catalogue, with its arguments. [`msg!`](crate::msg) makes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    /// Its place in every catalogue.
    pub(super) id: u16,
    /// Its English pattern, compiled. So the words are fetched with the code that says them.
    pub(super) english: Cow<'static, str>,
    /// In the alphabetical order of their names.
    pub(super) arguments: Vec<Argument>,
}

/// What fills a gap in a message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// An amount. It gets the language's separators, and chooses a plural form.
    Number(u64),
    /// Text that is the same in every language, such as a name.
    Text(String),
    /// Chooses the variant `[yes]` or `[no]`.
    Flag(bool),
    /// Another message.
    Message(Message),
    /// "A, B and C". Its length chooses a plural form.
    All(Vec<Argument>),
    /// "A or B".
    Any(Vec<Argument>),
}

impl Argument {
    /// "cw or ccw".
    pub fn one_of(choices: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::Any(choices.into_iter().map(Into::into).collect())
    }
}

impl From<u64> for Argument {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<bool> for Argument {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl<T: Into<Argument>> FromIterator<T> for Argument {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::All(items.into_iter().map(Into::into).collect())
    }
}
