//! Marks a class's answers (docs/check.md). [`Marker`] does it a row at a time, for a table of any
//! length, and [`Scores`] adds the marks up. [`class::Class`] holds both for the web page.

mod answer;
pub mod class;
mod columns;
mod faults;
mod names;
mod notes;
mod parts;
mod roster;
mod scores;
mod sheets;
#[cfg(test)]
mod tests;

pub use self::answer::Answer;
use self::columns::{Columns, MARKS};
pub use self::scores::{Count, Grouping, Score, Scores};
use super::answers::{location_word, paper_location};
use crate::files::table::{Format, Record, Table};
use crate::files::{Notice, Refusal};
use crate::paper::TypedFigure;
use crate::words::typed::excerpt;
use crate::words::{Phrase, message, pair, phrase};
use segitiga::math::Location;

const ONE_AND_ZERO: Phrase = phrase(
    "1 means “hit” (P is inside or on the boundary) and 0 means “miss” (outside). They do not mean right and wrong: type what the student answered",
);

pub struct Marker<'a> {
    pub table: Table<'a>,
    columns: Columns,
    /// The marks so far, of the rows that could be read.
    pub count: Count,
    /// How many rows could not be read.
    pub unread: u64,
    /// A notice about the first answer that is 1 or 0.
    digit_notice: Option<Notice>,
}

pub struct MarkedRow {
    pub record: Record,
    /// The row's marks, or why it cannot be read.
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

    /// Whether the row can be read, and has no answer.
    fn is_unanswered(&self) -> bool {
        self.marks.is_ok() && self.is_right().is_none()
    }
}

impl<'a> Marker<'a> {
    /// `answer` is the name of the column that holds the students' answers.
    pub fn new(mut table: Table<'a>, answer: &str) -> Result<Self, Refusal> {
        table.look_far_ahead();
        Ok(Self {
            columns: Columns::new(&mut table, answer)?,
            table,
            count: Count::default(),
            unread: 0,
            digit_notice: None,
        })
    }

    /// Marks the next row. An unreadable row does not stop the rest, so an error here means that
    /// nothing more can be marked.
    pub fn next_row(&mut self) -> Result<Option<MarkedRow>, Refusal> {
        let Some(row) = self.table.next_row()? else {
            return Ok(None);
        };
        if let Some(doubt) = self.table.take_doubt() {
            return Err(doubt);
        }
        let marks = (row.for_paper()).and_then(|figure| self.marks(&row.record, figure));
        match marks {
            Ok(marks) => self.count.add(marks.is_right),
            Err(_) => self.unread += 1,
        }
        let record = row.record;
        Ok(Some(MarkedRow { record, marks }))
    }

    fn marks(&mut self, record: &Record, figure: &TypedFigure) -> Result<Marks, Refusal> {
        let (header, column) = (&self.table.header, self.columns.answer);
        let text = record.text(column);
        let answer = Answer::read(&text);
        if answer.is_none() && !Answer::is_missing(&text) {
            let cause = message!(
                "`{answer}` is not an answer; write inside, boundary, outside, hit or miss",
                answer = excerpt(&text)
            );
            return Err(header.about_cell(record, column, &cause));
        }
        if text == "1" || text == "0" {
            let notice = || header.about_cell(record, column, &ONE_AND_ZERO.into());
            self.digit_notice.get_or_insert_with(notice);
        }
        let truth = paper_location(figure);
        let is_right = answer.map(|answer| answer.is_right(truth));
        Ok(Marks { truth, is_right })
    }

    /// How the rows so far were read, wherever the teacher may have meant something else.
    pub fn notices(&self) -> Vec<Notice> {
        let mut notices = self.table.notices();
        notices.extend(self.digit_notice.clone());
        notices
    }

    /// The scores that a teacher means by naming a column: it holds the students' names, unless it is
    /// one of the worksheet's own.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn scores_by(&self, column: usize) -> Grouping {
        if self.columns.of_worksheet().any(|own| own == column) {
            Grouping::Totals(column)
        } else {
            Grouping::Students(Some(column))
        }
    }

    /// The start of the marked table's file.
    pub fn header(&self, format: &Format) -> Vec<u8> {
        format.header(&self.with_marks(&self.table.header.record, MARKS))
    }

    /// One row of the marked table's file.
    pub fn row(&self, row: &MarkedRow, format: &Format) -> Vec<u8> {
        let truth = row.marks.as_ref().map(|marks| location_word(marks.truth));
        let correct = row.is_right().map(|right| if right { "yes" } else { "no" });
        let marks = [truth.unwrap_or_default(), correct.unwrap_or_default()];
        format.row(&self.with_marks(&row.record, marks))
    }

    /// The marks replace old ones or follow the last column, even in a row that is too short or too long.
    fn with_marks<'r>(&self, record: &'r Record, marks: [&'r str; 2]) -> Vec<&'r [u8]> {
        let width = self.table.header.width();
        let mut cells: Vec<&[u8]> = (0..width).map(|column| record.cell(column)).collect();
        for (mark, old) in marks.into_iter().zip(self.columns.old_marks) {
            match old {
                Some(column) => cells[column] = mark.as_bytes(),
                None => cells.push(mark.as_bytes()),
            }
        }
        cells.extend(record.cells.iter().skip(width));
        cells
    }

    /// A row's problem as it was typed, such as `A(0, 0), B(4, 0), C(0, 3); P(1, 1)`.
    fn points(&self, row: &MarkedRow) -> String {
        let number = |index: usize| row.record.text(self.table.header.columns[index]);
        let [a, b, c, p] = [0, 2, 4, 6].map(|x| pair(&number(x), &number(x + 1)));
        format!("A{a}, B{b}, C{c}; P{p}")
    }
}
