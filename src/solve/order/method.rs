//! Chooses the method by the count.

use super::{compact, tree};

/// Compacting moves `k` people for each who leaves; the tree's cost does not depend on `k`.
const LARGEST_COMPACTED_COUNT: u64 = 128;

/// Hands `emit` the places `0..n` in leaving order, in batches that it may overwrite.
pub fn places(n: u32, k: u64, emit: &mut dyn FnMut(&mut [u32])) {
    if k <= LARGEST_COMPACTED_COUNT {
        compact::places(n, k as usize, emit);
    } else {
        tree::places(n, k, emit);
    }
}
