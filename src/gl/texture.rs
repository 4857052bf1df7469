//! Makes textures: filtered linearly, as the original's are, and clamped to the edge.

use glow::{HasContext, PixelUnpackData, RGBA, TEXTURE_2D, UNSIGNED_BYTE};

use super::Renderer;
use crate::draw::{Art, Bitmap, Texture};

impl Renderer {
    /// Makes a texture of each picture, under its name.
    pub fn load(&mut self, art: &Art) -> Result<(), String> {
        for (&name, bitmap) in art {
            self.upload(name, None, bitmap)?;
        }
        Ok(())
    }

    pub(super) fn texture(&self, name: Texture) -> Result<glow::Texture, String> {
        let texture = self.textures.get(&name).copied();
        texture.ok_or_else(|| format!("no texture is called `{}`", name.0))
    }

    /// Puts the bitmap `at` a column and row of the texture, or else makes it the whole texture.
    pub(super) fn upload(
        &mut self,
        name: Texture,
        at: Option<(u32, u32)>,
        bitmap: &Bitmap,
    ) -> Result<(), String> {
        assert_eq!(
            bitmap.texels.len(),
            bitmap.width as usize * bitmap.height as usize
        );
        let gl = &self.gl;
        let (width, height) = (bitmap.width as i32, bitmap.height as i32);
        let texels = PixelUnpackData::Slice(Some(bitmap.texels.as_flattened()));
        // SAFETY: the context is current, and the assertion keeps GL within the texels.
        unsafe {
            if let Some((x, y)) = at {
                gl.bind_texture(TEXTURE_2D, Some(self.texture(name)?));
                gl.tex_sub_image_2d(
                    TEXTURE_2D,
                    0,
                    x as i32,
                    y as i32,
                    width,
                    height,
                    RGBA,
                    UNSIGNED_BYTE,
                    texels,
                );
                return Ok(());
            }
            let most = gl.get_parameter_i32(glow::MAX_TEXTURE_SIZE);
            if width.max(height) > most {
                return Err(format!(
                    "a picture is {width} x {height}, but this graphics card takes {most} pixels a side; scale it down"
                ));
            }
            let texture = gl.create_texture()?;
            if let Some(earlier) = self.textures.insert(name, texture) {
                gl.delete_texture(earlier);
            }
            gl.bind_texture(TEXTURE_2D, Some(texture));
            let set_level = |level: i32, bitmap: &Bitmap| {
                let (width, height) = (bitmap.width as i32, bitmap.height as i32);
                let texels = PixelUnpackData::Slice(Some(bitmap.texels.as_flattened()));
                let format = glow::RGBA8 as i32;
                gl.tex_image_2d(
                    TEXTURE_2D,
                    level,
                    format,
                    width,
                    height,
                    0,
                    RGBA,
                    UNSIGNED_BYTE,
                    texels,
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
}
