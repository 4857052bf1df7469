//! Text, as GLUT draws it: upright, and of one size whatever the view is.

use std::fmt::{self, Display, Write};

use super::Factor::{One, OneMinusSrcAlpha, SrcAlpha, Zero};
use super::glyphs::MAX_HEIGHT;
use super::{Colour, Immediate, Primitive, State};
use crate::math::{Bounds, Vec2, vec2};

/// The distance between baselines, as a multiple of the text's size.
const LINE_SPACING: f32 = 1.125;
/// Adding this part of a pixel keeps a rounding error from moving a whole coordinate to the pixel before.
const NUDGE: f32 = 1.0 / 256.0;

/// Text.
impl Immediate {
    /// The height of a letter's cell, in pixels at 100% scaling. The cell is half as wide. It is 16
    /// until it is set, and is clamped to lie from 8 to 64.
    #[doc(alias("GLUT_BITMAP_HELVETICA_18", "GLUT_BITMAP_TIMES_ROMAN_24"))]
    pub fn text_size(&mut self, pixels: f32) {
        if self.are_finite("text_size", [pixels]) {
            self.text_size = pixels.clamp(8.0, 64.0);
        }
    }

    /// `glRasterPos` and `glutBitmapCharacter`: writes a text in the current colour, with the left
    /// end of its baseline at `at`.
    ///
    /// Only `at` goes through the matrix and the view, so the letters are always upright. As in
    /// OpenGL, nothing is written if `at` is outside the view. `\n` starts a new line. The font is
    /// Hack, which has Latin, Greek, Cyrillic and common symbols. Any other character shows as `?`.
    ///
    /// The letters' edges are always blended. With blending on, a source factor of `SrcAlpha` makes
    /// the text see-through and a destination factor of `One` adds it. Other factors are ignored.
    ///
    /// ```
    /// # use segitiga::{draw::Immediate, math::vec2};
    /// # let (mut gl, score) = (Immediate::default(), 3);
    /// gl.text(vec2(0.0, 0.0), "Game over");
    /// gl.text(vec2(0.0, -20.0), format_args!("Score: {score}"));
    /// ```
    #[doc(alias("glRasterPos2f", "glutBitmapCharacter", "glutBitmapString"))]
    pub fn text(&mut self, at: Vec2, text: impl Display) {
        self.write_text(at, &text);
    }

    fn write_text(&mut self, at: Vec2, text: &dyn Display) {
        let (at, half) = (self.transform.apply(at), self.list.half_size());
        if !self.are_finite("text", [at.x, at.y]) {
            return;
        }
        if at.x.abs() > half.x + NUDGE || at.y.abs() > half.y + NUDGE {
            // An empty batch tells the window's hint that something was drawn out of view.
            let none = self.list.indices.len()..self.list.indices.len();
            return (self.list).add_to_batch(Primitive::Triangles, &self.state, none);
        }

        let (mut state, mut colour) = (self.state, self.colour);
        let (source, destination) = state.blend.unwrap_or((One, Zero));
        if source != SrcAlpha {
            colour.0[3] = 255;
        }
        let is_added = destination == One;
        state.blend = Some((SrcAlpha, if is_added { One } else { OneMinusSrcAlpha }));

        let from_corner = at + half + vec2(NUDGE, NUDGE);
        let mut pen = Pen {
            start: vec2(from_corner.x.floor(), from_corner.y.floor()) - half,
            height: (self.text_size * self.list.scale_factor).min(MAX_HEIGHT),
            column: 0,
            row: 0,
            colour,
            state,
            gl: self,
        };
        // The pen never fails. If the text's own `Display` does, what it wrote until then stays.
        _ = write!(pen, "{text}");
    }
}

/// Turns characters into quads as they are formatted, so that no `String` is needed.
struct Pen<'a> {
    gl: &'a mut Immediate,
    colour: Colour,
    state: State,
    /// The left end of the first baseline, on the corner of a real pixel.
    start: Vec2,
    /// The height of a cell, in real pixels.
    height: f32,
    column: usize,
    row: usize,
}

impl Write for Pen<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            if character == '\n' {
                (self.column, self.row) = (0, self.row + 1);
            } else {
                self.draw_letter(character);
                self.column += 1;
            }
        }
        Ok(())
    }
}

impl Pen<'_> {
    fn draw_letter(&mut self, character: char) {
        // Each letter starts on a whole pixel, which keeps it sharp.
        let whole = |cells: f32| (cells * self.height + 0.5) as u32 as f32;
        let across = whole(self.column as f32 / 2.0);
        let at = self.start + vec2(across, -whole(self.row as f32 * LINE_SPACING));

        let half = self.gl.list.half_size();
        let is_in_view = at.x < half.x + self.height && at.y > -half.y - self.height;
        if is_in_view && let Some(glyph) = self.gl.list.glyphs.get(character, whole(1.0) as u16) {
            let place = Bounds::new(at + glyph.place.min, at + glyph.place.max);
            self.state.texture = glyph.texture;
            self.gl.blit(place, glyph.part, self.colour, &self.state);
        }
    }
}
