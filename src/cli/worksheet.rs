//! `segitiga worksheet`: problems to print, with their key and a table for marking.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::values;
use crate::desktop::output::{self, Output};
use crate::desktop::{Failure, say};
use crate::teach::worksheet;
use crate::words::{Lang, Message, fill, message};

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
    /// The language of the sheet and the key [default: the system's]
    #[arg(long, ignore_case = true, value_parser = values::lang())]
    lang: Option<Lang>,
    /// Also save the answers and their working
    #[arg(long, value_name = "FILE.html")]
    key: Option<PathBuf>,
    /// Also save a table to fill in, for `segitiga check FILE.csv --mark answer`
    #[arg(long, value_name = "FILE.csv")]
    table: Option<PathBuf>,
}

impl Worksheet {
    pub fn run(&self) -> Result<(), Failure> {
        let lang = self.lang.unwrap_or_else(values::system_lang);
        let refused = |cause: Message| Failure::Input(cause.text(lang).to_owned());
        self.check_names().map_err(refused)?;
        let seed = self.seed.unwrap_or_else(new_seed);
        let worksheet =
            worksheet::Worksheet::new(seed, self.versions, self.problems).map_err(refused)?;

        // All are written before any takes its name, so that a failure leaves no mismatched key.
        let mut files = vec![staged(&self.out, || worksheet.sheet(lang))?];
        if let Some(name) = &self.key {
            files.push(staged(name, || worksheet.key(lang))?);
        }
        if let Some(name) = &self.table {
            files.push(staged(name, || worksheet.table())?);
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

    /// Refuses to let one file replace another, or replace a class's answers.
    fn check_names(&self) -> Result<(), Message> {
        let names: Vec<&PathBuf> = self
            .key
            .iter()
            .chain(&self.table)
            .chain([&self.out])
            .collect();
        for (index, name) in names.iter().enumerate() {
            if names[..index]
                .iter()
                .any(|other| output::is_same_file(name, other))
            {
                return Err(message!(
                    "{file} is named twice; give --out, --key and --table a file each",
                    file = name.display()
                ));
            }
        }
        if let Some(name) = &self.table
            && output::would_replace_something(name)
            && !name.is_dir()
            && !fs::read_to_string(name)
                .is_ok_and(|text| worksheet::Worksheet::is_blank_table(&text))
        {
            return Err(message!(
                "{file} has been filled in, or is some other file, and would be lost; give --table another name",
                file = name.display()
            ));
        }
        Ok(())
    }
}

/// A different number each time, short enough to write down.
fn new_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}

fn staged(name: &Path, text: impl Fn() -> String) -> Result<Output, Failure> {
    let mut file = Output::create(name)?;
    let written = file
        .write_all(text().as_bytes())
        .and_then(|()| file.flush());
    written.map_err(|error| output::failure(name, &error))?;
    Ok(file)
}
