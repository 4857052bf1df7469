//! Plays a draw list: one upload, then a texture, a blend function and a draw call for each batch.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::mem::offset_of;

use glow::HasContext;

use super::swarm::SwarmRenderer;
use super::{Error, program};
use crate::draw::{Batch, Bitmap, Canvas, Factor, Immediate, Texture, Vertex};

const VERTEX_SHADER: &str = include_str!("../../shaders/sprite.vert");
const FRAGMENT_SHADER: &str = include_str!("../../shaders/sprite.frag");

/// Makes textures and draws frames. The module [`draw`](crate::draw) has an example.
pub struct Renderer {
    pub(super) gl: glow::Context,
    pub(super) textures: BTreeMap<Texture, glow::Texture>,
    program: glow::Program,
    half_canvas: Option<glow::UniformLocation>,
    vertex_array: glow::VertexArray,
    buffer: glow::Buffer,
    /// Made when a swarm is first drawn.
    swarm: Option<SwarmRenderer>,
    stays_on_its_thread: PhantomData<*const ()>,
}

impl Renderer {
    /// Compiles the two shaders, and makes the buffer that every frame's vertices go through.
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
        let program = program::compile(&gl, VERTEX_SHADER, FRAGMENT_SHADER)?;

        // SAFETY: the caller's promise. The attribute offsets come from `Vertex` itself.
        let mut renderer = unsafe {
            let vertex_array = gl.create_vertex_array().map_err(Error::Driver)?;
            let buffer = gl.create_buffer().map_err(Error::Driver)?;
            gl.bind_vertex_array(Some(vertex_array));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
            let stride = size_of::<Vertex>() as i32;
            for (location, count, kind, offset) in [
                (0, 2, glow::FLOAT, offset_of!(Vertex, position)),
                (1, 2, glow::FLOAT, offset_of!(Vertex, tex_coord)),
                (2, 4, glow::UNSIGNED_BYTE, offset_of!(Vertex, colour)),
            ] {
                let is_bytes = kind == glow::UNSIGNED_BYTE;
                gl.enable_vertex_attrib_array(location);
                gl.vertex_attrib_pointer_f32(
                    location,
                    count,
                    kind,
                    is_bytes,
                    stride,
                    offset as i32,
                );
            }
            gl.disable(glow::DITHER);
            Self {
                textures: BTreeMap::new(),
                half_canvas: gl.get_uniform_location(program, "half_canvas"),
                program,
                vertex_array,
                buffer,
                gl,
                swarm: None,
                stays_on_its_thread: PhantomData,
            }
        };
        renderer.upload(Texture::WHITE, &Bitmap::filled(1, 1, [255; 4]))?;
        renderer.upload(Texture::RED, &Bitmap::filled(1, 1, [255, 0, 0, 255]))?;
        Ok(renderer)
    }

    /// Draws all that has been recorded since [`Immediate::clear`]. Swap the window's buffers to show it.
    ///
    /// # Errors
    ///
    /// If a shape has a texture that this renderer did not make. A debug build also reports
    /// OpenGL's own errors.
    pub fn draw(&mut self, frame: &mut Immediate) -> Result<(), Error> {
        let list = &mut frame.list;
        for upload in list.uploads.drain(..) {
            match upload.at {
                Some(place) => self.patch(upload.texture, place, &upload.bitmap)?,
                None => self.upload(upload.texture, &upload.bitmap)?,
            }
        }
        if self.swarm.is_none() && !list.centres.is_empty() {
            self.swarm = Some(SwarmRenderer::new(&self.gl)?);
        }
        let gl = &self.gl;
        let corner = list.canvas.bounds().max;
        // SAFETY: the context is current, and the list's batches lie within its vertices.
        unsafe {
            self.prepare_for_triangles(list.canvas);
            gl.disable(glow::SCISSOR_TEST);
            gl.clear_color(0.0, 0.0, 0.0, 1.0);
            gl.clear(glow::COLOR_BUFFER_BIT);
            gl.uniform_2_f32(self.half_canvas.as_ref(), corner.x, corner.y);
            let bytes = bytemuck::cast_slice(&list.vertices);
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytes, glow::STREAM_DRAW);

            gl.enable(glow::SCISSOR_TEST);
            for batch in &list.batches {
                self.set_state(batch, list.canvas)?;
                let (first, count) = (batch.vertices.start, batch.vertices.len());
                gl.draw_arrays(glow::TRIANGLES, first as i32, count as i32);
                if let (Some(squares), Some(swarm)) = (&batch.squares, &self.swarm) {
                    swarm.draw(
                        gl,
                        list.canvas,
                        squares.side,
                        &list.centres[squares.centres.clone()],
                    );
                    self.prepare_for_triangles(list.canvas);
                }
            }
            gl.disable(glow::SCISSOR_TEST);
        }
        self.check_errors()
    }

    fn prepare_for_triangles(&self, canvas: Canvas) {
        let gl = &self.gl;
        let (width, height) = canvas.pixels;
        // SAFETY: the context is current.
        unsafe {
            gl.viewport(0, 0, width as i32, height as i32);
            gl.use_program(Some(self.program));
            gl.bind_vertex_array(Some(self.vertex_array));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.buffer));
        }
    }

    fn set_state(&self, batch: &Batch, canvas: Canvas) -> Result<(), Error> {
        let gl = &self.gl;
        let texture = self.texture(batch.texture)?;
        let min = (batch.scissor.min - canvas.bounds().min) * canvas.density;
        let max = (batch.scissor.max - canvas.bounds().min) * canvas.density;
        let [left, bottom, right, top] =
            [min.x, min.y, max.x, max.y].map(|side| side.round() as i32);
        // SAFETY: the context is current.
        unsafe {
            gl.scissor(left, bottom, (right - left).max(0), (top - bottom).max(0));
            gl.bind_texture(glow::TEXTURE_2D, Some(texture));
            match batch.blend {
                Some((source, destination)) => {
                    gl.enable(glow::BLEND);
                    gl.blend_func(factor(source), factor(destination));
                }
                None => gl.disable(glow::BLEND),
            }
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
            glow::NO_ERROR => Ok(()),
            code => Err(Error::Driver(format!("OpenGL reported error {code:#06x}"))),
        }
    }

    /// Blending leaves nonsense in alpha, which a desktop would show as holes in the window.
    pub(crate) fn make_opaque(&self) {
        // SAFETY: the context is current.
        unsafe {
            self.gl.color_mask(false, false, false, true);
            self.gl.clear(glow::COLOR_BUFFER_BIT);
            self.gl.color_mask(true, true, true, true);
        }
    }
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
        if let Some(swarm) = self.swarm.take() {
            swarm.delete(&self.gl);
        }
        // SAFETY: the context outlives the renderer.
        unsafe {
            for &texture in self.textures.values() {
                self.gl.delete_texture(texture);
            }
            self.gl.delete_buffer(self.buffer);
            self.gl.delete_vertex_array(self.vertex_array);
            self.gl.delete_program(self.program);
        }
    }
}
