//! The pictures and sounds that are built into the program, and pictures as textures.

mod picture;

use std::borrow::Cow;

use crate::draw::{Art, Bitmap, Texture};

macro_rules! embed {
    ($($name:literal),*) => { [$(($name, include_bytes!(concat!("../../../assets/", $name)))),*] };
}

pub const BUILT_IN: [(&str, &[u8]); 11] = embed![
    "background.png",
    "bullet.bmp",
    "bullet_mask.bmp",
    "bonus.bmp",
    "bonus_mask.bmp",
    "bonus_hit.bmp",
    "bonus_hit_mask.bmp",
    "fighter.bmp",
    "fighter_mask.bmp",
    "fire.wav",
    "hit.wav"
];

const FIGHTER_FRAMES: [(&str, &str); 4] = [
    ("fighter_0", "fighter_0_mask"),
    ("fighter_1", "fighter_1_mask"),
    ("fighter_2", "fighter_2_mask"),
    ("fighter_3", "fighter_3_mask"),
];

pub struct AssetFile {
    /// For messages.
    pub name: String,
    pub bytes: Cow<'static, [u8]>,
    pub is_users: bool,
}

/// `stem` is a built-in file's name without its ending.
pub fn built_in(stem: &str) -> Result<AssetFile, String> {
    for (name, bytes) in BUILT_IN {
        if name.split('.').next() == Some(stem) {
            return Ok(AssetFile {
                name: format!("the built-in {name}"),
                bytes: bytes.into(),
                is_users: false,
            });
        }
    }
    Err(format!("no asset is called {stem}"))
}

/// Every texture that the game needs. `find` gives the file for a stem, as [`built_in`] does.
/// A picture that loads, but will probably not look as its maker meant, adds to `notices`.
pub fn load(
    find: impl Fn(&str) -> Result<AssetFile, String>,
    notices: &mut Vec<String>,
) -> Result<Art, String> {
    let mut art = Art::new();
    art.insert(Texture("red"), Bitmap::filled(1, 1, [255, 0, 0, 255]));
    let background = picture::background(&find("background")?)?;
    art.insert(Texture("background"), picture::bitmap(&background));

    let mut sprite = |(name, mask)| picture::sprite(&find(name)?, &find(mask)?, notices);
    // A bonus takes the shape of its triangle. The other sprites keep their own.
    for names in [("bonus", "bonus_mask"), ("bonus_hit", "bonus_hit_mask")] {
        add_sprite(&mut art, names, picture::bitmap(&sprite(names)?));
    }
    let names = ("bullet", "bullet_mask");
    let bullet = picture::squared(sprite(names)?);
    add_sprite(&mut art, names, picture::bitmap(&bullet));

    let strip = sprite(("fighter", "fighter_mask"))?;
    for (index, names) in (0..).zip(FIGHTER_FRAMES) {
        let frame = picture::frame(&strip, index, FIGHTER_FRAMES.len() as u32);
        add_sprite(&mut art, names, picture::bitmap(&picture::squared(frame)));
    }
    Ok(art)
}

/// The picture has its mask in alpha. For the article's two passes, the mask is a grey texture too.
pub fn add_sprite(
    art: &mut Art,
    (name, mask_name): (&'static str, &'static str),
    mut picture: Bitmap,
) {
    picture.has_mipmaps = true;
    let mut mask = picture.clone();
    for texel in &mut mask.texels {
        *texel = [texel[3], texel[3], texel[3], 255];
    }
    art.insert(Texture(name), picture);
    art.insert(Texture(mask_name), mask);
}
