//! `segitiga check --mark`: a class's marks or scores, to standard output or to a file.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::source::Source;
use super::stdout_failure;
use crate::desktop::user_file::{FileKind, UserFile};
use crate::desktop::{Failure, say};
use crate::files::table::Format;
use crate::teach::marking::{Grouping, Marker, Scores};
use crate::words::fill;

/// Writes the scores if there is a `grouping`, and otherwise the marked rows.
pub fn run(
    source: &Source,
    mut marker: Marker,
    grouping: Option<Grouping>,
    out: Option<&Path>,
) -> Result<(), Failure> {
    let outcome = match out {
        Some(name) => save(source, &mut marker, grouping, name),
        None => print(source, &mut marker, grouping),
    };
    marker
        .notices()
        .iter()
        .for_each(|notice| source.say(notice));
    let missing_scores = outcome?;

    say(marker.count.in_words().text(source.lang));
    let problem = match (marker.unread, missing_scores) {
        (0, 0) => return Ok(()),
        (0, count) => fill!(
            source.lang,
            "left {count} of the scores empty; mend the lines named above, and mark again",
            count
        ),
        (count, _) => fill!(
            source.lang,
            "could not read {count} of the rows; mend the lines named above, and mark again",
            count
        ),
    };
    Err(Failure::Input(problem))
}

fn print(
    source: &Source,
    marker: &mut Marker,
    grouping: Option<Grouping>,
) -> Result<usize, Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let missing_scores = mark(source, marker, grouping, &Format::PLAIN, |bytes| {
        out.write_all(bytes).map_err(stdout_failure)
    })?;
    out.flush().map_err(stdout_failure)?;
    Ok(missing_scores)
}

fn save(
    source: &Source,
    marker: &mut Marker,
    grouping: Option<Grouping>,
    name: &Path,
) -> Result<usize, Failure> {
    let mut file = UserFile::create(name, FileKind::Table, source.lang)?;
    let format = marker.table.format.clone();
    let missing_scores = mark(source, marker, grouping, &format, |bytes| file.write(bytes))?;
    file.commit()?;
    Ok(missing_scores)
}

/// Writes each row as it is marked, or else the scores at the end. Returns how many scores were
/// left empty.
fn mark(
    source: &Source,
    marker: &mut Marker,
    grouping: Option<Grouping>,
    format: &Format,
    mut write: impl FnMut(&[u8]) -> Result<(), Failure>,
) -> Result<usize, Failure> {
    if grouping.is_none() {
        write(&marker.header(format))?;
    }
    let mut rows = Vec::new();
    while let Some(row) = source.or_stop(marker.next_row())? {
        if let Err(refusal) = &row.marks {
            source.say(refusal);
        }
        match grouping {
            Some(_) => rows.push(row),
            None => write(&marker.row(&row, format))?,
        }
    }
    let Some(grouping) = grouping else {
        return Ok(0);
    };
    let scores = Scores::new(marker, &rows, grouping);
    write(&scores.file(format))?;
    scores.doubts.iter().for_each(|doubt| source.say(doubt));
    Ok(scores.doubts.len())
}
