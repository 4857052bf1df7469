//! A class's table in memory. It is marked a few rows at a time, so that a page need not freeze.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::Cursor;

use super::{Count, MARKS, MarkedRow, Marker, Scores, sheet_columns};
use crate::files::table::{Format, Header, Table};
use crate::files::{Notice, Refusal};
use crate::words::pair;
use crate::words::typed::excerpt;
use segitiga::math::Location;

const MOST_MESSAGES: usize = 20;

pub struct Class {
    marker: Marker<'static>,
    rows: Vec<MarkedRow>,
    /// About how many the file has.
    lines: usize,
    is_done: bool,
    marked: Vec<u8>,
    /// Each different problem that someone answered, with its first row. Its numbers find it.
    problems: Vec<(usize, Location, Count)>,
    places: BTreeMap<Vec<u8>, usize>,
}

/// A problem that was answered wrongly more than once.
pub struct HardProblem {
    /// Where it first stands in the file.
    pub line: u64,
    /// Its version and its number, if the table has those columns.
    pub version_and_number: Option<[String; 2]>,
    /// Such as `A(0, 0), B(4, 0), C(0, 3); P(1, 1)`.
    pub points: String,
    pub truth: Location,
    pub count: Count,
}

impl Class {
    /// The answers are in the column `answer`. No row is marked yet.
    pub fn open(bytes: Vec<u8>) -> Result<Self, Refusal> {
        let count = |ending| bytes.iter().filter(|&&byte| byte == ending).count();
        let lines = count(b'\n').max(count(b'\r')) + 1;
        let marker = Marker::new(Table::open(Cursor::new(bytes), None)?, "answer")?;
        Ok(Self {
            marked: marker.header(marker.table.format),
            marker,
            rows: Vec::new(),
            lines,
            is_done: false,
            problems: Vec::new(),
            places: BTreeMap::new(),
        })
    }

    /// Marks up to so many more rows, and returns whether all are done. An error refuses the file.
    pub fn mark(&mut self, rows: usize) -> Result<bool, Refusal> {
        for _ in 0..rows {
            let Some(row) = self.marker.next_row()? else {
                self.is_done = true;
                break;
            };
            self.marked.extend(self.marker.row(&row, self.format()));
            self.count_by_problem(&row);
            self.rows.push(row);
        }
        Ok(self.is_done)
    }

    fn count_by_problem(&mut self, row: &MarkedRow) {
        if let Ok(marks) = row.marks
            && marks.is_right.is_some()
        {
            let (numbers, next) = (self.points(row).into_bytes(), self.problems.len());
            let place = *self.places.entry(numbers).or_insert(next);
            if place == next {
                let first = (self.rows.len(), marks.truth, Count::default());
                self.problems.push(first);
            }
            self.problems[place].2.add(marks.is_right);
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let line = self.rows.last().map_or(0, |row| row.record.line);
        let share = (line as f32 / self.lines as f32).min(1.0);
        if self.is_done { 1.0 } else { share }
    }

    /// Of the rows that could be read.
    pub fn count(&self) -> Count {
        self.marker.count
    }

    /// How many rows could not be read, and why for the first few.
    pub fn unread(&self) -> (u64, Vec<&Refusal>) {
        let refusals = self.rows.iter().filter_map(|row| row.marks.as_ref().err());
        (self.marker.unread, refusals.take(MOST_MESSAGES).collect())
    }

    /// How numbers were read, wherever that was a guess.
    pub fn notices(&self) -> Vec<Notice> {
        self.marker.table.notices()
    }

    /// The columns to score by, with their names. The first is the one to start with: the first
    /// that the teacher added, or else `version`. One that only numbers the rows comes last.
    pub fn score_columns(&self) -> Vec<(usize, String)> {
        let header = self.header();
        let ours = sheet_columns(header);
        let is_added = |&column: &usize| {
            let name = header.name(column);
            let is_known = column == self.marker.answers || ours.contains(&Some(column));
            let is_other = name.is_empty() || MARKS.contains(&name.as_str());
            !(is_known || is_other || header.columns.contains(&column))
        };
        let added = (0..self.marker.marks_at).filter(is_added);
        let (numbering, added): (Vec<_>, Vec<_>) = added.partition(|&column| {
            let mut rows = self.rows.iter().zip(1_usize..);
            rows.all(|(row, number)| row.record.text(column).parse() == Ok(number))
        });
        let columns = added
            .into_iter()
            .chain(ours.into_iter().flatten())
            .chain(numbering);
        columns.map(|at| (at, header.name(at))).collect()
    }

    /// With each score, the marks of its rows in order: `None` where there was no answer.
    pub fn scores(&self, column: usize) -> (Scores, Vec<Vec<Option<bool>>>) {
        let (mut scores, mut marks) = (Scores::new(self.header(), column), Vec::new());
        for row in &self.rows {
            let place = scores.add(row);
            marks.resize(scores.list.len(), Vec::new());
            marks[place].push(row.is_right());
        }
        (scores, marks)
    }

    /// Up to `most` problems, those with the most wrong answers first.
    pub fn hardest(&self, most: usize) -> Vec<HardProblem> {
        let mut hardest: Vec<HardProblem> = Vec::new();
        for &(first_row, truth, count) in &self.problems {
            let place = hardest.partition_point(|other| other.count.wrong() >= count.wrong());
            if count.wrong() < 2 || place >= most {
                continue;
            }
            let row = &self.rows[first_row];
            let cell = |name| Some(excerpt(&row.record.text(self.header().column(name).ok()?)));
            let problem = HardProblem {
                line: row.record.line,
                version_and_number: cell("version").zip(cell("problem")).map(Into::into),
                points: self.points(row),
                truth,
                count,
            };
            hardest.insert(place, problem);
            hardest.truncate(most);
        }
        hardest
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
    pub fn marked(&self) -> &[u8] {
        &self.marked
    }

    /// How the input was saved, for [`Scores::file`].
    pub fn format(&self) -> Format {
        self.marker.table.format
    }

    fn header(&self) -> &Header {
        &self.marker.table.header
    }

    fn points(&self, row: &MarkedRow) -> String {
        let number = |index: usize| row.record.text(self.header().columns[index]);
        let [a, b, c, p] = [0, 2, 4, 6].map(|x| pair(&number(x), &number(x + 1)));
        format!("A{a}, B{b}, C{c}; P{p}")
    }
}
