//! Gathers names within the limits, and accounts for whatever is left out.

use std::collections::HashSet;

use super::first_names::given_name;
use super::typed::{self, is_comma, is_separator};
use super::{Found, Refusal, address};
use crate::limits;
use crate::words::grouped;

/// One way to read a sheet: its label, and what it gives.
pub type Candidate = (String, Result<Found, Refusal>);

/// A list in the making.
#[derive(Default)]
pub struct Tally {
    pub titles: usize,
    pub headers: usize,
    pub other_rows: usize,
    pub other_cells: usize,
    /// Whether an address is one person's whatever name it comes with, as in a meeting report.
    /// Elsewhere a brother and sister may share a parent's, so the given name must match too.
    pub addresses_are_personal: bool,
    names: Vec<String>,
    people: HashSet<(String, String)>,
    repeats: usize,
    bare_addresses: usize,
}

impl Tally {
    /// Adds the name in `cell`, unless it is empty or its owner has been seen at this `address`.
    pub fn add(&mut self, cell: &str, address: Option<&str>) -> Result<(), Refusal> {
        let name = address::remove_all(cell);
        if name.is_empty() {
            self.skip(address);
        } else if address.is_some_and(|address| !self.is_newcomer(&name, address)) {
            self.repeats += 1;
        } else if name.chars().count() > limits::NAME_CHARS {
            let place = self.names.len() + 1;
            return Err(Refusal::NameTooLong { place });
        } else if self.names.len() == limits::PLAYERS {
            return Err(Refusal::TooManyNames);
        } else {
            self.names.push(name);
        }
        Ok(())
    }

    /// Counts a row that has no name.
    pub fn skip(&mut self, address: Option<&str>) {
        match address {
            Some(_) => self.bare_addresses += 1,
            None => self.other_rows += 1,
        }
    }

    fn is_newcomer(&mut self, name: &str, address: &str) -> bool {
        let given = if self.addresses_are_personal { "" } else { given_name(name) };
        self.people.insert((address.to_lowercase(), given.to_lowercase()))
    }

    /// The list and its note. `source` is where the names were, if that is worth saying.
    pub fn finish(mut self, source: Option<&str>) -> Result<Found, Refusal> {
        make_typeable(&mut self.names);
        let read = match count(self.names.len(), "1 name", "names") {
            Some(read) => read,
            None if self.bare_addresses > 0 => return Err(Refusal::OnlyAddresses),
            None => return Err(Refusal::NoNames),
        };
        let mut note = match source {
            Some(source) => format!("Read {read} from {source}."),
            None if all_last_first(&self.names) => {
                format!("Read {read} written as “Last, First”.")
            }
            None => format!("Read {read}."),
        };
        let skipped = [
            count(self.titles, "a title", "title rows"),
            count(self.headers, "a header", "headers"),
            count(self.bare_addresses, "an address with no name", "addresses with no name"),
            count(self.other_rows, "1 other row", "other rows"),
            count(self.other_cells, "1 other cell", "other cells"),
        ];
        if let Some(skipped) = in_prose(skipped.into_iter().flatten().collect()) {
            note += &format!(" Skipped {skipped}.");
        }
        if let Some(repeats) = count(self.repeats, "1 repeat", "repeats") {
            note += &format!(" Merged {repeats} with the same e-mail address.");
        }
        Ok(Found { names: self.names, note })
    }
}

pub fn all_last_first(names: &[String]) -> bool {
    names.iter().all(|name| name.contains(is_comma))
}

/// "A", "A and B", "A, B and C".
pub fn in_prose(mut items: Vec<String>) -> Option<String> {
    let last = items.pop()?;
    Some(if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) })
}

/// The start of a cell, fit to show in a label or a note.
pub fn quoted(cell: &str) -> String {
    const SHOWN_CHARS: usize = 40;
    let text = address::remove_all(cell);
    match text.char_indices().nth(SHOWN_CHARS) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}

fn count(number: usize, one: &str, many: &str) -> Option<String> {
    match number {
        0 => None,
        1 => Some(one.to_owned()),
        _ => Some(format!("{} {many}", grouped(number))),
    }
}

/// Turns separators into spaces where the Players field would split a name at them.
/// A name's first comma is the last to go.
fn make_typeable(names: &mut Vec<String>) {
    for keep_a_comma in [true, false] {
        if *names == typed::names(&names.join("\n")) {
            return;
        }
        for name in names.iter_mut() {
            let comma = name.char_indices().find(|&(_, c)| keep_a_comma && is_comma(c));
            let kept = comma.map(|(at, _)| at);
            let spaced = |(at, c)| {
                if is_separator(c) && Some(at) != kept { ' ' } else { c }
            };
            let text: String = name.char_indices().map(spaced).collect();
            *name = address::remove_all(&text);
        }
        names.retain(|name| !name.is_empty());
    }
}
