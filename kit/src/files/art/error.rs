//! Why a picture, a sound or a folder of them was refused.

use std::fmt::{self, Display};
use std::io;

#[derive(Debug)]
pub struct BadAsset {
    pub name: String,
    pub fault: Fault,
}

#[derive(Debug)]
pub enum Fault {
    Unreadable(io::Error),
    NotAFolder(io::Error),
    /// No file in the folder has an asset's name. It holds advice on what to call the files.
    ReplacesNothing(String),
    FileTooLarge,
    /// The decoder refused the file, for this reason.
    NotAPicture(String),
    PictureTooLarge,
    NoPixels,
    /// The picture's size, and its mask's name and size.
    MaskDiffers((u32, u32), String, (u32, u32)),
    NotASound(String),
    SoundTooLong,
}

impl Fault {
    pub fn of(self, name: impl Display) -> BadAsset {
        let name = name.to_string();
        BadAsset { name, fault: self }
    }
}

impl Display for BadAsset {
    #[rustfmt::skip]
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = &self.name;
        match &self.fault {
            Fault::Unreadable(error) => write!(out, "cannot read {name}: {error}"),
            Fault::NotAFolder(error) => write!(out, "cannot read the folder {name}: {error}. Give --assets a folder"),
            Fault::ReplacesNothing(advice) => write!(out, "{name} has no file that replaces anything. {advice}"),
            Fault::FileTooLarge => write!(out, "{name} must be a file within the limit of 257 MiB"),
            Fault::NotAPicture(why) => write!(out, "{name} is not a readable PNG, BMP, JPEG, GIF or WebP ({why}); save it again from an editor"),
            Fault::PictureTooLarge => write!(out, "{name} is past the limit of 8,192 pixels a side; scale it down"),
            Fault::NoPixels => write!(out, "{name} has no pixels; save it again from an editor"),
            Fault::MaskDiffers((width, height), mask, (mask_width, mask_height)) => write!(out,
                "{name} is {width} x {height}, but its mask, {mask}, is {mask_width} x {mask_height}. \
                 Give both at one size, or use a PNG with transparency, which needs no mask"),
            Fault::NotASound(why) => write!(out, "{name} is not a readable WAV, MP3, Ogg Vorbis or FLAC file ({why}); save it again as WAV"),
            Fault::SoundTooLong => write!(out, "{name} is past the limit of 30 seconds and 64 MiB for a sound; shorten it"),
        }
    }
}
