//! Decodes pictures, and pairs each with its mask.

use std::io::Cursor;

use image::{ImageError, ImageReader, Limits, Pixel, RgbaImage};

use super::{AssetFile, FIGHTER_FRAMES};
use crate::draw::Bitmap;

pub fn background(file: &AssetFile) -> Result<Bitmap, String> {
    Ok(bitmap(decode(file)?.0))
}

pub fn sprite(picture_file: &AssetFile, mask_file: &AssetFile) -> Result<Bitmap, String> {
    let ((mut picture, has_alpha), (mask, _)) = (decode(picture_file)?, decode(mask_file)?);
    let is_pair = picture.dimensions() == mask.dimensions();
    // Editors add an alpha channel unasked. If it is unused and the built-in mask fits, that was meant.
    if has_alpha
        && !mask_file.is_users
        && (!is_pair || picture.pixels().any(|pixel| pixel[3] < 255))
    {
        return Ok(bitmap(picture));
    }
    if !is_pair {
        let size = |image: &RgbaImage| format!("{} x {}", image.width(), image.height());
        return Err(format!(
            "{} is {}, but its mask, {}, is {}. Give both at one size, or use a PNG with transparency, which needs no mask",
            picture_file.name,
            size(&picture),
            mask_file.name,
            size(&mask),
        ));
    }
    for (pixel, mask) in picture.pixels_mut().zip(mask.pixels()) {
        let [red, green, blue, _] = as_texel(pixel.0);
        // Where a mask is transparent, the background shows.
        let shows = if mask[3] == 0 { 255 } else { mask.to_luma()[0] };
        pixel.0 = [red, green, blue, shows];
    }
    Ok(bottom_up(picture))
}

/// A strip of square frames, or else one picture for every frame.
pub fn frames(strip: &Bitmap) -> impl Iterator<Item = Bitmap> {
    let count = if strip.width == strip.height * FIGHTER_FRAMES.len() as u32 {
        FIGHTER_FRAMES.len()
    } else {
        1
    };
    let width = strip.width / count as u32;
    (0..FIGHTER_FRAMES.len()).map(move |frame| {
        let rows = strip
            .texels
            .chunks(width as usize)
            .skip(frame % count)
            .step_by(count);
        Bitmap::new(width, strip.height, rows.flatten().copied().collect())
    })
}

/// Also says whether the file has an alpha channel.
fn decode(file: &AssetFile) -> Result<(RgbaImage, bool), String> {
    let decode = || {
        let mut reader = ImageReader::new(Cursor::new(&file.bytes[..])).with_guessed_format()?;
        let mut limits = Limits::default();
        (limits.max_image_width, limits.max_image_height) =
            (Some(Bitmap::MAX_SIDE), Some(Bitmap::MAX_SIDE));
        reader.limits(limits);
        reader.decode()
    };
    let image = decode().map_err(|error| match error {
        ImageError::Limits(_) => format!("{} is past the limit of 8,192 pixels a side; scale it down", file.name),
        error => format!("{} is not a readable BMP or PNG ({error}); save it again from an editor, at most 8,192 pixels a side", file.name),
    })?;
    let has_alpha = image.color().has_alpha();
    let mut image = image.into_rgba8();
    if image.is_empty() {
        return Err(format!(
            "{} has no pixels; save it again from an editor",
            file.name
        ));
    }
    // Some editors fill a 32-bit BMP's fourth byte with zeros, and mean nothing by it.
    if file.bytes.starts_with(b"BM") && image.pixels().all(|pixel| pixel[3] == 0) {
        image.pixels_mut().for_each(|pixel| pixel[3] = 255);
        return Ok((image, false));
    }
    Ok((image, has_alpha))
}

/// Transparency as a picture and a mask: black, and white, where the background shows.
fn as_texel([red, green, blue, opacity]: [u8; 4]) -> [u8; 4] {
    let dimmed = |channel: u8| ((u16::from(channel) * u16::from(opacity) + 127) / 255) as u8;
    [dimmed(red), dimmed(green), dimmed(blue), 255 - opacity]
}

fn bitmap(mut image: RgbaImage) -> Bitmap {
    image
        .pixels_mut()
        .for_each(|pixel| pixel.0 = as_texel(pixel.0));
    bottom_up(image)
}

fn bottom_up(image: RgbaImage) -> Bitmap {
    let rows = image.as_chunks().0.chunks(image.width() as usize).rev();
    Bitmap::new(
        image.width(),
        image.height(),
        rows.flatten().copied().collect(),
    )
}
