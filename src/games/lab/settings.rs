//! Its form, and what that comes to.

use super::{Op, Value};
use crate::form::{Checker, Key, Tone};
use crate::language::msg;
use crate::limits;
use crate::list::Shape;

/// What the list is loaded with.
pub const VALUES: &Key = &Key::text("values", "").essential();
/// Whether its ends point at each other.
pub const CIRCULAR: &Key = &Key::number("circular", "0");
/// Whether it is sorted after loading.
pub const PRESORT: &Key = &Key::number("presort", "1");
/// What has been done to it.
pub const OPERATIONS: &Key = &Key::history("op");

/// A lab's first values and its history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// What the list is loaded with.
    pub values: Vec<Value>,
    /// Open or circular.
    pub shape: Shape,
    /// Whether it is sorted once after loading, as the assignment does.
    pub presort: bool,
    /// The operations, each of which fits the list as it then is.
    pub ops: Vec<Op>,
}

/// The settings of a form.
pub fn check(form: &mut Checker<'_>) -> Option<Settings> {
    let (circular, presort) = (form.flag(CIRCULAR), form.flag(PRESORT));
    let words = Value::words(form.draft.get(VALUES));
    form.note(VALUES, Tone::Summary, msg!(count_values, count = words.len()));
    if words.len() > limits::PLAYERS {
        return form.fault(VALUES, msg!(lab_full, most = limits::PLAYERS));
    }
    let values: Vec<_> = form.accept(VALUES, words.into_iter().map(Value::of_word).collect())?;
    let (ops, _) = form.accept(OPERATIONS, Op::parse_history(&form.draft.history, values.len()))?;
    let shape = if circular? { Shape::Circular } else { Shape::Open };
    Some(Settings { values, shape, presort: presort?, ops })
}
