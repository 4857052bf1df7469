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
    /// The line on which the record starts, counted from 1.
    pub line: u64,
    /// The cells, with their bytes as they were in the file.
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
    /// A cell's bytes, which are empty if the row is too short to have it.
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

    /// The first record in some text, which starts on this line.
    pub(super) fn parse(text: &[u8], delimiter: u8, line: u64) -> Self {
        let record = Records::new(text, delimiter, line).read().ok().flatten();
        record.unwrap_or(Self {
            line,
            ..Self::default()
        })
    }
}

/// Reads the line with this number, with its ending. It is empty at the end of the file.
pub fn read_line(source: &mut impl BufRead, number: u64) -> Result<Vec<u8>, Refusal> {
    let mut line = Vec::new();
    for byte in source.by_ref().bytes() {
        line.push(byte?);
        if line.last().copied().is_some_and(is_break) {
            break;
        } else if line.len() > MOST_BYTES {
            return Err(Refusal::at(number, TOO_LONG));
        }
    }
    if line.ends_with(b"\r") && source.fill_buf()?.starts_with(b"\n") {
        source.consume(1);
        line.push(b'\n');
    }
    Ok(line)
}

pub struct Records<R>(Reader<Lines<R>>);

impl<R: BufRead> Records<R> {
    pub fn new(source: R, delimiter: u8, first_line: u64) -> Self {
        let lines = Lines {
            source,
            next_line: first_line,
            last_byte: 0,
            row_line: first_line,
            row_bytes: 0,
            has_ended: false,
        };
        let mut settings = ReaderBuilder::new();
        settings.delimiter(delimiter).has_headers(false);
        Self(settings.flexible(true).from_reader(lines))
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
