//! A recorded frame: all that the renderer needs to know. Every place in it is in pixels from the
//! middle of the frame, with y up.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::{Colour, Factor, Texture};
use crate::math::{Bounds, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub position: [f32; 2],
    pub tex_coord: [f32; 2],
    pub colour: [u8; 4],
}

impl Vertex {
    #[inline]
    pub fn point(self) -> Vec2 {
        self.position.into()
    }
}

/// The settings that OpenGL cannot change in the middle of a draw call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    pub texture: Texture,
    /// The factors for the new colour and for the old one, if blending is on.
    pub blend: Option<(Factor, Factor)>,
    /// Nothing is drawn outside this box, which is in pixels from the lower left.
    pub scissor: Option<Bounds>,
}

/// What a batch draws. Each kind has its own vector in the [`DrawList`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Primitive {
    Triangles,
    /// Squares of one colour each, with this side in pixels.
    Points {
        side: f32,
    },
    /// Squares that each show the whole texture, with this side in pixels.
    Sprites {
        side: f32,
    },
}

/// What one draw call can draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub primitive: Primitive,
    pub state: State,
    /// The batch's part of the vector for its primitive.
    pub range: Range<usize>,
}

pub struct DrawList {
    /// The frame's width and height, in pixels.
    pub size: (u32, u32),
    pub background: Colour,
    /// Three vertices to a triangle. Lines and text are triangles too.
    pub triangles: Vec<Vertex>,
    /// The centre of each point.
    pub points: Vec<Vertex>,
    /// The centre of each point sprite.
    pub sprites: Vec<[f32; 2]>,
    /// In the order that they are to be drawn.
    pub batches: Vec<Batch>,
    /// How much of `triangles`, `points` and `sprites` is in a batch already.
    batched: [usize; 3],
}

impl DrawList {
    pub(super) fn new() -> Self {
        Self {
            size: (1, 1),
            background: Colour::hex(0x000000),
            triangles: Vec::new(),
            points: Vec::new(),
            sprites: Vec::new(),
            batches: Vec::new(),
            batched: [0; 3],
        }
    }

    /// Empties the list for a new frame, which reuses the old one's memory.
    pub(super) fn start(&mut self, size: (u32, u32)) {
        self.size = size;
        self.triangles.clear();
        self.points.clear();
        self.sprites.clear();
        self.batches.clear();
        self.batched = [0; 3];
    }

    /// The frame's upper right corner.
    #[inline]
    pub fn half_size(&self) -> Vec2 {
        vec2(self.size.0 as f32, self.size.1 as f32) * 0.5
    }

    /// Whether shapes were drawn, but none of them can be seen.
    #[cfg(feature = "window")]
    pub fn misses_the_view(&self) -> bool {
        let frame = Bounds::new(-self.half_size(), self.half_size());
        let is_near_frame = |corners: &[Vertex; 3]| {
            frame.overlaps(crate::math::Triangle::from(corners.map(Vertex::point)).bounds())
        };
        // Points and sprites that are outside are never recorded.
        let is_any_seen = !self.points.is_empty()
            || !self.sprites.is_empty()
            || self.triangles.as_chunks().0.iter().any(is_near_frame);
        !self.batches.is_empty() && !is_any_seen
    }

    /// Adds a quad as two triangles, cut along the diagonal from its first corner.
    #[inline]
    pub(super) fn add_quad(&mut self, [a, b, c, d]: [Vertex; 4]) {
        self.triangles.extend([a, b, c, a, c, d]);
    }

    /// Puts what has just been added in a batch. It joins the last batch if it can, but never an
    /// earlier one, because what is drawn later must cover what was drawn before.
    #[inline]
    pub(super) fn close_batch(&mut self, primitive: Primitive, state: State) {
        let (batched, end) = match primitive {
            Primitive::Triangles => (&mut self.batched[0], self.triangles.len()),
            Primitive::Points { .. } => (&mut self.batched[1], self.points.len()),
            Primitive::Sprites { .. } => (&mut self.batched[2], self.sprites.len()),
        };
        let range = std::mem::replace(batched, end)..end;
        match self.batches.last_mut() {
            Some(last) if last.primitive == primitive && last.state == state => {
                last.range.end = end
            }
            _ => self.batches.push(Batch {
                primitive,
                state,
                range,
            }),
        }
    }
}
