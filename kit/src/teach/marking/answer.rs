//! The words in which a student, or a student's program, says where P is.

use segitiga::math::Location;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    At(Location),
    /// Inside or on the boundary.
    Hit,
}

impl Answer {
    /// `None` for a word that is no answer. These are not phrases: a table that is marked today must
    /// get the same marks however a translation changes.
    pub fn read(text: &str) -> Option<Self> {
        let letters = text.to_lowercase().replace(char::is_whitespace, "");
        let word = letters.trim_end_matches(['.', '!']);
        // "dalam" is as good as "di dalam", and "edge" as "on the edge".
        let starts = ["di", "pada", "onthe", "on"];
        let rest = starts.iter().find_map(|start| word.strip_prefix(start));
        match rest.unwrap_or(word) {
            "inside" | "dalam" => Some(Self::At(Location::Inside)),
            "boundary" | "edge" | "tepi" => Some(Self::At(Location::Boundary)),
            "outside" | "luar" => Some(Self::At(Location::Outside)),
            "hit" | "kena" | "true" | "1" => Some(Self::Hit),
            "miss" | "tidakkena" | "false" | "0" => Some(Self::At(Location::Outside)),
            _ => None,
        }
    }

    /// Whether a cell says that there was no answer: it is empty, or has only dashes. An apostrophe
    /// may keep a spreadsheet from taking those for a formula.
    pub fn is_missing(text: &str) -> bool {
        text.chars().all(|letter| "-–—−'".contains(letter))
    }

    pub fn is_right(self, truth: Location) -> bool {
        match self {
            Self::At(location) => location == truth,
            Self::Hit => truth.is_hit(),
        }
    }
}
