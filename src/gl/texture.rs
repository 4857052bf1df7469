//! Makes and changes textures.

use glow::{HasContext, PixelUnpackData, RGBA, RGBA8, TEXTURE_2D, UNSIGNED_BYTE};

use super::mipmap::Mipmap;
use super::{Error, Renderer};
use crate::draw::Texture;

/// How a texture is filtered where it is drawn larger or smaller than it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Filter {
    /// `GL_NEAREST`: each pixel takes one texel, which keeps pixel art sharp.
    Nearest,
    /// `GL_LINEAR`: each pixel mixes the four nearest texels.
    #[default]
    Linear,
    /// `Linear` down to half its size. Below that, a smaller copy is used, so that it stays smooth.
    Mipmaps,
}

/// A texture on the graphics card.
#[derive(Clone, Copy)]
pub struct Stored {
    pub name: glow::Texture,
    pub size: (u32, u32),
    filter: Filter,
    /// Whether it was made from a picture with see-through pixels, and so needs blending.
    pub is_see_through: bool,
}

impl Renderer {
    /// `glGenTextures` and `glTexImage2D`: makes a texture, which lives as long as the renderer.
    ///
    /// `rgba` has four bytes a pixel and the top row first, as picture files do. The picture's
    /// lower left corner is then at `tex_coord(0.0, 0.0)`. It is [`Filter::Linear`], and does not repeat.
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
        let texture = Texture::unique();
        self.tex_image(
            texture,
            (width, height),
            &flipped(rgba, width),
            Filter::Linear,
        )?;
        let is_see_through = rgba
            .as_chunks()
            .0
            .iter()
            .any(|&[_, _, _, alpha]| alpha < 255);
        (self.textures.entry(texture)).and_modify(|stored| stored.is_see_through = is_see_through);
        Ok(texture)
    }

    /// `GL_TEXTURE_MIN_FILTER` and `GL_TEXTURE_MAG_FILTER`. [`Filter::Mipmaps`] makes the mipmaps too.
    ///
    /// A texture that this renderer did not make is left for [`draw`](Self::draw) to report.
    #[doc(alias("GL_NEAREST", "GL_LINEAR", "gluBuild2DMipmaps"))]
    pub fn set_filter(&mut self, texture: Texture, filter: Filter) {
        if filter != Filter::Mipmaps {
            return self.set_filter_parameters(texture, filter);
        }
        if let Ok(rgba) = self.read_texture(texture) {
            self.make_mipmaps(texture, &rgba);
        }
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
        self.allocate(texture, size, Some(rgba))?;
        if filter == Filter::Mipmaps {
            self.make_mipmaps(texture, rgba);
        } else {
            self.set_filter_parameters(texture, filter);
        }
        Ok(())
    }

    /// `glTexSubImage2D`: replaces the part of a texture whose lower left corner is at this column
    /// and row. `rgba` has the bottom row first. Any mipmaps are made again, which is slow.
    ///
    /// # Errors
    ///
    /// If the bytes do not fit the size, the part is not within the texture, or this renderer has no
    /// such texture.
    #[doc(alias = "glTexSubImage2D")]
    pub fn tex_sub_image(
        &mut self,
        texture: Texture,
        corner: (u32, u32),
        size: (u32, u32),
        rgba: &[u8],
    ) -> Result<(), Error> {
        check_length(size, rgba)?;
        let stored = self.bind(texture)?;
        let whole = stored.size;
        if corner.0.saturating_add(size.0) > whole.0 || corner.1.saturating_add(size.1) > whole.1 {
            return Err(Error::OutsideTexture {
                corner,
                size,
                whole,
            });
        }
        let [x, y, w, h] = [corner.0, corner.1, size.0, size.1].map(|number| number as i32);
        let (context, pixels) = (&self.context, PixelUnpackData::Slice(Some(rgba)));
        // SAFETY: the context is current, and `rgba` holds all the texels that OpenGL will read.
        unsafe { context.tex_sub_image_2d(TEXTURE_2D, 0, x, y, w, h, RGBA, UNSIGNED_BYTE, pixels) };
        self.set_filter(texture, stored.filter);
        Ok(())
    }

    /// Makes a texture or resizes it, and leaves it bound. `rgba`, if given, must fit the size.
    pub(super) fn allocate(
        &mut self,
        texture: Texture,
        size: (u32, u32),
        rgba: Option<&[u8]>,
    ) -> Result<(), Error> {
        self.check_size(size)?;
        let earlier = self.textures.get(&texture).map(|stored| stored.name);
        // SAFETY: the context is current.
        let create = || unsafe { self.context.create_texture() }.map_err(Error::Driver);
        let stored = Stored {
            name: earlier.map_or_else(create, Ok)?,
            size,
            filter: Filter::Linear,
            is_see_through: false,
        };
        self.textures.insert(texture, stored);
        if earlier.is_none() {
            self.set_repeat(texture, false);
        }
        // This binds it too.
        self.set_filter_parameters(texture, stored.filter);
        self.set_level(0, size, rgba);
        Ok(())
    }

    /// `rgba` is the texture's whole picture.
    fn make_mipmaps(&mut self, texture: Texture, rgba: &[u8]) {
        self.set_filter_parameters(texture, Filter::Mipmaps);
        let first = Mipmap::after(self.textures[&texture].size, rgba);
        let mipmaps = std::iter::successors(first, |last| Mipmap::after(last.size, &last.rgba));
        for (level, mipmap) in (1..).zip(mipmaps) {
            self.set_level(level, mipmap.size, Some(&mipmap.rgba));
        }
    }

    /// Sets one mipmap level of the bound texture. `rgba`, if given, must fit the size.
    fn set_level(&self, level: i32, size: (u32, u32), rgba: Option<&[u8]>) {
        let (context, pixels) = (&self.context, PixelUnpackData::Slice(rgba));
        let (w, h, form) = (size.0 as i32, size.1 as i32, RGBA8 as i32);
        // SAFETY: the context is current, and `rgba` holds all the texels that OpenGL will read.
        unsafe {
            context.tex_image_2d(
                TEXTURE_2D,
                level,
                form,
                w,
                h,
                0,
                RGBA,
                UNSIGNED_BYTE,
                pixels,
            )
        };
    }

    fn set_filter_parameters(&mut self, texture: Texture, filter: Filter) {
        let Ok(stored) = self.bind(texture) else {
            return;
        };
        self.textures.insert(texture, Stored { filter, ..stored });
        let (when_smaller, when_larger) = match filter {
            Filter::Nearest => (glow::NEAREST, glow::NEAREST),
            Filter::Linear => (glow::LINEAR, glow::LINEAR),
            Filter::Mipmaps => (glow::LINEAR_MIPMAP_NEAREST, glow::LINEAR),
        };
        self.set_parameter(glow::TEXTURE_MIN_FILTER, when_smaller);
        self.set_parameter(glow::TEXTURE_MAG_FILTER, when_larger);
    }

    pub(super) fn check_size(&self, size: (u32, u32)) -> Result<(), Error> {
        // SAFETY: the context is current.
        let most = unsafe { self.context.get_parameter_i32(glow::MAX_TEXTURE_SIZE) } as u32;
        if size.0.max(size.1) > most {
            return Err(Error::TooLarge { size, most });
        }
        Ok(())
    }

    pub(super) fn bind(&self, texture: Texture) -> Result<Stored, Error> {
        let stored = *(self.textures.get(&texture)).ok_or(Error::UnknownTexture(texture))?;
        // SAFETY: the context is current, and made this texture.
        unsafe { self.context.bind_texture(TEXTURE_2D, Some(stored.name)) };
        Ok(stored)
    }

    fn set_parameter(&self, parameter: u32, value: u32) {
        // SAFETY: the context is current.
        unsafe { (self.context).tex_parameter_i32(TEXTURE_2D, parameter, value as i32) }
    }
}

/// A picture with its rows in the opposite order. OpenGL starts at the bottom, and files at the top.
pub(super) fn flipped(rgba: &[u8], width: u32) -> Vec<u8> {
    Vec::from_iter(rgba.rchunks(4 * width as usize)).concat()
}

fn check_length(size: (u32, u32), rgba: &[u8]) -> Result<(), Error> {
    let bytes = rgba.len();
    if bytes == 0 || bytes as u128 != 4 * u128::from(size.0) * u128::from(size.1) {
        return Err(Error::NotRgba { size, bytes });
    }
    Ok(())
}
