//! Points and point sprites: squares that are recorded by their centres alone.

use super::{DrawList, Immediate, Primitive, Vertex};
use crate::math::{Vec2, greater, lesser, vec2};

/// A vertex at a whole coordinate lies on the corner between four pixels, and OpenGL gives it the
/// one above and to the right. Adding this part of a pixel keeps rounding errors from changing that.
pub const NUDGE: f32 = 1.0 / 256.0;

/// Adds a point for each vertex, moved so that its square covers whole pixels. Returns their side.
pub fn add(list: &mut DrawList, vertices: &[Vertex], size: f32, scale_factor: f32) -> f32 {
    let half = list.half_size();
    // At a scale factor of 1.25, points that are side by side would leave gaps if this rounded down.
    let side = (size * scale_factor).ceil();
    let snap = |from_middle: f32, half: f32| {
        let logical = floor((from_middle + half) / scale_factor - (size - 1.0) / 2.0 + NUDGE);
        floor(logical * scale_factor + NUDGE) + side / 2.0 - half
    };
    let seen = vertices
        .iter()
        .filter(|vertex| is_in_frame(vertex.point(), half));
    list.points.extend(seen.map(|&vertex| {
        let [x, y] = vertex.position;
        Vertex {
            position: [snap(x, half.x), snap(y, half.y)],
            ..vertex
        }
    }));
    side
}

/// OpenGL drops a point or a text whose vertex is outside the view, however large it is.
#[inline]
pub fn is_in_frame(from_middle: Vec2, half_size: Vec2) -> bool {
    vec2(from_middle.x.abs(), from_middle.y.abs()).at_most(half_size + vec2(NUDGE, NUDGE))
}

/// `f32::floor`, for a number that fits an `i32`. On x86-64 the usual one is a call to the C library.
#[inline]
fn floor(number: f32) -> f32 {
    let whole = number as i32 as f32;
    if whole > number { whole - 1.0 } else { whole }
}

/// Point sprites.
impl Immediate {
    /// `GL_POINT_SPRITE`: draws the whole texture on an upright square round each centre, with the
    /// current blending and in the texture's own colours. `side` is in real pixels.
    ///
    /// It is for very many copies of one picture: each takes 8 bytes, where a quad would take 120.
    pub fn point_sprites(&mut self, side: f32, centres: impl IntoIterator<Item = Vec2>) {
        if !self.are_finite("point_sprites", [side]) {
            return;
        }
        let (transform, half) = (self.transform, self.list.half_size());
        let kept = &mut self.list.sprites;
        for centre in centres {
            let Vec2 { x, y } = transform.apply(centre);
            let is_seen = covers_a_pixel(x, side, half.x) & covers_a_pixel(y, side, half.y);
            // Half of all tiny sprites fall between pixels, so an `if` would often be mispredicted.
            kept.push([x, y]);
            kept.truncate(kept.len() - usize::from(!is_seen));
        }
        self.list
            .close_batch(Primitive::Sprites { side }, self.state());
    }
}

/// Whether, along one axis, a square holds the middle of any of the frame's pixels.
#[inline]
fn covers_a_pixel(from_middle: f32, side: f32, half_frame: f32) -> bool {
    let centre = from_middle + half_frame;
    let middles_before = |place: f32| lesser(greater(place + 0.5, 0.0), 2.0 * half_frame) as i32;
    middles_before(centre + side / 2.0) > middles_before(centre - side / 2.0)
}
