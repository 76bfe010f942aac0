//! What every suite shares.

use proptest::test_runner::{Config, RngSeed};

/// The same `cases` on every run and machine. `PROPTEST_RNG_SEED` tries others.
pub fn seeded(cases: u32) -> Config {
    let mut config = Config { cases, failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(41);
    }
    config
}
