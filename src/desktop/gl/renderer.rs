//! Plays a draw list: one upload, then a texture, a blend function and a draw call for each batch.

use std::marker::PhantomData;
use std::mem::offset_of;

use glow::HasContext;
use glutin::display::GlDisplay;

use super::texture::{self, Texels};
use super::{no_opengl, program};
use crate::desktop::Failure;
use crate::draw::{Bitmap, Blend, DrawList, Glyphs, Texture, Vertex};
use crate::view::sprite::Sprite;

/// A bitmap on the graphics card.
struct Textures {
    picture: glow::Texture,
    mask: glow::Texture,
    /// Its longer side in texels, if it has mipmaps.
    mipmapped_side: Option<u32>,
}

pub struct Renderer {
    pub(super) gl: glow::Context,
    sprite_program: glow::Program,
    tinted_program: glow::Program,
    vertex_array: glow::VertexArray,
    buffer: glow::Buffer,
    solid: glow::Texture,
    bitmaps: Vec<Textures>,
    /// With the version that was uploaded.
    glyphs: Option<(glow::Texture, u64)>,
    stays_on_its_thread: PhantomData<*const ()>,
}

impl Renderer {
    /// # Safety
    /// A context of `display` must be current on this thread for as long as the renderer lives.
    pub(super) unsafe fn new(
        display: &impl GlDisplay,
        bitmaps: &[Bitmap],
    ) -> Result<Self, Failure> {
        // SAFETY: the caller's promise. The attribute offsets come from `Vertex` itself.
        unsafe {
            let gl =
                glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));
            let version = gl.version();
            if (version.major, version.minor) < if version.is_embedded { (3, 0) } else { (3, 3) } {
                return Err(no_opengl(format!(
                    "this driver has {}.{}",
                    version.major, version.minor
                )));
            }
            let sprite_program = program::compile(&gl, program::SPRITE).map_err(no_opengl)?;
            let tinted_program = program::compile(&gl, program::TINTED).map_err(no_opengl)?;
            let (vertex_array, buffer) = (
                gl.create_vertex_array().map_err(no_opengl)?,
                gl.create_buffer().map_err(no_opengl)?,
            );
            gl.bind_vertex_array(Some(vertex_array));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
            for (location, count, kind, offset) in [
                (0, 2, glow::FLOAT, offset_of!(Vertex, position)),
                (1, 2, glow::FLOAT, offset_of!(Vertex, tex_coord)),
                (2, 4, glow::UNSIGNED_BYTE, offset_of!(Vertex, colour)),
            ] {
                gl.enable_vertex_attrib_array(location);
                gl.vertex_attrib_pointer_f32(
                    location,
                    count,
                    kind,
                    kind != glow::FLOAT,
                    size_of::<Vertex>() as i32,
                    offset as i32,
                );
            }
            gl.disable(glow::DITHER);

            let solid = texture::create(&gl, (1, 1), Texels::Colour(&[[255; 4]]), false)
                .map_err(no_opengl)?;
            let bitmaps = bitmaps.iter().enumerate().map(|(index, bitmap)| {
                let (size, is_sprite) = (
                    (bitmap.width, bitmap.height),
                    index != Sprite::Background.index(),
                );
                let picture =
                    texture::create(&gl, size, Texels::Colour(&bitmap.texels), is_sprite)?;
                let mask = || {
                    bitmap
                        .texels
                        .iter()
                        .map(|texel| texel[3])
                        .collect::<Vec<u8>>()
                };
                let mask = if is_sprite {
                    texture::create(&gl, size, Texels::Grey(&mask()), true)?
                } else {
                    solid
                };
                Ok(Textures {
                    picture,
                    mask,
                    mipmapped_side: is_sprite.then_some(size.0.max(size.1)),
                })
            });
            let bitmaps = bitmaps
                .collect::<Result<_, String>>()
                .map_err(Failure::Machine)?;
            Ok(Self {
                gl,
                sprite_program,
                tinted_program,
                vertex_array,
                buffer,
                solid,
                bitmaps,
                glyphs: None,
                stays_on_its_thread: PhantomData,
            })
        }
    }

    /// Draws into the bound framebuffer, which is `height` pixels high.
    pub fn draw(&mut self, list: &DrawList, height: u32) -> Result<(), Failure> {
        let glyphs = self.glyph_texture(&list.glyphs).map_err(Failure::Machine)?;
        let (gl, view) = (&self.gl, list.viewport);
        // SAFETY: the context is current, and the list's batches lie within its vertices.
        unsafe {
            gl.clear_color(0.0, 0.0, 0.0, 1.0);
            gl.clear(glow::COLOR_BUFFER_BIT);
            gl.viewport(
                view.left as i32,
                height as i32 - (view.top + view.height) as i32,
                view.width as i32,
                view.height as i32,
            );
            gl.buffer_data_u8_slice(
                glow::ARRAY_BUFFER,
                bytemuck::cast_slice(&list.vertices),
                glow::STREAM_DRAW,
            );

            for batch in &list.batches {
                let factors = match batch.blend {
                    Blend::Off => None,
                    Blend::Multiply => Some((glow::DST_COLOR, glow::ZERO)),
                    Blend::Add => Some((glow::ONE, glow::ONE)),
                    Blend::MultiplyAndAdd => Some((glow::ONE, glow::SRC_ALPHA)),
                    Blend::Translucent => Some((glow::SRC_ALPHA, glow::ONE_MINUS_SRC_ALPHA)),
                };
                match factors {
                    Some((source, destination)) => {
                        gl.enable(glow::BLEND);
                        gl.blend_func(source, destination);
                    }
                    None => gl.disable(glow::BLEND),
                }
                let (texture, mipmapped_side) = match batch.texture {
                    Texture::Solid => (self.solid, None),
                    Texture::Glyphs => (glyphs, None),
                    Texture::Picture(index) => (
                        self.bitmaps[index].picture,
                        self.bitmaps[index].mipmapped_side,
                    ),
                    Texture::Mask(index) => {
                        (self.bitmaps[index].mask, self.bitmaps[index].mipmapped_side)
                    }
                };
                gl.bind_texture(glow::TEXTURE_2D, Some(texture));
                if let Some(texels) = mipmapped_side {
                    texture::choose_mipmap(
                        gl,
                        texels,
                        batch.hints.side_squared.sqrt() / view.pixel().x,
                    );
                }
                gl.use_program(Some(if batch.hints.is_tinted {
                    self.tinted_program
                } else {
                    self.sprite_program
                }));
                gl.draw_arrays(
                    glow::TRIANGLES,
                    batch.vertices.start as i32,
                    batch.vertices.len() as i32,
                );
            }
        }
        Ok(())
    }

    /// Blending leaves nonsense in alpha, which a desktop would show as holes in the window.
    pub(super) fn make_opaque(&self) {
        // SAFETY: the context is current.
        unsafe {
            self.gl.color_mask(false, false, false, true);
            self.gl.clear(glow::COLOR_BUFFER_BIT);
            self.gl.color_mask(true, true, true, true);
        }
    }

    fn glyph_texture(&mut self, glyphs: &Glyphs) -> Result<glow::Texture, String> {
        if let Some((texture, version)) = self.glyphs {
            if version == glyphs.version {
                return Ok(texture);
            }
            self.glyphs = None;
            // SAFETY: the context is current, and the texture is not used again.
            unsafe { self.gl.delete_texture(texture) };
        }
        let side = glyphs.side as u32;
        let texture = texture::create(
            &self.gl,
            (side, side),
            Texels::Coverage(&glyphs.coverage),
            false,
        )?;
        self.glyphs = Some((texture, glyphs.version));
        Ok(texture)
    }
}

impl Drop for Renderer {
    fn drop(&mut self) {
        let textures = self
            .bitmaps
            .iter()
            .flat_map(|bitmap| [bitmap.picture, bitmap.mask])
            .chain([self.solid])
            .chain(self.glyphs.map(|glyphs| glyphs.0));
        // SAFETY: the context outlives the renderer. Deleting a name twice does nothing.
        unsafe {
            textures.for_each(|texture| self.gl.delete_texture(texture));
            self.gl.delete_buffer(self.buffer);
            self.gl.delete_vertex_array(self.vertex_array);
            self.gl.delete_program(self.sprite_program);
            self.gl.delete_program(self.tinted_program);
        }
    }
}
