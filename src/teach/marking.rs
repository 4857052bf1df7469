//! Marks a class's answers, and gives the teacher's table back with two more columns.

use csv::ByteRecord;

use crate::files::Refusal;
use crate::files::table::{Record, Row, Table};
use crate::math::Location;
use crate::words::place_name;
use crate::words::typed::{Reading, excerpt};
use crate::words::{HIT, Lang, MISS, Message, Phrase, location_name, phrase};

const UNKNOWN: Phrase = phrase(
    "`{}` is not an answer; write inside, boundary, outside, hit or miss",
    "`{}` bukan jawaban yang dikenal; tulis di dalam, di tepi, di luar, kena, atau tidak kena",
);
const COUNT: Phrase = phrase(
    "{} of {} correct, {} wrong, {} with no answer",
    "{} dari {} benar, {} salah, {} tidak dijawab",
);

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
        let paper = Lang::English.say(location_name(location));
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
                let cause = UNKNOWN.with(&[&excerpt(&answer)]);
                Err(table.header.about_cell(&row.record, self.column, &cause))
            }
        }
    }

    pub fn count(&self) -> Message {
        let all = self.right + self.wrong + self.blank;
        COUNT.with(&[&self.right, &all, &self.wrong, &self.blank])
    }
}

/// `None` for a word that the program does not use, in either language.
fn is_right(answer: &str, truth: Location) -> Option<bool> {
    // "dalam" is as good as "di dalam".
    let letters = |text: &str| {
        let letters = text.to_lowercase().replace(char::is_whitespace, "");
        letters.strip_prefix("di").unwrap_or(&letters).to_owned()
    };
    let answer = letters(answer);
    let says = |word: Phrase| {
        let languages = [Lang::English, Lang::Indonesian];
        languages
            .iter()
            .any(|lang| letters(lang.say(word)) == answer)
    };
    for location in [Location::Inside, Location::Boundary, Location::Outside] {
        if says(location_name(location)) || says(place_name(location)) {
            return Some(location == truth);
        }
    }
    if says(HIT) {
        Some(truth.is_hit())
    } else if says(MISS) {
        Some(!truth.is_hit())
    } else {
        None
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
