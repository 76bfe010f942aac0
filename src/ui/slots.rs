//! Lists that change at every step of play, of which most items stay as they were.

use std::hash::Hash;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::graph::ToAnySource;
use leptos::tachys::view::keyed::keyed;

use super::unsubscribe::unsubscribe_on_cleanup;

/// Slots are added this many at a time.
const BATCH: usize = 16;

/// A slot for each of `items`, drawn by `show`. A slot wakes only when the item at its place
/// changes, and one that is spare holds the default.
pub fn slots<T: Default + PartialEq + Send + Sync + 'static>(
    items: impl Fn() -> Vec<T> + 'static,
    show: impl Fn(ReadSignal<T>) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let (slots, count) = (StoredValue::new(Vec::<ArcRwSignal<T>>::new()), RwSignal::new(0));
    // A memo for each would be plainer, but all of them would have to be asked at every step.
    Effect::new(move || {
        let (items, mut slots) = (items(), slots.write_value());
        if items.len() > slots.len() {
            slots.resize_with(items.len().next_multiple_of(BATCH), ArcRwSignal::default);
            count.set(slots.len());
        }
        let mut items = items.into_iter();
        for slot in slots.iter() {
            let item = items.next().unwrap_or_default();
            if *slot.read_untracked() != item {
                slot.set(item);
            }
        }
    });
    let draw = move |place: usize| show(slots.read_value()[place].read_only().into());
    slots_from(0, count, Arc::new(draw))
}

/// Follows `slot` from a view that comes and goes while the slot stays.
pub fn visit<T: Send + Sync + 'static, U>(slot: ReadSignal<T>, look: impl FnOnce(&T) -> U) -> U {
    unsubscribe_on_cleanup(slot.to_any_source());
    slot.with(look)
}

/// A `row` for each of `items`, which is drawn again only when the item at its place changes.
pub fn rows<T: Clone + PartialEq + Send + Sync + 'static>(
    items: impl Fn() -> Vec<T> + 'static,
    row: fn(T) -> AnyView,
) -> AnyView {
    slots(
        move || items().into_iter().map(Some).collect(),
        move |slot| (move || slot.get().map(row).into_any()).into_any(),
    )
}

/// A `row` for each of `items`, which is left alone for as long as its item is among them.
/// It may read no signal: `For` would give it an owner, and remember each that there has ever been.
pub fn stills<T: Clone + Eq + Hash + Send + 'static>(
    items: impl Fn() -> Vec<T> + Send + 'static,
    row: impl Fn(T) -> AnyView + Copy + Send + 'static,
) -> impl IntoView {
    move || keyed(items(), T::clone, move |_, item| (drop, row(item)))
}

/// Each batch ends with room for the next, so that a list grows without being drawn again.
fn slots_from(
    first: usize,
    count: RwSignal<usize>,
    draw: Arc<dyn Fn(usize) -> AnyView + Send + Sync>,
) -> AnyView {
    let is_needed = Memo::new(move |_| count.get() > first);
    let batch = move || {
        let mut batch = Vec::new();
        if is_needed.get() {
            batch.extend((first..first + BATCH).map(&*draw));
            batch.push(slots_from(first + BATCH, count, draw.clone()));
        }
        batch.into_any()
    };
    batch.into_any()
}
