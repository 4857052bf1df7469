//! A quicker way to draw a great many small, opaque points: they are plotted in a picture, and the
//! picture is drawn over the frame. The pixels are the same, and a new reader can skip this file.
//!
//! A software driver takes as long over one point as over about fifty pixels of a texture.

use glow::{HasContext, PixelUnpackData, RGBA, TEXTURE_2D, UNSIGNED_BYTE};

use super::Error;
use super::program::{POSITION_ONLY, Program};
use crate::draw::{DrawList, State, Texture, Vertex};

const VERTEX_SHADER: &str = include_str!("../../shaders/plot.vert");
const FRAGMENT_SHADER: &str = include_str!("../../shaders/plot.frag");
const PIXELS_PER_POINT: usize = 50;
/// Larger points are left to the graphics card, which fills areas far faster than this code.
const MAX_SIDE: f32 = 8.0;
/// One triangle that covers the whole frame, in OpenGL's own units.
const COVER: [[f32; 2]; 3] = [[-1.0, -1.0], [3.0, -1.0], [-1.0, 3.0]];

/// Whether this many points, with these settings, can be plotted and are worth it.
pub fn suits(count: usize, side: f32, state: State, list: &DrawList) -> bool {
    let pixels = list.size.0 as usize * list.size.1 as usize;
    let is_opaque = state.texture == Texture::WHITE && state.blend.is_none();
    is_opaque && side <= MAX_SIDE && count * PIXELS_PER_POINT >= pixels
}

pub struct Plotter {
    program: Program,
    texture: glow::Texture,
    /// The picture, bottom row first. Where there is no point, its alpha is 0.
    texels: Vec<[u8; 4]>,
}

impl Plotter {
    pub fn new(gl: &glow::Context) -> Result<Self, Error> {
        let program = Program::new(gl, VERTEX_SHADER, FRAGMENT_SHADER, &POSITION_ONLY)?;
        // SAFETY: the context is current, and the new program's buffer is bound.
        let texture = unsafe {
            gl.buffer_data_u8_slice(
                glow::ARRAY_BUFFER,
                bytemuck::bytes_of(&COVER),
                glow::STATIC_DRAW,
            );
            let texture = gl.create_texture().map_err(Error::Driver)?;
            gl.bind_texture(TEXTURE_2D, Some(texture));
            gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MIN_FILTER, glow::NEAREST as i32);
            texture
        };
        Ok(Self {
            program,
            texture,
            texels: Vec::new(),
        })
    }

    /// Draws the points, within the scissor that is set. It changes the texture and the program.
    pub fn draw(&mut self, gl: &glow::Context, list: &DrawList, side: f32, points: &[Vertex]) {
        self.plot(list, side, points);
        self.program.bind(gl);
        let (width, height) = (list.size.0 as i32, list.size.1 as i32);
        let pixels = PixelUnpackData::Slice(Some(self.texels.as_flattened()));
        // SAFETY: the context is current, and `plot` has made a texel for each of the frame's pixels.
        unsafe {
            gl.bind_texture(TEXTURE_2D, Some(self.texture));
            gl.tex_image_2d(
                TEXTURE_2D,
                0,
                glow::RGBA8 as i32,
                width,
                height,
                0,
                RGBA,
                UNSIGNED_BYTE,
                pixels,
            );
            gl.draw_arrays(glow::TRIANGLES, 0, 3);
        }
    }

    fn plot(&mut self, list: &DrawList, side: f32, points: &[Vertex]) {
        let (width, height) = (list.size.0 as usize, list.size.1 as usize);
        self.texels.clear();
        self.texels.resize(width * height, [0; 4]);
        for point in points {
            // The square's edges are already on the edges of pixels. `as` turns a negative number into 0.
            let centre = point.point() + list.half_size();
            let span = |centre: f32, size: usize| {
                let [from, to] = [-side, side].map(|way| ((centre + way / 2.0) as usize).min(size));
                from..to
            };
            let [red, green, blue, _] = point.colour;
            for row in span(centre.y, height) {
                self.texels[row * width..][span(centre.x, width)].fill([red, green, blue, 255]);
            }
        }
    }

    pub fn delete(&self, gl: &glow::Context) {
        self.program.delete(gl);
        // SAFETY: the context is current, and made the texture.
        unsafe { gl.delete_texture(self.texture) }
    }
}
