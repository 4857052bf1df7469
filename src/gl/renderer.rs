//! Draws a recorded frame: one upload of its vertices, and then a draw call for each batch.

use std::collections::BTreeMap;
use std::fmt::{self, Debug};
use std::marker::PhantomData;

use bytemuck::cast_slice;
use glow::{HasContext, UNSIGNED_INT};

use super::program::{self, Program};
use super::texture::Stored;
use super::{Error, Filter};
use crate::draw::{
    Batch, Colour, DrawList, Factor, Immediate, PAGE_SIDE, Primitive, State, Texture,
};
use crate::math::{Bounds, vec2};

/// Makes textures and draws frames. The module [`draw`](crate::draw) has an example.
pub struct Renderer {
    pub(super) context: glow::Context,
    pub(crate) textures: BTreeMap<Texture, Stored>,
    /// The version of each page of glyphs that was uploaded last.
    glyph_versions: BTreeMap<usize, u64>,
    shapes: Program,
    point_sprites: Program,
    stays_on_its_thread: PhantomData<*const ()>,
}

impl Renderer {
    /// Compiles the shaders, and makes the buffers that every frame goes through.
    ///
    /// # Errors
    ///
    /// If the context is older than OpenGL 3.3 or OpenGL ES 3.0, or its driver refuses.
    ///
    /// # Safety
    ///
    /// The context must be current on this thread for as long as the renderer lives, so drop the
    /// renderer first. Other code that uses the context must leave the renderer's objects alone,
    /// and put back any state that it changes.
    pub unsafe fn new(context: glow::Context) -> Result<Self, Error> {
        let version = context.version();
        let oldest = if version.is_embedded { (3, 0) } else { (3, 3) };
        if (version.major, version.minor) < oldest {
            let version = (version.major, version.minor);
            return Err(Error::TooOld { version });
        }
        // SAFETY: the caller's promise.
        unsafe {
            context.disable(glow::DITHER);
            if !version.is_embedded {
                context.enable(glow::PROGRAM_POINT_SIZE);
            }
        }
        let mut renderer = Self {
            textures: BTreeMap::new(),
            glyph_versions: BTreeMap::new(),
            shapes: Program::new(&context, &program::SHAPES)?,
            point_sprites: Program::new(&context, &program::POINT_SPRITES)?,
            context,
            stays_on_its_thread: PhantomData,
        };
        renderer.tex_image(Texture::WHITE, (1, 1), &[255; 4], Filter::Nearest)?;
        renderer.tex_image(Texture::RED, (1, 1), &[255, 0, 0, 255], Filter::Nearest)?;
        Ok(renderer)
    }

    /// The OpenGL context, for calls of your own. [`new`](Self::new) says what they must leave alone.
    #[must_use]
    pub fn context(&self) -> &glow::Context {
        &self.context
    }

    /// Draws all that has been recorded since [`Immediate::clear`]. Swap the window's buffers to show it.
    ///
    /// # Errors
    ///
    /// If a drawing call was a [`Mistake`](crate::draw::Mistake), in which case the rest of the frame
    /// has been drawn. If a shape has a texture that this renderer did not make. A debug build also
    /// reports OpenGL's own errors.
    pub fn draw(&mut self, frame: &mut Immediate) -> Result<(), Error> {
        let background = frame.list.erased_to.unwrap_or(frame.list.clear_colour);
        self.draw_over(Some(background), frame)
    }

    /// Draws a frame over this colour or, with `None`, over what the framebuffer holds.
    pub(super) fn draw_over(
        &mut self,
        background: Option<Colour>,
        frame: &mut Immediate,
    ) -> Result<(), Error> {
        let list = &frame.list;
        self.upload(list)?;
        let context = &self.context;
        // SAFETY: the context is current.
        unsafe {
            context.viewport(0, 0, list.size.0 as i32, list.size.1 as i32);
            if let Some(Colour(levels)) = background {
                let [red, green, blue, _] = levels.map(|level| f32::from(level) / 255.0);
                context.clear_color(red, green, blue, 1.0);
                context.clear(glow::COLOR_BUFFER_BIT);
            }
            // Alpha is left at 1. A desktop would show any less as a hole in the window.
            context.color_mask(true, true, true, false);
            context.enable(glow::SCISSOR_TEST);
        }
        let (mut state, mut primitive) = (None, None);
        let mut batches = list.batches.iter().filter(|batch| !batch.range.is_empty());
        let drawn = batches.try_for_each(|batch| {
            if state.replace(batch.state) != Some(batch.state) {
                self.set_state(batch.state, list)?;
            }
            let is_new_kind = primitive.replace(batch.primitive) != Some(batch.primitive);
            self.draw_batch(batch, is_new_kind, list);
            Ok(())
        });
        // SAFETY: the context is current.
        unsafe {
            context.color_mask(true, true, true, true);
            context.disable(glow::SCISSOR_TEST);
        }
        drawn?;
        self.check_errors()?;
        frame
            .take_mistake()
            .map_or(Ok(()), |mistake| Err(Error::Mistake(mistake)))
    }

    /// Copies the list to the graphics card, with any new letters.
    fn upload(&mut self, list: &DrawList) -> Result<(), Error> {
        for (index, page) in list.glyphs.pages.iter().enumerate() {
            if self.glyph_versions.insert(index, page.version) != Some(page.version) {
                let (size, rgba) = ((PAGE_SIDE, PAGE_SIDE), page.texels.as_flattened());
                self.tex_image(Texture::glyphs(index), size, rgba, Filter::Nearest)?;
            }
        }
        let vertices = cast_slice(&list.vertices[..list.vertex_count]);
        (self.shapes).upload(&self.context, vertices, cast_slice(&list.indices));
        if !list.sprites.is_empty() {
            (self.point_sprites).upload(&self.context, cast_slice(&list.sprites), &[]);
        }
        Ok(())
    }

    /// `is_new_kind` says that the batch before had another primitive, or that there was none.
    fn draw_batch(&self, batch: &Batch, is_new_kind: bool, list: &DrawList) {
        let context = &self.context;
        let (program, size) = match batch.primitive {
            Primitive::Sprites { side } => (&self.point_sprites, vec2(side, side)),
            _ => (&self.shapes, list.logical_size()),
        };
        let first_instance = (batch.primitive == Primitive::Strokes).then_some(batch.range.start);
        if is_new_kind || first_instance.is_some() {
            program.bind(context, list.half_size(), size);
            program.read(context, first_instance);
        }
        let (first, count) = (batch.range.start as i32, batch.range.len() as i32);
        // SAFETY: the context is current, and the batch lies within what was uploaded.
        unsafe {
            match batch.primitive {
                Primitive::Triangles => {
                    context.draw_elements(glow::TRIANGLES, count, UNSIGNED_INT, 4 * first);
                }
                Primitive::Strokes => {
                    context.draw_arrays_instanced(glow::TRIANGLE_STRIP, 0, 4, count)
                }
                Primitive::Sprites { .. } => context.draw_arrays(glow::POINTS, first, count),
            }
        }
    }

    fn set_state(&self, state: State, list: &DrawList) -> Result<(), Error> {
        self.bind(state.texture)?;
        let context = &self.context;
        let [left, bottom, right, top] = scissor_box(state.scissor, list);
        // SAFETY: the context is current.
        unsafe {
            match state.blend {
                Some((source, destination)) => {
                    context.enable(glow::BLEND);
                    context.blend_func(factor(source), factor(destination));
                }
                None => context.disable(glow::BLEND),
            }
            context.scissor(left, bottom, (right - left).max(0), (top - bottom).max(0));
        }
        Ok(())
    }

    /// `glGetError` stalls the driver, so only debug builds call it.
    fn check_errors(&self) -> Result<(), Error> {
        if !cfg!(debug_assertions) {
            return Ok(());
        }
        // SAFETY: the context is current.
        match unsafe { self.context.get_error() } {
            // On macOS a new window has nothing to draw on at first. That frame is skipped.
            glow::NO_ERROR | glow::INVALID_FRAMEBUFFER_OPERATION => Ok(()),
            code => Err(Error::Driver(format!("OpenGL reported error {code:#06x}"))),
        }
    }
}

/// The left, bottom, right and top of the part of the frame that may be drawn on.
fn scissor_box(scissor: Option<Bounds>, list: &DrawList) -> [i32; 4] {
    let frame = Bounds::around(list.half_size(), list.half_size() * 2.0);
    let Bounds { min, max } = scissor.unwrap_or(frame);
    let (min, max) = (frame.clamp(min), frame.clamp(max));
    [min.x, min.y, max.x, max.y].map(|side| side.round() as i32)
}

fn factor(factor: Factor) -> u32 {
    match factor {
        Factor::Zero => glow::ZERO,
        Factor::One => glow::ONE,
        Factor::DstColor => glow::DST_COLOR,
        Factor::SrcAlpha => glow::SRC_ALPHA,
        Factor::OneMinusSrcAlpha => glow::ONE_MINUS_SRC_ALPHA,
    }
}

impl Debug for Renderer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Renderer")
            .field("version", self.context.version())
            .field("textures", &self.textures.keys())
            .finish_non_exhaustive()
    }
}

impl Drop for Renderer {
    fn drop(&mut self) {
        self.shapes.delete(&self.context);
        self.point_sprites.delete(&self.context);
        for stored in self.textures.values() {
            // SAFETY: the context outlives the renderer.
            unsafe { self.context.delete_texture(stored.name) }
        }
    }
}
