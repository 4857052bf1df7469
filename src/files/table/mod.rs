//! Tables of triangles and points for `segitiga check`, as spreadsheets save them (docs/check.md).

mod header;
mod number;
mod records;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::{BufReader, Read};

use self::header::Header;
pub use self::number::Mark;
use self::number::Reading;
use self::records::{Record, Records};
use super::{Refusal, excerpt, text};
use crate::math::{Triangle, Vec2, vec2};

/// How far it reads ahead for a number that shows which decimal mark the table uses.
const LOOK_AHEAD_ROWS: usize = 1_000;
const LOOK_AHEAD_BYTES: usize = 4 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub line: u64,
    pub triangle: Triangle,
    pub p: Vec2,
    pub q: Option<Vec2>,
}

pub struct Table<'a> {
    records: Records<BufReader<Box<dyn Read + 'a>>>,
    header: Header,
    ahead: VecDeque<Record>,
    record: Record,
    /// The decimal mark that the user named.
    stated: Option<Mark>,
    /// Whether any number has shown a decimal point, and a decimal comma.
    shown: [bool; 2],
    /// The first ambiguous number that was settled without the user: the mark taken, and what to
    /// say if a later row proves that wrong.
    settled: Option<(Mark, Refusal)>,
}

impl<'a> Table<'a> {
    pub fn open(source: impl Read + 'a, stated: Option<Mark>) -> Result<Self, Refusal> {
        let mut records = Records::new(BufReader::new(
            Box::new(text::as_utf8(source)) as Box<dyn Read>
        ));
        let header = Header::find(&mut records)?;
        records.set_delimiter(header.delimiter);
        let (ahead, record) = Default::default();
        Ok(Self {
            records,
            header,
            ahead,
            record,
            stated,
            shown: [false; 2],
            settled: None,
        })
    }

    pub fn has_segments(&self) -> bool {
        self.header.columns.len() > 8
    }

    pub fn next_row(&mut self) -> Result<Option<Row>, Refusal> {
        loop {
            match self.ahead.pop_front() {
                Some(record) => self.record = record,
                None if self.records.read(&mut self.record)? => {}
                None => return Ok(None),
            }
            // Tables that were joined end to end repeat their header.
            if !self.record.cells().all(|cell| cell.is_empty())
                && !self.record.cells().eq(self.header.record.cells())
            {
                break;
            }
        }
        self.check_width()?;
        let mut numbers = [0.0; 10];
        for (index, number) in numbers
            .iter_mut()
            .enumerate()
            .take(self.header.columns.len())
        {
            *number = self.number(self.header.columns[index])?;
        }
        if let Some((_, refusal)) = self
            .settled
            .take_if(|(mark, _)| self.shown[*mark as usize ^ 1])
        {
            return Err(refusal);
        }
        let [a, b, c, p, q] = [0, 2, 4, 6, 8].map(|at| vec2(numbers[at], numbers[at + 1]));
        Ok(Some(Row {
            line: self.record.line,
            triangle: Triangle::new(a, b, c),
            p,
            q: self.has_segments().then_some(q),
        }))
    }

    /// An unquoted decimal comma splits a cell, and shifts every later cell into the wrong column.
    fn check_width(&self) -> Result<(), Refusal> {
        let (width, found) = (self.header.record.len(), self.record.len());
        let named = (0..width)
            .rfind(|&column| !self.header.record.cell(column).is_empty())
            .unwrap_or(0);
        // Empty cells past the end are harmless, unless they could have been pushed out there.
        let could_be_pushed =
            self.header.delimiter == b',' && !self.header.columns.contains(&named);
        if found > width
            && (could_be_pushed || self.record.cells().skip(width).any(|cell| !cell.is_empty()))
        {
            let last = excerpt(&self.header.record.cell(named));
            let cause = format!(
                "{found} cells, but the header has {width}, ending at column `{last}`; \
                 put quotes round numbers that have a decimal comma, or name every column"
            );
            return Err(Refusal::at(self.record.line, cause));
        }
        Ok(())
    }

    fn number(&mut self, column: usize) -> Result<f32, Refusal> {
        match number::read(&self.record.cell(column)) {
            Reading::Clear(number, mark) => {
                mark.into_iter()
                    .for_each(|mark| self.shown[mark as usize] = true);
                Ok(number)
            }
            Reading::Ambiguous {
                mark,
                fraction,
                thousands,
            } => {
                let decimal = match (self.stated, &self.settled) {
                    (Some(decimal), _) | (None, &Some((decimal, _))) => decimal,
                    (None, None) => {
                        let cause = format!(
                            "is ambiguous: {fraction} or {thousands}? Pass --decimal point or --decimal comma"
                        );
                        self.settle(mark, self.refusal(column, &cause))?
                    }
                };
                if mark != decimal && self.stated.is_none() && !self.shown[decimal as usize] {
                    let cause = "is ambiguous, because the table uses both marks; pass --decimal point or --decimal comma";
                    return Err(self.refusal(column, cause));
                }
                Ok(if mark == decimal { fraction } else { thousands })
            }
            Reading::Invalid => Err(self.refusal(
                column,
                "is not a finite number; write one such as 12, -0.5 or 1e-3, within ±3.4e38",
            )),
        }
    }

    /// Chooses the decimal mark from the table's other numbers or, failing that, its delimiter.
    fn settle(&mut self, written: Mark, refusal: Refusal) -> Result<Mark, Refusal> {
        let mut record = self.record.clone();
        let mut bytes = 0;
        loop {
            for &column in &self.header.columns {
                if let Reading::Clear(_, Some(mark)) = number::read(&record.cell(column)) {
                    self.shown[mark as usize] = true;
                }
            }
            let has_room = self.ahead.len() < LOOK_AHEAD_ROWS && bytes < LOOK_AHEAD_BYTES;
            if self.shown.contains(&true) || !has_room || !self.records.read(&mut record)? {
                break;
            }
            bytes += record.bytes();
            self.ahead.push_back(record.clone());
        }
        let mark = match (self.shown, self.header.delimiter, written) {
            ([true, false], ..) | ([false, false], b',', Mark::Point) => Mark::Point,
            ([false, true], ..) | ([false, false], b';', Mark::Comma) => Mark::Comma,
            _ => return Err(refusal),
        };
        self.settled = Some((mark, refusal));
        Ok(mark)
    }

    fn refusal(&self, column: usize, cause: &str) -> Refusal {
        let (name, cell) = (
            excerpt(&self.header.record.cell(column)),
            excerpt(&self.record.cell(column)),
        );
        let cell = if cell.is_empty() {
            "an empty cell".to_owned()
        } else {
            format!("`{cell}`")
        };
        Refusal::at(self.record.line, format!("column `{name}`: {cell} {cause}"))
    }
}
