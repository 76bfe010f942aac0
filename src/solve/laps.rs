//! Follows a few people through the game, forwards or backwards, a lap at a time.
//!
//! Until the count wraps, those who leave are at places `k - 1`, `2k - 1` and so on, so one
//! division tells what a whole lap does to anyone's place. Once the circle is smaller than `k`,
//! every round wraps, and rounds are taken singly.

use super::meter::{Meter, Progress};

/// The place that leaves next from a circle of `size`.
pub fn next_out(size: u64, k: u64) -> u64 {
    if k <= size { k - 1 } else { (k - 1) % size }
}

/// Turns `places` in the circle of `size` into the places that those people had when it held `n`.
pub fn rewind(places: &mut [u64], mut size: u64, n: u64, k: u64, progress: Progress<'_>) {
    // Those who count without leaving, in one round.
    let spared = k - 1;
    if spared == 0 {
        places.iter_mut().for_each(|place| *place += n - size);
        return;
    }

    let mut meter = Meter::new(k, size, n, progress);
    while size < n.min(spared) {
        size += 1;
        let starter = k % size;
        for place in places.iter_mut() {
            *place = wrap(*place + starter, size);
        }
        meter.step(size);
    }
    while size < n {
        let rounds = (size / spared).min(n - size);
        // The lap stopped short of these, which is why they now come first.
        let unreached = size - rounds * spared;
        for place in places.iter_mut() {
            *place = match place.checked_sub(unreached) {
                Some(reached) => reached + reached / spared,
                None => *place + rounds * k,
            };
        }
        size += rounds;
        meter.step(size);
    }
}

/// The round in which `place` leaves a circle of `n`.
pub fn round_of(mut place: u64, n: u64, k: u64, progress: Progress<'_>) -> u64 {
    let mut meter = Meter::new(k, n, 1, progress);
    let mut size = n;
    while size >= k {
        let (rounds, unreached) = (size / k, size % k);
        let (gone_before, count) = (place / k, place % k + 1);
        if count == k {
            return n - size + gone_before + 1;
        }
        place =
            if gone_before < rounds { unreached + place - gone_before } else { place - rounds * k };
        size -= rounds;
        meter.step(size);
    }
    loop {
        let out = next_out(size, k);
        if place == out {
            return n - size + 1;
        }
        place = wrap(place + (size - out - 1), size);
        size -= 1;
        meter.step(size);
    }
}

/// `place % size` for a `place` below `2 * size`, without a division or an unpredictable branch.
pub fn wrap(place: u64, size: u64) -> u64 {
    place.min(place.wrapping_sub(size))
}
