//! The swarm's way to draw many copies of one square sprite. As two triangles, each would take 120
//! bytes. Here it takes 8: only its centre is recorded. The classic scene never comes here.

use std::ops::Range;

use super::{Batch, Factor, Immediate, Texture};
use crate::math::{Vec2, greater, lesser};

/// What a batch draws in place of triangles.
#[derive(Clone, Debug, PartialEq)]
pub struct Squares {
    /// In real pixels.
    pub side: f32,
    /// Their places in the list's `centres`.
    pub centres: Range<usize>,
}

impl Immediate {
    /// Draws an upright square on each centre, in order: background × mask + picture. The picture
    /// must have its mask in alpha.
    pub(crate) fn masked_squares(
        &mut self,
        picture: Texture,
        side: f32,
        centres: impl Iterator<Item = Vec2>,
    ) {
        let (camera, canvas) = (self.camera, self.list.canvas);
        let side = side * camera.scale * canvas.density;
        let lower_left = canvas.bounds().min;
        let (width, height) = (canvas.pixels.0 as f32, canvas.pixels.1 as f32);

        let kept = &mut self.list.centres;
        let start = kept.len();
        for centre in centres {
            let Vec2 { x, y } = (camera.to_canvas(centre) - lower_left) * canvas.density;
            let is_seen = covers_a_pixel(x, side, width) & covers_a_pixel(y, side, height);
            // Half of a fine swarm falls between pixels, so an `if` would be guessed wrong too often.
            kept.push([x, y]);
            kept.truncate(kept.len() - usize::from(!is_seen));
        }

        let centres = start..kept.len();
        let vertices = self.list.vertices.len() as u32;
        self.list.batches.push(Batch {
            texture: picture,
            blend: Some((Factor::One, Factor::SrcAlpha)),
            scissor: self.scissor,
            vertices: vertices..vertices,
            squares: Some(Squares { side, centres }),
        });
    }
}

/// Whether, along one axis, a square holds the middle of any of the canvas's pixels.
#[inline]
fn covers_a_pixel(centre: f32, side: f32, pixels: f32) -> bool {
    let middles_before = |place: f32| lesser(greater(place + 0.5, 0.0), pixels) as i32;
    middles_before(centre + side / 2.0) > middles_before(centre - side / 2.0)
}
