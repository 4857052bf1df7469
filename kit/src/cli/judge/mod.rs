//! `segitiga judge`: runs a student's program on cases that are made to catch the usual faults.

mod notes;
mod trial;

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use serde_json::{Value, json};

use self::notes::notes;
use self::trial::Trial;
use super::child::Program;
use super::{stdout_failure, values};
use crate::desktop::Failure;
use crate::desktop::user_file::{FileKind, UserFile};
use crate::teach::answers::location_word;
use crate::teach::judge::{self, Failed, STARTERS, Verdict};
use crate::words::{Lang, Phrase, fill, phrase};

const USAGE: Phrase = phrase(
    "judge needs the command that runs your program: segitiga judge -- python3 solution.py. For a program to start from: segitiga judge --starter python",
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
    /// How long the program may take for all the cases, in all its runs together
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
    /// The program and its arguments. It is started with no shell, and again after a crash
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
        let Some((name, arguments)) = self.command.split_first() else {
            let usage = Failure::Input(lang.say(USAGE).into());
            return self.cases.as_ref().map(|_| ()).ok_or(usage);
        };

        let program = Program::new(name, arguments, self.seconds);
        let trial = Trial::new(&program, &cases)
            .map_err(|error| Failure::Input(cannot_start(name, &error, cfg!(windows), lang)))?;
        if program.is_interrupted() {
            return Err(Failure::System(
                lang.say(phrase("interrupted; the program was stopped"))
                    .into(),
            ));
        }
        let verdict = Verdict::new(&cases, &trial.replies, trial.is_out_of_step());
        let report = self.report(&verdict, &notes(&trial, self.seconds, lang), lang);
        let printed = io::stdout().write_all(report.as_bytes());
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

    fn report(&self, verdict: &Verdict, notes: &[String], lang: Lang) -> String {
        if self.json {
            return format!("{}\n", as_json(verdict, notes, lang));
        }
        let notes = String::from_iter(notes.iter().map(|note| format!("\n{note}\n")));
        format!(
            "{}{notes}\n{}\n",
            verdict.report(lang),
            verdict.summary(lang)
        )
    }
}

fn cannot_start(name: &OsStr, error: &io::Error, is_windows: bool, lang: Lang) -> String {
    let program = name.display();
    if error.kind() != ErrorKind::NotFound {
        fill!(
            lang,
            "cannot start `{program}`: {error}. A script needs its interpreter first, as in `-- python3 solution.py`",
            program,
            error
        )
    } else if name.to_string_lossy().contains(' ') {
        fill!(
            lang,
            "cannot find `{program}`; write the command with no quotes round it, as in `-- python3 solution.py` or `-- ./solution`",
            program
        )
    // Only a shell tries the endings other than .exe.
    } else if is_windows && Path::new(name).extension().is_none() {
        fill!(
            lang,
            "cannot find `{program}`; check its spelling, and if it is a script add its ending, as in `{program}.cmd` or `{program}.bat`",
            program
        )
    } else {
        fill!(
            lang,
            "cannot find `{program}`; check its spelling and that it is installed. A program in this folder starts with ./, as in `-- ./solution`",
            program
        )
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_that_is_not_found_gets_the_advice_that_fits_it() {
        for (name, is_windows, words) in [
            ("npx", true, "`npx.cmd` or `npx.bat`"),
            ("npx", false, "installed"),
            ("solution.exe", true, "installed"),
            ("py solution.py", true, "no quotes"),
        ] {
            let error = ErrorKind::NotFound.into();
            let advice = cannot_start(name.as_ref(), &error, is_windows, Lang::English);
            assert!(advice.contains(words), "{advice}");
        }
    }
}
