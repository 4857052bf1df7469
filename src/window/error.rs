//! Why a window could not be opened, or could not go on.

use std::fmt::{self, Debug, Display};

use super::placement::MAX_SIDE;
use crate::gl;

/// Why a window could not be opened, or could not go on. Its message names the cause and the fix.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// There is no display to connect to. The text is the cause.
    NoDisplay(String),
    /// The desktop has only Wayland, and this build has only X11.
    NoXWayland,
    /// System libraries could not be loaded. Each is given with the Debian package that has it.
    MissingLibraries(Vec<(&'static str, &'static str)>),
    /// Neither OpenGL 3.3 nor OpenGL ES 3.0 could be started. The text is the cause.
    NoOpenGl(String),
    /// A window or an offscreen renderer is already open on this thread.
    SecondContext,
    /// The program has had its one event loop already.
    SecondEventLoop,
    /// A window was needed on a thread other than the main one.
    NotMainThread,
    /// A window of this width and height is past the limit.
    TooLarge((u32, u32)),
    /// The display or the graphics driver stopped working. The text is the cause.
    Lost(String),
    /// A frame could not be drawn in full.
    Draw(gl::Error),
    /// The program's own set-up failed, with this message.
    SetUp(String),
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
            Self::NoXWayland => out.write_str(
                "this build needs X11, and this Wayland desktop has no XWayland (DISPLAY is not set). \
                 Install or turn on XWayland, or build with segitiga's feature `wayland`",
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
                     Update the graphics driver if its maker has a newer one"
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
            Self::SecondEventLoop => out.write_str(
                "a program can open a window only once, and this is the second time. Do all the work in \
                 one call of `run` or `paint`, or of `offscreen` where that needs a hidden window",
            ),
            Self::NotMainThread => out.write_str(
                "a window can be opened only on the main thread. Call this from `main`, and not from \
                 another thread or a `#[test]`. Where there is no EGL, that goes for `offscreen` too",
            ),
            Self::TooLarge((width, height)) => write!(
                out,
                "a window of {width} x {height} pixels is too large; give at most {MAX_SIDE} a side"
            ),
            Self::Lost(cause) => write!(
                out,
                "the display stopped showing frames ({cause}); start the program again"
            ),
            Self::Draw(error) => Display::fmt(error, out),
            Self::SetUp(message) => out.write_str(message),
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
