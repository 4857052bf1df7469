//! Point sprites: squares that are recorded by their centres alone.

use super::{Colour, Immediate, Primitive};
use crate::math::{Bounds, Vec2, greater, lesser, vec2};

/// A driver limits the size of OpenGL's own points, so larger sprites are ordinary quads.
const MAX_POINT_SIDE: f32 = 48.0;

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
        let centres = centres.into_iter().map(|centre| transform.apply(centre));
        let is_seen =
            |at: Vec2| covers_a_pixel(at.x, side, half.x) & covers_a_pixel(at.y, side, half.y);
        if side > MAX_POINT_SIDE {
            let (whole, state) = (Bounds::new(Vec2::ZERO, vec2(1.0, 1.0)), self.state);
            for at in centres.filter(|&at| is_seen(at)) {
                self.blit(Bounds::square(at, side), whole, Colour::WHITE, &state);
            }
            return;
        }
        let kept = &mut self.list.sprites;
        let start = kept.len();
        for at in centres {
            // Half of all tiny sprites fall between pixels, so an `if` would often be mispredicted.
            kept.push(at.into());
            kept.truncate(kept.len() - usize::from(!is_seen(at)));
        }
        let range = start..kept.len();
        self.list
            .add_to_batch(Primitive::Sprites { side }, &self.state, range);
    }
}

/// Whether, along one axis, a square holds the middle of any of the frame's pixels.
#[inline]
fn covers_a_pixel(from_middle: f32, side: f32, half_frame: f32) -> bool {
    let centre = from_middle + half_frame;
    let middles_before = |place: f32| lesser(greater(place + 0.5, 0.0), 2.0 * half_frame) as i32;
    middles_before(centre + side / 2.0) > middles_before(centre - side / 2.0)
}
