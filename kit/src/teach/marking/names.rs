//! Compares names as teachers type them.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

/// A longer text is a note and no name, and would be slow to compare.
const MOST_BYTES: usize = 100;

/// The text of a cell with no capitals or spaces. One with no letter or digit, such as `-`, is blank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub fn of(cell: &[u8]) -> Self {
        // A byte in an older encoding stands for itself, so that different names stay different.
        let letters = cell.utf8_chunks().flat_map(|chunk| {
            let others = chunk.invalid().iter().copied().map(char::from);
            chunk.valid().chars().chain(others)
        });
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '"' | '\u{feff}' | '\u{200b}');
        let letters = letters.filter(|&letter| !is_padding(letter));
        let text: String = letters.flat_map(char::to_lowercase).collect();
        if text.contains(char::is_alphanumeric) {
            Self(text)
        } else {
            Self::default()
        }
    }

    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// Whether the two could be one student's: either is blank, or they are alike.
    pub fn fits(&self, other: &Self) -> bool {
        self.is_blank() || other.is_blank() || self.is_like(other)
    }

    /// Whether the two are the same, or one could be a slip for the other: one letter wrong, or two
    /// in a long name. Different digits are never a slip, since students are often numbered.
    fn is_like(&self, other: &Self) -> bool {
        let (first, second) = (&self.0, &other.0);
        let most_edits = match first.len().max(second.len()) {
            3..8 => 1,
            8..=MOST_BYTES => 2,
            _ => return first == second,
        };
        let [digits, other_digits] =
            [first, second].map(|name| name.bytes().filter(u8::is_ascii_digit));
        first == second
            || (digits.eq(other_digits) && strsim::osa_distance(first, second) <= most_edits)
    }
}

/// Shorter texts come first, which puts problem 2 before problem 10.
impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.0.len(), &self.0).cmp(&(other.0.len(), &other.0))
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Groups rows by their value in a column.
pub fn group<'a>(rows: &[usize], column: &'a [Name]) -> BTreeMap<&'a Name, Vec<usize>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &row in rows {
        groups.entry(&column[row]).or_default().push(row);
    }
    groups
}

/// The first row that has these rows' commonest value in a column. A blank is the last choice.
pub fn usual_row(rows: &[usize], column: &[Name]) -> usize {
    let groups = group(rows, column).into_iter();
    let usual =
        groups.max_by_key(|(value, rows)| (!value.is_blank(), rows.len(), Reverse(rows[0])));
    usual.map_or(0, |(_, rows)| rows[0])
}

/// The commonest value that these rows have in a column.
pub fn usual<'a>(rows: &[usize], column: &'a [Name]) -> &'a Name {
    &column[usual_row(rows, column)]
}

/// The rows whose value in a column is not the usual one, a slip for it, or blank.
pub fn odd_rows(rows: &[usize], column: &[Name]) -> Vec<usize> {
    let usual = usual(rows, column);
    Vec::from_iter(rows.iter().copied().filter(|&row| !column[row].fits(usual)))
}
