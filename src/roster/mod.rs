//! Lists of names, as people type, paste and save them.
//!
//! [`typed`] is the Players field's rule, and the only part that the page carries.
//! The rest is the importer, which runs in a worker. Text and workbooks alike become
//! sheets of cells; a sheet with a known header has one reading, and any other may
//! have several, which the user chooses between.

mod address;
mod cell;
mod choices;
#[cfg(feature = "files")]
mod file;
mod first_names;
mod headed;
mod recipients;
mod refusal;
mod sheet;
mod tally;
mod text;
pub mod typed;
mod unheaded;
mod vocabulary;

#[cfg(feature = "files")]
pub use file::read_file;
pub use first_names::first_names;
pub use refusal::{Refusal, too_large};

use crate::limits;

/// What a paste or a file turned out to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    /// An ordinary typed list with nothing to skip: the paste can stand as it is.
    Plain,
    /// One list of names.
    Found(Found),
    /// Up to [`limits::SHEETS`] possible lists, then "Every cell is a name".
    /// Any that is over a limit is left out.
    Choose(Vec<Choice>),
}

/// A list of names, ready for the Players field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// Never empty. Written one a line, they come back from [`typed::names`] unchanged.
    pub names: Vec<String>,
    /// What was read and what was skipped, in a sentence or two.
    pub note: String,
}

/// One way to read an ambiguous table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Where the names come from: "Column B", "Every cell is a name".
    pub label: String,
    /// The list that this choice gives.
    pub found: Found,
}

/// Reads a paste: a list, a table or the recipients of an e-mail.
///
/// ```
/// use eeny::roster::{Reading, read_text};
///
/// let Ok(Reading::Found(found)) = read_text("Name\tMark\nAna\t7\nBen\t8") else { panic!() };
/// assert_eq!(found.names, ["Ana", "Ben"]);
/// assert_eq!(found.note, "Read 2 names from “Name”. Skipped a header.");
/// ```
pub fn read_text(text: &str) -> Result<Reading, Refusal> {
    if typed::is_plain(text) {
        return Ok(Reading::Plain);
    }
    if text.len() > limits::FILE_BYTES {
        return Err(Refusal::TooLarge);
    }
    match choices::read(&[text::to_sheet(text)?])? {
        Reading::Found(found) if stands_as_typed(&found.names, text) => Ok(Reading::Plain),
        reading => Ok(reading),
    }
}

/// A list of "Last, First" gets its note, because it could have been two names a line.
fn stands_as_typed(names: &[String], text: &str) -> bool {
    !tally::all_last_first(names) && names == typed::names(text)
}
