//! Draws a recorded frame: one upload of its triangles, and then a draw call for each batch.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use bytemuck::cast_slice;
use glow::HasContext;

use super::points::PointRenderer;
use super::program::{Program, WHOLE_VERTEX};
use super::{Error, Filter};
use crate::draw::{DrawList, Factor, Immediate, Primitive, State, Texture};
use crate::math::Bounds;

const VERTEX_SHADER: &str = include_str!("../../shaders/sprite.vert");
const FRAGMENT_SHADER: &str = include_str!("../../shaders/sprite.frag");

/// Makes textures and draws frames. The module [`draw`](crate::draw) has an example.
pub struct Renderer {
    pub(super) gl: glow::Context,
    pub(super) textures: BTreeMap<Texture, glow::Texture>,
    /// The longest side of a frame that the graphics card can draw, in pixels.
    pub(super) max_frame_side: u32,
    triangles: Program,
    half_frame: Option<glow::UniformLocation>,
    points: PointRenderer,
    stays_on_its_thread: PhantomData<*const ()>,
}

impl Renderer {
    /// Compiles the two shaders, and makes the buffer that every frame's triangles go through.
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
    pub unsafe fn new(gl: glow::Context) -> Result<Self, Error> {
        let version = gl.version();
        let oldest = if version.is_embedded { (3, 0) } else { (3, 3) };
        if (version.major, version.minor) < oldest {
            let version = (version.major, version.minor);
            return Err(Error::TooOld { version });
        }
        let triangles = Program::new(&gl, VERTEX_SHADER, FRAGMENT_SHADER, &WHOLE_VERTEX)?;
        // SAFETY: the caller's promise.
        let max_frame_side = unsafe {
            gl.disable(glow::DITHER);
            gl.get_parameter_i32(glow::MAX_RENDERBUFFER_SIZE) as u32
        };
        let mut renderer = Self {
            textures: BTreeMap::new(),
            max_frame_side,
            half_frame: triangles.uniform(&gl, "half_frame"),
            triangles,
            points: PointRenderer::default(),
            gl,
            stays_on_its_thread: PhantomData,
        };
        renderer.tex_image(Texture::WHITE, (1, 1), &[255; 4], Filter::Linear)?;
        renderer.tex_image(Texture::RED, (1, 1), &[255, 0, 0, 255], Filter::Linear)?;
        Ok(renderer)
    }

    /// The OpenGL context, for calls of your own. [`new`](Self::new) says what they must leave alone.
    #[must_use]
    pub fn context(&self) -> &glow::Context {
        &self.gl
    }

    /// Draws all that has been recorded since [`Immediate::clear`]. Swap the window's buffers to show it.
    ///
    /// # Errors
    ///
    /// If a drawing call was a [`Mistake`](crate::draw::Mistake), in which case the rest of the frame
    /// has been drawn. If a shape has a texture that this renderer did not make. A debug build also
    /// reports OpenGL's own errors.
    pub fn draw(&mut self, frame: &mut Immediate) -> Result<(), Error> {
        let list = &frame.list;
        let [red, green, blue, _] = list.background.0.map(|level| f32::from(level) / 255.0);
        let half = list.half_size();
        self.use_triangles(list);
        // SAFETY: the context is current.
        unsafe {
            let gl = &self.gl;
            gl.clear_color(red, green, blue, 1.0);
            gl.clear(glow::COLOR_BUFFER_BIT);
            gl.uniform_2_f32(self.half_frame.as_ref(), half.x, half.y);
            gl.buffer_data_u8_slice(
                glow::ARRAY_BUFFER,
                cast_slice(&list.triangles),
                glow::STREAM_DRAW,
            );
            // Alpha is left at 1. A desktop would show any less as a hole in the window.
            gl.color_mask(true, true, true, false);
        }
        let drawn = self.draw_batches(list);
        // SAFETY: the context is current.
        unsafe {
            self.gl.color_mask(true, true, true, true);
            self.gl.disable(glow::SCISSOR_TEST);
        }
        drawn?;
        self.check_errors()?;
        frame
            .take_mistake()
            .map_or(Ok(()), |mistake| Err(Error::Mistake(mistake)))
    }

    fn draw_batches(&mut self, list: &DrawList) -> Result<(), Error> {
        for batch in &list.batches {
            self.set_state(batch.state, list)?;
            let gl = &self.gl;
            match batch.primitive {
                Primitive::Triangles => {
                    let (first, count) = (batch.range.start as i32, batch.range.len() as i32);
                    // SAFETY: the context is current, and the batch lies within the uploaded triangles.
                    unsafe { gl.draw_arrays(glow::TRIANGLES, first, count) };
                    continue;
                }
                Primitive::Points { side } => self.points.draw_points(gl, list, batch, side)?,
                Primitive::Sprites { side } => self.points.draw_sprites(gl, list, batch, side)?,
            }
            self.use_triangles(list);
        }
        Ok(())
    }

    fn use_triangles(&self, list: &DrawList) {
        self.triangles.bind(&self.gl);
        // SAFETY: the context is current.
        unsafe {
            self.gl
                .viewport(0, 0, list.size.0 as i32, list.size.1 as i32)
        }
    }

    fn set_state(&self, state: State, list: &DrawList) -> Result<(), Error> {
        self.bind(state.texture)?;
        let gl = &self.gl;
        // SAFETY: the context is current.
        unsafe {
            match state.blend {
                Some((source, destination)) => {
                    gl.enable(glow::BLEND);
                    gl.blend_func(factor(source), factor(destination));
                }
                None => gl.disable(glow::BLEND),
            }
            let [left, bottom, right, top] = scissor_box(state.scissor, list);
            gl.enable(glow::SCISSOR_TEST);
            gl.scissor(left, bottom, (right - left).max(0), (top - bottom).max(0));
        }
        Ok(())
    }

    /// OpenGL fails in silence unless it is asked. Asking makes it wait, so only debug builds do.
    fn check_errors(&self) -> Result<(), Error> {
        if !cfg!(debug_assertions) {
            return Ok(());
        }
        // SAFETY: the context is current.
        match unsafe { self.gl.get_error() } {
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

impl Drop for Renderer {
    fn drop(&mut self) {
        self.triangles.delete(&self.gl);
        self.points.delete(&self.gl);
        for &texture in self.textures.values() {
            // SAFETY: the context outlives the renderer.
            unsafe { self.gl.delete_texture(texture) }
        }
    }
}
