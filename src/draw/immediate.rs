//! The settings that old OpenGL kept for you: the colour, the texture, blending and the rest.
//!
//! Modern OpenGL has no `glBegin` and `glEnd`: it draws only from a buffer of vertices. So our calls
//! draw nothing yet. They keep the settings, and record each shape in a list. At the end of the
//! frame, `gl/renderer.rs` hands the whole list to the real OpenGL.

use std::fmt::{self, Debug};

use super::affine::Affine;
use super::matrix::MatrixStack;
use super::{Colour, DrawList, Mistake, State, Texture, trace};
use crate::math::{Bounds, Vec2};

/// What blending multiplies a colour by. The names are OpenGL's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// Keeps the drawing settings, and records a frame. The [module](crate::draw) has an example.
pub struct Immediate {
    pub(crate) list: DrawList,

    pub(super) colour: Colour,
    pub(super) tex_coord: [f32; 2],
    pub(super) state: State,
    /// The factors last, even while blending is off.
    blend_func: (Factor, Factor),
    pub(super) point_size: u16,
    pub(super) line_width: u16,
    pub(super) text_size: f32,

    /// The lower left and upper right corners that `ortho_2d` was given.
    pub(super) lasting_view: Option<[Vec2; 2]>,
    /// Takes a point of the view to its place in the frame, in pixels from the middle.
    pub(super) view: Affine,
    pub(super) matrices: MatrixStack,
    /// The current matrix and then the view, as one step. Every vertex goes through it.
    pub(super) transform: Affine,

    /// Whether there has been a `begin` with no `end` yet.
    pub(super) is_in_shape: bool,
    mistake: Option<Mistake>,
    /// The calls that were made, for the test that compares them with the original's.
    #[cfg(test)]
    pub(super) trace: Option<String>,
}

impl Default for Immediate {
    /// The colour is white, the texture is [`Texture::WHITE`], and blending is off.
    fn default() -> Self {
        Self {
            list: DrawList::new(),
            colour: Colour::WHITE,
            tex_coord: [0.0, 0.0],
            state: State {
                texture: Texture::WHITE,
                blend: None,
                scissor: None,
            },
            blend_func: (Factor::One, Factor::Zero),
            point_size: 1,
            line_width: 1,
            text_size: 16.0,
            lasting_view: None,
            view: Affine::IDENTITY,
            matrices: MatrixStack::new(),
            transform: Affine::IDENTITY,
            is_in_shape: false,
            mistake: None,
            #[cfg(test)]
            trace: None,
        }
    }
}

impl Debug for Immediate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Immediate")
            .field("size", &self.list.size)
            .field("colour", &self.colour)
            .field("state", &self.state)
            .finish_non_exhaustive()
    }
}

/// Settings. Each lasts until it is set again.
impl Immediate {
    /// `glColor`: the colour of the next shapes and text. A texture is multiplied by it.
    #[doc(alias("glColor3f", "glColor4f", "color"))]
    #[inline]
    pub fn colour(&mut self, colour: Colour) {
        self.colour = colour;
    }

    /// `glClearColor`: the colour behind everything, in this frame too. It is black until it is set,
    /// and it is always opaque. Under `window::paint`, a later change shows at the next
    /// [`erase`](Self::erase).
    #[doc(alias = "glClearColor")]
    pub fn clear_colour(&mut self, colour: Colour) {
        self.list.clear_colour = colour;
    }

    /// `glPointSize`: the side of a point, rounded to a whole number of pixels, 1 or more.
    #[doc(alias = "glPointSize")]
    pub fn point_size(&mut self, pixels: f32) {
        if self.are_finite("point_size", [pixels]) {
            self.point_size = whole_pixels(pixels);
        }
    }

    /// `glLineWidth`: the width of a line, rounded to a whole number of pixels, 1 or more.
    #[doc(alias = "glLineWidth")]
    pub fn line_width(&mut self, pixels: f32) {
        if self.are_finite("line_width", [pixels]) {
            self.line_width = whole_pixels(pixels);
        }
    }

    /// Makes points, lines and text this many times larger, for a screen with small pixels: 2 at
    /// 200% scaling. `window::run` sets it for you. Set it before a frame's first shape.
    pub fn scale_factor(&mut self, factor: f32) {
        if self.are_finite("scale_factor", [factor]) {
            self.list.scale_factor = factor.clamp(1.0, 64.0);
        }
    }

    /// `glBindTexture`: the picture that the next shapes are painted with.
    #[doc(alias = "glBindTexture")]
    pub fn bind_texture(&mut self, texture: Texture) {
        trace!(self, "BindTexture {texture}");
        self.state.texture = texture;
    }

    /// `glEnable(GL_BLEND)`: from now on, new colours are mixed with those already there.
    pub fn enable_blend(&mut self) {
        trace!(self, "Enable Blend");
        self.state.blend = Some(self.blend_func);
    }

    /// `glDisable(GL_BLEND)`: new colours replace the old ones.
    pub fn disable_blend(&mut self) {
        trace!(self, "Disable Blend");
        self.state.blend = None;
    }

    /// `glBlendFunc`: the mix is new colour × `source` + old colour × `destination`.
    #[doc(alias = "glBlendFunc")]
    pub fn blend_func(&mut self, source: Factor, destination: Factor) {
        trace!(self, "BlendFunc {source:?} {destination:?}");
        self.blend_func = (source, destination);
        self.state.blend = self.state.blend.and(Some(self.blend_func));
    }

    /// `glScissor`: draws only within this box, given in pixels from the frame's lower left corner.
    /// `None` is the whole frame.
    #[doc(alias = "glScissor")]
    pub fn scissor(&mut self, pixels: Option<Bounds>) {
        let Bounds { min, max } = pixels.unwrap_or(Bounds::square(Vec2::ZERO, 0.0));
        if self.are_finite("scissor", [min.x, min.y, max.x, max.y]) {
            self.state.scissor = pixels;
        }
    }

    /// `glGetError`: takes the first mistake that has been made since it was last called.
    /// [`Renderer::draw`](crate::gl::Renderer::draw) calls it, so you seldom need to.
    #[doc(alias = "glGetError")]
    pub fn take_mistake(&mut self) -> Option<Mistake> {
        self.check_for_missing_end();
        self.mistake.take()
    }

    pub(super) fn update_transform(&mut self) {
        self.transform = self.view.after(&self.matrices.current);
    }

    #[cold]
    pub(super) fn report(&mut self, mistake: Mistake) {
        self.mistake.get_or_insert(mistake);
    }

    /// Whether all the numbers that a call was given are finite. If not, that is reported.
    #[inline]
    pub(super) fn are_finite<const N: usize>(
        &mut self,
        call: &'static str,
        numbers: [f32; N],
    ) -> bool {
        let are_finite = numbers.iter().all(|number| number.is_finite());
        if !are_finite {
            self.report(Mistake::NotFinite(call));
        }
        are_finite
    }
}

/// The upper limit is wider than any screen, and keeps the arithmetic on pixels exact.
fn whole_pixels(pixels: f32) -> u16 {
    pixels.round().clamp(1.0, 32_768.0) as u16
}
