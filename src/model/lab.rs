//! Runs operations in the lab: at the end of its history, or from a step that the user chose.

use super::bookmark::Dropped;
use super::{Session, Tab};
use crate::form::Draft;
use crate::games::Page;
use crate::games::lab::{Op, PRESORT, VALUES, Value};
use crate::language::{Argument, Message, msg};
use crate::playback::Seek;
use crate::text::shortened;

/// A sentence names this many operations.
const MOST_NAMED: usize = 2;

/// The lab that the next operation follows on from, and the operations that it would drop.
fn base(session: &Session) -> (Draft, Vec<String>) {
    let mut draft = session.editor.draft().clone();
    let Some(chosen) = session.playback.chosen_position() else { return (draft, Vec::new()) };
    let presort = draft.get(PRESORT) == "1";
    // An operation that is under way counts as done.
    let Some(done) = chosen.at.reel.checked_sub(usize::from(presort)) else {
        // The list on the stage is not sorted yet, so the sort goes too.
        draft.set(PRESORT, "0");
        let later = ["sort".to_owned()].into_iter().chain(draft.history.drain(..)).collect();
        return (draft, later);
    };
    let later = draft.history.split_off(done);
    (draft, later)
}

fn named(operations: &[String]) -> Argument {
    let short: Vec<_> = operations.iter().map(|operation| shortened(operation, 20)).collect();
    Argument::some_things(&short, MOST_NAMED)
}

/// How long the list is that the next operation acts on.
pub fn length(session: &Session) -> usize {
    let (draft, _) = base(session);
    let loaded = Value::words(draft.get(VALUES)).len();
    Op::parse_history(&draft.history, loaded).map_or(loaded, |(_, len)| len)
}

/// What the latest change dropped; or else what the next operation would do, if that needs saying.
pub fn news(session: &Session) -> Option<Message> {
    if let Some(Dropped { operations, .. }) = &session.bookmark.dropped {
        return Some(msg!(lab_dropped, count = operations.len(), operations = named(operations)));
    }
    let (position, (draft, later)) = (session.playback.position()?, base(session));
    if !later.is_empty() {
        Some(msg!(lab_would_drop, count = later.len(), operations = named(&later)))
    } else if draft.history.is_empty() {
        Some(msg!(lab_what_to_try))
    } else {
        let is_waiting = position.at_start && !session.playback.is_playing();
        is_waiting.then(|| msg!(lab_history_waits, count = draft.history.len()))
    }
}

/// Whether [`undo`] has anything to bring back.
pub fn can_undo(session: &Session) -> bool {
    session.bookmark.dropped.is_some()
}

/// Brings back what the latest change dropped.
pub fn undo(session: &mut Session) {
    if let Some(Dropped { draft, place, .. }) = session.bookmark.dropped.take() {
        session.edit(|present| *present = draft);
        session.playback.seek(place);
    }
}

/// Whether the program is asking for its first values: after `q`, or while there is nothing at all.
pub fn can_begin(session: &Session) -> bool {
    let draft = session.editor.draft();
    match draft.history.last() {
        Some(last) => last == "quit" && session.playback.is_finished(),
        None => draft.get(VALUES).trim().is_empty(),
    }
}

/// Begins again, with other `values` or the same.
pub fn begin(session: &mut Session, values: Option<&str>) {
    let mut draft = session.editor.draft().clone();
    let dropped = std::mem::take(&mut draft.history);
    if let Some(values) = values {
        draft.set(VALUES, &Value::with_plain_numbers(values));
    }
    branch(session, draft, dropped);
}

/// Runs `op`, in the words of a link, and plays it if it is to be `watched`. If it is refused,
/// nothing changes.
pub fn run(session: &mut Session, op: &str, watched: bool) -> Result<(), Message> {
    let op = Value::with_plain_numbers(op.trim());
    session.playback.game().ok_or(msg!(lab_mend_first))?;
    Op::parse(&op, length(session))?;
    let (mut draft, dropped) = base(session);
    draft.history.push(op);
    if let Some(why) = Page::Lab.builder()(&draft).findings.first_fault() {
        return Err(why.clone());
    }
    branch(session, draft, dropped);
    if watched || session.playback.tab() == Tab::Pointers {
        session.playback.seek(Seek::Into(usize::MAX));
        session.playback.play_briskly();
    } else {
        session.playback.seek(Seek::End);
    }
    Ok(())
}

/// Changes the lab for `draft`, which lacks some `operations` of its history.
fn branch(session: &mut Session, draft: Draft, operations: Vec<String>) {
    if operations.is_empty() {
        return session.edit(|present| *present = draft);
    }
    let place = session.playback.position().map_or(Seek::End, |at| Seek::Notch(at.notch));
    let dropped = Dropped { draft: session.editor.draft().clone(), place, operations };
    // It gets its own place in the browser's history too, so that Back finds the old one.
    session.go_to(Page::Lab, draft);
    session.bookmark.dropped = Some(dropped);
}
