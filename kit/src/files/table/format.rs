//! How a table was saved, so that it can be saved the same way again.

use csv::{Terminator, WriterBuilder};

use super::records::trimmed;
use crate::words::typed::Reading;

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

#[derive(Clone, Copy)]
pub struct Format {
    pub(super) delimiter: u8,
    pub(super) encoding: Encoding,
    pub(super) has_cr_lf: bool,
}

impl Format {
    /// What programs expect.
    pub const PLAIN: Self = Self {
        delimiter: b',',
        encoding: Encoding::Unmarked,
        has_cr_lf: false,
    };

    /// The start of a file: any byte-order mark, and the names of the columns.
    pub fn header(self, names: &[&[u8]]) -> Vec<u8> {
        let mut bytes = match self.encoding {
            Encoding::Unmarked => Vec::new(),
            _ => self.encoded("\u{feff}".into()),
        };
        bytes.extend(self.row(names));
        bytes
    }

    /// One row, with its line ending. No cell of it is a formula.
    pub fn row(self, cells: &[&[u8]]) -> Vec<u8> {
        let mut settings = WriterBuilder::new();
        settings.delimiter(self.delimiter).buffer_capacity(256);
        if self.has_cr_lf {
            settings.terminator(Terminator::CRLF);
        }
        let mut writer = settings.from_writer(Vec::new());
        // Writing to memory cannot fail.
        _ = writer.write_record(cells.iter().map(|cell| as_text(cell)));
        self.encoded(writer.into_inner().unwrap_or_default())
    }

    fn encoded(self, utf8: Vec<u8>) -> Vec<u8> {
        let Encoding::Utf16(bytes_of) = self.encoding else {
            return utf8;
        };
        let text = String::from_utf8_lossy(&utf8);
        text.encode_utf16().flat_map(bytes_of).collect()
    }
}

/// A cell as it was, with an apostrophe first if a spreadsheet would run it as a formula.
fn as_text(cell: &[u8]) -> Vec<u8> {
    let text = trimmed(cell);
    let starts_a_formula = text.starts_with(['=', '+', '-', '@']);
    if starts_a_formula && Reading::of(&text) == Reading::Invalid {
        [b"'", cell].concat()
    } else {
        cell.to_vec()
    }
}
