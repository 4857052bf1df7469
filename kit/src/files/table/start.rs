//! Reads the start of a table: any title, and then the header, which shows the delimiter.

use std::io::BufRead;

use super::header::{self, Header, NAMES};
use super::records::{self, Record};
use super::shape;
use crate::files::Refusal;
use crate::files::text::SAVE_AS_UTF8;
use crate::words::{Phrase, phrase};

const MOST_TITLE_LINES: usize = 1_000;
const MOST_TITLE_BYTES: usize = 4 << 20;
/// A header has several lines when a column's name has a line break in it.
const MOST_HEADER_LINES: usize = 20;
/// How `.xlsx` and `.ods` files start, and how `.xls` files do.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

const WORKBOOK: Phrase = phrase(
    "this is a workbook or another zipped file, not a CSV file. In your spreadsheet, choose File, then Save As or Download, then CSV",
);
const NO_HEADER: Phrase = phrase(
    "no header found; a table needs the columns ax, ay, bx, by, cx, cy, px and py, and may add qx and qy. Save it as CSV, with those names above the numbers",
);

pub struct Start {
    /// The lines above the header, such as `sep=;`, each with its line ending.
    pub title: Vec<Vec<u8>>,
    pub header: Header,
    pub line_ending: &'static str,
    /// What was read beyond the header in search of a closing quote.
    pub rest: Vec<u8>,
    /// The number of the line after the header.
    pub next_line: u64,
}

impl Start {
    pub fn read(source: impl BufRead) -> Result<Self, Refusal> {
        let mut lines = FirstLines {
            source,
            lines: Vec::new(),
        };
        // The refusal for the line with the most names so far, in case no line has them all.
        let (mut most_names, mut closest) = (0, Refusal::at(1, NO_HEADER));
        let mut title_bytes = 0;
        for first in 0..MOST_TITLE_LINES {
            let Some(line) = lines.get(first)? else { break };
            if WORKBOOK_STARTS.iter().any(|start| line.starts_with(start)) {
                return Err(Refusal::whole_file(WORKBOOK));
            }
            // UTF-16 with no byte-order mark is full of zeros.
            if first == 0 && line.contains(&0) {
                closest = Refusal::at(1, SAVE_AS_UTF8);
            }
            title_bytes += line.len();
            // Exact names come first, so that `px` can have a `px (old)` beside it.
            for simplify in [header::plain, header::without_unit] {
                for delimiter in *b",;\t|" {
                    let (record, end) = lines.record(first, delimiter)?;
                    let names: Vec<String> = record.texts().map(|cell| simplify(&cell)).collect();
                    let is_there = |name: &&&str| names.iter().any(|found| found == *name);
                    let count = NAMES.iter().filter(is_there).count();
                    match Header::new(record, delimiter, &names) {
                        Ok(header) => return Ok(Self::new(lines.lines, first, end, header)),
                        Err(refusal) if count > most_names => {
                            (most_names, closest) = (count, refusal)
                        }
                        Err(_) => {}
                    }
                }
            }
            // A line with seven of the names is no title, and going on would skip the rows below it.
            if most_names >= 7 || title_bytes > MOST_TITLE_BYTES {
                break;
            }
        }
        Err(closest)
    }

    /// The header is `lines[first..end]`.
    fn new(mut lines: Vec<Vec<u8>>, first: usize, end: usize, header: Header) -> Self {
        let line_ending = match lines[end - 1][..] {
            [.., b'\r', b'\n'] => "\r\n",
            [.., b'\r'] => "\r",
            _ => "\n",
        };
        let rest = lines[end..].concat();
        lines.truncate(first);
        Self {
            title: lines,
            header,
            line_ending,
            rest,
            next_line: end as u64 + 1,
        }
    }
}

/// The lines that have been read so far, which are tried with each delimiter.
struct FirstLines<R> {
    source: R,
    lines: Vec<Vec<u8>>,
}

impl<R: BufRead> FirstLines<R> {
    /// The line with this index, counted from 0, or `None` past the end of the file.
    fn get(&mut self, index: usize) -> Result<Option<&[u8]>, Refusal> {
        while self.lines.len() <= index {
            let line = records::read_line(&mut self.source, self.lines.len() as u64 + 1)?;
            if line.is_empty() {
                return Ok(None);
            }
            self.lines.push(line);
        }
        Ok(Some(&self.lines[index]))
    }

    /// The record that starts at this line, and the index of the line after it.
    fn record(&mut self, first: usize, delimiter: u8) -> Result<(Record, usize), Refusal> {
        let parse = |text: &[u8]| Record::parse(text, delimiter, first as u64 + 1);
        let mut text = Vec::new();
        for last in first..first + MOST_HEADER_LINES {
            let Some(line) = self.get(last)? else { break };
            text.extend(line);
            let record = parse(&text);
            if shape::check_quotes(&record, delimiter).is_ok() {
                return Ok((record, last + 1));
            }
        }
        // The quote was a stray one, so the record ends with its line.
        Ok((parse(self.lines[first].trim_ascii_end()), first + 1))
    }
}
