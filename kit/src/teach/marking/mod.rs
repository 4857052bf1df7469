//! Marks a class's answers (docs/check.md). [`Marker`] does it a row at a time, for a table of any
//! length. [`class::Class`] also keeps the rows, so that the page can look at them in several ways.

mod answer;
pub mod class;
mod scores;
#[cfg(test)]
mod tests;

pub use self::answer::Answer;
pub use self::scores::{Count, Scores};
use super::answers::location_word;
use crate::files::Refusal;
use crate::files::table::{Format, Header, Record, Table};
use crate::paper::TypedFigure;
use crate::words::message;
use crate::words::typed::{Typed, excerpt};
use segitiga::math::Location;

/// The names of the two columns that marking adds.
const MARKS: [&str; 2] = ["paper", "correct"];

/// The columns in which a worksheet's table says which problem a row is, if it has them.
fn sheet_columns(header: &Header) -> [Option<usize>; 2] {
    ["version", "problem"].map(|name| header.column(name).ok())
}

pub struct Marker<'a> {
    pub table: Table<'a>,
    answers: usize,
    /// The column at which the marks go, and the first of the table's own that comes after them.
    marks_at: usize,
    rest_at: usize,
    /// Of the rows that could be read.
    pub count: Count,
    pub unread: u64,
}

pub struct MarkedRow {
    pub record: Record,
    /// Or why the row cannot be read.
    pub marks: Result<Marks, Refusal>,
}

#[derive(Clone, Copy)]
pub struct Marks {
    pub truth: Location,
    /// `None` where there was no answer.
    pub is_right: Option<bool>,
}

impl MarkedRow {
    pub fn is_right(&self) -> Option<bool> {
        self.marks.as_ref().ok()?.is_right
    }
}

impl<'a> Marker<'a> {
    /// For the answers in the column of this name.
    pub fn new(mut table: Table<'a>, column: &str) -> Result<Self, Refusal> {
        table.look_far_ahead();
        let answers = table.header.column(column)?;
        let width = table.header.width();
        let (marks_at, rest_at) = match old_marks(&table.header) {
            Some(at) if answers < at => (at, at + MARKS.len()),
            _ => (width, width),
        };
        Ok(Self {
            table,
            answers,
            marks_at,
            rest_at,
            count: Count::default(),
            unread: 0,
        })
    }

    /// One student's slip does not stop the rest. An error here means that nothing more can be marked.
    pub fn next_row(&mut self) -> Result<Option<MarkedRow>, Refusal> {
        let Some(row) = self.table.next_row()? else {
            return Ok(None);
        };
        if let Some(doubt) = self.table.take_doubt() {
            return Err(doubt);
        }
        let marks = row
            .for_paper()
            .and_then(|figure| self.marks(&row.record, figure));
        match marks {
            Ok(marks) => self.count.add(marks.is_right),
            Err(_) => self.unread += 1,
        }
        let record = row.record;
        Ok(Some(MarkedRow { record, marks }))
    }

    fn marks(&self, record: &Record, figure: &TypedFigure) -> Result<Marks, Refusal> {
        // Paper is slow, and the exact test agrees with it when an `f32` holds every number.
        let truth = if figure.numbers().all(Typed::is_small_and_whole) {
            figure.to_f32().location()
        } else {
            figure.paper().location()
        };
        let text = record.text(self.answers);
        let answer = Answer::read(&text);
        if answer.is_none() && !text.is_empty() {
            let cause = message!(
                "`{answer}` is not an answer; write inside, boundary, outside, hit or miss",
                answer = excerpt(&text)
            );
            return Err(self.table.header.about_cell(record, self.answers, &cause));
        }
        let is_right = answer.map(|answer| answer.is_right(truth));
        Ok(Marks { truth, is_right })
    }

    /// The start of the marked table's file.
    pub fn header(&self, format: Format) -> Vec<u8> {
        format.header(&self.with_marks(&self.table.header.record, MARKS))
    }

    pub fn row(&self, row: &MarkedRow, format: Format) -> Vec<u8> {
        let truth = row.marks.as_ref().map(|marks| location_word(marks.truth));
        let correct = row.is_right().map(|right| if right { "yes" } else { "no" });
        let marks = [truth.unwrap_or_default(), correct.unwrap_or_default()];
        format.row(&self.with_marks(&row.record, marks))
    }

    /// The marks stand under their own names, even in a row that is too short or too long.
    fn with_marks<'r>(&self, record: &'r Record, marks: [&'r str; 2]) -> Vec<&'r [u8]> {
        let mut cells: Vec<&[u8]> = (0..self.marks_at).map(|at| record.cell(at)).collect();
        cells.extend(marks.map(str::as_bytes));
        cells.extend(record.cells.iter().skip(self.rest_at));
        cells
    }
}

/// Where a table that was marked before has its marks: in the last two columns that have names.
pub fn old_marks(header: &Header) -> Option<usize> {
    let name = |column| header.record.text(column);
    let last = (0..header.width()).rfind(|&column| !name(column).is_empty())?;
    let at = last.checked_sub(1)?;
    let is_mark = |index: usize| name(at + index).eq_ignore_ascii_case(MARKS[index]);
    (is_mark(0) && is_mark(1)).then_some(at)
}
