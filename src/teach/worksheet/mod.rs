//! A class's worksheet, its answer key, and a table for marking (docs/worksheets.md).

mod drawing;
mod pages;
mod problems;
#[cfg(test)]
mod tests;

use std::fmt;

use self::problems::Problem;
use crate::words::{Lang, Message, Phrase, phrase};

const MOST_PROBLEMS: usize = 100;
const MOST_VERSIONS: usize = 500;
const COLUMNS: &str = "version,problem,ax,ay,bx,by,cx,cy,px,py,answer";

const PROBLEM_LIMIT: Phrase = phrase(
    "the number of problems must be from 1 to the limit of {}",
    "banyak soal harus dari 1 sampai batas {}",
);
const VERSION_LIMIT: Phrase = phrase(
    "the number of versions must be from 1 to the limit of {}",
    "banyak paket harus dari 1 sampai batas {}",
);

pub struct Worksheet {
    seed: u64,
    versions: Vec<Vec<Problem>>,
}

impl Worksheet {
    /// The same seed and number of problems always give the same version 1, version 2 and so on.
    pub fn new(seed: u64, versions: usize, problems: usize) -> Result<Self, Message> {
        if !(1..=MOST_PROBLEMS).contains(&problems) {
            return Err(PROBLEM_LIMIT.with(&[&MOST_PROBLEMS]));
        }
        if !(1..=MOST_VERSIONS).contains(&versions) {
            return Err(VERSION_LIMIT.with(&[&MOST_VERSIONS]));
        }
        let versions = problems::versions(seed, versions, problems);
        Ok(Self { seed, versions })
    }

    /// The problems with no answers, as a whole HTML file.
    pub fn sheet(&self, lang: Lang) -> String {
        fmt::from_fn(|out| pages::write_sheet(out, self, lang)).to_string()
    }

    /// The answers and their working, as a whole HTML file.
    pub fn key(&self, lang: Lang) -> String {
        fmt::from_fn(|out| pages::write_key(out, self, lang)).to_string()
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
