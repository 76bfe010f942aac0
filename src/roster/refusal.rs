//! Why a paste or a file was not read, and what to do about it.

use std::fmt;

use crate::limits;
use crate::words::grouped;

const COPY_THE_NAMES: &str = "Copy just the names and paste them here.";
const MB: usize = 1_000_000;

/// The message of [`Refusal::TooLarge`], which the page gives without waking a worker.
pub fn too_large() -> String {
    format!("That is over the limit of {} MB. {COPY_THE_NAMES}", limits::FILE_BYTES / MB)
}

/// Why no names were read. Its message quotes nothing from the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Over [`limits::FILE_BYTES`].
    TooLarge,
    /// Over [`limits::UNPACKED_BYTES`].
    UnpacksTooLarge,
    /// Over [`limits::SHEETS`].
    TooManySheets,
    /// Over [`limits::PLAYERS`].
    TooManyNames,
    /// A name is over [`limits::NAME_CHARS`].
    NameTooLong {
        /// Its place among the names, from 1.
        place: usize,
    },
    /// Nothing in it looks like a name.
    NoNames,
    /// It has e-mail addresses, and no names beside them.
    OnlyAddresses,
    /// A quoted cell runs on into the rows below it.
    UnclosedQuote {
        /// The line that it starts on, from 1.
        line: u64,
    },
    /// Neither a workbook nor well-formed Unicode text.
    NotText,
    /// A damaged or locked workbook, or some other kind of document.
    NotAWorkbook,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str(&too_large()),
            Self::UnpacksTooLarge => write!(
                f,
                "That workbook unpacks to more than the limit of {} MB. {COPY_THE_NAMES}",
                limits::UNPACKED_BYTES / MB
            ),
            Self::TooManySheets => write!(
                f,
                "That workbook has more than the limit of {} sheets. {COPY_THE_NAMES}",
                limits::SHEETS
            ),
            Self::TooManyNames => write!(
                f,
                "That list has more than the limit of {} names. Split it into shorter lists.",
                grouped(limits::PLAYERS)
            ),
            Self::NameTooLong { place } => write!(
                f,
                "Name number {place} is longer than the limit of {} characters. \
                 Shorten it, or put each name on its own line.",
                limits::NAME_CHARS
            ),
            Self::NoNames => {
                f.write_str("No names were found. Put one name on each line and try again.")
            }
            Self::OnlyAddresses => f.write_str(
                "That list has e-mail addresses but no names. Add the names and try again.",
            ),
            Self::UnclosedQuote { line } => write!(
                f,
                "A quotation mark on line {line} is never closed. Close or remove it and try again."
            ),
            Self::NotText => f.write_str(
                "That file is not UTF-8 text or a workbook. \
                 Save it as “CSV UTF-8” or xlsx, or copy the names and paste them here.",
            ),
            Self::NotAWorkbook => f.write_str(
                "That file is damaged, has a password, or is not a spreadsheet. \
                 Save it as xlsx with no password, or copy the names and paste them here.",
            ),
        }
    }
}

impl std::error::Error for Refusal {}
