//! Gets a program's reply to every case. After a crash it runs the program again, to find the case
//! that causes the crash and to give the later groups their turn.

use std::io;

use crate::cli::child::{Ending, Outcome, Program};
use crate::teach::judge::{self, Case, Printed, Reply};
use crate::teach::marking::Answer;

/// One run of the program, on some of the cases.
pub struct Run {
    pub outcome: Outcome,
    pub printed: Printed,
    /// How many cases it was given.
    asked: usize,
}

impl Run {
    fn new(program: &Program, cases: &[Case]) -> io::Result<Self> {
        let outcome = program.run(judge::input(cases))?;
        Ok(Self {
            printed: Printed::read(whole_lines(&outcome), cases.len()),
            outcome,
            asked: cases.len(),
        })
    }

    fn is_complete(&self) -> bool {
        self.printed.lines.len() == self.asked && self.printed.notes.is_empty()
    }

    /// Whether the program ended by itself, with answers missing and nothing else amiss.
    fn ended_early(&self) -> bool {
        let has_ended = matches!(self.outcome.ending, Ending::Exited(_));
        has_ended && self.printed.lines.len() < self.asked && self.printed.notes.is_empty()
    }
}

/// A case that stops the program, and the run on that case alone.
pub struct Crash<'a> {
    pub case: &'a Case,
    pub outcome: Outcome,
}

pub struct Trial<'a> {
    /// One for each case.
    pub replies: Vec<Reply>,
    pub crashes: Vec<Crash<'a>>,
    /// The run that ended the trial, unless a crash did.
    pub last_run: Option<Run>,
    /// The first case that `last_run` left unanswered.
    pub stopped_at: Option<&'a Case>,
}

impl<'a> Trial<'a> {
    pub fn new(program: &Program, cases: &'a [Case]) -> io::Result<Self> {
        let (mut replies, mut crashes) = (Vec::new(), Vec::new());
        let mut last_run = None;
        while replies.len() < cases.len() {
            let run = Run::new(program, &cases[replies.len()..])?;
            replies.extend(run.printed.lines.iter().cloned().map(Reply::Line));
            let found = if run.ended_early() {
                find_crash(program, cases, replies.len())?
            } else {
                None
            };
            let Some((lost, crash)) = found else {
                last_run = Some(run);
                break;
            };
            replies.extend(lost.into_iter().map(Reply::Line));
            replies.push(Reply::Crash);
            // Trying the rest of the group could take a run for each case. A program that cannot
            // do even the first case, as after a syntax error, is not tried on anything else.
            let is_first = replies.len() == 1;
            let is_skipped = |case: &&Case| is_first || case.group.name == crash.case.group.name;
            let skipped = cases[replies.len()..].iter().take_while(is_skipped);
            replies.extend(skipped.map(|_| Reply::Missing));
            crashes.push(crash);
        }
        let stopped_at = cases.get(replies.len());
        replies.resize(cases.len(), Reply::Missing);
        Ok(Self {
            replies,
            crashes,
            last_run,
            stopped_at,
        })
    }

    pub fn is_out_of_step(&self) -> bool {
        (self.last_run.as_ref()).is_some_and(|run| run.printed.is_out_of_step)
    }
}

/// Bisects the cases from `unanswered` on, for the first that stops the program. That may be well
/// past its last answer, since a crash loses whatever is still in the program's buffer.
///
/// Returns the lost answers with the crash. Returns `None` if time runs out, or if no single case
/// is the cause, as when a program reads only one line. Such a program gains no marks by being run
/// again.
fn find_crash<'a>(
    program: &Program,
    cases: &'a [Case],
    unanswered: usize,
) -> io::Result<Option<(Vec<String>, Crash<'a>)>> {
    // Failing on a case alone proves nothing, unless the program can do another case alone.
    if unanswered > 0 && !Run::new(program, &cases[..1])?.is_complete() {
        return Ok(None);
    }
    let mut lost = Vec::new();
    let mut suspects = &cases[unanswered..];
    // Most programs lose nothing, so the first suspect is tried alone.
    let mut count = 1;
    while !suspects.is_empty() {
        let run = Run::new(program, &suspects[..count])?;
        if run.ended_early() && count == 1 {
            let (case, outcome) = (&suspects[0], run.outcome);
            return Ok(Some((lost, Crash { case, outcome })));
        } else if run.ended_early() {
            suspects = &suspects[..count];
        } else if !run.is_complete() {
            break;
        }
        suspects = &suspects[run.printed.lines.len()..];
        lost.extend(run.printed.lines);
        count = suspects.len().div_ceil(2);
    }
    Ok(None)
}

/// The output without its last line, if a crash has cut that line short.
fn whole_lines(outcome: &Outcome) -> &str {
    let is_cut_short = !matches!(outcome.ending, Ending::Exited(status) if status.success());
    match outcome.output.rsplit_once('\n') {
        Some((lines, rest)) if is_cut_short && Answer::read(rest).is_none() => lines,
        _ => &outcome.output,
    }
}
