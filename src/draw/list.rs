//! A recorded frame: all that the renderer needs to know.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::swarm::Squares;
use super::{Bitmap, Canvas};
use crate::math::{Bounds, Vec2, vec2};

/// Stands for a picture on the graphics card.
/// [`Renderer::create_texture`](crate::gl::Renderer::create_texture) makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Texture(Id);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Id {
    /// The program's own, which it can name before there is a renderer.
    Named(&'static str),
    Numbered(usize),
}

impl Texture {
    /// Plain white, so that the vertex colour shows: `glDisable(GL_TEXTURE_2D)`. Every renderer has it.
    pub const WHITE: Self = Self::named("white");
    /// For outlines. Every renderer has this one too.
    pub(crate) const RED: Self = Self::named("red");

    pub(crate) const fn named(name: &'static str) -> Self {
        Self(Id::Named(name))
    }

    pub(crate) fn numbered(number: usize) -> Self {
        Self(Id::Numbered(number))
    }

    #[cfg(test)]
    pub(crate) fn name(self) -> String {
        match self.0 {
            Id::Named(name) => name.into(),
            Id::Numbered(number) => number.to_string(),
        }
    }
}

/// What blending multiplies a colour by. The names are OpenGL's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Factor {
    /// 0, which drops the colour.
    Zero,
    /// 1, which keeps it.
    One,
    /// The colour that is there already.
    DstColor,
    /// The new colour's alpha.
    SrcAlpha,
    /// 1 minus that alpha.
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
        Self {
            canvas,
            vertices: Vec::new(),
            centres: Vec::new(),
            batches: Vec::new(),
            uploads: Vec::new(),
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
