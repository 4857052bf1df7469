//! Finds a table's header, and with it the delimiter and the columns.

use std::io::BufRead;

use super::records::{Record, Records, split};
use crate::files::Refusal;

/// The first eight are needed. The last two come together or not at all.
pub const NAMES: [&str; 10] = ["ax", "ay", "bx", "by", "cx", "cy", "px", "py", "qx", "qy"];
const NEEDED: &str =
    "a table needs the columns ax, ay, bx, by, cx, cy, px and py, and may add qx and qy";
const MAX_LINES_ABOVE: usize = 100;

pub struct Header {
    pub record: Record,
    pub delimiter: u8,
    /// Where each of [`NAMES`] is: eight or ten of them.
    pub columns: Vec<usize>,
}

impl Header {
    /// Reads up to the header, passing over any title above it.
    pub fn find(records: &mut Records<impl BufRead>) -> Result<Self, Refusal> {
        let mut line = Record::default();
        // The line with the most names so far, in case no line has them all.
        let mut closest: Option<(usize, Refusal)> = None;
        for _ in 0..MAX_LINES_ABOVE {
            if !records.read(&mut line)? {
                break;
            }
            for delimiter in *b",;\t|" {
                let record = split(&line, delimiter)?;
                let names = NAMES
                    .iter()
                    .filter(|name| places(&record, name).next().is_some())
                    .count();
                match Self::new(record, delimiter) {
                    Ok(header) => return Ok(header),
                    Err(refusal) if names > closest.as_ref().map_or(0, |best| best.0) => {
                        closest = Some((names, refusal))
                    }
                    Err(_) => {}
                }
            }
            // With this many names it is no title, and going on would skip the rows below it.
            if closest.as_ref().is_some_and(|best| best.0 >= 7) {
                break;
            }
        }
        let nothing = || {
            Refusal::at(
                1,
                format!(
                    "no header found; {NEEDED}. Save it as CSV, with those names above the numbers"
                ),
            )
        };
        Err(closest.map_or_else(nothing, |best| best.1))
    }

    fn new(record: Record, delimiter: u8) -> Result<Self, Refusal> {
        let has_segments = NAMES[8..]
            .iter()
            .any(|name| places(&record, name).next().is_some());
        let (mut columns, mut missing) = (Vec::new(), Vec::new());
        for name in &NAMES[..if has_segments { 10 } else { 8 }] {
            match places(&record, name).collect::<Vec<_>>()[..] {
                [] => missing.push(format!("`{name}`")),
                [column] => columns.push(column),
                _ => {
                    return Err(Refusal::at(
                        record.line,
                        format!("column `{name}` appears twice; rename or remove one"),
                    ));
                }
            }
        }
        if !missing.is_empty() {
            let plural = if missing.len() > 1 { "s" } else { "" };
            return Err(Refusal::at(
                record.line,
                format!("missing column{plural} {}; {NEEDED}", missing.join(", ")),
            ));
        }
        Ok(Self {
            record,
            delimiter,
            columns,
        })
    }
}

/// The columns that have this name, in any case, and perhaps written as `A x` or `a_x`.
fn places(record: &Record, name: &str) -> impl Iterator<Item = usize> {
    (0..record.len()).filter(move |&column| {
        let cell = record.cell(column);
        let letters = cell
            .chars()
            .filter(|&c| !c.is_whitespace() && !matches!(c, '_' | '.' | '#'));
        letters.map(|c| c.to_ascii_lowercase()).eq(name.chars())
    })
}
