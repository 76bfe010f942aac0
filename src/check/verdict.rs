//! Chooses the verdict, and the line that it is about.

use super::align::Alignment;
use super::judgement::{Judgement, Topic};
use super::{Mark, Report, Row, Verdict};
use crate::language::{Message, msg};

/// The verdict, before the rows around it are gathered.
struct Finding {
    verdict: Verdict,
    line: Option<usize>,
    headline: Message,
    /// The index of the pair that it is about, and what to show of it.
    focus: Option<(usize, Row)>,
}

/// All there is to say about a judged output.
pub fn report(judgement: Judgement) -> Report {
    let reel = judgement.fault.as_ref().map(|fault| fault.reel).or(judgement.stops_in);
    let mut both = Alignment::new(judgement);
    let finding = wrong(&mut both).or_else(|| stopped(&mut both)).or_else(|| reworded(&mut both));
    let Finding { verdict, line, headline, focus } = finding.unwrap_or(Finding {
        verdict: Verdict::Matches,
        line: None,
        headline: msg!(check_matches),
        focus: None,
    });
    let (index, focus) = focus.unzip();
    let rows = both.rows(index.unwrap_or(0));
    let Judgement { causes, input, other_game, .. } = both.judgement;
    Report { verdict, line, headline, focus, causes, reel, input, other_game, rows }
}

fn wrong(both: &mut Alignment) -> Option<Finding> {
    let fault = both.judgement.fault.as_ref()?;
    let index = both.pairs.iter().position(|pair| pair.line == Some(fault.line))?;
    let line = both.judgement.output.lines[fault.line].number;
    let headline = match fault.topic {
        Topic::List => msg!(check_wrong_list, line),
        Topic::Starter => msg!(check_wrong_starter, line),
        Topic::Speaker => msg!(check_wrong_speaker, line),
        Topic::Leaver => msg!(check_wrong_leaver, line),
        Topic::Winner => msg!(check_wrong_winner, line),
        Topic::Value => msg!(check_wrong_value, line),
        Topic::Overrun => msg!(check_wrong_overrun, line),
    };
    let focus = Some((index, both.row(index)));
    Some(Finding { verdict: Verdict::Wrong, line: Some(line), headline, focus })
}

fn stopped(both: &mut Alignment) -> Option<Finding> {
    let Judgement { output, placed, stops_in, .. } = &both.judgement;
    stops_in.as_ref()?;
    let (crashed, has_begun) = (output.crash().is_some(), !placed.is_empty());
    let Some((last, _)) = output.own().next_back() else {
        let headline = msg!(check_stops_silent, crashed);
        return Some(Finding { verdict: Verdict::StopsEarly, line: None, headline, focus: None });
    };
    let line = output.lines[last].number;
    let headline = match (crashed, has_begun) {
        (true, _) => msg!(check_stops_crash, line),
        (false, true) => msg!(check_stops_end, line),
        (false, false) => msg!(check_stops_unbegun),
    };
    let index = both.pairs.iter().position(|pair| pair.line == Some(last))?;
    let is_next_missing = both.pairs.get(index + 1).is_some_and(|next| next.line.is_none());
    let expected = if is_next_missing { both.row(index + 1).expected } else { None };
    let focus = Some((index, Row { expected, ..both.row(index) }));
    Some(Finding { verdict: Verdict::StopsEarly, line: Some(line), headline, focus })
}

fn reworded(both: &mut Alignment) -> Option<Finding> {
    // A crash matters more than any wording before it.
    let crash = both.judgement.output.crash();
    let index = match crash {
        Some(_) => both.pairs.iter().position(|pair| pair.line == crash),
        None => (0..both.pairs.len()).find(|&index| {
            matches!(both.mark(index), Mark::Reworded | Mark::Moved | Mark::Extra | Mark::Missing)
        }),
    }?;
    let row = both.row(index);
    let output = &both.judgement.output;
    let last = output.own().next_back().map_or(0, |(last, _)| last);
    let here = both.pairs[index..].iter().find_map(|pair| pair.line);
    let here = here.filter(|&here| here <= last || crash.is_some());
    let line = here.map_or(output.lines[last].number + 1, |here| output.lines[here].number);
    let headline = match row.mark {
        Mark::Crash => msg!(check_right_crash, line),
        Mark::Extra => msg!(check_right_extra, line),
        Mark::Moved => msg!(check_right_moved, line),
        Mark::Missing if here.is_none() => msg!(check_right_missing_last),
        Mark::Missing => msg!(check_right_missing, line),
        _ => msg!(check_right_reworded, line),
    };
    let focus = Some((index, row));
    Some(Finding { verdict: Verdict::RightAnswer, line: Some(line), headline, focus })
}
