//! The demo's pictures and sounds, as the bytes of their files. They are built into any program that
//! uses them, so that it runs from any folder.

/// A sprite as the article has it: two 24-bit BMP files of the same size.
#[derive(Clone, Copy, Debug)]
pub struct SpriteFiles {
    /// The sprite, with black round it.
    pub picture: &'static [u8],
    /// Black where the sprite is, and white round it.
    pub mask: &'static [u8],
}

/// A field of stars: a PNG file of 1920 x 1080 pixels.
pub static BACKGROUND: &[u8] = include_bytes!("../assets/background.png");

/// A bonus. It fills the lower right half of its square.
pub static BONUS: SpriteFiles = SpriteFiles {
    picture: include_bytes!("../assets/bonus.bmp"),
    mask: include_bytes!("../assets/bonus_mask.bmp"),
};

/// A bonus that has been hit.
pub static BONUS_HIT: SpriteFiles = SpriteFiles {
    picture: include_bytes!("../assets/bonus_hit.bmp"),
    mask: include_bytes!("../assets/bonus_hit_mask.bmp"),
};

/// A bullet.
pub static BULLET: SpriteFiles = SpriteFiles {
    picture: include_bytes!("../assets/bullet.bmp"),
    mask: include_bytes!("../assets/bullet_mask.bmp"),
};

/// The fighter, with its nose up: four square frames, side by side.
pub static FIGHTER: SpriteFiles = SpriteFiles {
    picture: include_bytes!("../assets/fighter.bmp"),
    mask: include_bytes!("../assets/fighter_mask.bmp"),
};

/// The sound of a shot: a WAV file.
pub static FIRE_SOUND: &[u8] = include_bytes!("../assets/fire.wav");

/// The sound of a hit: a WAV file.
pub static HIT_SOUND: &[u8] = include_bytes!("../assets/hit.wav");
