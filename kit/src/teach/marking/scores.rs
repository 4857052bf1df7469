//! Adds up the marks, for each student or for each value of a column.

use super::names::{group, usual, usual_row};
use super::notes;
use super::roster::{Roster, Sheet};
use super::sheets::Cells;
use super::{MarkedRow, Marker};
use crate::files::table::Format;
use crate::words::typed::excerpt;
use crate::words::{Lang, Message, fill, message};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Count {
    pub right: u64,
    pub answered: u64,
    pub problems: u64,
}

impl Count {
    pub fn add(&mut self, is_right: Option<bool>) {
        self.right += u64::from(is_right == Some(true));
        self.answered += u64::from(is_right.is_some());
        self.problems += 1;
    }

    pub fn wrong(self) -> u64 {
        self.answered - self.right
    }

    /// The four numbers of a score: right, answered, problems, and the right ones as a percentage of
    /// the problems. That is a whole number, which a spreadsheet reads in any language.
    pub fn numbers(self) -> [u64; 4] {
        let percent = (100 * self.right + self.problems / 2) / self.problems.max(1);
        [self.right, self.answered, self.problems, percent]
    }

    pub fn in_words(self) -> Message {
        message!(
            "{right} of {all} correct, {wrong} wrong, {blank} with no answer",
            right = self.right,
            all = self.problems,
            wrong = self.wrong(),
            blank = self.problems - self.answered
        )
    }
}

/// What each score is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grouping {
    /// A student. The column of their names may be given.
    Students(Option<usize>),
    /// A value of this column.
    Totals(usize),
}

pub struct Score {
    /// Bytes, because a name may be in an older encoding, and must go back as it came.
    labels: Vec<Vec<u8>>,
    /// The mark of each problem, in order. It is `None` for no answer or an unreadable row.
    pub marks: Vec<Option<bool>>,
    /// The score, or the note that says why there is none and what to mend.
    pub count: Result<Count, Message>,
}

pub struct Scores {
    grouping: Grouping,
    /// The names of the columns that label the scores.
    headings: Vec<Vec<u8>>,
    /// Which of those is the version.
    version: Option<usize>,
    /// In the order of their first rows.
    pub list: Vec<Score>,
    /// The marks of all the rows that could be read, apart from those of unused sheets.
    pub overall: Count,
}

impl Scores {
    pub fn new(marker: &Marker, rows: &[MarkedRow], grouping: Grouping) -> Self {
        let by = match grouping {
            Grouping::Students(name) => name,
            Grouping::Totals(column) => Some(column),
        };
        let cells = Cells::new(marker, rows, by);
        let Roster { sheets, labels } = match grouping {
            Grouping::Students(name) => Roster::new(&cells, name),
            Grouping::Totals(column) => totals(&cells, column),
        };
        let mut overall = Count::default();
        let list = sheets.into_iter().map(
            |Sheet {
                 rows: mut own,
                 faults,
             }| {
                let mut count = Count::default();
                for row in own.iter().map(|&row| &rows[row]) {
                    count.add(row.is_right());
                    if let Ok(marks) = row.marks {
                        overall.add(marks.is_right);
                    }
                }
                let label = |&column: &usize| {
                    trimmed(
                        rows[usual_row(&own, &cells.columns[column])]
                            .record
                            .cell(column),
                    )
                };
                let labels = labels.iter().map(label).collect();
                if cells.is_numbered {
                    own.sort_by_key(|&row| &cells.problems[row]);
                }
                Score {
                    labels,
                    marks: Vec::from_iter(own.iter().map(|&row| rows[row].is_right())),
                    count: notes::note(&faults, rows).map_or(Ok(count), Err),
                }
            },
        );
        let heading = |&column: &usize| trimmed(marker.table.header.record.cell(column));
        Self {
            grouping,
            headings: labels.iter().map(heading).collect(),
            version: (labels.iter()).position(|&column| Some(column) == marker.columns.version),
            list: list.collect(),
            overall,
        }
    }

    /// How many sheets have no score.
    pub fn empty(&self) -> usize {
        self.list.iter().filter(|it| it.count.is_err()).count()
    }

    /// Whose score it is, such as `X-1, Ani, Version 3`.
    pub fn owner(&self, score: &Score, lang: Lang) -> String {
        let labels = score.labels.iter().enumerate();
        let words = (labels.filter(|(_, label)| !label.is_empty())).map(|(place, label)| {
            let text = excerpt(&String::from_utf8_lossy(label));
            if Some(place) == self.version {
                fill!(lang, "Version {version}", version = text)
            } else {
                text
            }
        });
        Vec::from_iter(words).join(", ")
    }

    /// Whether some name is in an older encoding, and so cannot be shown as it was typed.
    pub fn has_unreadable_letters(&self) -> bool {
        let mut labels = self.list.iter().flat_map(|score| &score.labels);
        labels.any(|label| str::from_utf8(label).is_err())
    }

    /// The scores as a whole CSV file. A total is never empty, so totals have no `note`.
    pub fn file(&self, format: &Format, lang: Lang) -> Vec<u8> {
        let has_notes = matches!(self.grouping, Grouping::Students(_));
        let row = |labels: &[Vec<u8>], numbers: [String; 4], note: &str| {
            let mut cells = [labels, &numbers.map(String::into_bytes)].concat();
            cells.extend(has_notes.then(|| note.into()));
            cells
        };
        let names = ["right", "answered", "problems", "percent"].map(String::from);
        let mut bytes = format.header(&row(&self.headings, names, "note"));
        for Score { labels, count, .. } in &self.list {
            bytes.extend(format.row(&match count {
                Ok(count) => row(labels, count.numbers().map(|number| number.to_string()), ""),
                Err(note) => row(labels, Default::default(), note.text(lang)),
            }));
        }
        bytes
    }
}

fn trimmed(cell: &[u8]) -> Vec<u8> {
    let text = str::from_utf8(cell).map(|text| text.trim().as_bytes());
    text.unwrap_or(cell.trim_ascii()).into()
}

/// Makes one sheet, with no faults, of the rows that have each value in a column. A class that is
/// written only on a student's first row counts for their other rows too.
fn totals(cells: &Cells, column: usize) -> Roster {
    let Roster { sheets, labels } = Roster::new(cells, None);
    let mut values = cells.columns[column].clone();
    for sheet in sheets.iter().filter(|_| labels.contains(&column)) {
        let usual = usual(&sheet.rows, &values).clone();
        for &row in &sheet.rows {
            if values[row].is_blank() {
                values[row] = usual.clone();
            }
        }
    }
    let mut rows = Vec::from_iter(sheets.into_iter().flat_map(|sheet| sheet.rows));
    rows.sort_unstable();
    let mut groups = Vec::from_iter(group(&rows, &values).into_values());
    groups.sort_unstable();
    let sheets = groups.into_iter().map(|rows| Sheet {
        rows,
        faults: Vec::new(),
    });
    Roster {
        sheets: sheets.collect(),
        labels: vec![column],
    }
}
