//! The sentences about how a program behaved: its crashes, its ending and its standard error.

use std::time::Duration;

use super::trial::{Crash, Run, Trial};
use crate::cli::child::Ending;
use crate::teach::judge::Reply;
use crate::words::{Lang, Phrase, fill, phrase};

const TOO_MUCH: Phrase =
    phrase("The program printed far too much, and was stopped. Does it print in an endless loop?");
const LINGERED: Phrase = phrase(
    "The program was still running after its last answer, and was stopped. It should end when its input ends.",
);

pub fn notes(trial: &Trial, limit: Duration, lang: Lang) -> Vec<String> {
    let mut notes = Vec::new();
    for crash in &trial.crashes {
        notes.push(about_crash(crash, lang));
        add_errors(&mut notes, &crash.outcome.errors, lang);
    }
    if let Some(run) = &trial.last_run {
        let count_before = notes.len();
        let about_lines = run.printed.notes.iter();
        notes.extend(about_lines.map(|note| note.text(lang).to_owned()));
        notes.extend(about_ending(run, trial, limit, lang));
        if let Some(case) = trial.stopped_at
            && run.printed.notes.is_empty()
            && !run.printed.lines.is_empty()
        {
            notes.push(fill!(
                lang,
                "The answers stop at this line of input: {line}",
                line = &case.line
            ));
        }
        if notes.len() > count_before {
            add_errors(&mut notes, &run.outcome.errors, lang);
        }
    }
    notes
}

fn about_crash(crash: &Crash, lang: Lang) -> String {
    let line = &crash.case.line;
    match crash.outcome.ending {
        Ending::Exited(status) if !status.success() => fill!(
            lang,
            "The program failed ({status}) on this line of input: {line}",
            status,
            line
        ),
        _ => fill!(
            lang,
            "The program ended with no answer to this line of input: {line}",
            line
        ),
    }
}

fn about_ending(run: &Run, trial: &Trial, limit: Duration, lang: Lang) -> Option<String> {
    let is_line = |reply: &&Reply| matches!(reply, Reply::Line(_));
    let count = trial.replies.iter().filter(is_line).count();
    // A note on its lines has already said what went wrong.
    let is_explained = !run.printed.notes.is_empty();
    Some(match run.outcome.ending {
        Ending::Exited(status) if !status.success() => fill!(
            lang,
            "The program failed ({status}) after {count} answers.",
            status,
            count
        ),
        Ending::Exited(_) if trial.stopped_at.is_some() && !is_explained => fill!(
            lang,
            "The program ended after {count} answers. It must read every line until the input ends, and answer each.",
            count
        ),
        Ending::OutOfTime => fill!(
            lang,
            "The program was stopped at the limit of {seconds} s, after {count} answers. Look for an endless loop, or allow more with --seconds.",
            seconds = lang.with_mark(&limit.as_secs_f64().to_string()),
            count
        ),
        Ending::PrintedTooMuch => lang.say(TOO_MUCH).into(),
        Ending::Lingered if !is_explained => lang.say(LINGERED).into(),
        Ending::Exited(_) | Ending::Lingered | Ending::Interrupted => return None,
    })
}

/// Adds the end of a run's standard error, unless an earlier note has the same. It is kept short,
/// and has nothing that a terminal would obey.
fn add_errors(notes: &mut Vec<String>, errors: &str, lang: Lang) {
    const LINES: usize = 8;
    const LETTERS: usize = 160;
    let mut end = String::new();
    for line in errors.trim_end().lines().rev().take(LINES) {
        let line = String::from_iter(line.chars().take(LETTERS)).replace(char::is_control, " ");
        end = format!("\n  {line}{end}");
    }
    let note = format!(
        "{}{end}",
        lang.say(phrase("The end of its standard error:"))
    );
    if !end.is_empty() && !notes.contains(&note) {
        notes.push(note);
    }
}
