//! Each limit from both sides, and the ways to write a number.

use eeny::form::{Draft, PLAYERS, Tone, refusal_of_paste};
use eeny::games::counting::rhyme::{self, RHYME};
use eeny::games::{Page, lab};
use eeny::number::{pair, whole};

use super::drive::{alert, check, english, try_open};
use super::games::rhyme_of;

/// `link` opens at the limit. One past it, the alert names both the key and the limit.
#[track_caller]
fn assert_limit(link: impl Fn(u64) -> String, [at, past]: [u64; 2], key: &str, limit: &str) {
    assert_eq!(try_open(&link(at)).err(), None, "{:.80}", link(at));
    let why = alert(&link(past));
    assert!(why.contains(&format!("“{key}”")) && why.contains(limit), "{why}");
}

#[test]
fn numbers_have_their_limits() {
    const HUGE: u64 = 10u64.pow(18);
    for (start, key, edge, limit) in [
        ("rhyme?", "n", [2, 1], "2"),
        ("rhyme?", "n", [10_000, 10_001], "10,000"),
        ("rhyme?n=5", "start", [1, 0], "1 to 5"),
        ("rhyme?n=5", "start", [5, 6], "1 to 5"),
        ("rhyme?n=5", "keep", [1, 0], "1 to 4"),
        ("rhyme?n=5", "keep", [4, 5], "1 to 4"),
        ("rhyme?n=30&pick=teams", "teams", [2, 1], "2 to 15"),
        ("rhyme?n=30&pick=teams", "teams", [15, 16], "2 to 15"),
        ("rhyme?n=20&pick=teams", "teams", [12, 13], "2 to 12"),
        ("rhyme?n=20&pick=teams&fair=1", "teams", [10, 11], "2 to 10"),
        ("rhyme?n=9&pick=teams", "size", [5, 6], "2 to 5"),
        ("goose?", "n", [2, 1], "2"),
        ("goose?", "n", [10_000, 10_001], "10,000"),
        ("goose?", "rounds", [1, 0], "1 to 10,000"),
        ("goose?", "rounds", [10_000, 10_001], "1 to 10,000"),
        ("goose?n=5", "start", [5, 6], "1 to 5"),
        ("josephus?", "n", [2, 1], "2 to 10^18"),
        ("josephus?", "n", [HUGE, HUGE + 1], "2 to 10^18"),
        ("josephus?", "k", [1, 0], "1 to 10^18"),
        ("josephus?n=10000000", "k", [HUGE, HUGE + 1], "1 to 10^18"),
        ("josephus?n=10000001", "k", [1_000_000, 1_000_001], "1 to 1,000,000"),
        ("josephus?n=10000", "keep", [9_999, 10_000], "1 to 9,999"),
        ("josephus?n=10001", "keep", [10, 11], "1 to 10"),
    ] {
        assert_limit(|number| format!("#/{start}&{key}={number}"), edge, key, limit);
    }
    assert!(try_open("#/goose?seed=18446744073709551615").is_ok());
    assert!(alert("#/goose?seed=18446744073709551616").contains("18446744073709551615"));
}

#[test]
fn lengths_have_their_limits() {
    for (start, piece, most, key, limit) in [
        ("rhyme?", "&p=Sam", 10_000, "p", "10,000"),
        ("rhyme?p=Ana&p=", "🙂", 200, "p", "200"),
        ("rhyme?rhyme=", "点", 1_000, "rhyme", "1,000"),
        ("list?values=", "1+", 10_000, "values", "10,000"),
        ("list?values=", "é", 200, "values", "200"),
        ("list?op=insert-back+", "é", 200, "op", "200"),
        ("list?", "&op=print", 1_000, "op", "1,000"),
    ] {
        let link = |count| format!("#/{start}{}", piece.repeat(count as usize));
        assert_limit(link, [most, most + 1], key, limit);
    }
    let full = |count| format!("#/list?op=insert-back+1&values={}", "1+".repeat(count as usize));
    assert_limit(full, [9_999, 10_000], "op", "10,000");
}

#[test]
fn a_history_makes_at_most_two_million_writes() {
    // Loading takes 29,999 writes, and each reversal 20,002.
    let values = "1+".repeat(10_000);
    let link = |n| format!("#/list?presort=0&values={values}{}", "&op=reverse".repeat(n as usize));
    assert_limit(link, [98, 99], "op", "2,000,000");
}

#[test]
fn circles_are_played_up_to_ten_thousand_and_answered_beyond() {
    assert!(try_open("#/josephus?n=10000").unwrap().is_some());
    assert!(try_open("#/josephus?n=10001").unwrap().is_none());
}

#[test]
fn each_field_at_fault_gets_its_own_message_and_keeps_its_text() {
    let long = rhyme_of(1_001).replace('+', " ");
    for (players, rhyme) in [("", ""), ("Ana", "?! …"), ("10001", &long)] {
        let mut draft = Draft::default();
        draft.set(PLAYERS, players);
        draft.set(RHYME, rhyme);
        let checked = check(Page::Rhyme, &draft);
        let faults = checked.notes.iter().filter(|note| note.tone == Tone::Fault);
        assert_eq!(faults.map(|note| note.key).collect::<Vec<_>>(), [PLAYERS, RHYME]);
        assert_eq!(checked.settings, None);
        assert_eq!((draft.get(PLAYERS), draft.get(RHYME)), (players, rhyme));
    }
}

#[test]
fn numbers_are_read_as_people_write_them() {
    let million = "1000000|1,000,000|1 000 000|1\u{202f}000\u{202f}000|1e6|1E6|10^6|0.1e7| 10 ^ 6 ";
    let too_large = "18446744073709551616|1e20|2^64|9^99999999999999999999999";
    let none = "| |-1|1.5|1.25e1|1e-1|1,00|1,0000|1234,567|,100|1,|e5|1e|^2|2^3^2|0x10|ten|5 2";
    for (texts, number) in [(million, Some(1_000_000)), (too_large, Some(u64::MAX)), (none, None)] {
        for text in texts.split('|') {
            assert_eq!(whole(text), number, "{text:?}");
        }
    }
    assert_eq!(whole("999999999999999999"), Some(999_999_999_999_999_999));
}

#[test]
fn the_assignments_input_line_is_two_numbers() {
    assert_eq!(pair("5 2"), Some(("5", "2")));
    assert_eq!(pair(" 1e6\t 3\r\n"), Some(("1e6", "3")));
    for text in ["5", "1 000", "1 000 000", "5 2 1", "5 x"] {
        assert_eq!(pair(text), None, "{text}");
    }
}

#[test]
fn a_huge_paste_stays_out_of_its_field_only_if_it_cannot_play() {
    let rhyme = |text: &str| refusal_of_paste(RHYME, text, |form| drop(rhyme::check_beats(form)));
    let values = |text: &str| refusal_of_paste(lab::VALUES, text, |form| drop(lab::check(form)));
    for text in ["7 ".repeat(60_000), "7\n".repeat(13_000)] {
        assert!(english(&rhyme(&text).unwrap()).ends_with("at most 1,000 beats."));
        assert!(english(&values(&text).unwrap()).ends_with("at most 10,000 values."));
    }
    // These can be trimmed where they are, or played.
    assert_eq!((rhyme(&"la ".repeat(1_001)), values(&"7 ".repeat(10_001))), (None, None));
    assert_eq!(values(&"12345678901234567890 ".repeat(10_000)), None);
}
