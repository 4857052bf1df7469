//! The font's atlas. A letter is rasterised when it is first used at a size, and kept in a texture.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use ab_glyph::{Font, FontRef, OutlinedGlyph};
use fnv::FnvHashMap;

use super::Texture;
use crate::math::{Bounds, vec2};

/// The side of a page of the atlas, in texels.
pub const PAGE_SIDE: u32 = 512;
/// The tallest cell whose letters all fit on a page, in real pixels. It is size 64 at 600% scaling.
pub const MAX_HEIGHT: f32 = 384.0;
/// A page takes 1 MB. With more than this many, the atlas starts again in the next frame.
const MAX_PAGES: usize = 32;

static FONT: LazyLock<FontRef<'_>> = LazyLock::new(|| {
    FontRef::try_from_slice(epaint_default_fonts::HACK_REGULAR).expect("the built-in font is valid")
});

#[derive(Clone, Copy)]
pub struct Glyph {
    /// The letter's box, in pixels from the left end of its baseline.
    pub place: Bounds,
    pub texture: Texture,
    /// The letter's box, in texture coordinates.
    pub part: Bounds,
}

pub struct Page {
    /// White, with each letter's coverage in alpha. The bottom row comes first.
    pub texels: Vec<[u8; 4]>,
    /// Changes with the texels, and is unique among all atlases, so that a renderer knows what to upload.
    pub version: u64,
}

#[derive(Default)]
pub struct Glyphs {
    pub pages: Vec<Page>,
    known: FnvHashMap<(char, u16), Option<Glyph>>,
    /// The last page is filled row by row. These are the next free texel, and the top of its row.
    free: (u32, u32),
    row_top: u32,
}

impl Glyphs {
    /// A character's glyph for a cell of this height, or `None` if it is blank.
    pub fn get(&mut self, character: char, height: u16) -> Option<Glyph> {
        if let Some(&glyph) = self.known.get(&(character, height)) {
            return glyph;
        }
        let id = FONT.glyph_id(character);
        let glyph = if character.is_control() {
            None
        } else if id.0 == 0 {
            return self.get('?', height);
        } else {
            // The scale is the font's whole height. At this one, a letter's advance is half a cell.
            let scale = f32::from(height) / 2.0 * FONT.height_unscaled()
                / FONT.h_advance_unscaled(FONT.glyph_id('M'));
            (FONT.outline_glyph(id.with_scale(scale))).map(|outline| self.rasterise(&outline))
        };
        self.known.insert((character, height), glyph);
        glyph
    }

    /// Bounds the memory of a program that goes through many sizes. No recorded letter may remain.
    pub fn trim(&mut self) {
        if self.pages.len() > MAX_PAGES {
            *self = Self::default();
        }
    }

    fn rasterise(&mut self, outline: &OutlinedGlyph) -> Glyph {
        static VERSIONS: AtomicU64 = AtomicU64::new(0);

        // The font's y runs down.
        let ink = outline.px_bounds();
        let place = Bounds::new(vec2(ink.min.x, -ink.max.y), vec2(ink.max.x, -ink.min.y));
        let (width, height) = (ink.width() as u32, ink.height() as u32);
        let (left, bottom) = self.allocate(width + 1, height + 1);
        let last = self.pages.len() - 1;
        let page = &mut self.pages[last];
        page.version = VERSIONS.fetch_add(1, Ordering::Relaxed);
        outline.draw(|x, y, coverage| {
            let index = (bottom + height - 1 - y) * PAGE_SIDE + left + x;
            // Blending in sRGB makes thin, light strokes too faint, which this curve makes up for.
            page.texels[index as usize][3] = (coverage.powf(0.7) * 255.0 + 0.5) as u8;
        });
        let (corner, side) = (vec2(left as f32, bottom as f32), PAGE_SIDE as f32);
        Glyph {
            place,
            texture: Texture::glyphs(last),
            part: Bounds::new(corner / side, (corner + place.size()) / side),
        }
    }

    /// Finds room on the last page, which may be a new one, and returns its lower left texel.
    fn allocate(&mut self, width: u32, height: u32) -> (u32, u32) {
        if self.free.0 + width > PAGE_SIDE {
            self.free = (0, self.row_top);
        }
        if self.pages.is_empty() || self.free.1 + height > PAGE_SIDE {
            let texels = vec![[255, 255, 255, 0]; PAGE_SIDE.pow(2) as usize];
            self.pages.push(Page { texels, version: 0 });
            (self.free, self.row_top) = ((0, 0), 0);
        }
        let corner = self.free;
        self.free.0 += width;
        self.row_top = self.row_top.max(corner.1 + height);
        corner
    }
}
