//! The pictures and sounds: embedded in the program, and replaceable from a folder (docs/assets.md).

mod folder;
mod sound;
#[cfg(test)]
mod tests;

use std::path::Path;

use rodio::buffer::SamplesBuffer;

use self::folder::Folder;
use super::Failure;
use crate::draw::Art;
use crate::files::art;

pub struct Assets {
    pub art: Art,
    /// In the order of `Sound`.
    pub sounds: [SamplesBuffer; 2],
}

impl Assets {
    pub fn load(replacements: Option<&Path>) -> Result<Self, Failure> {
        let load = || {
            let folder = replacements
                .map(Folder::open)
                .transpose()?
                .unwrap_or_default();
            let sounds = [
                sound::load(&folder.file("fire")?)?,
                sound::load(&folder.file("hit")?)?,
            ];
            let art = art::load(|stem| folder.file(stem))?;
            Ok(Self { art, sounds })
        };
        load().map_err(Failure::Input)
    }
}
