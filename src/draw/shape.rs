//! `glBegin`, `glVertex` and `glEnd`. `assemble.rs` has what each mode makes of its vertices.

use super::affine::Affine;
use super::assemble::is_usable;
use super::{Colour, Immediate, Mistake, Primitive, State, Vertex, trace};
use crate::math::{Bounds, Vec2, vec2};

/// No list has this index, so a vertex after `end` takes the slow path.
const ENDED: usize = usize::MAX;

/// What the vertices between `begin` and `end` make: the ten modes of `glBegin`.
/// If there are too few vertices for the last line, triangle or quad, it is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// `glBegin`. The shape borrows `self` until its `end`, so a call that OpenGL forbids there does
    /// not compile (error E0499). To change the colour there, call [`Shape::colour`].
    #[doc(alias = "glBegin")]
    #[inline]
    pub fn begin(&mut self, mode: Mode) -> Shape<'_> {
        trace!(self, "Begin {mode:?}");
        self.check_for_missing_end();
        self.is_in_shape = true;
        let is_lines = matches!(mode, Mode::Lines | Mode::LineStrip | Mode::LineLoop);
        Shape {
            mode,
            next: self.list.vertex_count,
            point_size: if mode == Mode::Points {
                self.point_size
            } else {
                0
            },
            line_width: if is_lines { self.line_width } else { 0 },
            continues_line: false,
            reach: Vec2::ZERO,
            transform: self.transform,
            gl: self,
        }
    }

    /// `glRectf`: fills the rectangle that has these two opposite corners.
    #[doc(alias("glRectf", "glRecti"))]
    pub fn rect(&mut self, corner: Vec2, opposite: Vec2) {
        let mut quad = self.begin(Mode::Quads);
        quad.vertex(corner).vertex(vec2(opposite.x, corner.y));
        quad.vertex(opposite).vertex(vec2(corner.x, opposite.y));
        quad.end();
    }

    /// Records an upright quad that shows a part of a texture. `place` is in the list's pixels.
    pub(crate) fn blit(&mut self, place: Bounds, part: Bounds, colour: Colour, state: &State) {
        let list = &mut self.list;
        let (first, start) = (list.vertex_count, list.indices.len());
        if !list.make_room(first + 4) {
            return self.report(Mistake::TooManyVertices);
        }
        let (corners, tex_coords) = (place.corners(), part.corners());
        for (i, vertex) in list.vertices[first..first + 4].iter_mut().enumerate() {
            *vertex = Vertex {
                position: corners[i].into(),
                tex_coord: tex_coords[i].into(),
                colour: colour.0,
                point_size: 0,
                line_width: 0,
            };
        }
        list.vertex_count += 4;
        list.add_quad([0, 1, 2, 3].map(|corner| first as u32 + corner));
        list.add_to_batch(Primitive::Triangles, state, start..start + 6);
    }

    #[inline]
    pub(super) fn check_for_missing_end(&mut self) {
        if std::mem::take(&mut self.is_in_shape) {
            self.report(Mistake::MissingEnd);
        }
    }

    /// Records the vertices up to `next` as a shape. `reach` is that of [`Shape`].
    #[inline]
    fn end_shape(&mut self, mode: Mode, next: usize, reach: Vec2) {
        if !std::mem::take(&mut self.is_in_shape) {
            return self.report(Mistake::UsedAfterEnd);
        }
        let shape = self.list.vertex_count..next;
        let (primitive, range) = self.list.assemble(mode, shape.clone());
        if !is_usable(reach.into()) && self.list.drop_bad(shape, primitive, range.clone()) {
            self.report(Mistake::NotFinite("vertex"));
        }
        let (list, state) = (&mut self.list, &self.state);
        if primitive == Primitive::Strokes
            && list.can_join_triangles(&range, state)
            && let Some(indices) = list.copy_to_triangles(range.clone())
        {
            return list.add_to_batch(Primitive::Triangles, state, indices);
        }
        list.add_to_batch(primitive, state, range);
    }

    /// Makes room for the vertex with this index, or else reports why it cannot.
    #[cold]
    fn grow_for(&mut self, index: usize) -> bool {
        if index == ENDED {
            self.report(Mistake::UsedAfterEnd);
        } else if self.list.make_room(index + 1) {
            return true;
        } else {
            self.report(Mistake::TooManyVertices);
        }
        false
    }
}

/// What lies between `begin` and `end`.
///
/// ```
/// # use segitiga::{draw::{Immediate, Mode}, math::vec2};
/// # let mut gl = Immediate::default();
/// gl.begin(Mode::Lines).vertex(vec2(0.0, 0.0)).vertex(vec2(4.0, 3.0)).end();
/// ```
#[derive(Debug)]
#[must_use = "nothing is drawn until `end`"]
pub struct Shape<'a> {
    gl: &'a mut Immediate,
    mode: Mode,
    // These are here and not in `gl`, so that a loop over many vertices keeps them in registers.
    /// The index that the next vertex takes in the list, or `ENDED`.
    next: usize,
    transform: Affine,
    point_size: u16,
    line_width: u16,
    /// Whether a line leads to the next vertex.
    continues_line: bool,
    /// The sum of the positions' sizes. It is usable only if they all are, so `end` checks just once.
    reach: Vec2,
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
    ///
    /// If it is not finite, only the points, lines or triangles that have it are dropped.
    #[doc(alias = "glVertex2f")]
    #[inline]
    pub fn vertex(&mut self, at: Vec2) -> &mut Self {
        let gl = &mut *self.gl;
        trace!(gl, "Vertex {} {}", at.x, at.y);
        let line_width = if self.continues_line {
            self.line_width
        } else {
            0
        };
        self.continues_line = self.mode != Mode::Lines || !self.continues_line;

        let position = self.transform.apply(at);
        self.reach += vec2(position.x.abs(), position.y.abs());
        let vertex = Vertex {
            position: position.into(),
            tex_coord: gl.tex_coord,
            colour: gl.colour.0,
            point_size: self.point_size,
            line_width,
        };
        if let Some(place) = gl.list.vertices.get_mut(self.next) {
            *place = vertex;
        } else if gl.grow_for(self.next) {
            gl.list.vertices[self.next] = vertex;
        } else {
            return self;
        }
        self.next += 1;
        self
    }

    /// `glEnd`: records the shape, with the current settings.
    #[doc(alias = "glEnd")]
    #[inline(always)]
    pub fn end(&mut self) {
        trace!(self.gl, "End");
        // Passing copies lets the shape's fields stay in registers.
        let next = std::mem::replace(&mut self.next, ENDED);
        self.gl.end_shape(self.mode, next, self.reach);
    }
}
