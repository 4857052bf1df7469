//! Primitive assembly: what each mode makes of a shape's vertices.

use std::ops::Range;

use bytemuck::Zeroable;

use super::{DrawList, Mode, Primitive, State, Vertex};

/// Copying this many vertices of points or lines costs about as much as a draw call of their own.
const MAX_COPIED: usize = 100;

/// Whether a position is finite, and small enough that a shader's arithmetic cannot overflow.
#[inline]
pub fn is_usable([x, y]: [f32; 2]) -> bool {
    x.abs() + y.abs() < 1e30
}

impl DrawList {
    /// Keeps the shape that has these vertices, and returns what a batch needs to draw it.
    #[inline(always)]
    pub(super) fn assemble(
        &mut self,
        mode: Mode,
        shape: Range<usize>,
    ) -> (Primitive, Range<usize>) {
        self.vertex_count = shape.end;
        let (first, end, start) = (shape.start as u32, shape.end as u32, self.indices.len());
        // Each loop runs over the last vertex of a triangle or a quad.
        match mode {
            // Each vertex says what is drawn at it, and `shaders/stroke.glsl` widens that.
            Mode::Points | Mode::Lines | Mode::LineStrip | Mode::LineLoop => {
                if mode == Mode::LineLoop && shape.len() >= 2 {
                    self.close_loop(shape.start);
                }
                return (Primitive::Strokes, shape.start..self.vertex_count);
            }
            Mode::Triangles => self.indices.extend(first..end - (end - first) % 3),
            Mode::TriangleStrip => {
                (first + 2..end).for_each(|c| self.indices.extend([c - 2, c - 1, c]));
            }
            Mode::TriangleFan | Mode::Polygon => {
                (first + 2..end).for_each(|c| self.indices.extend([first, c - 1, c]));
            }
            Mode::Quads => {
                for d in (first + 3..end).step_by(4) {
                    self.add_quad([d - 3, d - 2, d - 1, d]);
                }
            }
            Mode::QuadStrip => {
                for d in (first + 3..end).step_by(2) {
                    self.add_quad([d - 3, d - 2, d, d - 1]);
                }
            }
        }
        self.copied = 0;
        (Primitive::Triangles, start..self.indices.len())
    }

    /// Adds the quad with these four indices as two triangles, cut from its first corner.
    #[inline]
    pub(super) fn add_quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.indices.extend([a, b, c, a, c, d]);
    }

    /// Whether these points or lines are few, and could join a batch of triangles, as an outline can.
    #[inline]
    pub(super) fn can_join_triangles(&self, strokes: &Range<usize>, state: &State) -> bool {
        let last = self.batches.last();
        last.is_some_and(|last| last.primitive == Primitive::Triangles && last.state == *state)
            && self.copied + strokes.len() <= MAX_COPIED
    }

    /// Turns the latest points or lines into triangles, and returns their range of indices. Each vertex
    /// is copied for its quad's four corners, which the shader tells apart by the index's last two bits.
    pub(super) fn copy_to_triangles(&mut self, strokes: Range<usize>) -> Option<Range<usize>> {
        let (first, start) = (strokes.start.next_multiple_of(4), self.indices.len());
        let end = first + 4 * strokes.len();
        self.make_room(end).then_some(())?;
        self.vertex_count = end;
        self.copied += strokes.len();
        // Going backwards, no vertex is overwritten before it is copied.
        for (from, to) in strokes.zip((first..end).step_by(4)).rev() {
            let vertex = self.vertices[from];
            self.vertices[to..to + 4].fill(vertex);
        }
        for i in (first..end).step_by(4) {
            if (self.vertices[i].point_size, self.vertices[i].line_width) != (0, 0) {
                self.add_quad([1, 3, 2, 0].map(|corner| i as u32 + corner));
            }
        }
        Some(start..self.indices.len())
    }

    /// Adds a line from the last vertex back to the one with this index.
    fn close_loop(&mut self, first: usize) {
        if self.make_room(self.vertex_count + 1) {
            self.vertices[self.vertex_count] = Vertex {
                line_width: self.vertices[first + 1].line_width,
                ..self.vertices[first]
            };
            self.vertex_count += 1;
        }
    }

    /// Hides each point, line or triangle of a shape that has an unusable vertex, and returns whether
    /// there is such a vertex.
    #[cold]
    pub(super) fn drop_bad(
        &mut self,
        shape: Range<usize>,
        primitive: Primitive,
        range: Range<usize>,
    ) -> bool {
        let vertices = &mut self.vertices;
        let has_bad = !vertices[shape]
            .iter()
            .all(|vertex| is_usable(vertex.position));
        if primitive == Primitive::Strokes {
            for i in range.rev() {
                if !is_usable(vertices[i].position) {
                    vertices[i] = Vertex::zeroed();
                } else if !is_usable(vertices[i - 1].position) {
                    vertices[i].line_width = 0;
                }
            }
        } else {
            for triangle in self.indices[range].as_chunks_mut().0 {
                if !triangle
                    .iter()
                    .all(|&i| is_usable(vertices[i as usize].position))
                {
                    // With all its corners on the list's spare vertex, it has no area.
                    *triangle = [0; 3];
                }
            }
        }
        has_bad
    }
}
