//! Progress reports that advance evenly in time, though the circle's size does not.

/// Told now and then how much of some long work is `(done, of)`. The units are arbitrary, and
/// quick work never reports.
pub type Progress<'a> = &'a mut dyn FnMut(u64, u64);

/// Some milliseconds of work.
const STEPS_PER_REPORT: u32 = 1 << 20;

/// Reports on a walk from one size of circle to another.
pub struct Meter<'a> {
    k: u64,
    from: u64,
    to: u64,
    steps: u32,
    progress: Progress<'a>,
}

impl<'a> Meter<'a> {
    pub fn new(k: u64, from: u64, to: u64, progress: Progress<'a>) -> Self {
        Self { k, from, to, steps: 0, progress }
    }

    /// Notes one step, which left the circle at `size`.
    pub fn step(&mut self, size: u64) {
        self.steps += 1;
        if self.steps == STEPS_PER_REPORT {
            self.steps = 0;
            let [from, now, to] = [self.from, size, self.to].map(|size| effort(size, self.k));
            (self.progress)(from.abs_diff(now), from.abs_diff(to));
        }
    }
}

/// Roughly the steps between an empty circle and one of `size`: one per person up to `k`, then
/// `k` for each doubling.
fn effort(size: u64, k: u64) -> u64 {
    let doublings = (size / k).checked_ilog2().unwrap_or(0);
    k * u64::from(doublings) + (size >> doublings)
}
