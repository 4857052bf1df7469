//! Compares names as teachers type them.

use std::collections::BTreeSet;

/// A longer text is a note and no name, and would be slow to compare.
const MOST_BYTES: usize = 100;

/// The text of a cell with no capitals or spaces. One with no letter or digit, such as `-`, is blank.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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

    /// Whether the two are the same, or one could be a slip for the other: one letter wrong, or two
    /// in a long name. Different digits are never a slip, since students are often numbered.
    pub fn is_like(&self, other: &Self) -> bool {
        let (first, second) = (&self.0, &other.0);
        let most_edits = match first.len().max(second.len()) {
            3..8 => 1,
            8..=MOST_BYTES => 2,
            _ => return first == second,
        };
        let [digits, other_digits] =
            [first, second].map(|name| name.bytes().filter(u8::is_ascii_digit));
        digits.eq(other_digits) && strsim::osa_distance(first, second) <= most_edits
    }
}

/// Whether these could all be one name: each is blank, that name, or a slip for it.
pub fn are_one_name<'a>(names: impl IntoIterator<Item = &'a Name>) -> bool {
    let names = BTreeSet::from_iter(names.into_iter().filter(|name| !name.is_blank()));
    let is_like_all = |name: &&Name| names.iter().all(|other| name.is_like(other));
    names.len() <= 1 || names.iter().any(is_like_all)
}
