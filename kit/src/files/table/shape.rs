//! Whether a row's cells are in their own columns. A stray quote or decimal comma moves them.

use super::Advice;
use super::header::Header;
use super::records::Record;
use crate::files::{Refusal, excerpt};
use crate::words::typed::Reading;
use crate::words::{Message, Phrase, fill, message, phrase};

const UNCLOSED: Phrase = phrase("a quote opens here and is never closed; close or remove it");
const SWALLOWED: Phrase =
    phrase("a quote opens here and takes the next row into its cell; close or remove it");

fn is_number(text: &str) -> bool {
    Reading::of(text.trim()) != Reading::Invalid
}

/// Refuses a quote that is never closed, and two stray quotes round a row of numbers, which make
/// valid CSV.
pub fn check_quotes(record: &Record, delimiter: u8) -> Result<(), Refusal> {
    /// All but one of a row's numbers, in case that one is mistyped.
    const ROW: usize = 7;
    if record.is_unclosed {
        return Err(Refusal::at(record.line, UNCLOSED));
    }
    let delimiter = char::from(delimiter);
    for cell in &record.cells {
        if cell.contains(&b'\n') || cell.contains(&b'\r') {
            let cell = String::from_utf8_lossy(cell);
            let pieces = cell.split([delimiter, '\n', '\r', '"']);
            let numbers = pieces.filter(|piece| is_number(piece)).count();
            if numbers >= ROW && cell.matches(delimiter).count() >= ROW {
                return Err(Refusal::at(record.line, SWALLOWED));
            }
        }
    }
    Ok(())
}

/// Refuses a row with too many cells. An unquoted decimal comma splits a cell, and pushes every
/// later one into the wrong column.
pub fn check_width(record: &Record, header: &Header) -> Result<(), Refusal> {
    let (width, found) = (header.width(), record.cells.len());
    if found <= width {
        return Ok(());
    }
    let is_named = |&column: &usize| !header.record.text(column).is_empty();
    let last_named = (0..width).rfind(is_named).unwrap_or(0);
    // Empty cells past the end are harmless, unless they could have been pushed out there.
    let could_be_pushed = header.delimiter == b',' && !header.columns.contains(&last_named);
    if could_be_pushed || record.texts().skip(width).any(|cell| !cell.is_empty()) {
        let cause = message!(
            "{found} cells, but the header has {width}, ending at column `{name}`; put quotes round numbers that have a decimal comma, or name every column",
            found,
            width,
            name = header.name(last_named)
        );
        return Err(Refusal::at(record.line, cause));
    }
    Ok(())
}

/// Looks for a split cell in rows that are short enough to have room for one. The last coordinate
/// then lands in the next column.
#[derive(Default)]
pub struct SplitCells {
    first: Option<Refusal>,
    /// How many rows have a number in that next column, and whether any has something else.
    numbers: u64,
    has_other: bool,
}

impl SplitCells {
    pub fn look_at(&mut self, record: &Record, header: &Header) {
        let last = header.columns.iter().copied().max().unwrap_or(0);
        if header.delimiter != b',' || !is_number(&record.text(last + 1)) {
            self.has_other = true;
            return;
        }
        self.numbers += 1;
        let could_be_decimals = |&column: &usize| record.text(column + 1).parse::<u128>().is_ok();
        if self.first.is_none() && header.columns.iter().any(could_be_decimals) {
            let [name, next_name] = [last, last + 1].map(|column| header.name(column));
            let [cell, next_cell] = [last, last + 1].map(|column| excerpt(&record.text(column)));
            let cause = message!(
                "every comma was read as the end of a cell, so `{name}` is {cell} and `{next_name}` is {next_cell}. If one is a decimal comma, put quotes round its number",
                name,
                cell,
                next_name,
                next_cell
            );
            self.first = Some(Refusal::at(record.line, cause));
        }
    }

    pub fn notice(&self, advice: Advice) -> Option<Refusal> {
        let is_a_column_of_numbers = self.numbers >= 3 && !self.has_other;
        let mut notice = self.first.clone().filter(|_| !is_a_column_of_numbers)?;
        if advice == Advice::PassOption {
            notice.cause = Message::new(|lang| {
                let cause = notice.cause.text(lang);
                fill!(lang, "{cause}; if none is, pass --decimal point", cause)
            });
        }
        Some(notice)
    }
}
