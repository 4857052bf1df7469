//! The pictures and sounds: embedded in the program, and replaceable from a folder (docs/assets.md).

mod folder;
mod picture;
mod sound;
#[cfg(test)]
mod tests;

use std::path::Path;

use rodio::buffer::SamplesBuffer;

use self::folder::Folder;
use super::Failure;
use crate::draw::Bitmap;

pub struct Assets {
    /// In the order of `Sprite::index`.
    pub bitmaps: Vec<Bitmap>,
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
            let mut bitmaps = vec![picture::background(&folder)?];
            for name in ["bullet", "bonus", "bonus_hit"] {
                bitmaps.push(picture::sprite(&folder, name)?);
            }
            bitmaps.extend(picture::frames(&picture::sprite(&folder, "fighter")?));
            Ok(Self { bitmaps, sounds })
        };
        load().map_err(Failure::Input)
    }
}
