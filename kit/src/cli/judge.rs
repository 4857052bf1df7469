//! `segitiga judge`: runs a student's program on cases that are made to catch the usual faults.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use serde_json::{Value, json};

use super::child::{self, Ending, Outcome};
use super::{stdout_failure, values};
use crate::desktop::Failure;
use crate::desktop::user_file::{FileKind, UserFile};
use crate::teach::answers::location_word;
use crate::teach::judge::{self, Failed, STARTERS, Verdict};
use crate::teach::marking::Answer;
use crate::words::{Lang, Phrase, fill, phrase};

const USAGE: Phrase = phrase(
    "judge needs the command that runs your program: segitiga judge -- python3 solution.py. For a program to start from: segitiga judge --starter python",
);
const TOO_MUCH: Phrase =
    phrase("The program printed far too much, and was stopped. Does it print in an endless loop?");
const LINGERED: Phrase = phrase(
    "The program was still running after its last answer, and was stopped. It should end when its input ends.",
);

#[derive(Args)]
#[command(
    override_usage = "segitiga judge [OPTIONS] -- COMMAND [ARGUMENT]...\n       segitiga judge --starter python|javascript|cpp",
    after_help = "The program reads one case a line, `ax ay bx by cx cy px py`, and prints inside, boundary or outside for each.\n\
        The judge is not a sandbox: the program runs with your own rights."
)]
pub struct Judge {
    /// Only whole numbers up to 1,000, and no flat triangles
    #[arg(long)]
    basic: bool,
    /// Another seed gives other cases of the same kinds
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Save the cases and their answers, as a table for `segitiga check`. This needs no command
    #[arg(long, value_name = "FILE.csv")]
    cases: Option<PathBuf>,
    /// How long the program may take for all the cases
    #[arg(long, value_name = "N", default_value = "10", allow_negative_numbers = true, value_parser = seconds)]
    seconds: Duration,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// The language of the report [default: the system's]
    #[arg(long, ignore_case = true, value_parser = values::lang())]
    lang: Option<Lang>,
    /// Print a program that reads and prints correctly, with one function left to write
    #[arg(long, value_name = "LANGUAGE", ignore_case = true, value_parser = values::one_of(STARTERS), conflicts_with_all = ["command", "cases", "json"])]
    starter: Option<&'static str>,
    /// The program and its arguments. It is started once, with no shell
    #[arg(last = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.replace(',', ".").parse().ok();
    let duration = number.and_then(|number| Duration::try_from_secs_f64(number).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("give a number of seconds above 0, such as 10")
}

impl Judge {
    pub fn run(&self) -> Result<(), Failure> {
        let lang = self.lang.unwrap_or_else(values::system_lang);
        if let Some(starter) = self.starter {
            return write!(io::stdout(), "{starter}").map_err(stdout_failure);
        }
        let cases = judge::cases(self.seed, self.basic);
        if let Some(name) = &self.cases {
            UserFile::save(name, FileKind::Table, judge::table(&cases).as_bytes(), lang)?;
        }
        let Some((program, arguments)) = self.command.split_first() else {
            let usage = Failure::Input(lang.say(USAGE).into());
            return self.cases.as_ref().map(|_| ()).ok_or(usage);
        };

        let outcome = child::run(program, arguments, judge::input(&cases), self.seconds)
            .map_err(|error| cannot_start(program, &error, lang))?;
        if outcome.ending == Ending::Interrupted {
            return Err(Failure::System(
                lang.say(phrase("interrupted; the program was stopped"))
                    .into(),
            ));
        }
        let verdict = Verdict::new(&cases, whole_lines(&outcome));
        let printed = io::stdout().write_all(self.report(&verdict, &outcome, lang).as_bytes());
        // A script that reads only the start of the report must still get the right status.
        if verdict.right() < verdict.total() {
            return Err(Failure::Mismatch(fill!(
                lang,
                "wrong or missing answers: {count}",
                count = verdict.total() - verdict.right()
            )));
        }
        printed.map_err(stdout_failure)
    }

    fn report(&self, verdict: &Verdict, outcome: &Outcome, lang: Lang) -> String {
        let mut notes = Vec::from_iter(verdict.notes.iter().map(|note| note.text(lang).to_owned()));
        notes.extend(self.about_ending(outcome.ending, verdict, lang));
        if !notes.is_empty() && !outcome.errors.trim().is_empty() {
            let heading = lang.say(phrase("The end of its standard error:"));
            notes.push(format!("{heading}{}", last_lines(&outcome.errors)));
        }
        if self.json {
            return format!("{}\n", as_json(verdict, &notes, lang));
        }
        let notes = String::from_iter(notes.iter().map(|note| format!("\n{note}\n")));
        format!(
            "{}{notes}\n{}\n",
            verdict.report(lang),
            verdict.summary(lang)
        )
    }

    fn about_ending(&self, ending: Ending, verdict: &Verdict, lang: Lang) -> Option<String> {
        let count = verdict.answered;
        // A note on its lines has already said why answers are missing.
        let is_explained = count == verdict.total() || !verdict.notes.is_empty();
        Some(match ending {
            Ending::Exited(status) if !status.success() => fill!(
                lang,
                "The program failed ({status}) after {count} answers.",
                status,
                count
            ),
            Ending::Exited(_) if !is_explained => fill!(
                lang,
                "The program ended after {count} answers. It must read every line until the input ends, and answer each.",
                count
            ),
            Ending::OutOfTime => fill!(
                lang,
                "The program was stopped at the limit of {seconds} s, after {count} answers. Look for an endless loop, or allow more with --seconds.",
                seconds = lang.with_mark(&self.seconds.as_secs_f64().to_string()),
                count
            ),
            Ending::PrintedTooMuch => lang.say(TOO_MUCH).into(),
            Ending::Lingered if verdict.notes.is_empty() => lang.say(LINGERED).into(),
            Ending::Exited(_) | Ending::Lingered | Ending::Interrupted => return None,
        })
    }
}

fn cannot_start(program: &OsString, error: &io::Error, lang: Lang) -> Failure {
    let program = program.display();
    Failure::Input(match error.kind() {
        ErrorKind::NotFound => fill!(
            lang,
            "cannot find `{program}`; write the command with no quotes round it, as in `-- python3 solution.py` or `-- ./solution`",
            program
        ),
        _ => fill!(
            lang,
            "cannot start `{program}`: {error}. A script needs its interpreter first, as in `-- python3 solution.py`",
            program,
            error
        ),
    })
}

/// A program that is cut short may leave half a word, which is not what it meant to print.
fn whole_lines(outcome: &Outcome) -> &str {
    let is_cut_short = !matches!(outcome.ending, Ending::Exited(status) if status.success());
    match outcome.output.rsplit_once('\n') {
        Some((lines, rest)) if is_cut_short && Answer::read(rest).is_none() => lines,
        _ => &outcome.output,
    }
}

/// Short, and with nothing that a terminal would obey.
fn last_lines(text: &str) -> String {
    const LINES: usize = 8;
    const LETTERS: usize = 160;
    let mut shown = String::new();
    for line in text.trim_end().lines().rev().take(LINES) {
        let line = String::from_iter(line.chars().take(LETTERS)).replace(char::is_control, " ");
        shown = format!("\n  {line}{shown}");
    }
    shown
}

fn as_json(verdict: &Verdict, notes: &[String], lang: Lang) -> Value {
    let example = |failed: &Failed| {
        json!({
            "input": failed.case.line,
            "printed": failed.printed,
            "answer": location_word(failed.case.truth),
            "cause": failed.cause.map(|cause| lang.say(cause)),
            "link": failed.case.link(),
        })
    };
    let groups = verdict.groups.iter().map(|group| {
        json!({
            "name": group.group.name,
            "right": group.right,
            "total": group.total,
            "example": group.example.as_ref().map(example),
        })
    });
    json!({
        "right": verdict.right(),
        "total": verdict.total(),
        "groups": Value::from_iter(groups),
        "notes": notes,
    })
}
