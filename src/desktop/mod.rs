//! Everything that touches the machine: the window, OpenGL, sound, and files on disk.

pub mod animation;
pub mod assets;
mod audio;
mod display;
#[cfg(windows)]
pub mod double_click;
pub mod gl;
pub mod output;
mod panel;
pub mod photographer;
pub mod recorder;
pub mod signals;
pub mod window;

use std::fmt::{self, Display};
use std::io::Write;

/// Why the program stops early. The message names the cause and the fix.
#[derive(Debug)]
pub enum Failure {
    /// The machine or a replay failed: exit status 1.
    Machine(String),
    /// The input was bad: exit status 2.
    Input(String),
    /// Whoever was reading the results has seen enough, as `head` does: exit status 0.
    ClosedPipe,
}

impl Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Machine(message) | Self::Input(message) => out.write_str(message),
            Self::ClosedPipe => out.write_str("standard output was closed"),
        }
    }
}

impl std::error::Error for Failure {}

impl From<crate::gl::Error> for Failure {
    fn from(error: crate::gl::Error) -> Self {
        Self::Machine(error.to_string())
    }
}

/// One line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn say(message: impl Display) {
    _ = writeln!(std::io::stderr(), "segitiga: {message}");
}
