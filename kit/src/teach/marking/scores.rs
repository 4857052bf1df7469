//! Marks, added up for each student.

use std::collections::BTreeMap;

use super::{MarkedRow, sheet_columns};
use crate::files::table::{Format, Header};
use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Count {
    pub right: u64,
    pub answered: u64,
    pub problems: u64,
}

impl Count {
    pub fn add(&mut self, is_right: Option<bool>) {
        self.right += u64::from(is_right == Some(true));
        self.answered += u64::from(is_right.is_some());
        self.problems += 1;
    }

    pub fn wrong(self) -> u64 {
        self.answered - self.right
    }

    /// Of all the problems. It is a whole number, which a spreadsheet reads in any language.
    pub fn percent(self) -> u64 {
        (100 * self.right + self.problems / 2) / self.problems.max(1)
    }

    pub fn in_words(self) -> Message {
        message!(
            "{right} of {all} correct, {wrong} wrong, {blank} with no answer",
            right = self.right,
            all = self.problems,
            wrong = self.wrong(),
            blank = self.problems - self.answered
        )
    }
}

pub struct Score {
    /// Bytes, because a name may be in an older encoding, and must go back as it came.
    value: Vec<u8>,
    pub count: Count,
}

impl Score {
    pub fn value(&self) -> String {
        String::from_utf8_lossy(&self.value).into()
    }
}

/// A score for each value of one column, in order of first appearance.
pub struct Scores {
    column: usize,
    name: Vec<u8>,
    /// Any number of students may share a version or a problem.
    may_hold_names: bool,
    places: BTreeMap<Vec<u8>, usize>,
    pub list: Vec<Score>,
}

impl Scores {
    /// The columns after the first.
    const COLUMNS: [&str; 4] = ["right", "answered", "problems", "percent"];

    pub fn new(header: &Header, column: usize) -> Self {
        Self {
            column,
            name: header.record.cell(column).trim_ascii().to_vec(),
            may_hold_names: !sheet_columns(header).contains(&Some(column)),
            places: BTreeMap::new(),
            list: Vec::new(),
        }
    }

    /// A row that could not be read counts as a problem with no answer. Returns its score's place.
    pub fn add(&mut self, row: &MarkedRow) -> usize {
        let cell = row.record.cell(self.column);
        let value = str::from_utf8(cell).map_or(cell.trim_ascii(), |text| text.trim().as_bytes());
        let next = self.list.len();
        let place = *self.places.entry(value.to_vec()).or_insert(next);
        if place == next {
            let (value, count) = (value.to_vec(), Count::default());
            self.list.push(Score { value, count });
        }
        self.list[place].count.add(row.is_right());
        place
    }

    /// Why one score may hold the rows of several students.
    pub fn notice(&self) -> Option<Message> {
        self.missing_names()
            .or_else(|| self.may_hold_names.then(|| self.shared_name())?)
    }

    /// Two students of one name get twice the usual number of rows.
    fn shared_name(&self) -> Option<Message> {
        let mut sizes = Vec::from_iter(self.list.iter().map(|score| score.count.problems));
        let middle = sizes.len().checked_sub(1)? / 2;
        let usual = *sizes.select_nth_unstable(middle).1;
        let shared = self
            .list
            .iter()
            .find(|score| score.count.problems >= 2 * usual)?;
        Some(message!(
            "`{name}` has {count} rows, where {usual} is usual; if two students have that name, write it differently for each",
            name = super::excerpt(&shared.value()),
            count = shared.count.problems,
            usual
        ))
    }

    /// Teachers often write a name beside a student's first row only.
    fn missing_names(&self) -> Option<Message> {
        let nameless = &self.list[*self.places.get(&Vec::new())?];
        Some(message!(
            "column `{name}` is empty in {count} of the rows, and those share one score; fill it in on every row",
            name = super::excerpt(&String::from_utf8_lossy(&self.name)),
            count = nameless.count.problems
        ))
    }

    /// As a whole CSV file.
    pub fn file(&self, format: Format) -> Vec<u8> {
        let [a, b, c, d] = Self::COLUMNS.map(str::as_bytes);
        let mut bytes = format.header(&[&self.name, a, b, c, d]);
        for Score { value, count } in &self.list {
            let numbers = [count.right, count.answered, count.problems, count.percent()];
            let [a, b, c, d] = numbers.map(|number| number.to_string().into_bytes());
            bytes.extend(format.row(&[value, &a, &b, &c, &d]));
        }
        bytes
    }
}
