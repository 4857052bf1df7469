//! `segitiga worksheet`: problems to print, with their key and a table for marking.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::overwrite::{self, Earlier};
use super::values;
use crate::desktop::output::{self, Output};
use crate::desktop::{Failure, say};
use crate::teach::worksheet::{self, Level, Separator};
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
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = values::one_of([("easy", Level::Easy), ("normal", Level::Normal)]))]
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
    #[arg(long, default_value = "comma", ignore_case = true, value_parser = values::one_of([("comma", Separator::Comma), ("semicolon", Separator::Semicolon)]))]
    separator: Separator,
}

impl Worksheet {
    pub fn run(&self) -> Result<(), Failure> {
        let lang = self.lang.unwrap_or_else(values::system_lang);
        let refused = |cause: Message| Failure::Input(cause.text(lang).to_owned());
        self.check_names(lang)?;
        let seed = self.seed.unwrap_or_else(new_seed);
        let worksheet = worksheet::Worksheet::new(self.level, seed, self.versions, self.problems)
            .map_err(refused)?;

        // All are written before any takes its name, so that a failure leaves no mismatched key.
        let mut files = vec![staged(&self.out, &worksheet.sheet(lang))?];
        if let Some(name) = &self.table {
            files.push(staged(name, &worksheet.table_with(self.separator))?);
        }
        if let Some(name) = &self.key {
            let key = worksheet.key(lang);
            files.push(staged(name, &key)?);
            if overwrite::is_key_of_other_problems(name, &key) {
                overwrite::keep(name, lang)?;
            }
        }
        files.into_iter().try_for_each(Output::commit)?;
        if self.seed.is_none() {
            say(fill!(
                lang,
                "to make the same problems again, or their key, pass --seed {seed}",
                seed
            ));
        }
        Ok(())
    }

    /// Refuses to let one file replace another, or replace a class's answers or a key.
    fn check_names(&self, lang: Lang) -> Result<(), Failure> {
        use Earlier::{BlankTable, Key, Nothing, Other};
        let files: [(&str, Option<&PathBuf>, &[Earlier]); 3] = [
            ("--out", Some(&self.out), &[Nothing, Other]),
            ("--key", self.key.as_ref(), &[Nothing, Other, Key]),
            ("--table", self.table.as_ref(), &[Nothing, BlankTable]),
        ];
        let mut names: Vec<&Path> = Vec::new();
        for (option, name, may_replace) in files {
            let Some(name) = name else { continue };
            if names.iter().any(|other| output::is_same_file(name, other)) {
                return Err(Failure::Input(fill!(
                    lang,
                    "{file} is named twice; give --out, --key and --table a file each",
                    file = name.display()
                )));
            }
            // A table whose header was changed is known only by its name.
            let is_csv = name
                .extension()
                .is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
            let earlier = Earlier::at(name);
            if !may_replace.contains(&earlier) || (earlier == Other && is_csv) {
                return Err(overwrite::would_be_lost(name, option, lang));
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

fn staged(name: &Path, text: &str) -> Result<Output, Failure> {
    let mut file = Output::create(name)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.flush());
    written.map_err(|error| output::failure(name, &error))?;
    Ok(file)
}
