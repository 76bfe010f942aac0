//! Which of a diagram's sprites stand for which node, from one moment to the next.

use crate::list::NodeId;

/// The node that a few sprites stand for, and the place of its cell.
pub type Slot = Option<(NodeId, usize)>;

/// A slot, out of `count`, for each node that is `shown`.
///
/// A node keeps the slot that it had `before`, so that it glides. One that comes into view takes
/// over from the one that left its cell, so that a leap along a long list changes only text.
pub fn assign_slots(shown: &[(NodeId, usize)], before: &[Slot], count: usize) -> Vec<Slot> {
    let mut slots = vec![None; count];
    let mut waiting = shown.to_vec();
    let claims: [fn(Slot, (NodeId, usize)) -> bool; 4] = [
        |was, (node, _)| was.is_some_and(|(held, _)| held == node),
        |was, (_, cell)| was.is_some_and(|(_, left)| left == cell),
        |was, _| was.is_none(),
        |_, _| true,
    ];
    for has_claim in claims {
        waiting.retain(|&node| {
            let was = |slot: usize| before.get(slot).copied().flatten();
            let free = (0..count).find(|&slot| slots[slot].is_none() && has_claim(was(slot), node));
            free.inspect(|&slot| slots[slot] = Some(node)).is_none()
        });
    }
    slots
}
