//! Lists that change at every step of play, of which most items stay as they were.

use std::sync::Arc;

use leptos::prelude::*;

/// Places are added this many at a time.
const BATCH: usize = 16;

/// A `row` for each of `items`, which is updated only when the item at its place changes.
pub fn rows<T: Clone + PartialEq + Send + Sync + 'static>(
    items: impl Fn() -> Vec<T> + 'static,
    row: fn(T) -> AnyView,
) -> AnyView {
    let (slots, count) = (StoredValue::new(Vec::<ArcRwSignal<Option<T>>>::new()), RwSignal::new(0));
    // A memo for each would be plainer, but all of them would have to be asked at every step.
    Effect::new(move || {
        let (items, mut slots) = (items(), slots.write_value());
        if items.len() > slots.len() {
            slots.resize_with(items.len().next_multiple_of(BATCH), ArcRwSignal::default);
            count.set(slots.len());
        }
        let mut items = items.into_iter();
        for slot in slots.iter() {
            let item = items.next();
            if *slot.read_untracked() != item {
                slot.set(item);
            }
        }
    });
    let draw = move |place: usize| {
        let slot = slots.read_value()[place].clone();
        (move || slot.get().map(row).into_any()).into_any()
    };
    places_from(0, count, Arc::new(draw))
}

/// Each batch ends with room for the next, so that a list grows without being drawn again.
fn places_from(
    first: usize,
    count: RwSignal<usize>,
    draw: Arc<dyn Fn(usize) -> AnyView + Send + Sync>,
) -> AnyView {
    let is_needed = Memo::new(move |_| count.get() > first);
    let batch = move || {
        let mut batch = Vec::new();
        if is_needed.get() {
            batch.extend((first..first + BATCH).map(&*draw));
            batch.push(places_from(first + BATCH, count, draw.clone()));
        }
        batch.into_any()
    };
    batch.into_any()
}
