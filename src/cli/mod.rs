//! The command line, one command a file.

mod check;
mod options;
mod play;
mod report;
mod run;
mod values;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::platform::{Failure, say};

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
    Run(run::Run),
    /// Work out one point step by step, or test every row of a table
    Check(check::Check),
}

/// The whole program. It is public only so that the binary can call it.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => play::play(&cli.options),
        Some(Command::Run(command)) => command.run(),
        Some(Command::Check(command)) => command.run(),
    };
    match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(failure) => {
            say(&failure);
            ExitCode::from(if matches!(failure, Failure::Input(_)) { 2 } else { 1 })
        }
    }
}

fn stdout_failure(error: io::Error) -> Failure {
    match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::Machine(format!("cannot write the results: {error}")),
    }
}
