//! `GL.BindTexture`, `GL.BlendFunc`, `GL.Begin`, `GL.Vertex2` and `GL.End`, as the article calls them.
//!
//! Modern OpenGL has no `Begin` and `End`: it draws only triangles, from a buffer. So these calls
//! draw nothing yet. They keep the current state, as the old OpenGL did, and record triangles in a
//! [`DrawList`]. At the end of the frame, `gl/renderer.rs` hands the whole list to the real OpenGL.

use super::glyphs::Glyphs;
use super::{Camera, Canvas, Colour, DrawList, Factor, Texture, Vertex};
use crate::math::{Bounds, Vec2};

/// What the vertices between `begin` and `end` make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Triangles,
    Quads,
    TriangleFan,
    LineLoop,
}

pub struct Immediate {
    pub list: DrawList,
    /// Takes each vertex from the world to the canvas, as `GL.Ortho` did.
    pub camera: Camera,
    /// Nothing is drawn outside this part of the canvas.
    pub scissor: Bounds,
    texture: Texture,
    is_blending: bool,
    blend_func: (Factor, Factor),
    /// The vertices since `begin`.
    corners: Vec<Vertex>,
    pub glyphs: Glyphs,
    /// The calls that were made, for the test that compares them with the original's.
    #[cfg(test)]
    pub trace: Option<String>,
}

/// In a test, notes a call. In the program it is nothing at all.
macro_rules! trace {
    ($gl:expr, $($call:tt)*) => {
        #[cfg(test)]
        if let Some(trace) = &mut $gl.trace {
            *trace += &(format!($($call)*) + "\n");
        }
    };
}

impl Immediate {
    /// `GL.Enable(EnableCap.Blend)`: from now on, new colours are mixed with those already there.
    pub fn enable_blend(&mut self) {
        trace!(self, "Enable Blend");
        self.is_blending = true;
    }

    /// `GL.Disable(EnableCap.Blend)`: new colours replace the old ones.
    pub fn disable_blend(&mut self) {
        trace!(self, "Disable Blend");
        self.is_blending = false;
    }

    /// `GL.BlendFunc`: the mix is new colour × `source` + old colour × `destination`.
    pub fn blend_func(&mut self, source: Factor, destination: Factor) {
        trace!(self, "BlendFunc {source:?} {destination:?}");
        self.blend_func = (source, destination);
    }

    /// `GL.BindTexture`: the picture that the next shapes are painted with.
    pub fn bind_texture(&mut self, texture: Texture) {
        trace!(self, "BindTexture {}", texture.0);
        self.texture = texture;
    }

    /// `GL.Begin`. The shape borrows `self`, so a `begin` inside another does not compile.
    pub fn begin(&mut self, mode: Mode) -> Shape<'_> {
        trace!(self, "Begin {mode:?}");
        self.corners.clear();
        Shape {
            gl: self,
            mode,
            tex_coord: [0.0, 0.0],
            colour: Colour::WHITE,
        }
    }
}

/// What lies between `begin` and `end`.
#[must_use = "nothing is drawn until `end`"]
pub struct Shape<'a> {
    gl: &'a mut Immediate,
    mode: Mode,
    tex_coord: [f32; 2],
    colour: Colour,
}

impl Shape<'_> {
    /// `GL.TexCoord2`: the point of the texture that the next vertices show.
    /// (0, 0) is its lower left corner, and (1, 1) its upper right.
    pub fn tex_coord(&mut self, u: f32, v: f32) -> &mut Self {
        trace!(self.gl, "TexCoord {u} {v}");
        self.tex_coord = [u, v];
        self
    }

    /// `GL.Color4`: the next vertices show their texture times this colour.
    pub fn colour(&mut self, colour: Colour) -> &mut Self {
        self.colour = colour;
        self
    }

    /// `GL.Vertex2`: one corner of the shape.
    pub fn vertex(&mut self, at: Vec2) -> &mut Self {
        trace!(self.gl, "Vertex {} {}", at.x, at.y);
        let on_canvas = self.gl.camera.to_canvas(at);
        self.gl.corners.push(Vertex {
            position: [on_canvas.x, on_canvas.y],
            tex_coord: self.tex_coord,
            colour: self.colour.0,
        });
        self
    }

    /// `GL.End`: cuts the shape into triangles, and records them with the current state.
    pub fn end(self) {
        let gl = self.gl;
        trace!(gl, "End");
        let corners = &gl.corners;
        let triangles = &mut gl.list.vertices;
        match self.mode {
            Mode::Triangles => triangles.extend_from_slice(corners),
            Mode::Quads => {
                for &[a, b, c, d] in corners.as_chunks().0 {
                    triangles.extend([a, b, c, a, c, d]);
                }
            }
            Mode::TriangleFan => {
                for i in 2..corners.len() {
                    triangles.extend([corners[0], corners[i - 1], corners[i]]);
                }
            }
            Mode::LineLoop => {
                for i in 0..corners.len() {
                    let next = corners[(i + 1) % corners.len()];
                    triangles.extend(line(corners[i], next, gl.list.canvas));
                }
            }
        }
        let blend = gl.is_blending.then_some(gl.blend_func);
        gl.list.close_batch(gl.texture, blend, gl.scissor);
    }
}

/// Modern OpenGL has no wide lines, so a line is a thin quad: two pixels wide, or more on a large
/// screen. It runs on by half its width at each end, which fills the corners of a loop.
fn line(from: Vertex, to: Vertex, canvas: Canvas) -> [Vertex; 6] {
    let direction = (to.point() - from.point()).try_normalize();
    let along = direction.unwrap_or(Vec2::ZERO) * canvas.pixel().max(0.85);
    let across = along.perp();
    let a = from.moved(-along - across);
    let b = to.moved(along - across);
    let c = to.moved(along + across);
    let d = from.moved(-along + across);
    [a, b, c, a, c, d]
}

/// Starting a frame.
impl Immediate {
    pub fn new(canvas: Canvas) -> Self {
        Self {
            list: DrawList::new(canvas),
            camera: Camera::IDENTITY,
            scissor: canvas.bounds(),
            texture: Texture::WHITE,
            is_blending: false,
            blend_func: (Factor::One, Factor::Zero),
            corners: Vec::new(),
            glyphs: Glyphs::new(canvas.density),
            #[cfg(test)]
            trace: None,
        }
    }

    /// `GL.Clear`: starts a new frame, in the old one's memory.
    pub fn clear(&mut self, canvas: Canvas) {
        self.list.canvas = canvas;
        self.list.vertices.clear();
        self.list.centres.clear();
        self.list.batches.clear();
        self.camera = Camera::IDENTITY;
        self.scissor = canvas.bounds();
        self.glyphs.start_frame(canvas.density);
    }
}
