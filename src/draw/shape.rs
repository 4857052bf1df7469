//! `glBegin`, `glVertex` and `glEnd`, and how each mode's vertices become triangles.

use super::{Colour, Immediate, Mistake, Primitive, Vertex, lines, points, trace};
use crate::math::Vec2;

/// What the vertices between `begin` and `end` make: the ten modes of `glBegin`.
/// If there are too few vertices for the last line, triangle or quad, it is dropped.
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
    /// Each is a square dot.
    Points,
    /// Every two are a line.
    Lines,
    /// A line through them all.
    LineStrip,
    /// Each makes a triangle with the two before it.
    TriangleStrip,
    /// Each pair makes a quad with the pair before it.
    QuadStrip,
    /// They are the corners of one convex shape.
    Polygon,
}

/// Shapes.
impl Immediate {
    /// `glBegin`. The shape borrows `self`, so a `begin` inside another does not compile.
    #[doc(alias = "glBegin")]
    #[inline]
    pub fn begin(&mut self, mode: Mode) -> Shape<'_> {
        trace!(self, "Begin {mode:?}");
        self.check_for_missing_end();
        self.is_in_shape = true;
        self.corners.clear();
        Shape { gl: self, mode }
    }

    #[inline]
    pub(super) fn check_for_missing_end(&mut self) {
        if std::mem::take(&mut self.is_in_shape) {
            self.report(Mistake::MissingEnd);
        }
    }
}

/// What lies between `begin` and `end`.
///
/// ```
/// # use segitiga::{draw::{Immediate, Mode}, math::vec2};
/// # let mut gl = Immediate::default();
/// gl.begin(Mode::Lines).vertex(vec2(0.0, 0.0)).vertex(vec2(4.0, 3.0)).end();
/// ```
#[must_use = "nothing is drawn until `end`"]
pub struct Shape<'a> {
    gl: &'a mut Immediate,
    mode: Mode,
}

impl Shape<'_> {
    /// `glTexCoord2f`: the point of the texture that the next vertices show.
    /// (0, 0) is its lower left corner, and (1, 1) its upper right. It stays set after `end`.
    #[doc(alias = "glTexCoord2f")]
    #[inline]
    pub fn tex_coord(&mut self, u: f32, v: f32) -> &mut Self {
        trace!(self.gl, "TexCoord {u} {v}");
        if self.gl.are_finite("tex_coord", [u, v]) {
            self.gl.tex_coord = [u, v];
        }
        self
    }

    /// `glColor`: the colour of the next vertices. It stays set after `end`.
    #[inline]
    pub fn colour(&mut self, colour: Colour) -> &mut Self {
        self.gl.colour(colour);
        self
    }

    /// `glVertex2f`: one corner of the shape, with the current colour and texture coordinate.
    #[doc(alias = "glVertex2f")]
    #[inline]
    pub fn vertex(&mut self, at: Vec2) -> &mut Self {
        let gl = &mut *self.gl;
        trace!(gl, "Vertex {} {}", at.x, at.y);
        if !gl.is_in_shape {
            gl.report(Mistake::UsedAfterEnd);
        }
        gl.corners.push(Vertex {
            position: gl.transform.apply(at).into(),
            tex_coord: gl.tex_coord,
            colour: gl.colour.0,
        });
        self
    }

    /// `glEnd`: records the shape, with the current settings.
    #[doc(alias = "glEnd")]
    pub fn end(&mut self) {
        let gl = &mut *self.gl;
        trace!(gl, "End");
        if !std::mem::take(&mut gl.is_in_shape) {
            return gl.report(Mistake::UsedAfterEnd);
        }
        if !gl.corners.iter().all(|corner| corner.point().is_finite()) {
            return gl.report(Mistake::NotFinite("vertex"));
        }
        let state = gl.state();
        let (corners, list) = (&gl.corners[..], &mut gl.list);
        match self.mode {
            Mode::Points => {
                let side = points::add(list, corners, gl.point_size, gl.scale_factor);
                return list.close_batch(Primitive::Points { side }, state);
            }
            Mode::Lines | Mode::LineStrip | Mode::LineLoop => {
                let width = (gl.line_width * gl.scale_factor).round();
                lines::add(list, corners, self.mode, width);
            }
            Mode::Triangles => list
                .triangles
                .extend(corners.as_chunks::<3>().0.as_flattened()),
            Mode::TriangleStrip => list
                .triangles
                .extend(corners.array_windows::<3>().flatten()),
            Mode::TriangleFan | Mode::Polygon => {
                for &[b, c] in corners.array_windows().skip(1) {
                    list.triangles.extend([corners[0], b, c]);
                }
            }
            Mode::Quads => {
                for &quad in corners.as_chunks().0 {
                    list.add_quad(quad);
                }
            }
            Mode::QuadStrip => {
                for &[[a, b], [d, c]] in corners.as_chunks().0.array_windows() {
                    list.add_quad([a, b, c, d]);
                }
            }
        }
        list.close_batch(Primitive::Triangles, state);
    }
}
