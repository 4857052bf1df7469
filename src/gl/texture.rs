//! Makes textures: filtered linearly, as the original's are, and clamped to the edge.

use glow::{HasContext, PixelUnpackData, RGBA, TEXTURE_2D, UNSIGNED_BYTE};

use super::{Error, Renderer};
use crate::draw::{Art, Bitmap, Texture};

impl Renderer {
    /// `glGenTextures` and `glTexImage2D`: makes a texture, which lives as long as the renderer.
    ///
    /// `rgba` has four bytes a pixel and the top row first, as picture files do. The picture's
    /// lower left corner is then at `tex_coord(0.0, 0.0)`. It is filtered linearly, with mipmaps
    /// when it is drawn at under half its size, and it does not repeat.
    ///
    /// # Errors
    ///
    /// If the bytes do not fit the size, or the picture is too large for the graphics card.
    pub fn create_texture(
        &mut self,
        width: u32,
        height: u32,
        rgba: &[u8],
    ) -> Result<Texture, Error> {
        let (size, bytes) = ((width, height), rgba.len());
        if bytes == 0 || bytes as u128 != 4 * u128::from(width) * u128::from(height) {
            return Err(Error::NotRgba { size, bytes });
        }
        let mut bitmap = Bitmap::from_top_row(width, height, rgba);
        bitmap.has_mipmaps = true;
        let texture = Texture::numbered(self.textures.len());
        self.upload(texture, &bitmap)?;
        Ok(texture)
    }

    /// Makes a texture of each picture, under its name.
    pub(crate) fn load(&mut self, art: &Art) -> Result<(), Error> {
        for (&name, bitmap) in art {
            self.upload(name, bitmap)?;
        }
        Ok(())
    }

    pub(super) fn texture(&self, name: Texture) -> Result<glow::Texture, Error> {
        let texture = self.textures.get(&name).copied();
        texture.ok_or(Error::UnknownTexture(name))
    }

    /// Makes a new texture, in place of any that has this name.
    pub(super) fn upload(&mut self, name: Texture, bitmap: &Bitmap) -> Result<(), Error> {
        let gl = &self.gl;
        // SAFETY: the context is current, and `texels` keeps GL within each bitmap.
        unsafe {
            let most = gl.get_parameter_i32(glow::MAX_TEXTURE_SIZE) as u32;
            if bitmap.width.max(bitmap.height) > most {
                let size = (bitmap.width, bitmap.height);
                return Err(Error::TooLarge { size, most });
            }
            let texture = gl.create_texture().map_err(Error::Driver)?;
            if let Some(earlier) = self.textures.insert(name, texture) {
                gl.delete_texture(earlier);
            }
            gl.bind_texture(TEXTURE_2D, Some(texture));
            let set_level = |level: i32, bitmap: &Bitmap| {
                gl.tex_image_2d(
                    TEXTURE_2D,
                    level,
                    glow::RGBA8 as i32,
                    bitmap.width as i32,
                    bitmap.height as i32,
                    0,
                    RGBA,
                    UNSIGNED_BYTE,
                    texels(bitmap),
                );
            };
            set_level(0, bitmap);
            let mut when_smaller = glow::LINEAR;
            if bitmap.has_mipmaps {
                // `generate_mipmap` would do this, but a software driver takes 0.3 s to prepare it.
                let mipmaps = std::iter::successors(bitmap.halved(), Bitmap::halved);
                for (level, mipmap) in (1..).zip(mipmaps) {
                    set_level(level, &mipmap);
                }
                when_smaller = glow::LINEAR_MIPMAP_NEAREST;
            }
            for (parameter, value) in [
                (glow::TEXTURE_MIN_FILTER, when_smaller),
                (glow::TEXTURE_MAG_FILTER, glow::LINEAR),
                (glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE),
                (glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE),
            ] {
                gl.tex_parameter_i32(TEXTURE_2D, parameter, value as i32);
            }
        }
        Ok(())
    }

    /// Puts the bitmap at a column and row of a texture.
    pub(super) fn patch(
        &self,
        name: Texture,
        (column, row): (u32, u32),
        bitmap: &Bitmap,
    ) -> Result<(), Error> {
        // SAFETY: the context is current, and `texels` keeps GL within the bitmap.
        unsafe {
            self.gl.bind_texture(TEXTURE_2D, Some(self.texture(name)?));
            self.gl.tex_sub_image_2d(
                TEXTURE_2D,
                0,
                column as i32,
                row as i32,
                bitmap.width as i32,
                bitmap.height as i32,
                RGBA,
                UNSIGNED_BYTE,
                texels(bitmap),
            );
        }
        Ok(())
    }
}

/// OpenGL reads width × height texels, however many there really are.
fn texels(bitmap: &Bitmap) -> PixelUnpackData<'_> {
    let count = bitmap.width as usize * bitmap.height as usize;
    PixelUnpackData::Slice(Some(bitmap.texels[..count].as_flattened()))
}
