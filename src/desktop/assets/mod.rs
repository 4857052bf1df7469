//! The pictures and sounds: embedded in the program, and replaceable from a folder (docs/assets.md).

mod folder;
mod sound;
#[cfg(test)]
mod tests;

use std::path::Path;

use rodio::buffer::SamplesBuffer;

use self::folder::Folder;
use super::{Failure, say};
use crate::draw::Art;
use crate::files::art;

pub struct Assets {
    pub art: Art,
    /// In the order of `Sound`.
    pub sounds: [SamplesBuffer; 2],
}

impl Assets {
    pub fn load(replacements: Option<&Path>) -> Result<Self, Failure> {
        let mut notices = Vec::new();
        let assets = Self::read(replacements, &mut notices);
        for notice in notices {
            say(notice);
        }
        assets.map_err(Failure::Input)
    }

    fn read(replacements: Option<&Path>, notices: &mut Vec<String>) -> Result<Self, String> {
        let folder = match replacements {
            Some(path) => Folder::open(path, notices)?,
            None => Folder::default(),
        };
        let fire = sound::load(&folder.file("fire")?)?;
        let hit = sound::load(&folder.file("hit")?)?;
        Ok(Self {
            art: art::load(|stem| folder.file(stem), notices)?,
            sounds: [fire, hit],
        })
    }
}
