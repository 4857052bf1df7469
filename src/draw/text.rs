//! Text, set on whole pixels so that it is crisp. A line is formatted straight into quads, with no
//! string in between, so a frame need not allocate.

use std::fmt::{self, Display, Write};

use ab_glyph::{Font, ScaleFont};

use super::glyphs::{GLYPHS, GlyphKey, font};
use super::{Colour, Immediate, Mode};
use crate::math::{Bounds, Vec2, vec2};

#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The height of a line, in canvas units.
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

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn width(self, text: impl Display) -> f32 {
        let mut width = 0.0;
        each_letter(text, |letter| width += self.advance(letter));
        width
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

    pub fn line_height(self) -> f32 {
        f32::from(self.size) * 1.18
    }

    /// Breaks text between words into lines no wider than `room`.
    pub fn wrap(self, text: &str, room: f32) -> impl Iterator<Item = &str> {
        let mut rest = text;
        std::iter::from_fn(move || {
            let mut ends = rest
                .match_indices(' ')
                .map(|(at, _)| at)
                .chain([rest.len()]);
            let first = ends.next()?;
            let end = ends
                .take_while(|&end| self.width(&rest[..end]) <= room)
                .last()
                .unwrap_or(first);
            let line = &rest[..end];
            rest = rest[end..].trim_start();
            (!line.is_empty()).then_some(line)
        })
    }

    fn advance(self, letter: char) -> f32 {
        let font = font(self.bold).as_scaled(f32::from(self.size));
        font.h_advance(font.glyph_id(letter))
    }
}

impl Immediate {
    /// Draws one line, level with `at`, and returns the box that it takes.
    pub fn text(&mut self, at: Vec2, align: Align, style: Style, text: impl Display) -> Bounds {
        let size = vec2(style.width(&text), style.size.into());
        let left = match align {
            Align::Left => at.x,
            Align::Centre => at.x - size.x / 2.0,
            Align::Right => at.x - size.x,
        };
        let mut pen = vec2(left, at.y - size.y * 0.3);
        each_letter(&text, |letter| {
            self.letter(pen, style, letter);
            pen.x += style.advance(letter);
        });
        let taken = Bounds::around(vec2(left + size.x / 2.0, at.y), size);
        #[cfg(test)]
        allocation_counter::opt_out(|| self.glyphs.texts.push((taken, text.to_string())));
        taken
    }

    /// Draws a letter with its baseline at `pen`, moved to the nearest whole pixel.
    fn letter(&mut self, pen: Vec2, style: Style, letter: char) {
        let corner = self.list.canvas.bounds().min;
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
        let Some(glyph) = self.glyphs.get(key, &mut self.list.uploads) else {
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

    /// Draws wrapped text downward from `top_left`, and returns the y below it.
    pub fn paragraph(&mut self, top_left: Vec2, room: f32, style: Style, text: &str) -> f32 {
        style.wrap(text, room).fold(top_left.y, |top, line| {
            self.text(
                vec2(top_left.x, top - style.line_height() / 2.0),
                Align::Left,
                style,
                line,
            );
            top - style.line_height()
        })
    }
}

fn each_letter(text: impl Display, visit: impl FnMut(char)) {
    struct Letters<F>(F);
    impl<F: FnMut(char)> Write for Letters<F> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars().for_each(&mut self.0);
            Ok(())
        }
    }
    // The writer never fails.
    _ = write!(Letters(visit), "{text}");
}

#[cfg(test)]
impl Immediate {
    /// Fails if any text overlaps other text, leaves the canvas, or shows a broken number or letter.
    pub fn assert_legible(&self, context: &str) {
        assert!(
            self.list
                .vertices
                .iter()
                .all(|vertex| vertex.point().is_finite()),
            "{context}: a vertex is not finite"
        );
        for (index, (place, text)) in self.glyphs.texts.iter().enumerate() {
            assert!(
                self.list.canvas.bounds().contains(place.min)
                    && self.list.canvas.bounds().contains(place.max),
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
