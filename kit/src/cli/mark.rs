//! `segitiga check --mark`: a class's marks or scores, to standard output or to a file.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::source::Source;
use super::stdout_failure;
use crate::desktop::user_file::{FileKind, UserFile};
use crate::desktop::{Failure, say};
use crate::files::table::{Format, Table};
use crate::teach::marking::{Marker, Scores};
use crate::words::fill;

/// `answers` and `scores` are the names of columns.
pub fn run(
    source: &Source,
    table: Table,
    answers: &str,
    scores: Option<&str>,
    out: Option<&Path>,
) -> Result<(), Failure> {
    let scores = scores.map(|name| table.header.column(name)).transpose();
    let scores = source.or_stop(scores)?;
    let scores = scores.map(|column| Scores::new(&table.header, column));
    let mut marker = source.or_stop(Marker::new(table, answers))?;
    let outcome = match out {
        Some(name) => save(source, &mut marker, scores, name),
        None => print(source, &mut marker, scores),
    };
    source.say_notices(&marker.table);
    outcome?;

    say(marker.count.in_words().text(source.lang));
    if marker.unread > 0 {
        return Err(Failure::Input(fill!(
            source.lang,
            "could not read {count} of the rows; mend the lines named above, and mark again",
            count = marker.unread
        )));
    }
    Ok(())
}

fn print(source: &Source, marker: &mut Marker, scores: Option<Scores>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    mark(source, marker, scores, Format::PLAIN, |bytes| {
        out.write_all(bytes).map_err(stdout_failure)
    })?;
    out.flush().map_err(stdout_failure)
}

fn save(
    source: &Source,
    marker: &mut Marker,
    scores: Option<Scores>,
    name: &Path,
) -> Result<(), Failure> {
    let mut file = UserFile::create(name, FileKind::Table, source.lang)?;
    mark(source, marker, scores, marker.table.format, |bytes| {
        file.write(bytes)
    })?;
    file.commit()
}

/// Writes each row as it is marked, or else the scores at the end.
fn mark(
    source: &Source,
    marker: &mut Marker,
    mut scores: Option<Scores>,
    format: Format,
    mut write: impl FnMut(&[u8]) -> Result<(), Failure>,
) -> Result<(), Failure> {
    if scores.is_none() {
        write(&marker.header(format))?;
    }
    while let Some(row) = source.or_stop(marker.next_row())? {
        if let Err(refusal) = &row.marks {
            source.say(refusal);
        }
        match &mut scores {
            Some(scores) => _ = scores.add(&row),
            None => write(&marker.row(&row, format))?,
        }
    }
    if let Some(scores) = scores {
        write(&scores.file(format))?;
        if let Some(notice) = scores.notice() {
            say(notice.text(source.lang));
        }
    }
    Ok(())
}
