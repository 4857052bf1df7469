//! A table's header, and which of its columns hold the coordinates.

use super::records::Record;
use crate::files::{Refusal, excerpt};
use crate::words::{Message, fill, message};

/// The first eight are needed. The last two come together or not at all.
pub const NAMES: [&str; 10] = ["ax", "ay", "bx", "by", "cx", "cy", "px", "py", "qx", "qy"];

pub struct Header {
    pub record: Record,
    pub delimiter: u8,
    /// Where each of [`NAMES`] is: eight or ten of them.
    pub columns: Vec<usize>,
}

impl Header {
    /// `names` are the record's cells, simplified by [`plain`] or [`without_unit`].
    pub(super) fn new(record: Record, delimiter: u8, names: &[String]) -> Result<Self, Refusal> {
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

    /// Whether the table has the columns qx and qy, for the swept test.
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

    /// Adds a cell's line and the name of its column to a message about it.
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
pub fn plain(name: &str) -> String {
    let is_filler = |c: char| c.is_whitespace() || matches!(c, '_' | '.' | '#');
    name.to_lowercase().replace(is_filler, "")
}

/// `ax (cm)` is `ax`.
pub fn without_unit(name: &str) -> String {
    plain(name.split(['(', '[']).next().unwrap_or_default())
}
