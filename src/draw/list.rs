//! A recorded frame: all that the renderer needs to know.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::swarm::Squares;
use super::{Bitmap, Canvas};
use crate::math::{Bounds, Vec2, vec2};

/// A texture, by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Texture(pub &'static str);

impl Texture {
    /// Plain white, so that the vertex colour shows.
    pub const WHITE: Self = Self("white");
}

/// What blending multiplies a colour by. The names are OpenGL's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factor {
    Zero,
    One,
    /// The colour that is there already.
    DstColor,
    SrcAlpha,
    OneMinusSrcAlpha,
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    /// On the canvas.
    pub position: [f32; 2],
    pub tex_coord: [f32; 2],
    pub colour: [u8; 4],
}

impl Vertex {
    pub fn point(self) -> Vec2 {
        vec2(self.position[0], self.position[1])
    }

    pub(super) fn moved(self, by: Vec2) -> Self {
        let Vec2 { x, y } = self.point() + by;
        Self {
            position: [x, y],
            ..self
        }
    }
}

/// Triangles that one call can draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub texture: Texture,
    /// The factors for the new colour and for the old one, if blending is on.
    pub blend: Option<(Factor, Factor)>,
    /// Nothing is drawn outside this part of the canvas.
    pub scissor: Bounds,
    pub vertices: Range<u32>,
    /// A swarm's batch has these, and no vertices.
    pub squares: Option<Squares>,
}

/// Texels on their way to the graphics card.
pub struct Upload {
    pub texture: Texture,
    /// The column and row where they go in the texture. With `None`, they are a new texture.
    pub at: Option<(u32, u32)>,
    pub bitmap: Bitmap,
}

pub struct DrawList {
    pub canvas: Canvas,
    /// Three to a triangle, in the order that they were drawn.
    pub vertices: Vec<Vertex>,
    /// Of a swarm's squares, in real pixels from the lower left.
    pub centres: Vec<[f32; 2]>,
    pub batches: Vec<Batch>,
    /// These wait, from frame to frame, until a renderer takes them.
    pub uploads: Vec<Upload>,
}

impl DrawList {
    pub(super) fn new(canvas: Canvas) -> Self {
        let white = Upload {
            texture: Texture::WHITE,
            at: None,
            bitmap: Bitmap::filled(1, 1, [255; 4]),
        };
        Self {
            canvas,
            vertices: Vec::new(),
            centres: Vec::new(),
            batches: Vec::new(),
            uploads: vec![white],
        }
    }

    /// Puts the vertices that have no batch yet in one. It only ever joins the batch before it:
    /// with blending, the order of drawing is the meaning.
    #[inline]
    pub(super) fn close_batch(
        &mut self,
        texture: Texture,
        blend: Option<(Factor, Factor)>,
        scissor: Bounds,
    ) {
        let start = self.batches.last().map_or(0, |last| last.vertices.end);
        let end = self.vertices.len() as u32;
        match self.batches.last_mut() {
            Some(last)
                if (last.blend, last.texture, last.scissor) == (blend, texture, scissor)
                    && last.squares.is_none() =>
            {
                last.vertices.end = end;
            }
            _ => self.batches.push(Batch {
                texture,
                blend,
                scissor,
                vertices: start..end,
                squares: None,
            }),
        }
    }
}
