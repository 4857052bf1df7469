//! A figure's labels, set on whole pixels so that they are crisp. Longer text is laid out by
//! egui or the browser.

use std::fmt::Display;

use ab_glyph::{Font, ScaleFont};

use super::Painter;
use super::glyphs::{GLYPHS, GlyphKey, font};
use segitiga::draw::{Colour, Mode};
use segitiga::math::{Bounds, Vec2, vec2};

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The height of a line, in logical pixels.
    pub size: u16,
    pub colour: Colour,
    pub bold: bool,
}

impl Style {
    pub const fn new(size: u16, colour: Colour) -> Self {
        Self {
            size,
            colour,
            bold: false,
        }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn width(self, text: impl Display) -> f32 {
        text.to_string()
            .chars()
            .map(|letter| self.advance(letter))
            .sum()
    }

    /// The same style, made smaller if that is needed to fit `text` in `room`.
    pub fn fitted(self, text: impl Display, room: f32) -> Self {
        Self {
            size: self
                .size
                .min((f32::from(self.size) * room / self.width(text)) as u16),
            ..self
        }
    }

    fn advance(self, letter: char) -> f32 {
        let font = font(self.bold).as_scaled(f32::from(self.size));
        font.h_advance(font.glyph_id(letter))
    }
}

impl Painter {
    /// Draws one line round `centre`, and returns the box that it takes.
    pub fn label(&mut self, centre: Vec2, style: Style, text: impl Display) -> Bounds {
        let text = text.to_string();
        let taken = Bounds::around(centre, vec2(style.width(&text), style.size.into()));
        let mut pen = vec2(taken.min.x, centre.y - taken.size().y * 0.3);
        for letter in text.chars() {
            self.letter(pen, style, letter);
            pen.x += style.advance(letter);
        }
        #[cfg(test)]
        self.glyphs.texts.push((taken, text));
        taken
    }

    /// Draws a letter with its baseline at `pen`, moved to the nearest whole pixel.
    fn letter(&mut self, pen: Vec2, style: Style, letter: char) {
        let corner = self.canvas().bounds().min;
        let density = self.glyphs.density;
        let in_pixels = (pen - corner) * density;
        // Small letters would look unevenly spaced, so they are placed to a third of a pixel.
        let is_small = f32::from(style.size) * density < 30.0;
        let thirds = if is_small {
            (in_pixels.x * 3.0).round()
        } else {
            in_pixels.x.round() * 3.0
        };
        let key = GlyphKey {
            letter,
            bold: style.bold,
            size: style.size,
            shift: thirds.rem_euclid(3.0) as u8,
        };
        let Some(glyph) = self.glyphs.get(key, &mut self.uploads) else {
            return;
        };

        let pen = corner + vec2((thirds / 3.0).floor(), in_pixels.y.round()) / density;
        let corners = glyph.place.translate(pen).corners();
        let mut quad = self.begin_translucent(Mode::Quads, GLYPHS);
        quad.colour(style.colour);
        for (on_texture, corner) in glyph.tex_coords.corners().into_iter().zip(corners) {
            quad.tex_coord(on_texture.x, on_texture.y).vertex(corner);
        }
        quad.end();
    }
}

#[cfg(test)]
impl Painter {
    /// Fails if any text overlaps other text, leaves the canvas, or shows a broken number or letter.
    pub fn assert_legible(&mut self, context: &str) {
        assert_eq!(self.take_mistake(), None, "{context}");
        for (index, (place, text)) in self.glyphs.texts.iter().enumerate() {
            assert!(
                self.canvas().bounds().contains(place.min)
                    && self.canvas().bounds().contains(place.max),
                "{context}: {text:?} leaves the screen"
            );
            assert!(
                !text.contains("NaN") && !text.contains("inf") && !text.contains("{}"),
                "{context}: {text:?}"
            );
            assert!(
                text.chars()
                    .all(|letter| font(true).glyph_id(letter).0 != 0),
                "{context}: no glyph in {text:?}"
            );
            let clash = self.glyphs.texts[..index]
                .iter()
                .find(|(other, _)| other.grow(-0.1).overlaps(*place));
            assert!(clash.is_none(), "{context}: {text:?} overlaps {clash:?}");
        }
    }

    pub fn all_text(&self) -> String {
        self.glyphs
            .texts
            .iter()
            .map(|(_, text)| text.as_str())
            .collect::<Vec<_>>()
            .join(" ")
            .replace("  ", " ")
    }
}
