//! Splits a stream into rows of cells, knowing each row's line and never holding more than one.

use std::borrow::Cow;
use std::io::BufRead;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::files::Refusal;

const MAX_LINE_BYTES: usize = 1 << 20;

#[derive(Clone, Default)]
pub struct Record {
    /// Where it starts, counted from 1.
    pub line: u64,
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Record {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Without the spaces round it. Empty if the row is too short to have it.
    pub fn cell(&self, index: usize) -> Cow<'_, str> {
        let Some(&end) = self.ends.get(index) else {
            return Cow::Borrowed("");
        };
        // Quotes that follow a space are not CSV's, so they are still there.
        let trim =
            |c: char| c.is_whitespace() || matches!(c, '"' | '\u{feff}' | '\u{200b}' | '\u{1a}');
        match String::from_utf8_lossy(
            &self.bytes[index.checked_sub(1).map_or(0, |before| self.ends[before])..end],
        ) {
            Cow::Borrowed(cell) => cell.trim_matches(trim).into(),
            Cow::Owned(cell) => cell.trim_matches(trim).to_owned().into(),
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cow<'_, str>> {
        (0..self.len()).map(|index| self.cell(index))
    }

    pub fn bytes(&self) -> usize {
        self.bytes.len() + size_of_val(&self.ends[..])
    }
}

pub struct Records<R> {
    source: R,
    parser: Reader,
    /// The line of the next byte.
    line: u64,
    last_byte: u8,
    /// The parser's output, grown to fit the longest row so far.
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl<R: BufRead> Records<R> {
    /// Until a delimiter is set, each record is one whole line.
    pub fn new(source: R) -> Self {
        let parser = ReaderBuilder::new().delimiter(0).quoting(false).build();
        Self {
            source,
            parser,
            line: 1,
            last_byte: 0,
            bytes: vec![0; 256],
            ends: vec![0; 16],
        }
    }

    pub fn set_delimiter(&mut self, delimiter: u8) {
        self.parser = ReaderBuilder::new().delimiter(delimiter).build();
    }

    /// Reads the next row into `record`, and returns whether there was one.
    pub fn read(&mut self, record: &mut Record) -> Result<bool, Refusal> {
        let (mut length, mut written, mut cells, mut quotes) = (0, 0, 0, 0);
        loop {
            let input = self.source.fill_buf()?;
            let at_end = input.is_empty();
            let (result, read, wrote, ended) =
                self.parser
                    .read_record(input, &mut self.bytes[written..], &mut self.ends[cells..]);
            for &byte in &input[..read] {
                // The parser skips empty lines, so a row starts at its first other byte.
                let is_break = matches!(byte, b'\r' | b'\n');
                if length == 0 {
                    record.line = self.line;
                }
                length += usize::from(length > 0 || !is_break);
                quotes += usize::from(byte == b'"');
                self.line += u64::from(is_break && (self.last_byte, byte) != (b'\r', b'\n'));
                self.last_byte = byte;
            }
            self.source.consume(read);
            (written, cells) = (written + wrote, cells + ended);
            if length > MAX_LINE_BYTES + 1 {
                return Err(Refusal::at(
                    record.line,
                    "longer than the limit of 1 MiB for a line; is a quote left open?",
                ));
            }
            match result {
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => self.bytes.resize(self.bytes.len() * 2, 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(self.ends.len() * 2, 0),
                ReadRecordResult::End => return Ok(false),
                // The parser would take the rest of the file as one cell, and lose its rows.
                ReadRecordResult::Record
                    if at_end && quotes % 2 == 1 && self.line > record.line =>
                {
                    return Err(Refusal::at(
                        record.line,
                        "a quote opens here and is never closed; close or remove it",
                    ));
                }
                ReadRecordResult::Record => {
                    self.bytes[..written].clone_into(&mut record.bytes);
                    self.ends[..cells].clone_into(&mut record.ends);
                    return Ok(true);
                }
            }
        }
    }
}

/// Splits a whole line again, at this delimiter.
pub fn split(line: &Record, delimiter: u8) -> Result<Record, Refusal> {
    let mut records = Records::new(&line.bytes[..]);
    let mut record = Record::default();
    records.set_delimiter(delimiter);
    records.read(&mut record)?;
    Ok(Record {
        line: line.line,
        ..record
    })
}
