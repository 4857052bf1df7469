//! A picture and its mask, in memory.

use crate::math::{Vec2, vec2};

#[derive(Clone, Debug, PartialEq)]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    /// The picture's red, green and blue, then the mask: 255 where the background shows.
    /// The bottom row comes first, as OpenGL expects.
    pub texels: Vec<[u8; 4]>,
}

impl Bitmap {
    /// The texel at a texture coordinate, and the coordinate of that texel's centre.
    pub fn texel_at(&self, at: Vec2) -> ([u8; 4], Vec2) {
        let (width, height) = (self.width as f32, self.height as f32);
        let (x, y) = (
            ((at.x * width) as u32).min(self.width - 1),
            ((at.y * height) as u32).min(self.height - 1),
        );
        (
            self.texels[(y * self.width + x) as usize],
            vec2((x as f32 + 0.5) / width, (y as f32 + 0.5) / height),
        )
    }
}
