//! What each column of a class's table is for.

use super::Answer;
use crate::files::Refusal;
use crate::files::table::Table;

/// The names of the two columns that marking adds.
pub const MARKS: [&str; 2] = ["paper", "correct"];

pub struct Columns {
    pub answer: usize,
    /// The columns in which a worksheet's table says which problem a row is.
    pub set: Option<usize>,
    pub version: Option<usize>,
    pub problem: Option<usize>,
    /// Where a table that was marked before has each of [`MARKS`].
    pub old_marks: [Option<usize>; 2],
    /// The teacher's own columns, such as a name, a class or a note.
    pub added: Vec<usize>,
}

impl Columns {
    /// `answer` is the name of the column that holds the students' answers.
    pub fn new(table: &mut Table, answer: &str) -> Result<Self, Refusal> {
        let answer = table.header.column(answer)?;
        let old_marks = old_marks(table, answer)?;
        let header = &table.header;
        let sheet = ["set", "version", "problem"].map(|name| header.column(name).ok());
        let mut known = header.columns.clone();
        known.extend(sheet.iter().chain(&old_marks).flatten().chain([&answer]));
        let [set, version, problem] = sheet;
        Ok(Self {
            answer,
            set,
            version,
            problem,
            old_marks,
            added: Vec::from_iter((0..header.width()).filter(|column| !known.contains(column))),
        })
    }

    /// The columns `version`, `problem` and `set`, as far as the table has them.
    pub fn of_worksheet(&self) -> impl Iterator<Item = usize> {
        [self.version, self.problem, self.set].into_iter().flatten()
    }
}

/// Finds the last column with each of the names in [`MARKS`]. If one holds only things that marking
/// never writes, such as a size of paper, they are the teacher's own and must not be replaced.
fn old_marks(table: &mut Table, answer: usize) -> Result<[Option<usize>; 2], Refusal> {
    let header = &table.header;
    let found = MARKS.map(|name| {
        let is_named = |column| header.record.text(column).eq_ignore_ascii_case(name);
        (0..header.width()).rfind(|&column| column != answer && is_named(column))
    });
    let is_mark = |text: &str| {
        Answer::read(text).is_some() || ["yes", "no"].contains(&text.to_lowercase().as_str())
    };
    for column in found.into_iter().flatten() {
        let texts = table.peek()?.map(|record| record.text(column));
        let mut texts = texts.filter(|text| !text.is_empty()).peekable();
        if texts.peek().is_some() && !texts.any(|text| is_mark(&text)) {
            return Ok([None; 2]);
        }
    }
    Ok(found)
}
