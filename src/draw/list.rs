//! `glBegin`, `glVertex` and `glEnd`, which modern OpenGL lacks, as a recording.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::{Glyphs, Viewport};
use crate::math::{Vec2, vec2};

/// The corners of a whole texture, in the order of a quad's A, B, C and D.
const WHOLE_TEXTURE: [Vec2; 4] = [
    vec2(0.0, 0.0),
    vec2(1.0, 0.0),
    vec2(1.0, 1.0),
    vec2(0.0, 1.0),
];

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// `opacity` is a share of what it has now.
    pub const fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (alpha as f32 * opacity) as u8])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub position: [f32; 2],
    pub tex_coord: [f32; 2],
    pub colour: [u8; 4],
}

impl Vertex {
    pub fn point(&self) -> Vec2 {
        vec2(self.position[0], self.position[1])
    }
}

/// Core OpenGL has neither quads nor wide lines, so every mode becomes triangles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Quads,
    TriangleFan,
    /// Two pixels wide, or more in a large window.
    LineLoop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Texture {
    /// Plain white, so that the vertex colour shows.
    Solid,
    Glyphs,
    /// The picture of the bitmap with this index. Its alpha is the mask.
    Picture(usize),
    Mask(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    Off,
    /// `(DST_COLOR, ZERO)`: background × mask.
    Multiply,
    /// `(ONE, ONE)`: background + picture.
    Add,
    /// `(ONE, SRC_ALPHA)`: both of those at once, with the mask in alpha.
    MultiplyAndAdd,
    /// `(SRC_ALPHA, ONE_MINUS_SRC_ALPHA)`.
    Translucent,
}

/// Triangles that one call can draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    pub texture: Texture,
    pub blend: Blend,
    pub hints: Hints,
    pub vertices: Range<u32>,
}

/// What is known of a whole batch, and saves the renderer work at every pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hints {
    /// Roughly the square of each sprite's longer side, for choosing a mipmap.
    pub side_squared: f32,
    /// Whether a vertex may be any colour but white.
    pub is_tinted: bool,
}

impl Hints {
    const NONE: Self = Self {
        side_squared: f32::INFINITY,
        is_tinted: true,
    };

    /// The size is cut to a power of two, so that sprites of about one size share a batch.
    #[inline]
    fn for_quad([a, b, c, _]: [Vec2; 4], tint: Colour) -> Self {
        const EXPONENT_BITS: u32 = 0x7f80_0000;
        // Without the factor, rounding would scatter sprites of side 8 or 16 over two powers.
        let squared = (b - a).dot(b - a).max((c - b).dot(c - b)) * 1.19;
        Self {
            side_squared: f32::from_bits(squared.to_bits() & EXPONENT_BITS),
            is_tinted: tint != Colour::WHITE,
        }
    }
}

/// A frame's triangles, in the order that they were drawn.
pub struct DrawList {
    pub vertices: Vec<Vertex>,
    pub batches: Vec<Batch>,
    pub viewport: Viewport,
    pub glyphs: Glyphs,
    /// Where each piece of text went, so that tests can check the layout.
    #[cfg(test)]
    pub texts: Vec<(crate::math::Quad, String)>,
}

impl DrawList {
    pub fn new(viewport: Viewport) -> Self {
        Self {
            vertices: Vec::new(),
            batches: Vec::new(),
            viewport,
            glyphs: Glyphs::new(viewport),
            #[cfg(test)]
            texts: Vec::new(),
        }
    }

    /// Starts a new frame in the old one's memory.
    pub fn clear(&mut self, viewport: Viewport) {
        self.vertices.clear();
        self.batches.clear();
        if viewport != self.viewport || self.glyphs.is_crowded() {
            self.glyphs = Glyphs::new(viewport);
        }
        self.viewport = viewport;
        #[cfg(test)]
        self.texts.clear();
    }

    /// The primitive borrows the list, so a `begin` inside another does not compile.
    #[inline]
    pub fn begin(&mut self, mode: Mode, texture: Texture, blend: Blend) -> Primitive<'_> {
        self.begin_with(mode, texture, blend, Hints::NONE)
    }

    #[inline]
    fn begin_with(
        &mut self,
        mode: Mode,
        texture: Texture,
        blend: Blend,
        hints: Hints,
    ) -> Primitive<'_> {
        // A batch only ever joins the one before it: with blending, order is meaning.
        if self
            .batches
            .last()
            .is_none_or(|last| (last.texture, last.blend, last.hints) != (texture, blend, hints))
        {
            let start = self.vertices.len() as u32;
            self.batches.push(Batch {
                texture,
                blend,
                hints,
                vertices: start..start,
            });
        }
        let next = Vertex {
            colour: Colour::WHITE.0,
            ..Vertex::zeroed()
        };
        Primitive {
            list: self,
            mode,
            next,
            held: [next; 3],
            count: 0,
        }
    }

    /// The whole of a texture on the quad ABCD: the article's four `TexCoord2` and `Vertex2` calls.
    #[inline]
    pub fn textured_quad(
        &mut self,
        texture: Texture,
        blend: Blend,
        corners: [Vec2; 4],
        tint: Colour,
    ) {
        let mut quad = self.begin_with(Mode::Quads, texture, blend, Hints::for_quad(corners, tint));
        quad.colour(tint);
        quad.tex_coord(WHOLE_TEXTURE[0]).vertex(corners[0]);
        quad.tex_coord(WHOLE_TEXTURE[1]).vertex(corners[1]);
        quad.tex_coord(WHOLE_TEXTURE[2]).vertex(corners[2]);
        quad.tex_coord(WHOLE_TEXTURE[3]).vertex(corners[3]);
        quad.end();
    }

    fn push_line(&mut self, from: Vertex, to: Vertex) {
        let Some(direction) = (to.point() - from.point()).try_normalize() else {
            return;
        };
        let along = direction * self.viewport.pixel().x.max(1.25);
        let moved = |vertex: Vertex, by: Vec2| Vertex {
            position: [vertex.position[0] + by.x, vertex.position[1] + by.y],
            ..vertex
        };
        // It runs on by half its width at each end, which fills the corners of a loop.
        let [a, b] = [
            moved(from, -along - along.perp()),
            moved(to, along - along.perp()),
        ];
        let [c, d] = [
            moved(to, along + along.perp()),
            moved(from, along.perp() - along),
        ];
        self.vertices.extend([a, b, c, a, c, d]);
    }
}

/// What lies between `begin` and `end`. A colour or texture coordinate holds until it is changed.
pub struct Primitive<'a> {
    list: &'a mut DrawList,
    mode: Mode,
    next: Vertex,
    /// Earlier vertices that a triangle still needs.
    held: [Vertex; 3],
    count: usize,
}

impl Primitive<'_> {
    #[inline]
    pub fn colour(&mut self, colour: Colour) -> &mut Self {
        self.next.colour = colour.0;
        self
    }

    #[inline]
    pub fn tex_coord(&mut self, at: Vec2) -> &mut Self {
        self.next.tex_coord = [at.x, at.y];
        self
    }

    #[inline(always)]
    pub fn vertex(&mut self, at: Vec2) -> &mut Self {
        let vertex = Vertex {
            position: [at.x, at.y],
            ..self.next
        };
        let [first, second, third] = self.held;
        match (self.mode, self.count) {
            (Mode::Quads, count) if count % 4 < 3 => self.held[count % 4] = vertex,
            (Mode::Quads, _) => self
                .list
                .vertices
                .extend([first, second, third, first, third, vertex]),
            (_, 0) => self.held = [vertex; 3],
            (Mode::TriangleFan, 1) => self.held[1] = vertex,
            (Mode::TriangleFan, _) => {
                self.list.vertices.extend([first, second, vertex]);
                self.held[1] = vertex;
            }
            (Mode::LineLoop, _) => {
                self.list.push_line(second, vertex);
                self.held[1] = vertex;
            }
        }
        self.count += 1;
        self
    }

    /// Dropping it does the same; this is here to be read.
    #[inline]
    pub fn end(self) {}
}

impl Drop for Primitive<'_> {
    #[inline]
    fn drop(&mut self) {
        if self.mode == Mode::LineLoop {
            self.list.push_line(self.held[1], self.held[0]);
        }
        if let Some(batch) = self.list.batches.last_mut() {
            batch.vertices.end = self.list.vertices.len() as u32;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_joins_only_the_one_before_it() {
        let mut list = DrawList::new(Viewport::letterbox(1280, 720));
        for index in [0, 0, 1, 0] {
            list.textured_quad(
                Texture::Picture(index),
                Blend::Add,
                WHOLE_TEXTURE,
                Colour::WHITE,
            );
        }
        assert_eq!(
            list.batches
                .iter()
                .map(|batch| batch.vertices.clone())
                .collect::<Vec<_>>(),
            [0..12, 12..18, 18..24]
        );
    }

    #[test]
    fn a_fan_turns_about_its_first_vertex() {
        let mut list = DrawList::new(Viewport::letterbox(1280, 720));
        list.polygon((0..5).map(|x| vec2(x as f32, 0.0)), Colour::WHITE);
        let order: Vec<f32> = list
            .vertices
            .iter()
            .map(|vertex| vertex.position[0])
            .collect();
        assert_eq!(order, [0.0, 1.0, 2.0, 0.0, 2.0, 3.0, 0.0, 3.0, 4.0]);
    }
}
