//! A result as text for a chat, or as a table for a spreadsheet.

use super::{Outcome, Table};
use crate::words::{say, unfenced};

/// The headline, then a line for each row of `table`.
pub fn plain_text(outcome: &Outcome, table: &Table) -> String {
    let mut text = unfenced(&outcome.headline);
    for row in table.cells.chunks(table.columns.len()) {
        say!(text, "\n{}. {}", row[0], row[1]);
        if let [_, _, result] = row {
            say!(text, " ({result})");
            continue;
        }
        for (column, cell) in table.columns.iter().zip(row).skip(2) {
            say!(text, ", {}: {cell}", column.to_ascii_lowercase());
        }
    }
    text
}

/// `cells` in rows of `width`, as CSV that Excel opens as UTF-8 and never runs as a formula.
pub fn csv(cells: &[String], width: usize) -> Result<String, csv::Error> {
    let mut bytes = Vec::from("\u{feff}");
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    for row in cells.chunks(width.max(1)) {
        writer.write_record(row.iter().map(|cell| {
            let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
            if is_formula { format!("'{cell}") } else { cell.clone() }
        }))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
