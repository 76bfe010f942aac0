//! How much of the order either method hands over at once.

/// Places handed over at a time: few enough to stay in the fastest cache.
pub const BATCH: usize = 512;
