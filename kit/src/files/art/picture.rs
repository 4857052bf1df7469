//! Decodes pictures, and pairs each with its mask.
//!
//! A sprite is kept as one image: the picture in red, green and blue, and the mask in alpha.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageReader, ImageResult, Limits, Pixel, Rgba,
    RgbaImage, imageops,
};

use super::{AssetFile, BadAsset, Fault};
use crate::paint::Bitmap;

/// A black picture under a white mask: only the background shows.
const CLEAR: Rgba<u8> = Rgba([0, 0, 0, 255]);

pub fn background(file: &AssetFile) -> Result<RgbaImage, BadAsset> {
    Ok(masked_by_alpha(decode(file)?))
}

pub fn sprite(
    picture_file: &AssetFile,
    mask_file: &AssetFile,
    notices: &mut Vec<String>,
) -> Result<RgbaImage, BadAsset> {
    let picture = decode(picture_file)?;
    let mask = decode(mask_file)?;
    let (name, mask_name) = (&picture_file.name, &mask_file.name);
    let is_pair = picture.dimensions() == mask.dimensions();
    // Editors often add an alpha channel unasked, so it counts only if some pixel is transparent.
    let is_transparent = picture.pixels().any(|pixel| pixel[3] < 255);

    if !mask_file.is_from_user && is_transparent {
        return Ok(masked_by_alpha(picture));
    }
    if !mask_file.is_from_user && !is_pair {
        notices.push(format!(
            "{name} has no transparency and no mask of its size, so it is drawn as a solid block; \
             add a mask, or use a PNG with transparency"
        ));
        return Ok(masked_by_alpha(picture));
    }
    if !is_pair {
        let fault = Fault::MaskDiffers(picture.dimensions(), mask_name.clone(), mask.dimensions());
        return Err(fault.of(name));
    }

    let mut sprite = masked_by_alpha(picture);
    for (pixel, mask) in sprite.pixels_mut().zip(mask.pixels()) {
        // Where a mask is transparent, the background shows.
        pixel[3] = if mask[3] == 0 { 255 } else { mask.to_luma()[0] };
    }
    notices.extend(likely_mistake(&sprite, name, mask_name));
    Ok(sprite)
}

/// Looks for a wrongly made picture or mask. The top left corner lies outside nearly any sprite, so
/// it should be [`CLEAR`].
fn likely_mistake(sprite: &RgbaImage, name: &str, mask_name: &str) -> Option<String> {
    let is_lit = |pixel: &Rgba<u8>| pixel.0[..3].iter().any(|&level| level > 40);
    let is_white_in_mask = |pixel: &Rgba<u8>| pixel[3] >= 128;
    let is_added = |pixel: &Rgba<u8>| is_lit(pixel) && is_white_in_mask(pixel);
    let corner = &sprite[(0, 0)];
    if is_added(corner) {
        Some(format!(
            "{name} is not black round the sprite, so that colour is added to the background; \
             paint it black where {mask_name} is white"
        ))
    } else if !is_lit(corner) && !is_white_in_mask(corner) && sprite.pixels().any(is_added) {
        Some(format!(
            "{mask_name} seems to be inverted; a mask is black on the sprite and white round it"
        ))
    } else {
        None
    }
}

/// Cuts one frame from a strip of `count` square frames. A picture of any other shape is used whole
/// for every frame.
pub fn frame(strip: &RgbaImage, index: u32, count: u32) -> RgbaImage {
    let side = strip.height();
    if strip.width() == side * count {
        imageops::crop_imm(strip, index * side, 0, side, side).to_image()
    } else {
        strip.clone()
    }
}

/// Puts a sprite in the middle of a clear square, so that it keeps its shape on a square quad.
pub fn squared(mut sprite: RgbaImage) -> RgbaImage {
    /// Without this limit, the square round a long, thin picture could take gigabytes.
    const MAX_SIDE: u32 = 1_024;

    let (width, height) = sprite.dimensions();
    if width == height {
        return sprite;
    }
    let longest = width.max(height);
    let side = longest.min(MAX_SIDE);
    let (width, height) = (width * side / longest, height * side / longest);
    if side < longest {
        sprite = imageops::thumbnail(&sprite, width.max(1), height.max(1));
    }
    let mut square = RgbaImage::from_pixel(side, side, CLEAR);
    let (left, top) = ((side - width) / 2, (side - height) / 2);
    imageops::replace(&mut square, &sprite, left.into(), top.into());
    square
}

pub fn bitmap(image: &RgbaImage) -> Bitmap {
    Bitmap::from_top_row(image.width(), image.height(), image)
}

fn decode(file: &AssetFile) -> Result<RgbaImage, BadAsset> {
    let name = &file.name;
    let image = upright(&file.bytes).map_err(|error| match error {
        ImageError::Limits(_) => Fault::PictureTooLarge.of(name),
        error => Fault::NotAPicture(error.to_string()).of(name),
    })?;
    let mut image = image.into_rgba8();
    if image.is_empty() {
        return Err(Fault::NoPixels.of(name));
    }
    // Some editors fill a 32-bit BMP's fourth byte with zeros, without meaning transparency.
    if file.bytes.starts_with(b"BM") && image.pixels().all(|pixel| pixel[3] == 0) {
        for pixel in image.pixels_mut() {
            pixel[3] = 255;
        }
    }
    Ok(image)
}

/// Decodes a picture the right way up. A phone stores a photograph sideways, with an Exif note of
/// which way is up.
fn upright(bytes: &[u8]) -> ImageResult<DynamicImage> {
    let mut limits = Limits::default();
    limits.max_image_width = Some(Bitmap::MAX_SIDE);
    limits.max_image_height = Some(Bitmap::MAX_SIDE);
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let orientation = decoder.orientation();
    let mut image = DynamicImage::from_decoder(decoder)?;
    if let Ok(orientation) = orientation {
        image.apply_orientation(orientation);
    }
    Ok(image)
}

/// Turns transparency into a picture and a mask. A transparent pixel is black in the picture and
/// white in the mask.
fn masked_by_alpha(mut image: RgbaImage) -> RgbaImage {
    for pixel in image.pixels_mut() {
        let [red, green, blue, opacity] = pixel.0;
        let dimmed = |level: u8| ((u16::from(level) * u16::from(opacity) + 127) / 255) as u8;
        pixel.0 = [dimmed(red), dimmed(green), dimmed(blue), 255 - opacity];
    }
    image
}
