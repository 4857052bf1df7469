//! How a table was saved, so that it can be saved the same way again.

use super::records::{Record, trimmed};
use super::start::Start;
use crate::words::typed::Reading;

/// The characters at which one spreadsheet or another splits a line into cells.
const SEPARATORS: [char; 3] = [',', ';', '\t'];
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// What a file's byte-order mark says. Excel reads a file that has none in an older encoding.
#[derive(Clone, Copy)]
pub(super) enum Encoding {
    Unmarked,
    Utf8,
    Utf16(fn(u16) -> [u8; 2]),
}

impl Encoding {
    pub fn of(first_bytes: &[u8]) -> Self {
        match first_bytes {
            [0xef, 0xbb, 0xbf] => Self::Utf8,
            [0xff, 0xfe, ..] => Self::Utf16(u16::to_le_bytes),
            [0xfe, 0xff, ..] => Self::Utf16(u16::to_be_bytes),
            _ => Self::Unmarked,
        }
    }
}

#[derive(Clone)]
pub struct Format {
    delimiter: u8,
    encoding: Encoding,
    line_ending: &'static str,
    /// The lines above the header, such as `sep=;`, each with its line ending.
    title: Vec<Vec<u8>>,
}

impl Format {
    /// The format that programs expect.
    #[cfg(not(target_arch = "wasm32"))]
    pub const PLAIN: Self = Self {
        delimiter: b',',
        encoding: Encoding::Unmarked,
        line_ending: "\n",
        title: Vec::new(),
    };

    pub(super) fn of(start: &Start, encoding: Encoding) -> Self {
        Self {
            delimiter: start.header.delimiter,
            encoding,
            line_ending: start.line_ending,
            title: start.title.clone(),
        }
    }

    /// The start of a file: any byte-order mark and title, and the names of the columns.
    pub fn header(&self, names: &[impl AsRef<[u8]>]) -> Vec<u8> {
        let mut bytes = match self.encoding {
            Encoding::Unmarked => Vec::new(),
            _ => "\u{feff}".into(),
        };
        for line in &self.title {
            let cells = Record::parse(line, self.delimiter, 0).cells;
            if cells.iter().any(is_formula) {
                bytes.extend(self.line(&Vec::from_iter(&cells), false));
            } else {
                bytes.extend(line);
            }
        }
        bytes.extend(self.line(names, self.title.is_empty()));
        self.encoded(bytes)
    }

    /// One row, with its line ending. No cell of it is a formula.
    pub fn row(&self, cells: &[impl AsRef<[u8]>]) -> Vec<u8> {
        self.encoded(self.line(cells, false))
    }

    /// The `csv` crate's writer cannot quote one chosen cell, so this does the quoting.
    fn line(&self, cells: &[impl AsRef<[u8]>], starts_file: bool) -> Vec<u8> {
        let mut line = Vec::new();
        for (column, cell) in cells.iter().map(AsRef::as_ref).enumerate() {
            // Excel takes a file that starts with these letters for its SYLK format.
            let is_like_sylk = starts_file && column == 0 && cell.starts_with(b"ID");
            let is_quoted = is_like_sylk || self.needs_quotes(cell);
            line.extend((column > 0).then_some(self.delimiter));
            line.extend(is_quoted.then_some(b'"'));
            line.extend(is_formula(cell).then_some(b'\''));
            for &byte in cell {
                line.extend((byte == b'"').then_some(b'"'));
                line.push(byte);
            }
            line.extend(is_quoted.then_some(b'"'));
        }
        line.extend(self.line_ending.bytes());
        line
    }

    /// A spreadsheet that splits at another separator would find a formula in `Budi;=1+1`, so that
    /// needs quotes too.
    fn needs_quotes(&self, cell: &[u8]) -> bool {
        let special = [self.delimiter, b'"', b'\r', b'\n'];
        let text = String::from_utf8_lossy(cell);
        let mut later_pieces = text.split(SEPARATORS).skip(1);
        cell.iter().any(|byte| special.contains(byte))
            || later_pieces.any(|piece| is_formula(piece.as_bytes()))
    }

    fn encoded(&self, utf8: Vec<u8>) -> Vec<u8> {
        let Encoding::Utf16(bytes_of) = self.encoding else {
            return utf8;
        };
        let text = String::from_utf8_lossy(&utf8);
        text.encode_utf16().flat_map(bytes_of).collect()
    }
}

/// Whether a spreadsheet would run the cell as a formula. It shows a number or a lone dash as it is.
fn is_formula(cell: &[u8]) -> bool {
    let text = trimmed(cell);
    text.starts_with(FORMULA_STARTS) && text != "-" && Reading::of(&text) == Reading::Invalid
}
