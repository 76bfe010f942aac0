//! What the suites share.

#![allow(dead_code, reason = "each suite is a crate, and uses only some of this")]

use std::fs;
use std::path::{Path, PathBuf};

use eeny::language::{Catalogue, Message};
use proptest::test_runner::{Config, RngSeed};

/// The same `cases` on every run and machine. `PROPTEST_RNG_SEED` tries others.
pub fn seeded(cases: u32) -> Config {
    let mut config = Config { cases, failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(41);
    }
    config
}

/// `message` as the page words it.
pub fn english(message: &Message) -> String {
    Catalogue::english().text(message)
}

pub fn fixture_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// The link and the text of a file in `fixtures/console`.
pub fn sample(name: &str) -> (String, String) {
    let file = fs::read_to_string(fixture_path("console").join(name)).unwrap();
    let (link, text) = file.split_once('\n').unwrap();
    (link.into(), text.into())
}
