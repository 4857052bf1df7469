//! A texture of letters, each drawn at the exact size that it has on screen, when first needed.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, point};
use etagere::{AtlasAllocator, size2};

use super::{Bitmap, Upload};
use segitiga::draw::Texture;
use segitiga::math::{Bounds, vec2};

pub const GLYPHS: Texture = Texture::named("glyphs");
/// Above this density, letters are magnified, to keep the texture small.
const MAX_DENSITY: f32 = 4.0;
const NO_INK: [u8; 4] = [255, 255, 255, 0];

/// DejaVu Sans Condensed, cut down to the letters that `scripts/fonts` lists.
pub fn font_file(bold: bool) -> &'static [u8] {
    if bold {
        include_bytes!("../../assets/fonts/bold.ttf")
    } else {
        include_bytes!("../../assets/fonts/regular.ttf")
    }
}

pub fn font(bold: bool) -> &'static FontRef<'static> {
    static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
        [false, true].map(|bold| {
            FontRef::try_from_slice(font_file(bold)).expect("the embedded font is valid")
        })
    });
    &FONTS[usize::from(bold)]
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct GlyphKey {
    pub letter: char,
    pub bold: bool,
    /// The height of a line, in logical pixels.
    pub size: u16,
    /// How far the letter is moved to the right, in thirds of a pixel,
    /// which keeps small letters evenly spaced.
    pub shift: u8,
}

#[derive(Clone, Copy)]
pub struct Glyph {
    /// Where its picture goes on the canvas, measured from the left end of its baseline.
    pub place: Bounds,
    pub tex_coords: Bounds,
}

pub struct Glyphs {
    /// Texels to a logical pixel.
    pub density: f32,
    atlas: AtlasAllocator,
    placed: BTreeMap<GlyphKey, Option<Glyph>>,
    /// Where each piece of text went in this frame, so that tests can check the layout.
    #[cfg(test)]
    pub texts: Vec<(Bounds, String)>,
}

impl Glyphs {
    pub fn new(density: f32) -> Self {
        let side = if density > 2.0 { 2048 } else { 1024 };
        Self {
            density: density.min(MAX_DENSITY),
            atlas: AtlasAllocator::new(size2(side, side)),
            placed: BTreeMap::new(),
            #[cfg(test)]
            texts: Vec::new(),
        }
    }

    /// Starts afresh if the letters have the wrong size, or if this frame might run out of room.
    pub fn start_frame(&mut self, density: f32) {
        let is_crowded = self.atlas.allocated_space() > self.atlas.free_space();
        if is_crowded || density.min(MAX_DENSITY) != self.density {
            *self = Self::new(density);
        }
        #[cfg(test)]
        self.texts.clear();
    }

    /// Finds a letter in the texture, and adds it if it is new. `None` for a letter with no ink.
    pub fn get(&mut self, key: GlyphKey, uploads: &mut Vec<Upload>) -> Option<Glyph> {
        if let Some(&known) = self.placed.get(&key) {
            return known;
        }
        if self.placed.is_empty() {
            let side = self.atlas.size().width as u32;
            uploads.retain(|upload| upload.texture != GLYPHS);
            uploads.push(Upload {
                texture: GLYPHS,
                at: None,
                bitmap: Bitmap::filled(side, side, [0; 4]),
            });
        }
        let glyph = self.rasterise(key, uploads);
        self.placed.insert(key, glyph);
        glyph
    }

    fn rasterise(&mut self, key: GlyphKey, uploads: &mut Vec<Upload>) -> Option<Glyph> {
        let font = font(key.bold);
        let pen = point(f32::from(key.shift) / 3.0, 0.0);
        let scale = f32::from(key.size) * self.density;
        let outline = font.outline_glyph(
            font.glyph_id(key.letter)
                .with_scale_and_position(scale, pen),
        )?;

        // A clear border keeps filtering from picking up the neighbours.
        let ink = outline.px_bounds();
        let (width, height) = (ink.width() as u32 + 2, ink.height() as u32 + 2);
        let mut bitmap = Bitmap::filled(width, height, NO_INK);
        outline.draw(|x, y, coverage| {
            // The font's y runs down. Letters look thin unless their edges are lifted a little.
            let row = height - 2 - y;
            bitmap.texels[(row * width + x + 1) as usize][3] = (coverage.powf(0.8) * 255.0) as u8;
        });
        let allocation = self.atlas.allocate(size2(width as i32, height as i32))?;
        let (x, y) = (
            allocation.rectangle.min.x as u32,
            allocation.rectangle.min.y as u32,
        );
        uploads.push(Upload {
            texture: GLYPHS,
            at: Some((x, y)),
            bitmap,
        });

        let size = vec2(width as f32, height as f32);
        let from_pen = vec2(ink.min.x - 1.0, -ink.max.y - 1.0);
        let corner = vec2(x as f32, y as f32);
        let side = self.atlas.size().width as f32;
        Some(Glyph {
            place: Bounds::new(from_pen / self.density, (from_pen + size) / self.density),
            tex_coords: Bounds::new(corner / side, (corner + size) / side),
        })
    }
}
