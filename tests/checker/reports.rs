//! What a report holds, and when there is none.

use std::fs;

use eeny::check::Verdict::{Matches, RightAnswer, StopsEarly, Wrong};
use eeny::check::{Mark, Report};
use serde_json::Value;

use super::judged::{
    assert_cause, assert_verdict, causes, english, fixture_path, marked, refusal, sample,
};

fn shared(name: &str) -> String {
    fs::read_to_string(fixture_path("outputs").join(name)).unwrap()
}

#[test]
fn the_recorded_outputs_get_their_verdicts() {
    let cases: Value = serde_json::from_str(&shared("expected.json")).unwrap();
    for (name, case) in cases.as_object().unwrap() {
        let words = case["verdict"].as_str().unwrap();
        let verdict = match words {
            "Matches" => Matches,
            "Right answer" => RightAnswer,
            "Wrong" => Wrong,
            _ => StopsEarly,
        };
        let (link, line) = (case["link"].as_str().unwrap(), case["line"].as_u64().unwrap_or(0));
        let report = assert_verdict(link, &shared(name), verdict, line as usize);
        assert!(english(&report.headline).starts_with(words), "{name}");
    }
}

#[test]
fn a_cause_comes_with_its_round_and_with_any_that_fit_as_well() {
    let link = "#/josephus?n=6&k=4";
    let report = assert_cause(link, &shared("josephus-off-by-one.txt"), 4, "a count of 5 gives");
    assert!(causes(&report)[1].contains("a count of 3 gives"));
    assert_eq!(report.causes[0].reel, 2);
    let printed = shared("josephus-unlabelled-wrong-reversal.txt");
    let report = assert_cause(link, &printed, 4, "head is stale");
    assert_eq!((report.causes.len(), report.causes[0].reel), (1, 1));
    // The same list with another survivor is no longer that mistake's output.
    assert_eq!(assert_verdict(link, &printed.replace("Seat 4", "Seat 2"), Wrong, 4).causes, []);
}

#[test]
fn every_line_is_shown_with_what_became_of_it() {
    let report =
        assert_verdict("#/josephus?n=6&k=4", &shared("josephus-own-wording.txt"), RightAnswer, 3);
    let rows: Vec<_> = report.rows.iter().map(|row| (row.number, row.mark)).collect();
    let (prompt, missing) = (Mark::Prompt, (None, Mark::Missing));
    assert_eq!(
        rows,
        [(Some(1), prompt), (Some(2), prompt), missing, missing, (Some(3), Mark::Reworded)]
    );
}

#[test]
fn lines_are_numbered_as_they_were_pasted() {
    for name in ["rhyme-numbers.txt", "rhyme-names.txt", "josephus-7-3.txt", "list.txt"] {
        let (link, text) = sample(name);
        for end in ["\r\n", "\n\n", " \t\n", " \r\n \r\n"] {
            assert_verdict(&link, &format!("{end}{}", text.replace('\n', end)), Matches, 0);
        }
    }
    let printed = "5 2\r\n\r\nList: 5 4 3 2 1\r\n\r\nAfter ordering: 1 2 3 4 5\r\nSurvived: 4 \r\n";
    assert_verdict("#/josephus?n=5", printed, Wrong, 6);
}

fn differing(report: Report) -> [String; 2] {
    let focus = report.focus.unwrap();
    [focus.expected, focus.actual].map(|side| {
        assert!(side.as_ref().unwrap().text().len() < 300);
        side.unwrap().differing
    })
}

#[test]
fn long_lines_are_shown_where_they_part() {
    let seats = Vec::from_iter((1..=1000).rev().map(|seat| seat.to_string())).join(" ");
    let printed = format!("List: {}\nSurvived: 977", seats.replace(" 500 ", " 5000 "));
    assert_eq!(differing(assert_verdict("#/josephus?n=1000", &printed, Wrong, 1)), ["500", "5000"]);
}

#[test]
fn a_long_output_is_shown_around_its_fault() {
    let (link, text) = sample("rhyme-numbers.txt");
    let notes = "thinking\n".repeat(5_000);
    let printed = format!("{notes}{}{notes}", text.replace("3 is removed", "2 is removed"));
    let report = assert_verdict(&link, &printed, Wrong, 5_016);
    assert_eq!(marked(&report, Mark::Wrong), [5_016]);
    assert!(report.rows.len() < 300);
    assert_eq!(report.rows.iter().filter(|row| row.mark == Mark::Gap).count(), 2);
}

#[test]
fn the_largest_rhyme_is_never_printed_whole() {
    let link = format!("#/rhyme?n=10000&rhyme={}", ["la"; 1000].join("+"));
    let winner = (2..=10_000).fold(0, |place, n| (place + 1000) % n) + 1;
    assert_verdict(&link, &format!("Player {winner} wins"), RightAnswer, 1);
}

#[test]
fn where_there_is_nothing_to_check_it_says_why_and_what_to_do() {
    for (link, why, what) in [
        ("#/goose?n=4&seed=1", "random numbers", "List lab"),
        ("#/rhyme?n=4&seed=1", "fair draw", "As typed"),
        ("#/rhyme?n=4&fair=1", "fair draw", "As typed"),
        ("#/rhyme?n=4&pick=teams", "until one is left", "Last one left"),
        ("#/josephus?n=1", "no game", "Mend"),
    ] {
        let words = refusal(link, "Survived: 1");
        assert!(words.contains(why) && words.contains(what), "{words}");
    }
    assert!(refusal("#/josephus?n=5", &"1 ".repeat(5_000_001)).contains("10 MB"));
}
