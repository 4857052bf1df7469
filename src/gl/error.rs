//! Why the renderer could not do what it was asked.

use std::fmt::{self, Display};
use std::io;
use std::path::PathBuf;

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
    /// A part of a texture reaches past its edge.
    #[non_exhaustive]
    OutsideTexture {
        /// The column and row of the part's lower left corner.
        corner: (u32, u32),
        /// The part's width and height.
        size: (u32, u32),
        /// The texture's.
        whole: (u32, u32),
    },
    /// A file is not a readable PNG or BMP. The text is the cause.
    NotAPicture(String),
    /// A picture and its mask cannot be cut into frames of one size.
    #[non_exhaustive]
    UnevenFrames {
        /// The picture's width and height.
        picture: (u32, u32),
        /// The mask's.
        mask: (u32, u32),
        /// How many frames were asked for.
        frames: u32,
    },
    /// A picture could not be saved.
    #[non_exhaustive]
    NotSaved {
        /// The name that it was to have.
        file: PathBuf,
        /// Why not.
        cause: io::ErrorKind,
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
            Self::OutsideTexture {
                corner,
                size,
                whole,
            } => write!(
                out,
                "a part of {} x {} pixels at {corner:?} is not within its texture of {} x {}; \
                 move it, or make it smaller",
                size.0, size.1, whole.0, whole.1
            ),
            Self::NotAPicture(ref cause) => write!(
                out,
                "the picture is not a readable PNG or BMP file ({cause}); save it again as one of those"
            ),
            Self::UnevenFrames {
                picture,
                mask,
                frames,
            } => write!(
                out,
                "a picture of {} x {} pixels and a mask of {} x {} do not make {frames} frames; \
                 give both one size, with a width that divides into the frames",
                picture.0, picture.1, mask.0, mask.1
            ),
            Self::NotSaved { ref file, cause } => write!(
                out,
                "cannot write {} ({cause}); choose a folder that exists, has room, and lets you write",
                file.display()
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
