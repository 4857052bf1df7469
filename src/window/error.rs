//! Why a window could not be opened, or could not go on.

use std::fmt::{self, Debug, Display};

use crate::gl;

/// Why a window could not be opened, or could not go on. Its message names the cause and the fix.
#[non_exhaustive]
pub enum Error {
    /// There is no display to connect to. The text is the cause.
    NoDisplay(String),
    /// System libraries could not be loaded. Each is given with the Debian package that has it.
    MissingLibraries(Vec<(&'static str, &'static str)>),
    /// Neither OpenGL 3.3 nor OpenGL ES 3.0 could be started. The text is the cause.
    NoOpenGl(String),
    /// A window or an offscreen renderer is already open on this thread.
    SecondContext,
    /// The display or the graphics driver stopped working. The text is the cause.
    Lost(String),
    /// A frame could not be drawn in full.
    Draw(gl::Error),
    /// The program's own set-up failed.
    SetUp(Box<dyn std::error::Error>),
}

impl Error {
    pub(super) fn no_opengl(cause: impl Display) -> Self {
        Self::NoOpenGl(cause.to_string())
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoDisplay(cause) => write!(
                out,
                "no display to open a window on ({cause}). Start it from a desktop"
            ),
            Self::MissingLibraries(missing) => {
                let (libraries, packages): (Vec<&str>, Vec<&str>) = missing.iter().copied().unzip();
                let (libraries, packages) = (libraries.join(", "), packages.join(" "));
                write!(
                    out,
                    "a window needs {libraries}, which could not be loaded. \
                     On Debian and Ubuntu: apt install {packages}"
                )
            }
            Self::NoOpenGl(cause) => {
                write!(
                    out,
                    "drawing needs OpenGL 3.3 or OpenGL ES 3.0, and neither could be started ({cause}). \
                     Update the graphics driver"
                )?;
                if cfg!(target_os = "linux") {
                    out.write_str(
                        ", or install Mesa (Debian and Ubuntu: apt install libegl1 libgl1-mesa-dri) \
                         and set LIBGL_ALWAYS_SOFTWARE=1",
                    )?;
                }
                Ok(())
            }
            Self::SecondContext => out.write_str(
                "this thread has an OpenGL context already; use its renderer, or close it first",
            ),
            Self::Lost(cause) => write!(
                out,
                "the display stopped showing frames ({cause}); start the program again"
            ),
            Self::Draw(error) => Display::fmt(error, out),
            Self::SetUp(error) => Display::fmt(error, out),
        }
    }
}

/// Rust prints an error that `main` returns with `Debug`, so that gives the message too.
impl Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, out)
    }
}

impl std::error::Error for Error {}
