//! The solver's whole order beside a textbook Fenwick tree, in one wasm module for `order.ts`.
//!
//! Both fold their order into a checksum, so that neither is optimised away and they can be compared.

use eeny::{direction::Direction, solve::Circle};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

/// The checksum of the order that Eeny's solver gives.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn solver(n: u32, k: u32) -> u32 {
    let circle = Circle { n: n.into(), k: k.into(), start: 1, direction: Direction::Clockwise };
    let mut checksum = 0;
    circle.order(&mut |seats| checksum = seats.iter().copied().fold(checksum, mix));
    checksum
}

/// The checksum of the order that a Fenwick tree gives.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn fenwick(n: u32, k: u32) -> u32 {
    let mut seated = Fenwick::of_ones(n);
    let (mut checksum, mut rank) = (0, 0);
    for size in (1..=n).rev() {
        rank = (rank + k - 1) % size;
        checksum = mix(checksum, seated.remove(rank) as u32);
    }
    checksum
}

fn mix(checksum: u32, seat: u32) -> u32 {
    checksum.wrapping_mul(31).wrapping_add(seat)
}

/// Partial sums of a row of ones and zeros, indexed from 1.
struct Fenwick(Vec<u32>);

impl Fenwick {
    fn of_ones(n: u32) -> Self {
        Self((0..=n).map(|index| index & index.wrapping_neg()).collect())
    }

    /// Clears the one that has `rank` ones before it, and returns its index. Updating the sums
    /// during the binary descent is faster than the usual second pass, so it is the fairer rival.
    fn remove(&mut self, mut rank: u32) -> usize {
        let mut index = 0;
        let mut step = self.0.len().next_power_of_two() / 2;
        while step > 0 {
            if let Some(sum) = self.0.get_mut(index + step) {
                if *sum <= rank {
                    rank -= *sum;
                    index += step;
                } else {
                    *sum -= 1;
                }
            }
            step /= 2;
        }
        index + 1
    }
}
