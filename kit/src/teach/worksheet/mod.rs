//! A class's worksheet, its answer key, and a table for marking (docs/worksheets.md).

mod drawing;
mod easy;
mod pages;
mod problems;
#[cfg(test)]
mod tests;

use self::problems::Problem;
use crate::words::{Lang, Message, Phrase, message, phrase};

const MOST_PROBLEMS: usize = 100;
const MOST_VERSIONS: usize = 500;
const COLUMNS: &str = "version,problem,ax,ay,bx,by,cx,cy,px,py,answer";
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

pub struct Worksheet {
    level: Level,
    seed: u64,
    versions: Vec<Vec<Problem>>,
}

impl Worksheet {
    /// The same seed and number of problems always give the same version 1, version 2 and so on.
    pub fn new(level: Level, seed: u64, versions: usize, problems: usize) -> Result<Self, Message> {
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
        Ok(Self {
            level,
            seed,
            versions,
        })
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
    pub fn table(&self) -> String {
        let mut table = format!("{COLUMNS}\n");
        for (version, problems) in (1..).zip(&self.versions) {
            for (number, problem) in (1..).zip(problems) {
                let [a, b, c, p] = problem.points.map(|[x, y]| format!("{x},{y}"));
                table += &format!("{version},{number},{a},{b},{c},{p},\n");
            }
        }
        table
    }

    pub fn table_with(&self, separator: Separator) -> String {
        match separator {
            Separator::Comma => self.table(),
            Separator::Semicolon => self.table().replace(',', ";"),
        }
    }

    /// Whether this is such a table, with nothing written in it yet.
    pub fn is_blank_table(text: &str) -> bool {
        let text = text.replace(';', ",");
        let is_blank =
            |row: &str| row.ends_with(',') && row.split(',').count() == COLUMNS.split(',').count();
        let mut lines = text.lines();
        lines.next() == Some(COLUMNS) && lines.all(is_blank)
    }

    /// Whether this is a key, from any release.
    pub fn is_key(html: &str) -> bool {
        html.contains("<small>--seed ")
    }

    /// Whether a new key has every problem of an old one, in the same order.
    pub fn key_covers(new: &str, old: &str) -> bool {
        let mut new_problems = pages::problems_in(new);
        let mut old_problems = pages::problems_in(old).peekable();
        old_problems.peek().is_some() && old_problems.all(|old| new_problems.next() == Some(old))
    }
}
