//! Marks a class's answers, and gives the teacher's table back with two more columns.

use csv::ByteRecord;

use super::answers::location_word;
use crate::files::Refusal;
use crate::files::table::{Record, Row, Table};
use crate::math::Location;
use crate::words::typed::{Reading, excerpt};
use crate::words::{Message, message};

pub struct Marker {
    column: usize,
    right: u64,
    wrong: u64,
    blank: u64,
}

impl Marker {
    /// For the answers in the column of this name.
    pub fn new(table: &Table, name: &str) -> Result<Self, Refusal> {
        Ok(Self {
            column: table.header.column(name)?,
            right: 0,
            wrong: 0,
            blank: 0,
        })
    }

    /// The row's `paper` and `correct` cells.
    pub fn mark(&mut self, table: &Table, row: &Row) -> Result<[&'static str; 2], Refusal> {
        let location = row.for_paper()?.paper().location();
        let paper = location_word(location);
        let answer = row.record.text(self.column);
        if answer.is_empty() {
            self.blank += 1;
            return Ok([paper, ""]);
        }
        match is_right(&answer, location) {
            Some(true) => {
                self.right += 1;
                Ok([paper, "yes"])
            }
            Some(false) => {
                self.wrong += 1;
                Ok([paper, "no"])
            }
            None => {
                let cause = message!(
                    "`{answer}` is not an answer; write inside, boundary, outside, hit or miss",
                    answer = excerpt(&answer)
                );
                Err(table.header.about_cell(&row.record, self.column, &cause))
            }
        }
    }

    pub fn count(&self) -> Message {
        let all = self.right + self.wrong + self.blank;
        message!(
            "{right} of {all} correct, {wrong} wrong, {blank} with no answer",
            right = self.right,
            all,
            wrong = self.wrong,
            blank = self.blank
        )
    }
}

/// `None` for a word that is no answer. These are not phrases: a table that is marked today must
/// get the same marks however a translation changes.
fn is_right(answer: &str, truth: Location) -> Option<bool> {
    let letters = answer.to_lowercase().replace(char::is_whitespace, "");
    // "dalam" is as good as "di dalam".
    match letters.strip_prefix("di").unwrap_or(&letters) {
        "inside" | "dalam" => Some(truth == Location::Inside),
        "boundary" | "ontheedge" | "tepi" => Some(truth == Location::Boundary),
        "outside" | "luar" => Some(truth == Location::Outside),
        "hit" | "kena" => Some(truth.is_hit()),
        "miss" | "tidakkena" => Some(!truth.is_hit()),
        _ => None,
    }
}

pub fn marked_header(table: &Table) -> ByteRecord {
    with_marks(
        &table.header.record,
        table.header.width(),
        ["paper", "correct"],
    )
}

pub fn marked_row(table: &Table, row: &Row, marks: [&str; 2]) -> ByteRecord {
    with_marks(&row.record, table.header.width(), marks)
}

/// The marks stand under their own names, even in a row that is too short or too long.
fn with_marks(record: &Record, width: usize, marks: [&str; 2]) -> ByteRecord {
    let mut marked = ByteRecord::new();
    marked.extend((0..width).map(|column| as_text(record, column)));
    marked.extend(marks);
    marked.extend((width..record.cells.len()).map(|column| as_text(record, column)));
    marked
}

/// A cell as it was, with an apostrophe first if a spreadsheet would run it as a formula.
fn as_text(record: &Record, column: usize) -> Vec<u8> {
    let cell = record.cells.get(column).unwrap_or_default();
    let text = record.text(column);
    let starts_a_formula = text.starts_with(['=', '+', '-', '@']);
    if starts_a_formula && Reading::of(&text) == Reading::Invalid {
        [b"'", cell].concat()
    } else {
        cell.to_vec()
    }
}
