//! Which pastes stay out of a field.

use super::{Checker, Draft, Key};
use crate::class::import::typed::overflows;
use crate::language::{Message, msg};
use crate::limits;

/// Why `text` is not let into the field of `key`: it is long, and the field's `check` faults it.
/// A shorter one gets its message in the field, where it can be mended.
pub fn refusal_of_paste(
    key: &'static Key,
    text: &str,
    check: fn(&mut Checker<'_>),
) -> Option<Message> {
    if text.len() <= limits::PASTED_BYTES && !overflows(text) {
        return None;
    }
    let mut draft = Draft::default();
    draft.set(key, text);
    let mut form = Checker::new(&draft);
    check(&mut form);
    Some(msg!(paste_refused).then(form.findings.first_fault()?.clone()))
}
