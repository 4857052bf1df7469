//! `segitiga worksheet`: problems to print, with their key and a table for marking.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::Read;
use std::iter;
use std::path::{Path, PathBuf};

use clap::Args;

use super::values;
use crate::desktop::output;
use crate::desktop::user_file::{FileKind, UserFile};
use crate::desktop::{Failure, say};
use crate::files::table::Table;
use crate::teach::worksheet::{self, Level, Separator, Set};
use crate::words::{Lang, Message, fill};

#[derive(Args)]
pub struct Worksheet {
    /// Where to save the problems, which a browser can print
    #[arg(long, value_name = "FILE.html")]
    out: PathBuf,
    /// How many problems each student gets, up to 100
    #[arg(long, value_name = "N", default_value_t = 10)]
    problems: usize,
    /// How many different versions to make, up to 500
    #[arg(long, value_name = "N", default_value_t = 1)]
    versions: usize,
    /// The same seed always gives the same problems [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Easy has only 3-4-5 triangles, so that every number in the working is a short decimal
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = values::one_of(Level::NAMED))]
    level: Level,
    /// The language of the sheet and the key [default: the system's]
    #[arg(long, ignore_case = true, value_parser = values::lang())]
    lang: Option<Lang>,
    /// Also save the answers and their working
    #[arg(long, value_name = "FILE.html")]
    key: Option<PathBuf>,
    /// Also save a table to fill in, for `segitiga check FILE.csv --mark answer`
    #[arg(long, value_name = "FILE.csv")]
    table: Option<PathBuf>,
    /// What stands between the table's cells. Excel in Indonesian expects a semicolon
    #[arg(long, default_value = "comma", ignore_case = true, value_parser = values::one_of(Separator::NAMED))]
    separator: Separator,
}

impl Worksheet {
    pub fn run(&self) -> Result<(), Failure> {
        let lang = self.lang.unwrap_or_else(values::system_lang);
        let refused = |cause: Message| Failure::Input(cause.text(lang).to_owned());
        self.check_names(lang)?;
        let set = Set {
            seed: self.seed.unwrap_or_else(new_seed),
            level: self.level,
            problems: self.problems,
        };
        let worksheet = worksheet::Worksheet::new(set, self.versions).map_err(refused)?;

        let mut files = Vec::new();
        let mut add = |name: &Path, kind, text: String| {
            let mut file = UserFile::create(name, kind, lang)?;
            file.write(text.as_bytes()).map(|()| files.push(file))
        };
        add(&self.out, FileKind::Html, worksheet.sheet(lang))?;
        if let Some(name) = &self.key {
            add(name, FileKind::Html, worksheet.key(lang))?;
        }
        if let Some(name) = &self.table {
            add(name, FileKind::Table, worksheet.table(self.separator))?;
        }
        UserFile::commit_all(files)?;
        if self.seed.is_none() {
            say(fill!(
                lang,
                "this is set {code}; to make the same problems again, or their key, pass --seed {seed}",
                code = set.code(),
                seed = set.seed
            ));
        }
        Ok(())
    }

    /// Refuses a name that is given twice, or that holds a class's answers.
    fn check_names(&self, lang: Lang) -> Result<(), Failure> {
        let files = [
            ("--out", Some(&self.out)),
            ("--key", self.key.as_ref()),
            ("--table", self.table.as_ref()),
        ];
        let mut names: Vec<&Path> = Vec::new();
        for (option, name) in files {
            let Some(name) = name else { continue };
            if names.iter().any(|other| output::is_same_file(name, other)) {
                return Err(Failure::Input(fill!(
                    lang,
                    "{file} is named twice; give --out, --key and --table a file each",
                    file = name.display()
                )));
            }
            if output::would_replace_something(name) && File::open(name).is_ok_and(is_filled_table)
            {
                return Err(Failure::Input(fill!(
                    lang,
                    "{file} has been filled in, and would be lost; give {option} another name",
                    file = name.display(),
                    option
                )));
            }
            names.push(name);
        }
        Ok(())
    }
}

/// A different number each time, short enough to write down.
fn new_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}

/// Whether a file is a table of problems to which someone has added anything, such as an answer.
fn is_filled_table(file: impl Read) -> bool {
    let Ok(mut table) = Table::open(file, None) else {
        return false;
    };
    let mut printed = table.header.columns.clone();
    printed.extend(
        ["set", "version", "problem"]
            .iter()
            .flat_map(|name| table.header.column(name)),
    );
    iter::from_fn(|| table.next_row().ok()?).any(|row| {
        let mut cells = row.record.texts().enumerate();
        cells.any(|(column, text)| !text.is_empty() && !printed.contains(&column))
    })
}
