//! A class's table in memory. It is marked a few rows at a time, so that the page need not freeze.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::Cursor;

use super::{Count, Grouping, MarkedRow, Marker, Scores};
use crate::files::table::{Advice, Format, Table};
use crate::files::{Notice, Refusal};
use crate::words::typed::excerpt;
use segitiga::math::Location;

const MOST_MESSAGES: usize = 20;

pub struct Class {
    marker: Marker<'static>,
    rows: Vec<MarkedRow>,
    /// Roughly how many lines the file has, for the progress bar.
    lines: usize,
    is_done: bool,
}

/// A problem that was answered wrongly more than once.
pub struct HardProblem {
    /// The first line that has it.
    pub line: u64,
    /// Its version and its number, if the table has those columns.
    pub version_and_number: Option<[String; 2]>,
    /// Its coordinates, such as `A(0, 0), B(4, 0), C(0, 3); P(1, 1)`.
    pub points: String,
    pub truth: Location,
    pub count: Count,
}

impl Class {
    /// Opens a table whose answers are in the column `answer`. No row is marked yet.
    pub fn open(bytes: Vec<u8>) -> Result<Self, Refusal> {
        let count = |ending| bytes.iter().filter(|&&byte| byte == ending).count();
        let lines = count(b'\n').max(count(b'\r')) + 1;
        let mut table = Table::open(Cursor::new(bytes), None)?;
        table.advice = Advice::EditCells;
        Ok(Self {
            marker: Marker::new(table, "answer")?,
            rows: Vec::new(),
            lines,
            is_done: false,
        })
    }

    /// Marks up to so many more rows, and returns whether all are done. An error refuses the file.
    pub fn mark(&mut self, rows: usize) -> Result<bool, Refusal> {
        for _ in 0..rows {
            let Some(row) = self.marker.next_row()? else {
                self.is_done = true;
                break;
            };
            self.rows.push(row);
        }
        Ok(self.is_done)
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// The share of the file that has been marked, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let line = self.rows.last().map_or(0, |row| row.record.line);
        let share = (line as f32 / self.lines as f32).min(1.0);
        if self.is_done { 1.0 } else { share }
    }

    /// How many rows could not be read, and why for the first few.
    pub fn unread(&self) -> (u64, Vec<&Refusal>) {
        let refusals = self.rows.iter().filter_map(|row| row.marks.as_ref().err());
        (self.marker.unread, refusals.take(MOST_MESSAGES).collect())
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.marker.notices()
    }

    /// Each way to add up the marks, with the name of its column. The first, which has no column,
    /// is a score for each student.
    pub fn groupings(&self) -> Vec<(Grouping, String)> {
        let Marker { table, columns, .. } = &self.marker;
        let added = columns.added.iter().copied();
        let added = added.filter(|&column| !table.header.name(column).is_empty());
        let names = (added.clone()).map(|column| (Grouping::Students(Some(column)), column));
        let totals = (added.chain(columns.of_worksheet())).map(|at| (Grouping::Totals(at), at));
        let named = (names.chain(totals)).map(|(grouping, at)| (grouping, table.header.name(at)));
        let first = (Grouping::Students(None), String::new());
        [first].into_iter().chain(named).collect()
    }

    pub fn scores(&self, grouping: Grouping) -> Scores {
        Scores::new(&self.marker, &self.rows, grouping)
    }

    /// Up to `most` problems, those with the most wrong answers first.
    pub fn hardest(&self, most: usize) -> Vec<HardProblem> {
        let mut problems = BTreeMap::new();
        for row in &self.rows {
            if let Ok(marks) = row.marks {
                let first = (row, marks.truth, Count::default());
                let (.., count) = problems.entry(self.marker.points(row)).or_insert(first);
                count.add(marks.is_right);
            }
        }
        let mut hard = Vec::from_iter(problems.into_iter().filter(|(_, (.., it))| it.wrong() > 1));
        hard.sort_by_key(|(_, (row, _, count))| (Reverse(count.wrong()), row.record.line));
        let columns = self.marker.columns.version.zip(self.marker.columns.problem);
        let hardest = hard.into_iter().take(most);
        Vec::from_iter(hardest.map(|(points, (row, truth, count))| HardProblem {
            line: row.record.line,
            version_and_number:
                columns.map(|(version, number)| {
                    [version, number].map(|at| excerpt(&row.record.text(at)))
                }),
            points,
            truth,
            count,
        }))
    }

    /// The answers that were given, by where P really is, with the most wrong first. When each
    /// student has a version of their own, only this shows where the class goes wrong.
    pub fn by_truth(&self) -> [(Location, Count); 3] {
        let mut kinds = [Location::Inside, Location::Boundary, Location::Outside].map(|truth| {
            let mut count = Count::default();
            for marks in self.rows.iter().flat_map(|row| &row.marks) {
                if marks.truth == truth {
                    count.add(marks.is_right);
                }
            }
            (truth, count)
        });
        // By share, since the kinds are not equally common.
        kinds.sort_by_key(|(_, count)| Reverse(1_000 * count.wrong() / count.answered.max(1)));
        kinds
    }

    /// The marked table's file, saved as the input was.
    pub fn marked(&self) -> Vec<u8> {
        let mut bytes = self.marker.header(self.format());
        for row in &self.rows {
            bytes.extend(self.marker.row(row, self.format()));
        }
        bytes
    }

    /// How the input was saved, for [`Scores::file`].
    pub fn format(&self) -> &Format {
        &self.marker.table.format
    }
}
