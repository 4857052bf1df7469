//! Why a picture was refused.

use std::fmt::{self, Display};
use std::io;

/// A message that names a picture, a sound or a folder, and says what is wrong with it.
#[derive(Debug)]
pub struct BadAsset(pub String);

impl Display for BadAsset {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

pub enum Fault {
    Unreadable(io::Error),
    /// The decoder refused the file, for this reason.
    NotAPicture(String),
    PictureTooLarge,
    NoPixels,
    /// The picture's size, and its mask's name and size.
    MaskDiffers((u32, u32), String, (u32, u32)),
}

impl Fault {
    /// The refusal of the file or folder with this name.
    #[rustfmt::skip]
    pub fn of(self, name: impl Display) -> BadAsset {
        BadAsset(match self {
            Self::Unreadable(error) => format!("cannot read {name}: {error}"),
            Self::NotAPicture(why) => format!("{name} is not a readable PNG, BMP, JPEG, GIF or WebP ({why}); save it again from an editor"),
            Self::PictureTooLarge => format!("{name} is past the limit of 8,192 pixels a side; scale it down"),
            Self::NoPixels => format!("{name} has no pixels; save it again from an editor"),
            Self::MaskDiffers((width, height), mask, (mask_width, mask_height)) => format!(
                "{name} is {width} x {height}, but its mask, {mask}, is {mask_width} x {mask_height}. \
                 Give both at one size, or use a PNG with transparency, which needs no mask"),
        })
    }
}
