//! Pictures in memory, and how they become textures.

use std::collections::BTreeMap;

use segitiga::draw::Texture;
use segitiga::gl::{Error, Filter, Renderer};
use segitiga::math::Vec2;

/// Pictures, by the names of the textures that they become.
pub type Art = BTreeMap<Texture, Bitmap>;

#[derive(Clone, Debug, PartialEq)]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    /// Red, green, blue and alpha. The bottom row comes first, as OpenGL expects.
    pub texels: Vec<[u8; 4]>,
    pub filter: Filter,
}

impl Bitmap {
    /// The limit on a picture or a texture, in pixels.
    pub const MAX_SIDE: u32 = 8_192;

    pub fn new(width: u32, height: u32, texels: Vec<[u8; 4]>) -> Self {
        Self {
            width,
            height,
            texels,
            filter: Filter::Linear,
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

    /// The texel at a texture coordinate.
    pub fn texel_at(&self, at: Vec2) -> [u8; 4] {
        let (width, height) = (self.width as f32, self.height as f32);
        let x = ((at.x * width) as u32).min(self.width - 1);
        let y = ((at.y * height) as u32).min(self.height - 1);
        self.texels[(y * self.width + x) as usize]
    }

    fn send(&self, texture: Texture, renderer: &mut Renderer) -> Result<(), Error> {
        let size = (self.width, self.height);
        renderer.tex_image(texture, size, self.texels.as_flattened(), self.filter)
    }
}

/// Texels on their way to the graphics card.
pub struct Upload {
    pub texture: Texture,
    /// The column and row where they go in the texture. With `None`, they replace all of it.
    pub at: Option<(u32, u32)>,
    pub bitmap: Bitmap,
}

impl Upload {
    pub(super) fn send(&self, renderer: &mut Renderer) -> Result<(), Error> {
        let Some(at) = self.at else {
            return self.bitmap.send(self.texture, renderer);
        };
        let size = (self.bitmap.width, self.bitmap.height);
        renderer.tex_sub_image(self.texture, at, size, self.bitmap.texels.as_flattened())
    }
}

/// Makes a texture of each picture, under its name.
pub fn load(renderer: &mut Renderer, art: &Art) -> Result<(), Error> {
    art.iter()
        .try_for_each(|(&texture, bitmap)| bitmap.send(texture, renderer))
}
