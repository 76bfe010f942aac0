//! The order for a large count: a bit for each place, under a wide tree of head counts.
//!
//! Each leaver's *rank*, the number of people still seated at lower places, follows from `n` and
//! `k` alone. So a whole batch of ranks can descend the tree together, two levels at a time. Every
//! node still sees its visitors in order, but their cache misses overlap instead of queueing.

use wide::i32x8;

use super::batch::BATCH;
use super::word;
use crate::solve::laps::{next_out, wrap};

const CHILDREN: usize = 8;

/// For each child, how many people are seated under the children before it.
type Node = i32x8;

/// See [`super::places`].
pub fn places(n: u32, k: u64, emit: &mut dyn FnMut(&mut [u32])) {
    let mut tree = Tree::with_room_for(n);
    let mut batch = [0; BATCH];
    let (mut size, mut rank) = (u64::from(n), 0);
    while size > 0 {
        let batch = &mut batch[..BATCH.min(size as usize)];
        for slot in batch.iter_mut() {
            rank = wrap(rank + next_out(size, k), size);
            *slot = rank as u32;
            size -= 1;
        }
        tree.remove(batch);
        emit(batch);
    }
}

/// The places that are still taken.
struct Tree {
    /// From the root down. The children of the last level are `words`.
    levels: Vec<Vec<Node>>,
    words: Vec<u64>,
}

impl Tree {
    /// Every place starts out taken, even the spare ones past `n`: no rank ever reaches those.
    fn with_room_for(n: u32) -> Self {
        let mut levels = Vec::new();
        let mut span = u64::BITS;
        while span < n {
            let full = Node::from_array(std::array::from_fn(|child| (child as u32 * span) as i32));
            span *= CHILDREN as u32;
            levels.insert(0, vec![full; n.div_ceil(span) as usize]);
        }
        let words = vec![u64::MAX; n.div_ceil(u64::BITS) as usize];
        Self { levels, words }
    }

    /// Removes the person of each rank in turn, and overwrites the rank with their place.
    fn remove(&mut self, ranks: &mut [u32]) {
        let mut indexes = [0; BATCH];
        // Each visitor to a node waits for the one before. A second level fills that time.
        let (root, pairs) = self.levels.as_rchunks_mut();
        for level in root {
            for (rank, index) in ranks.iter_mut().zip(&mut indexes) {
                (*rank, *index) = descend(level, (*rank, *index));
            }
        }
        for [upper, lower] in pairs {
            let (upper, lower) = (upper.as_mut_slice(), lower.as_mut_slice());
            for (rank, index) in ranks.iter_mut().zip(&mut indexes) {
                (*rank, *index) = descend(lower, descend(upper, (*rank, *index)));
            }
        }
        for (rank, index) in ranks.iter_mut().zip(indexes) {
            let bit = word::select(self.words[index], *rank);
            self.words[index] ^= 1 << bit;
            *rank = index as u32 * u64::BITS + bit;
        }
    }
}

/// Takes `rank` out of the counts of the node at `index`, and returns the same two for the child
/// that holds it. Nothing here branches, since which child it is cannot be predicted.
fn descend(level: &mut [Node], (rank, index): (u32, usize)) -> (u32, usize) {
    let node = &mut level[index];
    let is_later = node.simd_gt(Node::splat(rank as i32));
    let child = (CHILDREN - 1 - is_later.to_bitmask().count_ones() as usize) % CHILDREN;
    let before = node.as_array()[child] as u32;
    // True is -1.
    *node += is_later;
    (rank - before, index * CHILDREN + child)
}
