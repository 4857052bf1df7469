//! Everything that touches the operating system: the window, OpenGL, sound, and files on disk.

pub mod animation;
pub mod assets;
#[cfg(windows)]
pub mod double_click;
pub mod output;
mod panel;
#[cfg(test)]
mod pixel_tests;
pub mod recorder;
pub mod screenshot;
pub mod signals;
pub mod user_file;
pub mod window;

use std::fmt::{self, Display};
use std::io::Write;

/// Why the program stops early. The message names the cause and the fix.
#[derive(Debug)]
pub enum Failure {
    /// The operating system or a driver failed: exit status 1.
    System(String),
    /// A replay or a student's program did not give the expected result: exit status 1.
    Mismatch(String),
    /// The input was bad: exit status 2.
    Input(String),
    /// Whoever was reading the results has seen enough, as `head` does: exit status 0.
    ClosedPipe,
}

impl Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::System(message) | Self::Mismatch(message) | Self::Input(message) => {
                out.write_str(message)
            }
            Self::ClosedPipe => out.write_str("standard output was closed"),
        }
    }
}

impl std::error::Error for Failure {}

impl From<segitiga::gl::Error> for Failure {
    fn from(error: segitiga::gl::Error) -> Self {
        Self::System(error.to_string())
    }
}

impl From<segitiga::window::Error> for Failure {
    /// Adds the ways round the error that the kit offers.
    fn from(error: segitiga::window::Error) -> Self {
        use segitiga::window::Error::{NoDisplay, NoOpenGl};
        Self::System(match error {
            NoDisplay(_) => format!(
                "{error}, or use `segitiga run`, which needs none: segitiga run demo --screenshot demo.png"
            ),
            NoOpenGl(_) => format!(
                "{error}. Or use the web page, which has the same game and lessons: open segitiga.html, from the same release, in a browser.\n\
                 Komputer ini tidak bisa menjalankan OpenGL 3.3. Perbarui driver grafisnya, atau buka segitiga.html di browser."
            ),
            _ => error.to_string(),
        })
    }
}

/// Prints one line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn say(message: impl Display) {
    _ = writeln!(std::io::stderr(), "segitiga: {message}");
}
