//! The command line: the subcommands, and the options, input and reports that they use.

mod answer_table;
mod check;
mod child;
mod judge;
mod mark;
mod options;
mod play;
mod playback;
mod report;
mod run;
mod scene_file;
mod source;
mod values;
mod worksheet;

use std::env;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::error::ContextKind;
use clap::{Parser, Subcommand};

use crate::desktop::{Failure, say};

/// Point-in-triangle collision and click-to-move, as a game with live lessons.
///
/// With no command it opens the window. Press H there for the keys.
#[derive(Parser)]
#[command(name = "segitiga", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: options::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Play a scene or a recording with no display, and report on it or save a picture
    Run(Box<run::Run>),
    /// Work out one point step by step, or test every row of a table
    Check(Box<check::Check>),
    /// Make problems to print, a different version for each student
    Worksheet(worksheet::Worksheet),
    /// Test your own point-in-triangle program, in any language, on cases that catch the usual faults
    Judge(judge::Judge),
}

const COMMANDS: [&str; 4] = ["run", "check", "worksheet", "judge"];

/// The whole program. It is public only so that the binary can call it.
pub fn main() -> ExitCode {
    let outcome = parse(env::args_os().collect()).and_then(|cli| match cli.command {
        None => play::play(&cli.options),
        Some(Command::Run(command)) => command.run(),
        Some(Command::Check(command)) => command.run(),
        Some(Command::Worksheet(command)) => command.run(),
        Some(Command::Judge(command)) => command.run(),
    });
    let Err(failure) = outcome else {
        return ExitCode::SUCCESS;
    };
    let status = match failure {
        Failure::ClosedPipe => return ExitCode::SUCCESS,
        Failure::System(_) | Failure::Mismatch(_) => 1,
        Failure::Input(_) => 2,
    };
    say(&failure);
    #[cfg(windows)]
    crate::desktop::double_click::show_error_box(&failure.to_string());
    ExitCode::from(status)
}

/// Parses the arguments. It accepts options before the command, and explains a missing `run`.
fn parse(mut words: Vec<OsString>) -> Result<Cli, Failure> {
    let is_command = |word: &OsString| COMMANDS.iter().any(|command| word == command);
    let command = (1..words.len()).find(|&at| is_command(&words[at]));
    // If what comes before it does not parse, the word is an option's value.
    if let Some(at) = command
        && Cli::try_parse_from(&words[..at]).is_ok()
    {
        words[1..=at].rotate_right(1);
    }
    Cli::try_parse_from(&words).map_err(|error| {
        words.insert(words.len().min(1), "run".into());
        match error.get(ContextKind::InvalidArg) {
            Some(option) if command.is_none() && Cli::try_parse_from(&words).is_ok() => {
                Failure::Input(format!(
                    "{option} is for `segitiga run`; put `run` before the other arguments"
                ))
            }
            _ => error.exit(),
        }
    })
}

fn stdout_failure(error: io::Error) -> Failure {
    match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::System(format!("cannot write the results: {error}")),
    }
}
