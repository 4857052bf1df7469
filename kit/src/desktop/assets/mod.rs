//! The pictures and sounds: embedded in the program, and replaceable from a folder (docs/assets.md).

mod fault;
mod folder;
mod sound;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;
use std::path::Path;
use std::thread;

use segitiga::sound::Sound;

use self::folder::Folder;
use super::{Failure, say};
use crate::files::art::{self, BadAsset};
use crate::paint::Art;

pub struct Assets {
    pub art: Art,
    /// The sounds, in the order of the variants of `screens::Sound`.
    pub sounds: [Sound; 2],
}

/// Assets that may still be loading. Their first use waits for them.
pub type AssetsToCome = LazyCell<Assets, Box<dyn FnOnce() -> Assets>>;

impl Assets {
    /// Starts to load the assets. The built-in ones are decoded on another thread while the
    /// graphics driver starts. Replacements may be refused, so they are read now, before any window
    /// opens.
    pub fn start_loading(replacements: Option<&Path>) -> Result<AssetsToCome, Failure> {
        if replacements.is_some() {
            let assets = Self::load(replacements)?;
            return Ok(LazyCell::new(Box::new(|| assets)));
        }
        let loading = thread::spawn(|| Self::load(None));
        Ok(LazyCell::new(Box::new(|| {
            let loaded = loading.join().expect("decoding does not panic");
            loaded.expect("the built-in assets are valid")
        })))
    }

    pub fn load(replacements: Option<&Path>) -> Result<Self, Failure> {
        let mut notices = Vec::new();
        let assets = Self::read(replacements, &mut notices);
        for notice in notices {
            say(notice);
        }
        assets.map_err(|refusal| Failure::Input(refusal.to_string()))
    }

    fn read(replacements: Option<&Path>, notices: &mut Vec<String>) -> Result<Self, BadAsset> {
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
