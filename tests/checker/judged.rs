//! A report, in the words that the page shows.

use eeny::check::{self, Mark, Report, Verdict};

pub use crate::common::{english, fixture_path, sample};

#[track_caller]
pub fn judge(link: &str, printed: &str) -> Report {
    check::output(link, printed).unwrap_or_else(|why| panic!("{printed}\n{}", english(&why)))
}

#[track_caller]
pub fn refusal(link: &str, printed: &str) -> String {
    english(&check::output(link, printed).unwrap_err())
}

pub fn causes(report: &Report) -> Vec<String> {
    report.causes.iter().map(|cause| english(&cause.explanation)).collect()
}

/// The numbers of the lines that have `mark`.
pub fn marked(report: &Report, mark: Mark) -> Vec<usize> {
    report.rows.iter().filter(|row| row.mark == mark).filter_map(|row| row.number).collect()
}

/// The whole report, for when an assertion fails.
pub fn told(report: &Report) -> String {
    let text = |side: &Option<check::Excerpt>| side.as_ref().map_or(String::new(), |it| it.text());
    let rows = report.rows.iter().take(70).map(|row| {
        format!(
            "{:>9} {:60} | {}\n",
            format!("{:?}", row.mark),
            text(&row.actual),
            text(&row.expected)
        )
    });
    format!("{} {:#?}\n{}", english(&report.headline), causes(report), String::from_iter(rows))
}

/// Asserts the verdict, and the line unless that is 0.
#[track_caller]
pub fn assert_verdict(link: &str, printed: &str, verdict: Verdict, line: usize) -> Report {
    let report = judge(link, printed);
    let is_as_expected = report.verdict == verdict && (line == 0 || report.line == Some(line));
    assert!(is_as_expected, "{link}: expected {verdict:?} at {line}, but {}", told(&report));
    report
}

/// Asserts that `line` is wrong, and that the likeliest cause has these `words`.
#[track_caller]
pub fn assert_cause(link: &str, printed: &str, line: usize, words: &str) -> Report {
    let report = assert_verdict(link, printed, Verdict::Wrong, line);
    let is_first = causes(&report).first().is_some_and(|cause| cause.contains(words));
    assert!(is_first, "expected “{words}”, but {}", told(&report));
    report
}
