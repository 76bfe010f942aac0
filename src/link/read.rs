//! From a link to its form.

use super::write::VERSION;
use super::{At, View, standings, strays, view};
use crate::class::Roster;
use crate::form::{CLASS, Draft, Kind, PLAYERS, SEED};
use crate::games::Page;
use crate::language::{Argument, Message, msg};
use crate::number;
use crate::record::Record;

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// Its page, or the first if it names none.
    pub page: Page,
    /// The form, as far as it could be read.
    pub draft: Draft,
    /// Whether the link names a page and nothing else.
    pub bare: bool,
    /// Where it opens.
    pub at: At,
    /// How it is shown.
    pub view: View,
    /// A key that it has and its page does not.
    pub unknown_key: Option<String>,
    /// Why it must not be played, as far as that shows without checking the form.
    pub fault: Option<Message>,
    /// Whether it names a class, and has no players to play in its place.
    pub needs_its_class: bool,
    /// Whether its players are a number.
    pub(super) numbered: bool,
}

/// The page that `hash` would open, without reading the rest of it.
pub fn page_of(hash: &str) -> Page {
    page_at(halves(hash).0).unwrap_or(Page::ALL[0])
}

/// Its path and its query.
fn halves(hash: &str) -> (&str, &str) {
    let hash = strays::unstuck(hash);
    let (path, query) = hash.split_once(['?']).unwrap_or((hash, ""));
    (path.trim_matches(['#', '/']), query)
}

fn page_at(path: &str) -> Option<Page> {
    Page::ALL.iter().copied().find(|page| page.spec().path == path)
}

/// Reads the part of an address from `#` on. A fair game that opens past its start, and has no
/// seed, gets `new_seed`.
pub fn read(hash: &str, new_seed: u64) -> Link {
    let (path, query) = halves(hash);
    let page = page_at(path);
    let mut link = Link {
        page: page.unwrap_or(Page::ALL[0]),
        draft: Draft::default(),
        bare: true,
        at: At::Start,
        view: View::default(),
        unknown_key: None,
        fault: None,
        needs_its_class: false,
        numbered: false,
    };
    let record = Record::parse(query);
    let version = record.get("v").map(number::whole);
    let filled = link.fill(&record, version.flatten().unwrap_or(VERSION));
    let is_fair = link.page.spec().is_fair(&link.draft);
    if is_fair && link.at != At::Start && link.draft.is_default(SEED) {
        link.draft.set(SEED, &new_seed.to_string());
    }
    let is_cut = version.is_some() && record.get("end").is_none();
    link.view.is_cut |= is_cut;
    link.unknown_key = strays::unknown_key(link.page.spec(), &record).map(String::from);
    link.fault = if is_cut {
        Some(msg!(link_cut_short))
    } else if version > Some(Some(VERSION)) {
        Some(msg!(link_newer))
    } else if version.is_some_and(|version| version < Some(1)) {
        Some(bad("v", msg!(choice_range, choices = Argument::one_of(1..=VERSION))))
    } else if page.is_none() && !path.is_empty() {
        let pages = Argument::one_of(Page::ALL.iter().map(|page| page.spec().path));
        Some(msg!(link_no_page, pages))
    } else {
        filled.and_then(|()| link.verify(&record, query)).err()
    };
    link
}

/// The message for a link whose `key` is at fault.
pub(super) fn bad(key: &str, why: Message) -> Message {
    msg!(link_bad_key, key).then(why)
}

impl Link {
    /// Keys that its `version` did not have are ignored, as they were then.
    fn fill(&mut self, record: &Record, version: u64) -> Result<(), Message> {
        let view = View::read(record);
        // Even a link that is at fault keeps its code hidden.
        self.view = view.clone().unwrap_or_default();
        let spec = self.page.spec();
        let mut single = Vec::new();
        let class = spec.has_players.then_some(&CLASS);
        for &key in spec.keys.iter().chain(class).filter(|key| key.since <= version) {
            if key.kind == Kind::History {
                self.draft.history = record.all(key.name);
            } else if let Some(text) = record.get(key.name) {
                self.draft.set(key, text);
                single.push(key.name);
            }
        }
        self.draft.replay = single.contains(&SEED.name);
        let (named, numbered) = (record.get("p").is_some(), record.get("n").is_some());
        if spec.has_players && (named || numbered) {
            self.draft.set_roster(Roster::read(record));
        }
        if spec.has_players
            && version > 1
            && standings::KEYS.iter().any(|key| record.get(key).is_some())
            && let Ok(everyone) = self.draft.roster().players()
        {
            self.draft.standings =
                standings::read(record, everyone.count()).map_err(|(key, why)| bad(key, why))?;
            single.extend(standings::KEYS);
            self.draft.replay = true;
        }
        self.bare = !named && self.draft.history.is_empty();
        for name in single.into_iter().chain(["v", "n", "at"]) {
            match record.all(name).len() {
                0 => {}
                1 => self.bare = false,
                _ => return Err(bad(name, msg!(link_key_twice))),
            }
        }
        if named && numbered {
            return Err(bad("p", msg!(link_names_and_number)));
        }
        if named && spec.keys.iter().any(|key| key.name == "n") {
            return Err(bad("p", msg!(link_takes_a_number, page = (spec.title)())));
        }
        if let Some(key) = view::KEYS.into_iter().find(|key| record.all(key).len() > 1) {
            return Err(bad(key, msg!(link_key_twice)));
        }
        self.bare &= view.map_err(|(key, why)| bad(key, why))?.step.is_none();
        self.numbered = numbered;
        self.needs_its_class = !named && !numbered && !self.draft.is_default(CLASS);
        self.at = match record.get("at") {
            None => At::Start,
            Some("end") => At::End,
            Some("result") if version > 1 => At::Result,
            Some(round) => {
                At::Round(number::whole(round).ok_or_else(|| bad("at", msg!(link_not_a_round)))?)
            }
        };
        Ok(())
    }

    fn verify(&self, record: &Record, query: &str) -> Result<(), Message> {
        if self.page.spec().keys.contains(&SEED) && record.get(SEED.name) == Some("") {
            return Err(bad(SEED.name, msg!(link_key_empty)));
        }
        // Decoding puts U+FFFD for bytes that are not UTF-8.
        let is_meant = query.as_bytes().windows(9).any(|bytes| bytes == b"%EF%BF%BD");
        if !is_meant && !query.contains(['\u{fffd}']) {
            for key in [PLAYERS].iter().chain(self.page.spec().keys) {
                if record.all(key.name).iter().any(|text| text.contains(['\u{fffd}'])) {
                    return Err(bad(key.name, msg!(link_key_damaged)));
                }
            }
        }
        Ok(())
    }
}
