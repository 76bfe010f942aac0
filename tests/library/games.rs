//! Valid links to try, written as a person would write them.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// `&key=value` for each of `values`.
pub fn keys(key: &str, values: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let encoded = |value: &str| form_urlencoded::byte_serialize(value.as_bytes()).collect();
    let values = values.into_iter().map(|value| encoded(value.as_ref()));
    values.map(|value: String| format!("&{key}={value}")).collect()
}

/// A rhyme of `beats` different words.
pub fn rhyme_of(beats: usize) -> String {
    (1..=beats).map(|beat| format!("w{beat}")).collect::<Vec<_>>().join("+")
}

/// How many play, and the keys for them and for who starts.
fn players(most: usize) -> impl Strategy<Value = (usize, String)> {
    (2..=most, any::<bool>(), any::<Index>()).prop_map(|(n, named, start)| {
        let names = keys("p", (1..=n).map(|player| format!("Kid {player}")));
        let players = if named { names } else { format!("&n={n}") };
        (n, format!("start={}{players}", start.index(n) + 1))
    })
}

fn direction() -> impl Strategy<Value = &'static str> {
    select(&["cw", "ccw"][..])
}

pub fn rhyme(most: usize) -> impl Strategy<Value = String> {
    let seed = any::<Option<u64>>();
    (players(most), 1..=2 * most, direction(), 0..4, any::<Index>(), seed).prop_map(
        |((n, players), beats, dir, pick, some, seed)| {
            let pick = match pick {
                0 => "last".into(),
                1 => format!("last&keep={}", some.index(n - 1) + 1),
                2 => format!("teams&teams={}", some.index(n.min(12) - 1) + 2),
                _ => "first".into(),
            };
            let seed = keys("seed", seed.map(|seed| seed.to_string()));
            format!("#/rhyme?{players}&rhyme={}&dir={dir}&pick={pick}{seed}", rhyme_of(beats))
        },
    )
}

pub fn josephus(most: usize) -> impl Strategy<Value = String> {
    let k = prop_oneof![3 => 1..=2 * most as u64, 1 => 1001..=10u64.pow(18)];
    (2..=most, k, direction(), any::<[Index; 2]>()).prop_map(|(n, k, dir, [start, keep])| {
        let (start, keep) = (start.index(n) + 1, keep.index(n.min(4) - 1) + 1);
        format!("#/josephus?n={n}&k={k}&start={start}&dir={dir}&keep={keep}")
    })
}

pub fn goose(most: usize) -> impl Strategy<Value = String> {
    (players(most), 1..=most, any::<u64>()).prop_map(|((_, players), rounds, seed)| {
        format!("#/goose?{players}&rounds={rounds}&seed={seed}")
    })
}

pub fn lab(most: usize) -> impl Strategy<Value = String> {
    let value = || {
        let numbers = select(&["1", "01", "1.0", "2", "9", "10", "-3", "-20", "1.5", "0"][..]);
        prop_oneof![20 => numbers, 1 => select(&["pear", "Plum", "é"][..])]
    };
    let ops = vec((0..13, value(), any::<Index>()), 0..=2 * most);
    (vec(value(), 0..=most), ops, 0..2, 0..2).prop_map(|(values, ops, circular, presort)| {
        let mut len = values.len();
        let ops = ops.into_iter().map(|(kind, value, at)| {
            let (op, change) = match (kind, len) {
                (0, _) => (format!("insert {value} {}", at.index(len + 1)), 1),
                (1, _) => (format!("insert-front {value}"), 1),
                (2, _) => (format!("insert-back {value}"), 1),
                (3, 1..) => ("remove-front".into(), -1),
                (4, 1..) => ("remove-back".into(), -1),
                (5 | 6, 1..) => (format!("delete {}", at.index(len)), -1),
                (7, 1..) => (format!("get {}", at.index(len)), 0),
                (8, _) => ("sort".into(), 0),
                (9, _) => (format!("sort {}", at.index(len + 1)), 0),
                (10, _) => ("reverse".into(), 0),
                (11, _) => ("print".into(), 0),
                _ => ("empty".into(), 0),
            };
            len = len.strict_add_signed(change);
            op
        });
        let (values, ops) = (keys("values", [values.join(" ")]), keys("op", ops));
        format!("#/list?circular={circular}&presort={presort}{values}{ops}")
    })
}

pub fn any_game(most: usize) -> impl Strategy<Value = String> {
    prop_oneof![rhyme(most), josephus(most), goose(most), lab(most)]
}
