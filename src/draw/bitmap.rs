//! A picture in memory.

use std::collections::BTreeMap;

use super::Texture;
use crate::math::Vec2;

/// Pictures, by the names of the textures that they become.
pub type Art = BTreeMap<Texture, Bitmap>;

#[derive(Clone, Debug, PartialEq)]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    /// Red, green, blue and alpha. The bottom row comes first, as OpenGL expects.
    pub texels: Vec<[u8; 4]>,
    /// With mipmaps, it stays smooth when it is drawn much smaller than it is.
    pub has_mipmaps: bool,
}

impl Bitmap {
    /// The limit on a picture or a texture, in pixels.
    pub const MAX_SIDE: u32 = 8_192;

    pub fn new(width: u32, height: u32, texels: Vec<[u8; 4]>) -> Self {
        Self {
            width,
            height,
            texels,
            has_mipmaps: false,
        }
    }

    /// From four bytes a pixel with the top row first, as picture files have them.
    pub fn from_top_row(width: u32, height: u32, rgba: &[u8]) -> Self {
        let (texels, _) = rgba.as_chunks();
        let bottom_up: Vec<&[[u8; 4]]> = texels.chunks(width as usize).rev().collect();
        Self::new(width, height, bottom_up.concat())
    }

    pub fn filled(width: u32, height: u32, texel: [u8; 4]) -> Self {
        Self::new(width, height, vec![texel; width as usize * height as usize])
    }

    /// The next mipmap: each texel is the average of those that it replaces. One texel has none.
    pub fn halved(&self) -> Option<Self> {
        if self.texels.len() <= 1 {
            return None;
        }
        let (width, height) = ((self.width / 2).max(1), (self.height / 2).max(1));
        let mut texels = Vec::new();
        for y in 0..height {
            let rows = y * self.height / height..(y + 1) * self.height / height;
            for x in 0..width {
                let columns = x * self.width / width..(x + 1) * self.width / width;
                let mut sums = [0; 4];
                for row in rows.clone() {
                    for column in columns.clone() {
                        let texel = self.texels[(row * self.width + column) as usize];
                        for (sum, channel) in sums.iter_mut().zip(texel) {
                            *sum += usize::from(channel);
                        }
                    }
                }
                let count = rows.len() * columns.len();
                texels.push(sums.map(|sum| ((sum + count / 2) / count) as u8));
            }
        }
        Some(Self::new(width, height, texels))
    }

    /// The texel at a texture coordinate.
    pub fn texel_at(&self, at: Vec2) -> [u8; 4] {
        let (width, height) = (self.width as f32, self.height as f32);
        let x = ((at.x * width) as u32).min(self.width - 1);
        let y = ((at.y * height) as u32).min(self.height - 1);
        self.texels[(y * self.width + x) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::Bitmap;

    fn reds(bitmap: &Bitmap) -> Vec<u8> {
        bitmap.texels.iter().map(|texel| texel[0]).collect()
    }

    #[test]
    fn mipmaps_average_every_texel_down_to_one() {
        let rows = [[0, 10, 100, 100, 255], [20, 32, 100, 100, 245]];
        let texels = rows.as_flattened().iter().map(|&red| [red, 1, 2, 255]);
        let half = Bitmap::new(5, 2, texels.collect()).halved().unwrap();
        // 62 / 4 rounds up, and the odd column joins the last texel: 900 / 6.
        assert_eq!(
            (half.width, half.height, reds(&half)),
            (2, 1, vec![16, 150])
        );
        let last = half.halved().unwrap();
        assert_eq!(last.texels, [[83, 1, 2, 255]]);
        assert_eq!(last.halved(), None);
    }
}
