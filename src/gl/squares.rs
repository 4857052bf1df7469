//! Draws squares from their centres, for points and point sprites. OpenGL's own points are the
//! quickest way, but a driver limits their size, so large squares are instances of one quad.

use glow::HasContext;

use super::Error;
use super::program::{Layout, Program};

const VERTEX_SHADER: &str = include_str!("../../shaders/points.vert");
/// Squares this large are few, and their pixels cost far more than their corners.
const MAX_POINT_SIDE: f32 = 48.0;
/// A software driver keeps over 100 bytes for each square that it has not drawn yet. So the
/// squares go in groups of this many, and each group waits for the one before it.
const GROUP: usize = 1 << 18;

pub struct Squares {
    pub program: Program,
    layout: Layout,
    half_frame: Option<glow::UniformLocation>,
    margin: Option<glow::UniformLocation>,
    side: Option<glow::UniformLocation>,
    as_points: Option<glow::UniformLocation>,
    max_point_side: f32,
    max_frame_side: i32,
}

impl Squares {
    pub fn new(gl: &glow::Context, fragment_shader: &str, layout: Layout) -> Result<Self, Error> {
        let program = Program::new(gl, VERTEX_SHADER, fragment_shader, &layout)?;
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
                half_frame: program.uniform(gl, "half_frame"),
                margin: program.uniform(gl, "margin"),
                side: program.uniform(gl, "side"),
                as_points: program.uniform(gl, "as_points"),
                max_point_side: point_sides[1].min(MAX_POINT_SIDE),
                max_frame_side: gl.get_parameter_i32(glow::MAX_RENDERBUFFER_SIZE),
                program,
                layout,
            })
        }
    }

    /// Draws a square for each vertex in `bytes`, with the texture, blending and scissor that are
    /// set. It changes the viewport and the program.
    pub fn draw(&self, gl: &glow::Context, frame: (u32, u32), side: f32, bytes: &[u8]) {
        let (width, height) = (frame.0 as i32, frame.1 as i32);
        // A point vanishes when its centre leaves the viewport, so that reaches past the frame.
        let point_margin = MAX_POINT_SIDE as i32;
        let has_room = width.max(height) + 2 * point_margin <= self.max_frame_side;
        let as_points = has_room && side <= self.max_point_side;
        let margin = if as_points { point_margin } else { 0 };

        self.program.bind(gl);
        // SAFETY: the context is current, and the buffer holds every vertex that is drawn.
        unsafe {
            gl.viewport(-margin, -margin, width + 2 * margin, height + 2 * margin);
            gl.uniform_2_f32(
                self.half_frame.as_ref(),
                width as f32 / 2.0,
                height as f32 / 2.0,
            );
            gl.uniform_1_f32(self.margin.as_ref(), margin as f32);
            gl.uniform_1_f32(self.side.as_ref(), side);
            gl.uniform_1_i32(self.as_points.as_ref(), as_points.into());
            for location in 0..self.layout.attributes.len() as u32 {
                // With a divisor of 1, the four corners of an instance share one vertex's data.
                gl.vertex_attrib_divisor(location, (!as_points).into());
            }
            for (index, group) in bytes.chunks(GROUP * self.layout.bytes).enumerate() {
                if index > 0 {
                    gl.finish();
                }
                gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, group, glow::STREAM_DRAW);
                let count = (group.len() / self.layout.bytes) as i32;
                if as_points {
                    gl.draw_arrays(glow::POINTS, 0, count);
                } else {
                    gl.draw_arrays_instanced(glow::TRIANGLE_STRIP, 0, 4, count);
                }
            }
        }
    }
}
