//! `GL.BindTexture`, `GL.BlendFunc`, `GL.Begin`, `GL.Vertex2` and `GL.End`, as the article calls them.
//!
//! Modern OpenGL has no `Begin` and `End`: it draws only triangles, from a buffer. So these calls
//! draw nothing yet. They keep the current state, as the old OpenGL did, and record triangles in a
//! list. At the end of the frame, `gl/renderer.rs` hands the whole list to the real OpenGL.

#[cfg(feature = "portable")]
use super::glyphs::Glyphs;
use super::{Camera, Canvas, Colour, DrawList, Factor, Texture, Vertex};
use crate::math::{Bounds, Vec2};

/// What the vertices between `begin` and `end` make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Every three are a triangle.
    Triangles,
    /// Every four are a quad.
    Quads,
    /// The first is joined to each pair of neighbours, which fills a convex shape.
    TriangleFan,
    /// A line through them all, and back to the first.
    LineLoop,
}

/// Records one frame of drawing. The [module](crate::draw) has an example.
pub struct Immediate {
    pub(crate) list: DrawList,
    /// Takes each vertex from the world to the canvas, as `GL.Ortho` did.
    pub(crate) camera: Camera,
    /// Nothing is drawn outside this part of the canvas.
    pub(crate) scissor: Bounds,
    texture: Texture,
    is_blending: bool,
    blend_func: (Factor, Factor),
    /// The vertices since `begin`.
    corners: Vec<Vertex>,
    #[cfg(feature = "portable")]
    pub(crate) glyphs: Glyphs,
    /// The calls that were made, for the test that compares them with the original's.
    #[cfg(test)]
    pub(crate) trace: Option<String>,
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
        trace!(self, "BindTexture {}", texture.name());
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
    /// Vertices that are left over make nothing.
    pub fn end(self) {
        let gl = self.gl;
        trace!(gl, "End");
        let corners = &gl.corners;
        let triangles = &mut gl.list.vertices;
        match self.mode {
            Mode::Triangles => triangles.extend(corners.as_chunks::<3>().0.as_flattened()),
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

/// Starting a frame, and saying what it shows.
impl Immediate {
    /// `GL.Viewport` and `GL.Clear`: starts a black frame of this many pixels. Until
    /// [`ortho`](Self::ortho) says otherwise, a unit is a pixel, (0, 0) is the middle and y is up.
    pub fn clear(&mut self, width: u32, height: u32) {
        self.start_frame(Canvas::new((width, height), 1.0));
    }

    /// `GL.Ortho`: for the rest of this frame, shows the box between these corners as large as
    /// fits. Unlike OpenGL's it never stretches or turns the picture over: x runs right and y up.
    pub fn ortho(&mut self, lower_left: Vec2, upper_right: Vec2) {
        let view = Bounds::new(lower_left, lower_left).including(upper_right);
        self.camera = Camera::fit(view, self.list.canvas.bounds());
    }

    /// `gluUnProject`: the point that a pixel shows. Pixels count from the upper left, as the mouse does.
    #[must_use]
    pub fn unproject(&self, across: f32, down: f32) -> Vec2 {
        self.camera.to_world(self.list.canvas.point(across, down))
    }

    pub(crate) fn new(canvas: Canvas) -> Self {
        Self {
            list: DrawList::new(canvas),
            camera: Camera::IDENTITY,
            scissor: canvas.bounds(),
            texture: Texture::WHITE,
            is_blending: false,
            blend_func: (Factor::One, Factor::Zero),
            corners: Vec::new(),
            #[cfg(feature = "portable")]
            glyphs: Glyphs::new(canvas.density),
            #[cfg(test)]
            trace: None,
        }
    }

    /// The new frame uses the old one's memory.
    pub(crate) fn start_frame(&mut self, canvas: Canvas) {
        self.list.canvas = canvas;
        self.list.vertices.clear();
        self.list.centres.clear();
        self.list.batches.clear();
        self.camera = Camera::IDENTITY;
        self.scissor = canvas.bounds();
        #[cfg(feature = "portable")]
        self.glyphs.start_frame(canvas.density);
    }
}

impl Default for Immediate {
    /// Blending is off, and the texture is [`Texture::WHITE`].
    fn default() -> Self {
        Self::new(Canvas::new((1, 1), 1.0))
    }
}
