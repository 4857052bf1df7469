//! Finds a table's header, and with it the delimiter and the columns.

use std::io::BufRead;

use super::records::{Record, Records};
use crate::files::{Refusal, excerpt};
use crate::words::{Message, Phrase, fill, message, phrase};

/// The first eight are needed. The last two come together or not at all.
const NAMES: [&str; 10] = ["ax", "ay", "bx", "by", "cx", "cy", "px", "py", "qx", "qy"];
const MOST_LINES_ABOVE: usize = 100;
/// How `.xlsx` and `.ods` files start, and how `.xls` files do.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

const WORKBOOK: Phrase = phrase(
    "this is a workbook or another zipped file, not a CSV file. In your spreadsheet, choose File, then Save As or Download, then CSV",
);
const NO_HEADER: Phrase = phrase(
    "no header found; a table needs the columns ax, ay, bx, by, cx, cy, px and py, and may add qx and qy. Save it as CSV, with those names above the numbers",
);

pub struct Header {
    pub record: Record,
    pub delimiter: u8,
    /// Where each of [`NAMES`] is: eight or ten of them.
    pub columns: Vec<usize>,
}

impl Header {
    /// Reads up to the header, passing over any title above it.
    pub fn find(records: &mut Records<impl BufRead>) -> Result<Self, Refusal> {
        // The line with the most names so far, in case no line has them all.
        let (mut most_names, mut closest) = (0, Refusal::at(1, NO_HEADER));
        for _ in 0..MOST_LINES_ABOVE {
            let Some(line) = records.read()? else { break };
            if Self::is_workbook(line.cells.as_slice()) {
                return Err(Refusal::whole_file(WORKBOOK));
            }
            // Exact names come first, so that `px` can have a `px (old)` beside it.
            for simplify in [plain, without_unit] {
                for delimiter in *b",;\t|" {
                    let record = line.split(delimiter);
                    let names: Vec<String> = record.texts().map(|cell| simplify(&cell)).collect();
                    let is_there = |name: &&&str| names.iter().any(|found| found == *name);
                    let count = NAMES.iter().filter(is_there).count();
                    match Self::new(record, delimiter, &names) {
                        Ok(header) => return Ok(header),
                        Err(refusal) if count > most_names => {
                            (most_names, closest) = (count, refusal)
                        }
                        Err(_) => {}
                    }
                }
            }
            // With this many names it is no title, and going on would skip the rows below it.
            if most_names >= 7 {
                break;
            }
        }
        Err(closest)
    }

    fn new(record: Record, delimiter: u8, names: &[String]) -> Result<Self, Refusal> {
        let has_steps = names.iter().any(|name| name == "qx" || name == "qy");
        let wanted = if has_steps { &NAMES } else { &NAMES[..8] };
        let (mut columns, mut missing) = (Vec::new(), Vec::new());
        for name in wanted {
            match place(names, name, record.line)? {
                Some(column) => columns.push(column),
                None => missing.push(format!("`{name}`")),
            }
        }
        if !missing.is_empty() {
            return Err(Refusal::at(
                record.line,
                message!(
                    "missing column {names}; a table needs the columns ax, ay, bx, by, cx, cy, px and py, and may add qx and qy",
                    names = missing.join(", ")
                ),
            ));
        }
        Ok(Self {
            record,
            delimiter,
            columns,
        })
    }

    /// Whether a file that starts so is a spreadsheet's own, which has no header to find.
    pub fn is_workbook(bytes: &[u8]) -> bool {
        WORKBOOK_STARTS.iter().any(|start| bytes.starts_with(start))
    }

    pub fn has_steps(&self) -> bool {
        self.columns.len() > 8
    }

    pub fn width(&self) -> usize {
        self.record.cells.len()
    }

    /// What a column is called, fit for a message.
    pub fn name(&self, column: usize) -> String {
        excerpt(&self.record.text(column))
    }

    /// The cause, with a cell's line and the name of its column.
    pub fn about_cell(&self, record: &Record, column: usize, cause: &Message) -> Refusal {
        let name = self.name(column);
        let message = Message::new(|lang| {
            fill!(
                lang,
                "column `{name}`: {cause}",
                name,
                cause = cause.text(lang)
            )
        });
        Refusal::at(record.line, message)
    }

    /// The column that the user calls `name`.
    pub fn column(&self, name: &str) -> Result<usize, Refusal> {
        let names: Vec<String> = self.record.texts().map(|cell| plain(&cell)).collect();
        place(&names, &plain(name), self.record.line)?.ok_or_else(|| {
            let others = (0..self.width()).filter(|column| !self.columns.contains(column));
            let others: Vec<String> = others.take(20).map(|column| self.name(column)).collect();
            let cause = message!(
                "there is no column `{name}`; the other columns are: {others}",
                name = excerpt(name),
                others = others.join(", ")
            );
            Refusal::at(self.record.line, cause)
        })
    }

    /// A notice about a column that seems meant for Q, if the table has no step.
    pub fn near_miss(&self) -> Option<Refusal> {
        let is_like_q = |name: String| {
            let spellings = ["qx", "qy", "xq", "yq"];
            let is_at_an_end = |q: &&str| name.starts_with(q) || name.ends_with(q);
            spellings.iter().any(is_at_an_end)
        };
        let letters = |cell: &str| plain(cell).replace(|c: char| !c.is_alphabetic(), "");
        let column = self
            .record
            .texts()
            .position(|cell| is_like_q(letters(&cell)))?;
        let notice = Refusal::at(
            self.record.line,
            message!(
                "column `{name}` was ignored; for the swept test, name two columns qx and qy",
                name = self.name(column)
            ),
        );
        (!self.has_steps()).then_some(notice)
    }
}

/// The one column that has this name, if any has.
fn place(names: &[String], name: &str, line: u64) -> Result<Option<usize>, Refusal> {
    let mut places = (0..names.len()).filter(|&column| names[column] == name);
    let first = places.next();
    match places.next() {
        Some(_) => Err(Refusal::at(
            line,
            message!(
                "column `{name}` appears twice; rename or remove one",
                name = excerpt(name)
            ),
        )),
        None => Ok(first),
    }
}

/// `A x` and `a_x` are `ax`.
fn plain(name: &str) -> String {
    let is_filler = |c: char| c.is_whitespace() || matches!(c, '_' | '.' | '#');
    name.to_lowercase().replace(is_filler, "")
}

/// `ax (cm)` is `ax`.
fn without_unit(name: &str) -> String {
    plain(name.split(['(', '[']).next().unwrap_or_default())
}
