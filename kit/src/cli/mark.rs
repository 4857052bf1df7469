//! `segitiga check --mark`: a class's marks or scores, to standard output or to a file.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::source::Source;
use super::stdout_failure;
use crate::desktop::user_file::{FileKind, UserFile};
use crate::desktop::{Failure, say};
use crate::files::Refusal;
use crate::files::table::Format;
use crate::teach::marking::{Count, Grouping, Marker, Scores};
use crate::words::{Message, fill};

struct Summary {
    count: Count,
    empty_scores: usize,
}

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
    let summary = outcome?;

    say(summary.count.in_words().text(source.lang));
    let problem = match (marker.unread, summary.empty_scores) {
        (0, 0) => return Ok(()),
        (0, count) => fill!(
            source.lang,
            "left {count} of the scores empty; mend what is named above, and mark again",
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
) -> Result<Summary, Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let summary = mark(source, marker, grouping, &Format::PLAIN, |bytes| {
        out.write_all(bytes).map_err(stdout_failure)
    })?;
    out.flush().map_err(stdout_failure)?;
    Ok(summary)
}

fn save(
    source: &Source,
    marker: &mut Marker,
    grouping: Option<Grouping>,
    name: &Path,
) -> Result<Summary, Failure> {
    let mut file = UserFile::create(name, FileKind::Table, source.lang)?;
    let format = marker.table.format.clone();
    let summary = mark(source, marker, grouping, &format, |bytes| file.write(bytes))?;
    file.commit()?;
    Ok(summary)
}

/// Writes each row as it is marked, or else the scores at the end.
fn mark(
    source: &Source,
    marker: &mut Marker,
    grouping: Option<Grouping>,
    format: &Format,
    mut write: impl FnMut(&[u8]) -> Result<(), Failure>,
) -> Result<Summary, Failure> {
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
        return Ok(Summary {
            count: marker.count,
            empty_scores: 0,
        });
    };
    let scores = Scores::new(marker, &rows, grouping);
    write(&scores.file(format, source.lang))?;
    for score in &scores.list {
        let Err(note) = &score.count else { continue };
        source.say(&Refusal::whole_file(Message::new(|lang| {
            let (owner, note) = (scores.owner(score, lang), note.text(lang));
            match owner.is_empty() {
                true => fill!(lang, "no score: {note}", note),
                false => fill!(lang, "no score for `{owner}`: {note}", owner, note),
            }
        })));
    }
    Ok(Summary {
        count: scores.overall,
        empty_scores: scores.empty(),
    })
}
