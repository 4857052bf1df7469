//! A texture of letters, each drawn at the exact size that it has on screen, when first needed.

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use ab_glyph::{Font, FontRef, point};
use etagere::{AtlasAllocator, size2};

use super::Viewport;
use crate::math::{Quad, Vec2, vec2};

/// Above this many pixels to a canvas unit, letters are magnified, to keep the texture small.
const MAX_DENSITY: f32 = 4.0;

pub fn font(bold: bool) -> &'static FontRef<'static> {
    static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
        [
            dejavu::sans_condensed::regular(),
            dejavu::sans_condensed::bold(),
        ]
        .map(|bytes| FontRef::try_from_slice(bytes).expect("the embedded font is valid"))
    });
    &FONTS[usize::from(bold)]
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct GlyphKey {
    pub letter: char,
    pub bold: bool,
    /// In canvas units.
    pub size: u16,
    /// Thirds of a pixel to the right, which keeps small letters evenly spaced.
    pub shift: u8,
}

#[derive(Clone, Copy)]
pub struct Glyph {
    /// In canvas units from the pen.
    pub place: Quad,
    pub tex_coords: Quad,
}

pub struct Glyphs {
    /// The texture is square, with one byte of coverage for each texel.
    pub side: usize,
    pub coverage: Vec<u8>,
    /// Changes whenever `coverage` does. No two textures share a value.
    pub version: u64,
    /// The size of a texel, in canvas units.
    pub(super) texel: Vec2,
    shelves: AtlasAllocator,
    placed: BTreeMap<GlyphKey, Option<Glyph>>,
}

impl Glyphs {
    pub fn new(viewport: Viewport) -> Self {
        let texel = viewport.pixel().max(vec2(1.0, 1.0) / MAX_DENSITY);
        let side = ((1024.0 / texel.x) as usize)
            .next_power_of_two()
            .clamp(1024, 4096);
        let shelves = AtlasAllocator::new(size2(side as i32, side as i32));
        Self {
            side,
            coverage: vec![0; side * side],
            version: next_version(),
            texel,
            shelves,
            placed: BTreeMap::new(),
        }
    }

    /// Whether to start afresh, so that the next frame is sure to have room.
    pub fn is_crowded(&self) -> bool {
        self.shelves.allocated_space() > self.shelves.free_space()
    }

    /// `None` for a letter with no ink.
    pub fn get(&mut self, key: GlyphKey) -> Option<Glyph> {
        if let Some(&known) = self.placed.get(&key) {
            return known;
        }
        let glyph = self.rasterise(key);
        self.placed.insert(key, glyph);
        glyph
    }

    fn rasterise(&mut self, key: GlyphKey) -> Option<Glyph> {
        let font = font(key.bold);
        let pen = point(f32::from(key.shift) / 3.0, 0.0);
        let outline = font.outline_glyph(
            font.glyph_id(key.letter)
                .with_scale_and_position(f32::from(key.size) / self.texel.y, pen),
        )?;
        let bounds = outline.px_bounds();
        // A clear border keeps filtering from picking up the neighbours.
        let size = vec2(bounds.width() + 2.0, bounds.height() + 2.0);
        let corner = self
            .shelves
            .allocate(size2(size.x as i32, size.y as i32))?
            .rectangle
            .min;
        outline.draw(|x, y, ink| {
            let at = (corner.y as usize + y as usize + 1) * self.side
                + corner.x as usize
                + x as usize
                + 1;
            // Light letters on a dark ground look thin unless their edges are lifted.
            self.coverage[at] = (ink.powf(0.8) * 255.0) as u8;
        });
        self.version = next_version();

        let on_canvas = |x: f32, y: f32| vec2(x * self.texel.x, -y * self.texel.y);
        let on_texture =
            |x: f32, y: f32| vec2(corner.x as f32 + x, corner.y as f32 + y) / self.side as f32;
        Some(Glyph {
            place: Quad::new(
                on_canvas(bounds.min.x - 1.0, bounds.max.y + 1.0),
                on_canvas(bounds.max.x + 1.0, bounds.min.y - 1.0),
            ),
            tex_coords: Quad::new(on_texture(0.0, size.y), on_texture(size.x, 0.0)),
        })
    }
}

fn next_version() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}
