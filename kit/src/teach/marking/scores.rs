//! Adds up the marks, for each student or for each value of a column.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::names::Name;
use super::sheets::{Doubt, Student};
use super::students::Roster;
use super::{MarkedRow, Marker};
use crate::files::Refusal;
use crate::files::table::Format;
use crate::words::typed::excerpt;
use crate::words::{Lang, Message, Phrase, fill, message, phrase};

const MOST_LINES_NAMED: usize = 30;

const REPEATED: Phrase = phrase(
    "the same problem is there more than once. Remove the extra row or, for two students, write a different name for each",
);
const NAMES: Phrase = phrase(
    "the names do not show whose these rows are. Write the student's name the same way on each",
);
const NO_VERSION: Phrase = phrase("a row has no version. Write the version on every row");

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
    /// `None` if the table cannot tell who the student is.
    pub count: Option<Count>,
}

pub struct Scores {
    /// The names of the columns that label the scores.
    headings: Vec<Vec<u8>>,
    /// Which of those is the version.
    version: Option<usize>,
    /// In the order of their first rows.
    pub list: Vec<Score>,
    /// For each score that is missing, its rows and the reason.
    pub doubts: Vec<Refusal>,
}

impl Scores {
    pub fn new(marker: &Marker, rows: &[MarkedRow], grouping: Grouping) -> Self {
        let Roster { students, labels } = match grouping {
            Grouping::Students(name) => Roster::new(marker, rows, name),
            Grouping::Totals(column) => totals(marker, rows, column),
        };
        let heading = |&column: &usize| marker.table.header.record.cell(column).trim_ascii().into();
        let mut scores = Self {
            headings: labels.iter().map(heading).collect(),
            version: (labels.iter()).position(|&column| Some(column) == marker.columns.version),
            list: Vec::new(),
            doubts: Vec::new(),
        };
        for student in &students {
            let mut own = Vec::from_iter(student.rows.iter().map(|&row| &rows[row]));
            if let (Grouping::Students(_), Some(problem)) = (grouping, marker.columns.problem) {
                own.sort_by_cached_key(|row| row.record.text(problem).parse::<u32>().ok());
            }
            let marks = Vec::from_iter(own.into_iter().map(MarkedRow::is_right));
            let mut count = Count::default();
            marks.iter().for_each(|&mark| count.add(mark));
            let label = |&column: &usize| usual_spelling(rows, student, column).into();
            let score = Score {
                labels: labels.iter().map(label).collect(),
                marks,
                count: student.doubt.is_none().then_some(count),
            };
            scores.doubts.extend(scores.explain(&score, student, rows));
            scores.list.push(score);
        }
        scores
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

    /// The scores as a whole CSV file.
    pub fn file(&self, format: &Format) -> Vec<u8> {
        let row = |labels: &[Vec<u8>], numbers: [String; 4]| {
            [labels, &numbers.map(String::into_bytes)].concat()
        };
        let names = ["right", "answered", "problems", "percent"].map(String::from);
        let mut bytes = format.header(&row(&self.headings, names));
        for Score { labels, count, .. } in &self.list {
            let numbers = count.map(|count| count.numbers().map(|number| number.to_string()));
            bytes.extend(format.row(&row(labels, numbers.unwrap_or_default())));
        }
        bytes
    }

    /// Names the lines that keep a student from having a score, if any do.
    fn explain(&self, score: &Score, student: &Student, rows: &[MarkedRow]) -> Option<Refusal> {
        let (cause, culprits) = match student.doubt.as_ref()? {
            Doubt::Repeated(repeated) => (REPEATED, repeated),
            Doubt::Names => (NAMES, &student.rows),
            Doubt::NoVersion => (NO_VERSION, &student.rows),
        };
        let cause = Message::new(|lang| {
            let (owner, cause) = (self.owner(score, lang), lang.say(cause));
            if owner.is_empty() {
                return fill!(lang, "no score, because {cause}", cause);
            }
            fill!(
                lang,
                "no score for `{owner}`, because {cause}",
                owner,
                cause
            )
        });
        if let [row] = culprits[..] {
            return Some(Refusal::at(rows[row].record.line, cause));
        }
        let named = culprits.iter().take(MOST_LINES_NAMED);
        let mut lines = Vec::from_iter(named.map(|&row| rows[row].record.line.to_string()));
        lines.extend((culprits.len() > MOST_LINES_NAMED).then(|| "…".into()));
        Some(Refusal::whole_file(Message::new(|lang| {
            let (lines, cause) = (lines.join(", "), cause.text(lang));
            fill!(lang, "lines {lines}: {cause}", lines, cause)
        })))
    }
}

/// Groups the rows by their value in one column. A class that is written only on a student's first
/// row counts for their other rows too.
fn totals(marker: &Marker, rows: &[MarkedRow], column: usize) -> Roster {
    let mut values = Vec::from_iter(rows.iter().map(|row| Name::of(row.record.cell(column))));
    let roster = (values.iter().any(Name::is_blank)).then(|| Roster::new(marker, rows, None));
    let roster = roster.filter(|roster| roster.labels.contains(&column));
    let students = roster.iter().flat_map(|roster| &roster.students);
    for student in students.filter(|student| student.doubt.is_none()) {
        let usual = Name::of(usual_spelling(rows, student, column));
        for &row in &student.rows {
            if values[row].is_blank() {
                values[row] = usual.clone();
            }
        }
    }

    let mut groups: BTreeMap<Name, Vec<usize>> = BTreeMap::new();
    for (row, value) in values.into_iter().enumerate() {
        groups.entry(value).or_default().push(row);
    }
    let groups = groups.into_values();
    let mut students = Vec::from_iter(groups.map(|rows| Student { rows, doubt: None }));
    students.sort_by_key(|group| group.rows[0]);
    let labels = vec![column];
    Roster { students, labels }
}

/// What a student's rows most often have in a column, or else what they have first.
fn usual_spelling<'a>(rows: &'a [MarkedRow], student: &Student, column: usize) -> &'a [u8] {
    let mut spellings: BTreeMap<&[u8], (usize, Reverse<usize>)> = BTreeMap::new();
    for &row in &student.rows {
        let cell = rows[row].record.cell(column);
        let cell = str::from_utf8(cell).map_or(cell.trim_ascii(), |text| text.trim().as_bytes());
        spellings.entry(cell).or_insert((0, Reverse(row))).0 += 1;
    }
    let usual =
        (spellings.into_iter()).max_by_key(|&(cell, rank)| (!Name::of(cell).is_blank(), rank));
    usual.map_or(&[], |(cell, _)| cell)
}
