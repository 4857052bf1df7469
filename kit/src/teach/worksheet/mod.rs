//! A class's worksheet, its answer key, and a table for marking (docs/worksheets.md).

mod drawing;
mod easy;
mod pages;
mod problems;
mod set;
#[cfg(test)]
mod tests;

use self::problems::Problem;
pub use self::set::Set;
use crate::words::{Lang, Message, Phrase, message, phrase};

pub const MOST_PROBLEMS: usize = 100;
pub const MOST_VERSIONS: usize = 500;
const COLUMNS: &str = "set,version,problem,ax,ay,bx,by,cx,cy,px,py,answer";
const RUN_OUT: Phrase = phrase(
    "the easy problems would run out; ask for fewer versions or problems, up to about 12,000 in all",
);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    Normal,
    /// Every number in the key is a short decimal.
    Easy,
}

impl Level {
    /// Each level, in order, with its name in options and in the browser's storage.
    pub const NAMED: [(&str, Self); 2] = [("normal", Self::Normal), ("easy", Self::Easy)];

    /// How many units wide a square of the figure's grid is.
    fn square(self) -> f32 {
        match self {
            Self::Normal => 1.0,
            Self::Easy => easy::SQUARE as f32,
        }
    }
}

/// What stands between the table's cells. Where decimals have a comma, Excel expects a semicolon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    Comma,
    Semicolon,
}

impl Separator {
    /// Each separator, in order, with its name in options and in the browser's storage.
    pub const NAMED: [(&str, Self); 2] = [("comma", Self::Comma), ("semicolon", Self::Semicolon)];
}

pub struct Worksheet {
    set: Set,
    versions: Vec<Vec<Problem>>,
}

impl Worksheet {
    /// The same set always has the same version 1, version 2 and so on.
    pub fn new(set: Set, versions: usize) -> Result<Self, Message> {
        let Set {
            seed,
            level,
            problems,
        } = set;
        if !(1..=MOST_PROBLEMS).contains(&problems) {
            return Err(message!(
                "the number of problems must be from 1 to the limit of {most}",
                most = MOST_PROBLEMS
            ));
        }
        if !(1..=MOST_VERSIONS).contains(&versions) {
            return Err(message!(
                "the number of versions must be from 1 to the limit of {most}",
                most = MOST_VERSIONS
            ));
        }
        let versions = match level {
            Level::Normal => problems::versions(seed, versions, problems),
            Level::Easy => easy::versions(seed, versions, problems).ok_or(RUN_OUT)?,
        };
        Ok(Self { set, versions })
    }

    /// The problems with no answers, as a whole HTML file.
    pub fn sheet(&self, lang: Lang) -> String {
        pages::sheet(self, lang).into_string()
    }

    /// The answers and their working, as a whole HTML file.
    pub fn key(&self, lang: Lang) -> String {
        pages::key(self, lang).into_string()
    }

    /// A CSV file whose `answer` column is empty, for `check --mark answer`.
    pub fn table(&self, separator: Separator) -> String {
        let (mut table, code) = (format!("{COLUMNS}\n"), self.set.code());
        for (version, problems) in (1..).zip(&self.versions) {
            for (number, problem) in (1..).zip(problems) {
                let [a, b, c, p] = problem.points.map(|[x, y]| format!("{x},{y}"));
                table += &format!("{code},{version},{number},{a},{b},{c},{p},\n");
            }
        }
        match separator {
            Separator::Comma => table,
            Separator::Semicolon => table.replace(',', ";"),
        }
    }
}
