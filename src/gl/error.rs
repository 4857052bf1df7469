//! Why the renderer could not do what it was asked.

use std::fmt::{self, Display};

use crate::draw::{Mistake, Texture};

/// Why the renderer could not do what it was asked. Its message names the cause and the fix.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The context is older than OpenGL 3.3 or OpenGL ES 3.0.
    #[non_exhaustive]
    TooOld {
        /// The version that it has, such as `(2, 1)`.
        version: (u32, u32),
    },
    /// A picture is larger than the graphics card takes.
    #[non_exhaustive]
    TooLarge {
        /// Its width and height, in pixels.
        size: (u32, u32),
        /// The longest side that the card takes.
        most: u32,
    },
    /// A picture has no pixels, or not four bytes for each.
    #[non_exhaustive]
    NotRgba {
        /// Its width and height, in pixels.
        size: (u32, u32),
        /// How many bytes came with it.
        bytes: usize,
    },
    /// A shape has a texture that this renderer did not make.
    UnknownTexture(Texture),
    /// A drawing call made no sense.
    Mistake(Mistake),
    /// The driver refused, in these words. A shader that does not compile ends here.
    Driver(String),
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooOld {
                version: (major, minor),
            } => write!(
                out,
                "this driver has only version {major}.{minor} of OpenGL"
            ),
            Self::TooLarge {
                size: (width, height),
                most,
            } => write!(
                out,
                "this graphics card has no room for a picture of {width} x {height} pixels \
                 (at most {most} a side); use a smaller size"
            ),
            Self::NotRgba {
                size: (width, height),
                bytes,
            } => write!(
                out,
                "a picture of {width} x {height} pixels came with {bytes} bytes; \
                 give at least one pixel, and four bytes for each: red, green, blue and alpha"
            ),
            Self::UnknownTexture(texture) => write!(
                out,
                "this renderer has no texture {texture}; bind only the textures that it made"
            ),
            Self::Mistake(mistake) => mistake.fmt(out),
            Self::Driver(ref words) => out.write_str(words),
        }
    }
}

impl std::error::Error for Error {}
