//! Makes every picture and sound in the demo's assets folder:
//! `cargo run --profile kit --package segitiga-kit --example make_assets`.

mod fighter;
mod gems;
mod layers;
#[path = "../../src/files/art/sky.rs"]
mod sky;
mod sounds;

use std::error::Error;
use std::fs::File;
use std::path::Path;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets");
    let file = File::create(folder.join("background.png"))?;
    let encoder = PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter);
    let stars = image::DynamicImage::from(sky::stars());
    stars.into_rgb8().write_with_encoder(encoder)?;
    for (name, sprite) in [
        ("fighter", fighter::strip()),
        ("bullet", gems::bullet()),
        ("bonus", gems::bonus(gems::TEAL)),
        ("bonus_hit", gems::bonus(gems::RED)),
    ] {
        sprite.picture.save(folder.join(format!("{name}.bmp")))?;
        sprite.mask.save(folder.join(format!("{name}_mask.bmp")))?;
    }
    sounds::save(&folder.join("fire.wav"), 0.14, sounds::fire)?;
    sounds::save(&folder.join("hit.wav"), 0.45, sounds::hit)?;
    Ok(())
}
