//! Draws a swarm's squares from their centres. Points are the quickest way, but a driver limits
//! their size, so large squares are instances of one quad.

use glow::HasContext;

use super::{Error, program};
use crate::draw::Canvas;

const VERTEX_SHADER: &str = include_str!("../../shaders/swarm.vert");
const FRAGMENT_SHADER: &str = include_str!("../../shaders/swarm.frag");
/// Squares this large are few, and their pixels cost far more than their corners.
const MAX_POINT_SIDE: f32 = 48.0;
/// A software driver keeps over 100 bytes for each square that it has not drawn yet. So the
/// squares go in groups, and each group waits for the one before it.
const GROUP: usize = 1 << 18;

pub struct SwarmRenderer {
    program: glow::Program,
    vertex_array: glow::VertexArray,
    buffer: glow::Buffer,
    max_point_side: f32,
    max_viewport_side: i32,
}

impl SwarmRenderer {
    pub fn new(gl: &glow::Context) -> Result<Self, Error> {
        let program = program::compile(gl, VERTEX_SHADER, FRAGMENT_SHADER)?;
        // SAFETY: the context is current, and a range is two numbers.
        unsafe {
            let mut point_sides = [1.0; 2];
            if gl.version().is_embedded {
                gl.get_parameter_f32_slice(glow::ALIASED_POINT_SIZE_RANGE, &mut point_sides);
            } else {
                gl.get_parameter_f32_slice(glow::POINT_SIZE_RANGE, &mut point_sides);
                gl.enable(glow::PROGRAM_POINT_SIZE);
            }
            Ok(Self {
                program,
                vertex_array: gl.create_vertex_array().map_err(Error::Driver)?,
                buffer: gl.create_buffer().map_err(Error::Driver)?,
                max_point_side: point_sides[1].min(MAX_POINT_SIDE),
                max_viewport_side: gl.get_parameter_i32(glow::MAX_RENDERBUFFER_SIZE),
            })
        }
    }

    /// Uses the texture, blend and scissor that are set. It changes the viewport, the program,
    /// the vertex array and the buffer.
    pub fn draw(&self, gl: &glow::Context, canvas: Canvas, side: f32, centres: &[[f32; 2]]) {
        let (width, height) = (canvas.pixels.0 as i32, canvas.pixels.1 as i32);
        // A point vanishes when its centre leaves the viewport, so that reaches past the canvas.
        let point_margin = MAX_POINT_SIDE as i32;
        let has_room = width.max(height) + 2 * point_margin <= self.max_viewport_side;
        let as_points = has_room && side <= self.max_point_side;
        let margin = if as_points { point_margin } else { 0 };
        let (x, y, reach) = (width as f32 / 2.0, height as f32 / 2.0, margin as f32);

        // SAFETY: the context is current, and the buffer holds every centre that is drawn.
        unsafe {
            gl.viewport(-margin, -margin, width + 2 * margin, height + 2 * margin);
            gl.use_program(Some(self.program));
            let uniform = |name| gl.get_uniform_location(self.program, name);
            gl.uniform_4_f32(uniform("viewport").as_ref(), x, y, x + reach, y + reach);
            gl.uniform_1_f32(uniform("side").as_ref(), side);
            gl.uniform_1_i32(uniform("as_points").as_ref(), as_points.into());

            gl.bind_vertex_array(Some(self.vertex_array));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.buffer));
            gl.enable_vertex_attrib_array(0);
            gl.vertex_attrib_pointer_f32(0, 2, glow::FLOAT, false, 0, 0);
            gl.vertex_attrib_divisor(0, if as_points { 0 } else { 1 });
            for (index, group) in centres.chunks(GROUP).enumerate() {
                if index > 0 {
                    gl.finish();
                }
                let bytes = bytemuck::cast_slice(group);
                gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytes, glow::STREAM_DRAW);
                if as_points {
                    gl.draw_arrays(glow::POINTS, 0, group.len() as i32);
                } else {
                    gl.draw_arrays_instanced(glow::TRIANGLE_STRIP, 0, 4, group.len() as i32);
                }
            }
        }
    }

    pub fn delete(self, gl: &glow::Context) {
        // SAFETY: the context is current, and is the one that made these.
        unsafe {
            gl.delete_buffer(self.buffer);
            gl.delete_vertex_array(self.vertex_array);
            gl.delete_program(self.program);
        }
    }
}
