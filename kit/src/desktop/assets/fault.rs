//! Why a user's folder, or a sound in it, was refused. `files::art` has the faults of pictures.

use std::fmt::Display;
use std::io;

use crate::files::art::BadAsset;

pub enum Fault {
    NotAFolder(io::Error),
    /// No file in the folder has an asset's name. It holds advice on what to call the files.
    ReplacesNothing(String),
    FileTooLarge,
    /// The decoder refused the file, for this reason.
    NotASound(String),
    SoundTooLong,
}

impl Fault {
    /// The refusal of the file or folder with this name.
    #[rustfmt::skip]
    pub fn of(self, name: impl Display) -> BadAsset {
        BadAsset(match self {
            Self::NotAFolder(error) => format!("cannot read the folder {name}: {error}. Give --assets a folder"),
            Self::ReplacesNothing(advice) => format!("{name} has no file that replaces anything. {advice}"),
            Self::FileTooLarge => format!("{name} must be a file within the limit of 257 MiB"),
            Self::NotASound(why) => format!("{name} is not a readable WAV, MP3, Ogg Vorbis or FLAC file ({why}); save it again as WAV"),
            Self::SoundTooLong => format!("{name} is past the limit of 30 seconds and 64 MiB for a sound; shorten it"),
        })
    }
}
