//! The one door for links. Nothing is repaired on the way in: that could change who wins.

use super::{Draft, Key, Note, Page, Roll, number};
use crate::record::Record;

/// The version that this release writes, and the newest that it reads.
const VERSION: u64 = 1;

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The form, as far as it could be read.
    pub draft: Draft,
    /// Whether the link names a page and nothing else.
    pub bare: bool,
    /// Where it opens.
    pub at: At,
    /// Why it must not be played, as far as that shows without checking the form.
    pub fault: Option<String>,
    /// Whether its players are a number.
    numbered: bool,
}

/// Where a link opens, paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum At {
    /// Before the first round.
    Start,
    /// After this round.
    Round(u64),
    /// After the last.
    End,
}

/// The part of the address from `#` on, for a valid `draft`.
pub fn write(draft: &Draft) -> String {
    let mut record = Record::default().with("v", &VERSION.to_string());
    if draft.page.has_names() {
        draft.present().write(&mut record);
    }
    for &key in draft.page.keys() {
        let text = draft.get(key);
        let essential = matches!(key, Key::N | Key::K | Key::Rhyme | Key::Rounds | Key::Values);
        if essential || draft.uses(key) && text != key.if_absent() {
            let is_text = matches!(key, Key::Rhyme | Key::Lang | Key::Values);
            let plain = number::whole(text).filter(|_| !is_text).map(|number| number.to_string());
            record.push(key.name(), plain.as_deref().unwrap_or(text));
        }
    }
    record.push_all(Key::Op.name(), &draft.ops);
    // A lab opens as its author left it, ready for the next operation.
    if !draft.ops.is_empty() {
        record.push("at", "end");
    }
    format!("#/{}?{record}&end", draft.page.path())
}

/// Reads the part of an address from `#` on. A game of goose without a seed gets `new_seed`.
pub fn read(hash: &str, new_seed: u64) -> Link {
    let (path, query) = hash.split_once(['?']).unwrap_or((hash, ""));
    let path = path.trim_matches(['#', '/']);
    let page = Page::ALL.into_iter().find(|page| page.path() == path);
    let mut link = Link {
        draft: Draft::new(page.unwrap_or(Page::Rhyme)),
        bare: true,
        at: At::Start,
        fault: None,
        numbered: false,
    };
    if page == Some(Page::Goose) {
        link.draft.set(Key::Seed, &new_seed.to_string());
    }
    let record = Record::parse(query);
    let filled = link.fill(&record);
    let version = record.get("v").map(number::whole);
    link.fault = if version.is_some() && record.get("end").is_none() {
        Some("This link was cut short, so it is not the whole game. Ask for it again.".into())
    } else if version > Some(Some(VERSION)) {
        Some("This link is from a newer Eeny. Reload the page to get it.".into())
    } else if version.is_some_and(|version| version != Some(VERSION)) {
        Some(bad("v", "It must be 1."))
    } else if page.is_none() && !path.is_empty() {
        Some("This link names no page of Eeny: rhyme, josephus, goose or list.".into())
    } else {
        filled.and_then(|()| link.verify(&record, query)).err()
    };
    link
}

/// The message for a link whose `key` is at fault.
pub fn bad(key: &str, why: &str) -> String {
    format!("This link has a bad “{key}”. {why}")
}

impl Link {
    /// The message for a fault that checking the form has found.
    pub fn blame(&self, note: &Note) -> String {
        let numbered = note.key == Key::Players && self.numbered;
        bad(if numbered { "n" } else { note.key.name() }, &note.text)
    }

    /// Forms that would show each field which this one sets but hides. A form forgives a fault in
    /// a hidden field, but a link's author would want to know.
    pub fn hidden_fields(&self) -> Vec<Draft> {
        let mut variants = Vec::new();
        for (key, pick) in [(Key::Keep, "last"), (Key::Teams, "teams")] {
            if !self.draft.uses(key) && self.draft.get(key) != key.if_absent() {
                let mut variant = self.draft.clone();
                variant.set(Key::Pick, pick);
                variants.push(variant);
            }
        }
        variants
    }

    fn fill(&mut self, record: &Record) -> Result<(), String> {
        let page = self.draft.page;
        for &key in page.keys() {
            if let Some(text) = record.get(key.name()) {
                self.draft.set(key, text);
            }
        }
        self.draft.replay = page.keys().contains(&Key::Seed) && record.get("seed").is_some();
        if page == Page::Lab {
            self.draft.ops = record.all("op");
        }
        let (named, numbered) = (record.get("p").is_some(), record.get("n").is_some());
        if page.has_names() && (named || numbered) {
            self.draft.set_roll(Roll::read(record));
        }
        self.bare = !named && self.draft.ops.is_empty();
        for name in page.keys().iter().map(|key| key.name()).chain(["v", "n", "at"]) {
            match record.all(name).len() {
                0 => {}
                1 => self.bare = false,
                _ => return Err(bad(name, "It is given twice.")),
            }
        }
        if named && numbered {
            return Err(bad("p", "It cannot stand together with “n”."));
        }
        if named && page == Page::Josephus {
            return Err(bad("p", "The Josephus page takes a number of players, “n”."));
        }
        self.numbered = numbered;
        self.at = match record.get("at") {
            None => At::Start,
            Some("end") => At::End,
            Some(round) => At::Round(
                number::whole(round).ok_or_else(|| bad("at", "It must be a round, or end."))?,
            ),
        };
        Ok(())
    }

    fn verify(&self, record: &Record, query: &str) -> Result<(), String> {
        if self.draft.replay && self.draft.get(Key::Seed).is_empty() {
            return Err(bad("seed", "It is empty."));
        }
        // Decoding puts U+FFFD for bytes that are not UTF-8.
        let is_meant = query.as_bytes().windows(9).any(|bytes| bytes == b"%EF%BF%BD");
        if !is_meant && !query.contains(['\u{fffd}']) {
            for name in ["p", "rhyme", "values", "op"] {
                if record.all(name).iter().any(|text| text.contains(['\u{fffd}'])) {
                    return Err(bad(name, "Its text is damaged."));
                }
            }
        }
        Ok(())
    }
}
