//! A recorded frame: all that the renderer needs to know. Every position in it is in real pixels from
//! the middle of the frame, with y up.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::glyphs::Glyphs;
use super::{Colour, Factor, Texture};
use crate::math::{Bounds, Vec2, vec2};

/// The most vertices in one frame: two for each pixel of a 4K screen. They take 400 MB.
pub const MAX_VERTICES: usize = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub position: [f32; 2],
    pub tex_coord: [f32; 2],
    pub colour: [u8; 4],
    /// The side of the point that is drawn here, in logical pixels, or 0 if there is none.
    pub point_size: u16,
    /// The width of the line from the previous vertex to this one, or 0 if there is none.
    pub line_width: u16,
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

/// What a batch draws, and so which vector of the [`DrawList`] its range is in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Primitive {
    /// A range of `indices`.
    Triangles,
    /// Points and lines: a range of `vertices`, each of which is an instance of one quad.
    Strokes,
    /// A range of `sprites`, which have this side in pixels.
    Sprites { side: f32 },
}

/// What one draw call can draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub primitive: Primitive,
    pub state: State,
    pub range: Range<usize>,
}

pub struct DrawList {
    /// The frame's width and height, in real pixels.
    pub size: (u32, u32),
    /// Real pixels to a logical one.
    pub scale_factor: f32,
    pub clear_colour: Colour,
    /// The clear colour at this frame's last `erase`, if it has had one.
    pub erased_to: Option<Colour>,
    /// The first is a spare, which is never drawn. A dropped triangle has all its corners on it.
    pub vertices: Vec<Vertex>,
    /// How many of them have been recorded. The rest are room, which a shape fills until its `end`.
    pub vertex_count: usize,
    /// How many vertices of points or lines have joined the triangles since the last filled shape.
    pub(super) copied: usize,
    /// Three to a triangle. Each is an index in `vertices`.
    pub indices: Vec<u32>,
    /// The centre of each point sprite.
    pub sprites: Vec<[f32; 2]>,
    /// In the order that they are to be drawn.
    pub batches: Vec<Batch>,
    pub glyphs: Glyphs,
}

impl DrawList {
    pub(super) fn new() -> Self {
        Self {
            size: (1, 1),
            scale_factor: 1.0,
            clear_colour: Colour::hex(0x000000),
            erased_to: None,
            vertices: vec![Vertex::zeroed()],
            vertex_count: 1,
            copied: 0,
            indices: Vec::new(),
            sprites: Vec::new(),
            batches: Vec::new(),
            glyphs: Glyphs::default(),
        }
    }

    /// Drops all that has been recorded, and keeps the memory for reuse.
    pub(super) fn empty(&mut self) {
        (self.vertex_count, self.copied) = (1, 0);
        self.indices.clear();
        self.sprites.clear();
        self.batches.clear();
        self.glyphs.trim();
    }

    /// Makes `vertices` at least this long, unless that is past the limit.
    #[inline]
    pub(super) fn make_room(&mut self, count: usize) -> bool {
        if count > self.vertices.len() && count <= MAX_VERTICES {
            (self.vertices).resize(count.next_multiple_of(1_024), Vertex::zeroed());
        }
        count <= MAX_VERTICES
    }

    /// The frame's upper right corner.
    #[inline]
    pub fn half_size(&self) -> Vec2 {
        vec2(self.size.0 as f32, self.size.1 as f32) * 0.5
    }

    /// The frame's size at 100% scaling. A window's real size is rounded, so this is rounded back.
    pub fn logical_size(&self) -> Vec2 {
        let logical = |side: u32| (side as f32 / self.scale_factor).round().max(1.0);
        vec2(logical(self.size.0), logical(self.size.1))
    }

    /// Puts what has just been added in a batch. It joins the last batch if it can, but never an
    /// earlier one, because what is drawn later must cover what was drawn before.
    #[inline]
    pub(super) fn add_to_batch(
        &mut self,
        primitive: Primitive,
        state: &State,
        range: Range<usize>,
    ) {
        match self.batches.last_mut() {
            Some(last) if last.primitive == primitive && last.state == *state => {
                last.range.end = range.end;
            }
            _ => self.batches.push(Batch {
                primitive,
                state: *state,
                range,
            }),
        }
    }
}
