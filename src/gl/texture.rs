//! Makes textures. They are filtered linearly, as the original's are.

use glow::{HasContext, PixelUnpackData, RGBA, TEXTURE_2D, UNSIGNED_BYTE};

use super::mipmap::Mipmap;
use super::{Error, Renderer};
use crate::draw::Texture;

/// How a texture is filtered where it is drawn smaller than it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    /// `GL_LINEAR`: each pixel mixes the four nearest texels.
    Linear,
    /// The same down to half its size. Below that, a smaller copy is used, so that it stays smooth.
    Mipmaps,
}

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
    #[doc(alias = "glGenTextures")]
    pub fn create_texture(
        &mut self,
        width: u32,
        height: u32,
        rgba: &[u8],
    ) -> Result<Texture, Error> {
        check_length((width, height), rgba)?;
        let bottom_row_first = Vec::from_iter(rgba.rchunks(4 * width as usize)).concat();
        let texture = Texture::numbered(self.textures.len());
        self.tex_image(texture, (width, height), &bottom_row_first, Filter::Mipmaps)?;
        Ok(texture)
    }

    /// `GL_REPEAT`: whether a texture repeats outside the coordinates 0 to 1. If not, its edge is
    /// drawn there.
    ///
    /// A texture that this renderer did not make is left for [`draw`](Self::draw) to report.
    #[doc(alias("GL_REPEAT", "glTexParameteri"))]
    pub fn set_repeat(&mut self, texture: Texture, repeats: bool) {
        let wrap = if repeats {
            glow::REPEAT
        } else {
            glow::CLAMP_TO_EDGE
        };
        if self.bind(texture).is_ok() {
            self.set_parameter(glow::TEXTURE_WRAP_S, wrap);
            self.set_parameter(glow::TEXTURE_WRAP_T, wrap);
        }
    }

    /// `glTexImage2D`: gives a texture a picture, in place of any that it had. The texture may be a
    /// new one from [`Texture::named`]. As in OpenGL, `rgba` has the *bottom* row first.
    ///
    /// # Errors
    ///
    /// If the bytes do not fit the size, or the picture is too large for the graphics card.
    #[doc(alias = "glTexImage2D")]
    pub fn tex_image(
        &mut self,
        texture: Texture,
        size: (u32, u32),
        rgba: &[u8],
        filter: Filter,
    ) -> Result<(), Error> {
        check_length(size, rgba)?;
        // SAFETY: the context is current.
        let most = unsafe { self.gl.get_parameter_i32(glow::MAX_TEXTURE_SIZE) } as u32;
        if size.0.max(size.1) > most {
            return Err(Error::TooLarge { size, most });
        }
        if self.bind(texture).is_err() {
            // SAFETY: the context is current.
            let new = unsafe { self.gl.create_texture() }.map_err(Error::Driver)?;
            self.textures.insert(texture, new);
            // This binds it too.
            self.set_repeat(texture, false);
        }

        self.set_level(0, size, rgba);
        let mut when_smaller = glow::LINEAR;
        if filter == Filter::Mipmaps {
            // `generate_mipmap` would do this, but a software driver takes 0.3 s to prepare it.
            let first = Mipmap::after(size, rgba);
            let mipmaps = std::iter::successors(first, |last| Mipmap::after(last.size, &last.rgba));
            for (level, mipmap) in (1..).zip(mipmaps) {
                self.set_level(level, mipmap.size, &mipmap.rgba);
            }
            when_smaller = glow::LINEAR_MIPMAP_NEAREST;
        }
        self.set_parameter(glow::TEXTURE_MIN_FILTER, when_smaller);
        self.set_parameter(glow::TEXTURE_MAG_FILTER, glow::LINEAR);
        Ok(())
    }

    /// `glTexSubImage2D`: replaces the part of a texture whose lower left corner is at this column
    /// and row. `rgba` has the bottom row first. Mipmaps are not made again.
    ///
    /// # Errors
    ///
    /// If the bytes do not fit the size, or this renderer has no such texture.
    #[doc(alias = "glTexSubImage2D")]
    pub fn tex_sub_image(
        &mut self,
        texture: Texture,
        (column, row): (u32, u32),
        size: (u32, u32),
        rgba: &[u8],
    ) -> Result<(), Error> {
        check_length(size, rgba)?;
        self.bind(texture)?;
        let [x, y, width, height] = [column, row, size.0, size.1].map(|number| number as i32);
        let pixels = PixelUnpackData::Slice(Some(rgba));
        // SAFETY: the context is current, and `rgba` holds all the texels that OpenGL will read.
        unsafe {
            let gl = &self.gl;
            gl.tex_sub_image_2d(
                TEXTURE_2D,
                0,
                x,
                y,
                width,
                height,
                RGBA,
                UNSIGNED_BYTE,
                pixels,
            );
        }
        Ok(())
    }

    pub(super) fn bind(&self, texture: Texture) -> Result<(), Error> {
        let made = self
            .textures
            .get(&texture)
            .ok_or(Error::UnknownTexture(texture))?;
        // SAFETY: the context is current, and made this texture.
        unsafe { self.gl.bind_texture(TEXTURE_2D, Some(*made)) };
        Ok(())
    }

    /// Sets one mipmap level of the bound texture.
    fn set_level(&self, level: i32, (width, height): (u32, u32), rgba: &[u8]) {
        let pixels = PixelUnpackData::Slice(Some(&rgba[..4 * width as usize * height as usize]));
        let (width, height, format) = (width as i32, height as i32, glow::RGBA8 as i32);
        // SAFETY: the context is current, and the slice holds all the texels that OpenGL will read.
        unsafe {
            let gl = &self.gl;
            gl.tex_image_2d(
                TEXTURE_2D,
                level,
                format,
                width,
                height,
                0,
                RGBA,
                UNSIGNED_BYTE,
                pixels,
            );
        }
    }

    fn set_parameter(&self, parameter: u32, value: u32) {
        // SAFETY: the context is current.
        unsafe {
            self.gl
                .tex_parameter_i32(TEXTURE_2D, parameter, value as i32)
        }
    }
}

fn check_length(size: (u32, u32), rgba: &[u8]) -> Result<(), Error> {
    let bytes = rgba.len();
    if bytes == 0 || bytes as u128 != 4 * u128::from(size.0) * u128::from(size.1) {
        return Err(Error::NotRgba { size, bytes });
    }
    Ok(())
}
