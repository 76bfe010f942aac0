//! From text to a sheet: is it a table, the recipients of an e-mail, or a list?

use super::headed::{Header, has_several_headings};
use super::sheet::{Row, Sheet, are_wide};
use super::typed::{self, OPENING_ROWS, is_line_break};
use super::{Refusal, cell, recipients};

/// Enough rows to tell a table's delimiter.
const SAMPLE_ROWS: usize = 4 * OPENING_ROWS;

pub fn to_sheet(text: &str) -> Result<Sheet, Refusal> {
    let text = text.trim_start_matches('\u{feff}');
    // Excel's hint is not needed, but nor is it a name.
    let text = text
        .strip_prefix("sep=")
        .and_then(|hint| hint.get(1..))
        .unwrap_or(text);

    // Commas come last, because they also stand inside names and marks.
    let samples = [b'\t', b';', b'|', b',']
        .map(|delimiter| (delimiter, parse(text, delimiter, SAMPLE_ROWS).0));
    let delimiter_where = |test: &dyn Fn(u8, &[Row]) -> bool| {
        let mut passing = samples.iter().filter(|(delimiter, sheet)| {
            test(
                *delimiter,
                &sheet
                    .rows()
                    .into_iter()
                    .map(Row::glance)
                    .collect::<Vec<_>>(),
            )
        });
        passing.next().map(|(delimiter, _)| *delimiter)
    };

    if let Some(delimiter) = delimiter_where(&|_, rows| has_header(rows)) {
        table(text, delimiter)
    } else if let Some(sheet) = recipients::to_sheet(text) {
        Ok(sheet)
    } else if let Some(delimiter) = delimiter_where(&|delimiter, rows| {
        is_table(delimiter, rows) && !(delimiter == b',' && is_last_first(text, rows))
    }) {
        table(text, delimiter)
    } else if text.lines().any(|line| line.trim_start().starts_with('"')) {
        table(text, b',')
    } else {
        Ok(list(text))
    }
}

fn has_header(rows: &[Row]) -> bool {
    Header::find(rows).is_some_and(|header| {
        header.row.is_wide() && (rows.len() > 1 || has_several_headings(header.row))
    })
}

/// Whether rows with no header are a table, rather than names typed between separators.
fn is_table(delimiter: u8, rows: &[Row]) -> bool {
    let wide: Vec<_> = rows.iter().filter(|row| row.is_wide()).collect();
    let is_mostly_wide = wide.len() * 2 >= rows.len();
    let has_names = || rows.iter().any(|row| row.texts().any(cell::has_letter));
    let has_values = || wide.iter().any(|row| !row.texts().all(cell::is_name));
    let is_grid = || {
        let width = |row: &Row| row.cells().count();
        wide.len() > 1 && wide.windows(2).all(|pair| width(pair[0]) == width(pair[1]))
    };
    match delimiter {
        b'\t' => are_wide(rows),
        b'|' => is_mostly_wide && is_grid(),
        _ => rows.len() > 1 && has_names() && (has_values() || is_mostly_wide && is_grid()),
    }
}

/// People write "Lopez, Ana" with a space, and programs write two columns without one.
fn is_last_first(text: &str, rows: &[Row]) -> bool {
    let wide = || rows.iter().filter(|row| row.is_wide());
    let is_pair = |row: &&Row| row.cells().count() == 2;
    let has_text = |text| cell::is_name(typed::trim_entry(text)) || text.ends_with('.');
    text.contains(", ")
        && !text.contains('"')
        && wide().filter(is_pair).count() * 2 > wide().count()
        && wide().all(|row| row.texts().all(has_text))
}

fn table(text: &str, delimiter: u8) -> Result<Sheet, Refusal> {
    match parse(text, delimiter, usize::MAX) {
        (_, Some(line)) if text.matches('"').count() % 2 == 1 => {
            Err(Refusal::UnclosedQuote { line })
        }
        (sheet, _) => Ok(sheet),
    }
}

/// The first `rows` rows, and the first line on which a cell runs over a line break.
fn parse(text: &str, delimiter: u8, rows: usize) -> (Sheet, Option<u64>) {
    // `csv` only honours a quote that comes straight after the delimiter.
    let separator = char::from(delimiter);
    let text = text.replace(&format!("{separator} \""), &format!("{separator}\""));
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());

    let mut sheet = Sheet::default();
    let mut runs_over = None;
    let mut record = csv::StringRecord::new();
    for row in (0..).take(rows) {
        // Flexible records from a `str` cannot fail.
        if !reader.read_record(&mut record).unwrap_or(false) {
            break;
        }
        if runs_over.is_none() && record.as_slice().contains(['\n', '\r']) {
            runs_over = record
                .position()
                .map(|start| line_at(&text, start.byte() as usize));
        }
        for (column, field) in (0..).zip(&record) {
            sheet.push(row, column, field);
        }
    }
    (sheet, runs_over)
}

/// The line of the record at `offset`, which `csv` puts before any line breaks that it skips.
fn line_at(text: &str, offset: usize) -> u64 {
    let record = text
        .get(offset..)
        .unwrap_or_default()
        .trim_start_matches(['\r', '\n']);
    text[..text.len() - record.len()].matches('\n').count() as u64 + 1
}

fn list(text: &str) -> Sheet {
    let mut entries = typed::names(text);
    // "Students: Ana, Ben" has its header on the line.
    if let Some((label, name)) = entries
        .first()
        .and_then(|first| first.split_once([':', '：']))
        && !text.trim().contains(is_line_break)
        && (cell::heading(label).is_some() || cell::is_title(label))
    {
        entries.splice(..1, [label, name]);
    }
    Sheet::of_column(entries)
}
