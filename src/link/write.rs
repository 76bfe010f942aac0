//! From a form to its link.

use super::{At, View, standings};
use crate::form::{CLASS, Draft, Kind};
use crate::games::Page;
use crate::number;
use crate::record::Record;

/// The newest version that this release reads and writes.
pub(super) const VERSION: u64 = 2;

/// The address of `page` with no game in it.
pub fn bare(page: Page) -> String {
    format!("#/{}", page.spec().path)
}

/// The part of the address from `#` on, for a valid `draft`. It is of version 1 unless a release
/// that knows only that would play another game.
pub fn write(page: Page, draft: &Draft) -> String {
    write_viewed(page, draft, None, View::default())
}

/// The same, to be shown as `view` says, and `at` some other place than the usual one.
pub fn write_viewed(page: Page, draft: &Draft, at: Option<At>, view: View) -> String {
    let (mut players, mut settings) = (Record::default(), settings(page, draft));
    let mut is_new = (page.spec().outgrows_version_1)(draft);
    if page.spec().has_players {
        if !draft.is_default(CLASS) {
            players.push(CLASS.name, draft.get(CLASS));
        }
        draft.roster().write(&mut players);
        standings::write(draft, &mut players);
        is_new |= standings::KEYS.iter().chain([&CLASS.name]).any(|key| players.get(key).is_some());
    }
    is_new |= page.spec().keys.iter().any(|key| key.since > 1 && settings.get(key.name).is_some());
    // A history opens as its author left it, ready for the next entry.
    match at.unwrap_or(if draft.history.is_empty() { At::Start } else { At::End }) {
        At::Start => {}
        At::Round(round) => settings.push_number("at", round),
        At::End => settings.push("at", "end"),
        At::Result => settings.push("at", "result"),
    }
    is_new |= at == Some(At::Result);
    // An older release would show the code that this hides.
    is_new |= view != View::default();
    view.write(&mut settings);
    let mut record = Record::default();
    record.push_number("v", if is_new { VERSION } else { 1 });
    format!("{}?{}&end", bare(page), record.then(players).then(settings))
}

/// The keys of `page` that say something, without its players.
pub fn settings(page: Page, draft: &Draft) -> Record {
    let mut record = Record::default();
    for &key in page.spec().keys {
        let text = draft.get(key);
        if key.kind == Kind::History {
            record.push_all(key.name, &draft.history);
        } else if key.essential || draft.uses(key) && !draft.is_default(key) {
            let number = number::whole(text).filter(|_| key.kind == Kind::Number);
            if number.is_some() || key.kind == Kind::Text || !text.trim().is_empty() {
                record.push(
                    key.name,
                    &number.map_or_else(|| text.into(), |number| number.to_string()),
                );
            }
        }
    }
    record
}
