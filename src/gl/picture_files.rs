//! Reads and writes picture files, with the image package.

use std::fs::File;
use std::io::{self, Cursor, Write};
use std::path::Path;

use image::codecs::{bmp::BmpDecoder, png::PngDecoder, png::PngEncoder};
use image::{DynamicImage, ExtendedColorType, ImageDecoder, ImageEncoder, ImageFormat};

use super::{Error, Renderer};
use crate::draw::{Immediate, Sprite, Texture};

/// Picture files. These need the feature `window`.
impl Renderer {
    /// Makes a texture from the bytes of a PNG or BMP file, as
    /// [`create_texture`](Self::create_texture) does from pixels.
    ///
    /// # Errors
    ///
    /// If the file is of another kind, damaged, or too large for the graphics card.
    pub fn load_texture(&mut self, bytes: &[u8]) -> Result<Texture, Error> {
        let picture = self.decode(bytes)?;
        self.texture_of(picture)
    }

    /// Makes sprites from a picture's file and its mask's, for
    /// [`draw_masked`](crate::draw::draw_masked). Each file holds this many frames, side by side.
    ///
    /// # Errors
    ///
    /// Those of [`load_texture`](Self::load_texture), and if the files differ in size or their width
    /// does not divide into the frames.
    pub fn load_sprite(
        &mut self,
        picture: &[u8],
        mask: &[u8],
        frames: u32,
    ) -> Result<Vec<Sprite>, Error> {
        let files = [self.decode(picture)?, self.decode(mask)?];
        let [picture, mask] = files.each_ref().map(|file| (file.width(), file.height()));
        if picture != mask || !picture.0.is_multiple_of(frames) {
            return Err(Error::UnevenFrames {
                picture,
                mask,
                frames,
            });
        }
        let (width, height) = (picture.0 / frames, picture.1);
        let sprite = |frame| {
            let [picture, mask] = (files.each_ref())
                .map(|file| self.texture_of(file.crop_imm(frame * width, 0, width, height)));
            Ok(Sprite {
                picture: picture?,
                mask: mask?,
            })
        };
        (0..frames).map(sprite).collect()
    }

    /// Draws a frame off screen, and saves it as a PNG file. If that fails, any earlier file is kept.
    ///
    /// # Errors
    ///
    /// Those of [`read_pixels`](Self::read_pixels), and if the file cannot be written.
    pub fn save_png(&mut self, frame: &mut Immediate, file: &Path) -> Result<(), Error> {
        let rgba = self.read_pixels(frame)?;
        write_png(&rgba, frame.list.size, file).map_err(|cause| Error::NotSaved {
            file: file.into(),
            cause: cause.kind(),
        })
    }

    fn decode(&self, bytes: &[u8]) -> Result<DynamicImage, Error> {
        let unreadable = |cause: image::ImageError| Error::NotAPicture(cause.to_string());
        let file = Cursor::new(bytes);
        let decoder: Box<dyn ImageDecoder> = match image::guess_format(bytes) {
            Ok(ImageFormat::Png) => Box::new(PngDecoder::new(file).map_err(unreadable)?),
            Ok(ImageFormat::Bmp) => Box::new(BmpDecoder::new(file).map_err(unreadable)?),
            _ => return Err(Error::NotAPicture("it is of another kind".into())),
        };
        // A small file can claim a size that would take all the memory there is.
        self.check_size(decoder.dimensions())?;
        DynamicImage::from_decoder(decoder).map_err(unreadable)
    }

    fn texture_of(&mut self, picture: DynamicImage) -> Result<Texture, Error> {
        self.create_texture(picture.width(), picture.height(), &picture.into_rgba8())
    }
}

/// Writes under a temporary name, which replaces the real one only once the file is whole.
fn write_png(rgba: &[u8], (width, height): (u32, u32), file: &Path) -> io::Result<()> {
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(rgba, width, height, ExtendedColorType::Rgba8)
        .map_err(io::Error::other)?;
    let folder = file.parent().unwrap_or(file);
    let mut temporary = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    temporary.write_all(&png)?;
    temporary.persist(file)?;
    Ok(())
}
