//! The choice between the article's two passes and a faster way to the same pixels.

use crate::paint::Painter;
use segitiga::draw::{Colour, Factor, Sprite};
use segitiga::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Masking {
    /// Draws the mask and then the picture, as the original does. Both must come before the next
    /// quad, or overlapping sprites add up, so every quad costs two draw calls.
    TwoPass,
    /// A picture keeps a copy of its mask in alpha, so one blend can do the whole formula. Any
    /// number of quads is then one draw call.
    OnePass,
}

impl Masking {
    pub fn draw(self, gl: &mut Painter, sprite: Sprite, corners: [Vec2; 4]) {
        match self {
            Self::TwoPass => gl.masked(sprite, corners),
            Self::OnePass => {
                gl.enable_blend();
                gl.blend_func(Factor::One, Factor::SrcAlpha);
                gl.textured_quad(sprite.picture, corners, Colour::WHITE);
                gl.disable_blend();
            }
        }
    }
}
