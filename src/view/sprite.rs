//! The drawing half of the article's `Render_Peluru`: the same OpenGL calls, in the same order.
//!
//! A BMP has no transparency, so a sprite is drawn twice: background × mask + picture.

use crate::draw::Factor::{DstColor, One, Zero};
use crate::draw::Mode::{LineLoop, Quads};
use crate::draw::{Immediate, Texture};
use crate::math::Vec2;

/// Draws one live bullet. `outlines` is the article's `CheckBox2`.
pub fn draw_bullet(gl: &mut Immediate, corners: [Vec2; 4], outlines: bool) {
    draw_masked(gl, BULLET, corners);
    if outlines {
        draw_outline(gl, &corners);
    }
}

/// Draws a sprite on the quad ABCD.
pub fn draw_masked(gl: &mut Immediate, sprite: Sprite, [a, b, c, d]: [Vec2; 4]) {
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

/// The debug outline. As in the article, it gets its colour from a texture that is plain red.
pub fn draw_outline(gl: &mut Immediate, corners: &[Vec2]) {
    gl.bind_texture(RED);
    let mut outline = gl.begin(LineLoop);
    for &corner in corners {
        outline.vertex(corner);
    }
    outline.end();
}

/// A pair of textures, such as the article's `Peluru_FBMP` and `Peluru_FBMP_Mask`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub picture: Texture,
    pub mask: Texture,
}

const fn sprite(picture: &'static str, mask: &'static str) -> Sprite {
    Sprite {
        picture: Texture(picture),
        mask: Texture(mask),
    }
}

const RED: Texture = Texture("red");
pub const BACKGROUND: Texture = Texture("background");
pub const BULLET: Sprite = sprite("bullet", "bullet_mask");
pub const BONUS: Sprite = sprite("bonus", "bonus_mask");
pub const BONUS_HIT: Sprite = sprite("bonus_hit", "bonus_hit_mask");
/// The frames of its animation.
pub const FIGHTER: [Sprite; 4] = [
    sprite("fighter_0", "fighter_0_mask"),
    sprite("fighter_1", "fighter_1_mask"),
    sprite("fighter_2", "fighter_2_mask"),
    sprite("fighter_3", "fighter_3_mask"),
];
