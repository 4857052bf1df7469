//! The table that `check` reads.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use same_file::Handle;

use crate::desktop::{Failure, say};
use crate::files::Refusal;
use crate::files::table::Table;
use crate::words::typed::DecimalMark;
use crate::words::{Lang, Phrase, phrase};

const OWN_OUTPUT: Phrase =
    phrase("the results would go into the table itself; save them under another name");

/// A table's file, and the language in which to speak of it.
pub struct Source<'a> {
    pub path: &'a Path,
    pub lang: Lang,
}

impl Source<'_> {
    fn is_standard_input(&self) -> bool {
        self.path == Path::new("-")
    }

    pub fn open(&self, decimal: Option<DecimalMark>) -> Result<Table<'static>, Failure> {
        let file: Box<dyn Read> = if self.is_standard_input() {
            Box::new(io::stdin().lock())
        } else {
            Box::new(self.or_stop(File::open(self.path).map_err(Refusal::from))?)
        };
        self.or_stop(Table::open(file, decimal))
    }

    /// Refuses to write the results into the table. They would replace it, or be read as more rows
    /// for ever.
    pub fn check_outputs(&self, out: Option<&Path>) -> Result<(), Failure> {
        let table = if self.is_standard_input() {
            Handle::stdin().ok()
        } else {
            ordinary_file(self.path)
        };
        // A terminal is both input and output, and no harm comes of that.
        let is_file = |table: &Handle| table.as_file().metadata().is_ok_and(|it| it.is_file());
        let outputs = [Handle::stdout().ok(), out.and_then(ordinary_file)];
        match table.filter(is_file) {
            Some(table) if outputs.iter().flatten().any(|output| *output == table) => {
                self.or_stop(Err(Refusal::whole_file(OWN_OUTPUT)))
            }
            _ => Ok(()),
        }
    }

    pub fn say(&self, refusal: &Refusal) {
        say(self.text(refusal));
    }

    /// Turns a refusal into a failure that names the file.
    pub fn or_stop<T>(&self, result: Result<T, Refusal>) -> Result<T, Failure> {
        result.map_err(|refusal| Failure::Input(self.text(&refusal)))
    }

    fn text(&self, refusal: &Refusal) -> String {
        let message = if self.is_standard_input() {
            refusal.in_file(self.lang.say(phrase("standard input")))
        } else {
            refusal.in_file(self.path.display())
        };
        message.text(self.lang).to_owned()
    }
}

/// A handle for comparing files. A pipe gets none, because opening it would disturb it.
fn ordinary_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}
