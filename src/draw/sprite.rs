//! The drawing half of the article's `Render_Peluru`: the same OpenGL calls, in the same order.
//!
//! A BMP has no transparency, so a sprite is drawn twice: background × mask + picture.

use super::Factor::{DstColor, One, Zero};
use super::Mode::{LineLoop, Quads};
use super::{Colour, Immediate, Texture};
use crate::math::Vec2;

/// A pair of textures, such as the article's `Peluru_FBMP` and `Peluru_FBMP_Mask`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    /// The sprite, with black round it.
    pub picture: Texture,
    /// Black where the sprite is, and white round it.
    pub mask: Texture,
}

/// Draws a sprite on the quad ABCD. A is its lower left corner, and B its lower right.
/// Afterwards the colour is white, blending is off and the picture is still bound.
pub fn draw_masked(gl: &mut Immediate, sprite: Sprite, [a, b, c, d]: [Vec2; 4]) {
    gl.colour(Colour::WHITE);
    gl.enable_blend();

    // The mask. Multiplying by white keeps the background, and by black cuts a hole in it.
    gl.blend_func(DstColor, Zero);
    gl.bind_texture(sprite.mask);
    let mut quad = gl.begin(Quads);
    quad.tex_coord(0.0, 0.0).vertex(a);
    quad.tex_coord(1.0, 0.0).vertex(b);
    quad.tex_coord(1.0, 1.0).vertex(c);
    quad.tex_coord(0.0, 1.0).vertex(d);
    quad.end();

    // The picture. Adding it fills the hole, and its black surround adds nothing.
    gl.blend_func(One, One);
    gl.bind_texture(sprite.picture);
    let mut quad = gl.begin(Quads);
    quad.tex_coord(0.0, 0.0).vertex(a);
    quad.tex_coord(1.0, 0.0).vertex(b);
    quad.tex_coord(1.0, 1.0).vertex(c);
    quad.tex_coord(0.0, 1.0).vertex(d);
    quad.end();

    gl.disable_blend();
}

/// Draws a red line round these corners: the article's debug outline.
/// Afterwards the colour is white and a red texture is still bound.
pub fn draw_outline(gl: &mut Immediate, corners: &[Vec2]) {
    // As in the article, the colour comes from a texture that is plain red.
    gl.colour(Colour::WHITE);
    gl.bind_texture(Texture::RED);
    let mut outline = gl.begin(LineLoop);
    for &corner in corners {
        outline.vertex(corner);
    }
    outline.end();
}
