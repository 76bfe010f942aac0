//! The order for a small count: sweep an array lap by lap, closing the gaps on the way.

use std::cell::Cell;

use super::batch::BATCH;

/// How many places one SIMD instruction moves.
const AT_ONCE: usize = 4;

/// See [`super::places`].
pub fn places(n: u32, k: usize, emit: &mut dyn FnMut(&mut [u32])) {
    let mut circle = Vec::from_iter(0..n);
    let mut batch = [0; BATCH];
    let mut out = k - 1;
    while !circle.is_empty() {
        out %= circle.len();
        // Those before the lap's first leaver stay where they are.
        let mut kept = out;
        while out + k <= circle.len() {
            let leavers = &mut batch[..BATCH.min((circle.len() - out) / k)];
            let stretch = Cell::from_mut(&mut circle[kept..]).as_slice_of_cells();
            // A loop over a few people costs more than moving them. Each arm that passes a
            // constant gets its own copy of `count_out`, with that loop unrolled.
            match (k, (k - 1) / AT_ONCE) {
                (2, _) => count_out(stretch, out - kept, 2, 0, leavers),
                (3, _) => count_out(stretch, out - kept, 3, 0, leavers),
                (_, 1) => count_out(stretch, out - kept, k, 1, leavers),
                (_, 2) => count_out(stretch, out - kept, k, 2, leavers),
                (_, 3) => count_out(stretch, out - kept, k, 3, leavers),
                (_, chunks) => count_out(stretch, out - kept, k, chunks, leavers),
            }
            (out, kept) = (out + leavers.len() * k, kept + leavers.len() * (k - 1));
            emit(leavers);
        }
        let size = circle.len();
        if out < size {
            emit(&mut [circle[out]]);
            circle.drain(kept..=out);
            out += k;
        } else {
            circle.truncate(kept);
        }
        out -= size;
    }
}

/// Takes every `k`-th of `stretch` as one of the `leavers`, from the end of the `gap` that it
/// starts with, and moves the others up to its start. `chunks` must be `(k - 1) / AT_ONCE`.
#[inline(always)]
fn count_out(stretch: &[Cell<u32>], gap: usize, k: usize, chunks: usize, leavers: &mut [u32]) {
    let rooms = stretch.chunks_exact((k - 1).max(1));
    for ((counted, room), leaver) in stretch[gap..].chunks_exact(k).zip(rooms).zip(leavers) {
        *leaver = counted[0].get();
        move_up(&counted[1..], room, chunks);
    }
}

/// As `copy_within`, without the cost of a call.
#[inline(always)]
fn move_up(from: &[Cell<u32>], to: &[Cell<u32>], chunks: usize) {
    let (Some(last), Some(end)) = (from.last_chunk(), to.last_chunk()) else {
        return to.iter().zip(from).for_each(|(to, from)| to.set(from.get()));
    };
    let read = |chunk: &[Cell<u32>; AT_ONCE]| chunk.each_ref().map(Cell::get);
    let write = |chunk: &[Cell<u32>; AT_ONCE], places: [u32; AT_ONCE]| {
        chunk.iter().zip(places).for_each(|(to, place)| to.set(place));
    };
    // The last chunk may overlap the one before it, so it is read first.
    let last = read(last);
    for (from, to) in from.as_chunks().0[..chunks].iter().zip(&to.as_chunks().0[..chunks]) {
        write(to, read(from));
    }
    write(end, last);
}
