//! The faults that keep a sheet from having a score, and the note that says what to mend.

use super::MarkedRow;
use super::names::{Name, usual_row};
use super::sheets::Cells;
use crate::words::typed::excerpt;
use crate::words::{Message, Phrase, fill, message, phrase};

/// A note names at most this many faults, and a fault this many lines or problems.
const MOST_NAMED: usize = 30;

const REPEATED: Phrase = phrase(
    "the same problem is there more than once. Check the set and version of these rows. If they are right, remove the extra row or, for two students, write a different name for each",
);

pub struct Fault {
    /// The rows to mend, unless they are missing.
    rows: Vec<usize>,
    cause: Message,
}

pub fn repeated(rows: Vec<usize>) -> Fault {
    let cause = REPEATED.into();
    Fault { rows, cause }
}

/// One fault for each reason why some of these rows cannot be read.
pub fn unreadable(table: &[MarkedRow], rows: &[usize]) -> Vec<Fault> {
    let mut faults: Vec<Fault> = Vec::new();
    for &row in rows {
        let Err(refusal) = &table[row].marks else {
            continue;
        };
        let mut named = faults.iter_mut().take(MOST_NAMED);
        match named.find(|fault| fault.cause == refusal.cause) {
            Some(fault) => fault.rows.push(row),
            None => faults.push(Fault {
                rows: vec![row],
                cause: refusal.cause.clone(),
            }),
        }
    }
    faults
}

pub fn missing(problems: &[&Name]) -> Option<Fault> {
    let numbers = listed(problems.iter().map(|problem| excerpt(problem.text())), ", ");
    let cause = match problems.len() {
        0 => return None,
        1 => message!(
            "problem {numbers} is missing. Put its row back, even if it has no answer",
            numbers
        ),
        _ => message!(
            "problems {numbers} are missing. Put their rows back, even if they have no answer",
            numbers
        ),
    };
    let rows = Vec::new();
    Some(Fault { rows, cause })
}

/// Some rows differ in this column from the `rest` of what may be their sheet.
pub fn mismatch(cells: &Cells, column: usize, odd_rows: &[usize], rest: &[usize]) -> Fault {
    let values = &cells.columns[column];
    let [odd, usual] = [odd_rows, rest].map(|rows| usual_row(rows, values));
    let text = |row: usize| excerpt(&cells.rows[row].record.text(column));
    let name = cells.marker.table.header.name(column);
    let cause = if values[odd].is_blank() {
        message!(
            "column `{name}` is empty. Fill it in, to show which sheet each row belongs to",
            name
        )
    } else {
        message!(
            "column `{name}` has `{odd}`, but other rows have `{usual}`. If they are one sheet, write the same on each",
            name,
            odd = text(odd),
            usual = text(usual)
        )
    };
    let rows = odd_rows.into();
    Fault { rows, cause }
}

/// Says what to mend, if anything.
pub fn note(faults: &[Fault], table: &[MarkedRow]) -> Option<Message> {
    let sentence = |Fault { rows, cause }: &Fault, lang| {
        let lines = rows.iter().map(|&row| table[row].record.line.to_string());
        let lines = listed(lines, ", ");
        let cause = cause.text(lang);
        match rows.len() {
            0 => cause.to_owned(),
            1 => fill!(lang, "line {lines}: {cause}", lines, cause),
            _ => fill!(lang, "lines {lines}: {cause}", lines, cause),
        }
    };
    let note = |lang| listed(faults.iter().map(|fault| sentence(fault, lang)), "; ");
    (!faults.is_empty()).then(|| Message::new(note))
}

/// The dots are ASCII, because a note may be saved in a table that has an older encoding.
fn listed(mut items: impl Iterator<Item = String>, separator: &str) -> String {
    let mut named = Vec::from_iter(items.by_ref().take(MOST_NAMED));
    named.extend(items.next().map(|_| "...".into()));
    named.join(separator)
}
