//! The `csv` crate's rows, with two things that it lacks: true line numbers, and a limit on length.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

use csv::{ByteRecord, Reader, ReaderBuilder};

use crate::files::Refusal;
use crate::words::{Phrase, phrase};

const MOST_BYTES: usize = 1 << 20;
const TOO_LONG: Phrase = phrase("longer than the limit of 1 MiB for a line; is a quote left open?");

#[derive(Clone, Debug, Default)]
pub struct Record {
    /// Where it starts, counted from 1.
    pub line: u64,
    /// As they were in the file.
    pub cells: ByteRecord,
    /// Whether a quote took in the line ending and the rest of the file.
    pub is_unclosed: bool,
}

/// A cell's text, without the spaces round it.
pub fn trimmed(cell: &[u8]) -> Cow<'_, str> {
    // Quotes that follow a space are not CSV's, so they are still there.
    let is_padding =
        |c: char| c.is_whitespace() || matches!(c, '"' | '\u{feff}' | '\u{200b}' | '\u{1a}');
    match String::from_utf8_lossy(cell) {
        Cow::Borrowed(cell) => cell.trim_matches(is_padding).into(),
        Cow::Owned(cell) => cell.trim_matches(is_padding).to_owned().into(),
    }
}

impl Record {
    /// Empty if the row is too short to have it.
    pub fn cell(&self, column: usize) -> &[u8] {
        self.cells.get(column).unwrap_or_default()
    }

    pub fn text(&self, column: usize) -> Cow<'_, str> {
        trimmed(self.cell(column))
    }

    pub fn texts(&self) -> impl Iterator<Item = Cow<'_, str>> {
        (0..self.cells.len()).map(|column| self.text(column))
    }

    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        self.cells.as_slice().len() + self.cells.len() * size_of::<usize>()
    }

    /// Splits a whole line at this delimiter.
    pub fn split(&self, delimiter: u8) -> Self {
        let mut reader = settings(delimiter).from_reader(self.cells.as_slice());
        let cells = reader.byte_records().flatten().next().unwrap_or_default();
        Self { cells, ..*self }
    }
}

fn settings(delimiter: u8) -> ReaderBuilder {
    let mut settings = ReaderBuilder::new();
    settings
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true);
    settings
}

pub struct Records<R>(Reader<Lines<R>>);

impl<R: BufRead> Records<R> {
    /// Until a delimiter is chosen, each record is one whole line.
    pub fn new(source: R) -> Self {
        let lines = Lines {
            source,
            next_line: 1,
            last_byte: 0,
            row_line: 1,
            row_bytes: 0,
            has_ended: false,
        };
        Self(settings(0).quoting(false).from_reader(lines))
    }

    pub fn with_delimiter(self, delimiter: u8) -> Self {
        Self(settings(delimiter).from_reader(self.0.into_inner()))
    }

    /// Whether the last record's line ended as on Windows.
    pub fn ended_with_cr(&self) -> bool {
        self.0.get_ref().last_byte == b'\r'
    }

    pub fn read(&mut self) -> Result<Option<Record>, Refusal> {
        let mut cells = ByteRecord::with_capacity(128, 16);
        self.0.get_mut().row_bytes = 0;
        let is_row = self
            .0
            .read_byte_record(&mut cells)
            .map_err(io::Error::from)?;
        let lines = self.0.get_ref();
        if lines.is_too_long() {
            return Err(Refusal::at(lines.row_line, TOO_LONG));
        }
        Ok(is_row.then_some(Record {
            line: lines.row_line,
            cells,
            is_unclosed: lines.has_ended && is_break(lines.last_byte),
        }))
    }
}

/// Hands over one line at a time, and so knows where in the file the parser is.
struct Lines<R> {
    source: R,
    next_line: u64,
    last_byte: u8,
    /// Where the row that is being read starts, and its length so far.
    row_line: u64,
    row_bytes: usize,
    has_ended: bool,
}

fn is_break(byte: u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

impl<R> Lines<R> {
    fn is_too_long(&self) -> bool {
        self.row_bytes > MOST_BYTES + 1
    }
}

impl<R: BufRead> Read for Lines<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.is_too_long() {
            return Ok(0);
        }
        let waiting = self.source.fill_buf()?;
        let mut lines = waiting.split_inclusive(|&byte| is_break(byte));
        let count = lines.next().unwrap_or_default().read(out)?;
        self.source.consume(count);
        let Some(&last_byte) = out[..count].last() else {
            self.has_ended = true;
            return Ok(0);
        };
        // The parser skips empty lines, so they are no part of a row.
        if self.row_bytes == 0 {
            self.row_line = self.next_line;
        }
        if self.row_bytes > 0 || !is_break(out[0]) {
            self.row_bytes += count;
        }
        let is_rest_of_break = self.last_byte == b'\r' && out[0] == b'\n';
        if is_break(last_byte) && !is_rest_of_break {
            self.next_line += 1;
        }
        self.last_byte = last_byte;
        Ok(count)
    }
}
