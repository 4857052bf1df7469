//! A class's worksheet, its answer key, and a table for marking (docs/worksheets.md).

mod drawing;
mod pages;
mod problems;
#[cfg(test)]
mod tests;

use self::problems::Problem;
use crate::words::{Lang, Message, message};

const MOST_PROBLEMS: usize = 100;
const MOST_VERSIONS: usize = 500;
const COLUMNS: &str = "version,problem,ax,ay,bx,by,cx,cy,px,py,answer";

pub struct Worksheet {
    seed: u64,
    versions: Vec<Vec<Problem>>,
}

impl Worksheet {
    /// The same seed and number of problems always give the same version 1, version 2 and so on.
    pub fn new(seed: u64, versions: usize, problems: usize) -> Result<Self, Message> {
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
        let versions = problems::versions(seed, versions, problems);
        Ok(Self { seed, versions })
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

    /// Whether this is such a table, with no answer written in it yet.
    pub fn is_blank_table(text: &str) -> bool {
        let mut lines = text.lines();
        lines.next() == Some(COLUMNS) && lines.all(|row| row.ends_with(','))
    }
}
