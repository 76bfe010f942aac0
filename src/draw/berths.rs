//! Which of a diagram's sprites stand for which node, from one moment to the next.

use crate::list::NodeId;

/// A node, and the place of its cell.
type Shown = (NodeId, usize);

/// A few sprites, by the node that they stand for.
pub type Berth = Option<Shown>;

/// A berth, out of `count`, for each node that is `shown`.
///
/// A node keeps the berth that it had `before`, so that it glides. One that comes into view takes
/// over from the one that left its cell, so that a leap along a long list changes only text.
pub fn assign_berths(shown: &[Shown], before: &[Berth], count: usize) -> Vec<Berth> {
    let mut berths = vec![None; count];
    let mut waiting = shown.to_vec();
    let claims: [fn(Berth, Shown) -> bool; 4] = [
        |was, (node, _)| was.is_some_and(|(held, _)| held == node),
        |was, (_, cell)| was.is_some_and(|(_, left)| left == cell),
        |was, _| was.is_none(),
        |_, _| true,
    ];
    for has_claim in claims {
        waiting.retain(|&node| {
            let was = |berth: usize| before.get(berth).copied().flatten();
            let free =
                (0..count).find(|&berth| berths[berth].is_none() && has_claim(was(berth), node));
            free.inspect(|&berth| berths[berth] = Some(node)).is_none()
        });
    }
    berths
}
