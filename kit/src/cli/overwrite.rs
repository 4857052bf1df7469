//! Files that a teacher cannot make again: a table that was filled in, and the key of sheets that
//! were printed. No command writes over one.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use crate::desktop::{Failure, output, say};
use crate::files::table::{Header, Table};
use crate::teach::marking::old_marks;
use crate::teach::worksheet::Worksheet;
use crate::words::{Lang, fill};

/// More than the longest table that `worksheet` makes, and enough to know any other file by.
const MOST_BYTES: u64 = 4 << 20;

/// What writing to a name would replace.
#[derive(Clone, Copy, PartialEq)]
pub enum Earlier {
    Nothing,
    BlankTable,
    FilledTable,
    MarkedTable,
    Key,
    Other,
}

impl Earlier {
    pub fn at(name: &Path) -> Self {
        // Writing to a folder fails, with a message of its own.
        if !output::would_replace_something(name) || name.is_dir() {
            return Self::Nothing;
        }
        let Some(start) = start_of(name) else {
            // What cannot be read might be anything.
            return Self::FilledTable;
        };
        let text = String::from_utf8_lossy(&start);
        match Table::open(&start[..], None) {
            Ok(_) if Worksheet::is_blank_table(&text) => Self::BlankTable,
            Ok(table) if old_marks(&table.header).is_some() => Self::MarkedTable,
            Ok(_) => Self::FilledTable,
            Err(_) if Header::is_workbook(&start) => Self::FilledTable,
            Err(_) if Worksheet::is_key(&text) => Self::Key,
            Err(_) => Self::Other,
        }
    }
}

pub fn start_of(name: &Path) -> Option<Vec<u8>> {
    let mut start = Vec::new();
    let mut file = File::open(name).ok()?.take(MOST_BYTES);
    file.read_to_end(&mut start).ok()?;
    Some(start)
}

pub fn would_be_lost(name: &Path, option: &str, lang: Lang) -> Failure {
    Failure::Input(fill!(
        lang,
        "{file} has been filled in, or is some other file, and would be lost; give {option} another name",
        file = name.display(),
        option
    ))
}

/// Copies a file that is about to be replaced, and says where to.
pub fn keep(name: &Path, lang: Lang) -> Result<(), Failure> {
    let kept = output::keep_copy(name).map_err(|error| output::failure(name, &error))?;
    say(fill!(
        lang,
        "the earlier {file} is kept as {kept}",
        file = name.display(),
        kept = kept.display()
    ));
    Ok(())
}

/// Whether the key that is there answers any problem that the new one does not.
pub fn is_key_of_other_problems(name: &Path, new_key: &str) -> bool {
    let is_covered = |old: String| Worksheet::key_covers(new_key, &old);
    Earlier::at(name) == Earlier::Key && !fs::read_to_string(name).is_ok_and(is_covered)
}
