//! The built-in pictures and sounds, and the loading of pictures as textures.

mod error;
mod picture;
mod sky;

use std::borrow::Cow;

pub use self::error::{BadAsset, Fault};
use crate::paint::{Art, Bitmap};
use segitiga::assets;
use segitiga::draw::{Sprite, Texture};
use segitiga::gl::Filter;

/// The library's pictures and sounds, under the names by which a user's files replace them.
pub static BUILT_IN: &[(&str, &[u8])] = &[
    // The web page paints the background instead. See `sky`.
    #[cfg(not(target_arch = "wasm32"))]
    ("background.png", assets::BACKGROUND),
    ("bullet.bmp", assets::BULLET.picture),
    ("bullet_mask.bmp", assets::BULLET.mask),
    ("bonus.bmp", assets::BONUS.picture),
    ("bonus_mask.bmp", assets::BONUS.mask),
    ("bonus_hit.bmp", assets::BONUS_HIT.picture),
    ("bonus_hit_mask.bmp", assets::BONUS_HIT.mask),
    ("fighter.bmp", assets::FIGHTER.picture),
    ("fighter_mask.bmp", assets::FIGHTER.mask),
    ("fire.wav", assets::FIRE_SOUND),
    ("hit.wav", assets::HIT_SOUND),
];

const fn sprite(picture: &'static str, mask: &'static str) -> Sprite {
    Sprite {
        picture: Texture::named(picture),
        mask: Texture::named(mask),
    }
}

pub const BACKGROUND: Texture = Texture::named("background");
pub const BULLET: Sprite = sprite("bullet", "bullet_mask");
pub const BONUS: Sprite = sprite("bonus", "bonus_mask");
pub const BONUS_HIT: Sprite = sprite("bonus_hit", "bonus_hit_mask");
/// The frames of the fighter's animation.
pub const FIGHTER: [Sprite; 4] = [
    sprite("fighter_0", "fighter_0_mask"),
    sprite("fighter_1", "fighter_1_mask"),
    sprite("fighter_2", "fighter_2_mask"),
    sprite("fighter_3", "fighter_3_mask"),
];

pub struct AssetFile {
    /// What to call the file in a message.
    pub name: String,
    pub bytes: Cow<'static, [u8]>,
    pub is_from_user: bool,
}

/// Finds a built-in file by its name without the ending.
pub fn built_in(stem: &str) -> Result<AssetFile, BadAsset> {
    for &(name, bytes) in BUILT_IN {
        if name.split('.').next() == Some(stem) {
            return Ok(AssetFile {
                name: format!("the built-in {name}"),
                bytes: bytes.into(),
                is_from_user: false,
            });
        }
    }
    Err(Fault::Unreadable(std::io::ErrorKind::NotFound.into()).of(stem))
}

/// Loads every texture that the game needs. `find` gives the file for a name, as [`built_in`] does.
/// A picture that loads, but will probably not look as its maker meant, adds to `notices`.
pub fn load(
    find: impl Fn(&str) -> Result<AssetFile, BadAsset>,
    notices: &mut Vec<String>,
) -> Result<Art, BadAsset> {
    let mut art = Art::new();
    let background = if cfg!(target_arch = "wasm32") {
        sky::stars()
    } else {
        picture::background(&find("background")?)?
    };
    art.insert(BACKGROUND, picture::bitmap(&background));

    let mut read = |stem| picture::sprite(&find(stem)?, &find(&format!("{stem}_mask"))?, notices);
    // A bonus takes the shape of its triangle. The other sprites keep their own.
    add_sprite(&mut art, BONUS, picture::bitmap(&read("bonus")?));
    add_sprite(&mut art, BONUS_HIT, picture::bitmap(&read("bonus_hit")?));
    let bullet = picture::squared(read("bullet")?);
    add_sprite(&mut art, BULLET, picture::bitmap(&bullet));

    let strip = read("fighter")?;
    for (index, sprite) in (0..).zip(FIGHTER) {
        let frame = picture::frame(&strip, index, FIGHTER.len() as u32);
        add_sprite(&mut art, sprite, picture::bitmap(&picture::squared(frame)));
    }
    Ok(art)
}

/// Adds a picture that has its mask in alpha. The mask is added as a grey texture too, for the
/// article's two passes.
pub fn add_sprite(art: &mut Art, sprite: Sprite, mut picture: Bitmap) {
    picture.filter = Filter::Mipmaps;
    let mut mask = picture.clone();
    for texel in &mut mask.texels {
        *texel = [texel[3], texel[3], texel[3], 255];
    }
    art.insert(sprite.picture, picture);
    art.insert(sprite.mask, mask);
}
