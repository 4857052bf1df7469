//! Text, set on whole pixels so that it is crisp. A line is formatted straight into quads, with no
//! string in between, so a frame need not allocate.

use std::fmt::{self, Display, Write};

use ab_glyph::{Font, ScaleFont};

use super::glyphs::{GlyphKey, font};
use super::{Blend, CANVAS, Colour, DrawList, Mode, Texture};
use crate::math::{Quad, Vec2, vec2};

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

impl DrawList {
    /// Draws one line, level with `at`, and returns the box that it takes.
    pub fn text(&mut self, at: Vec2, align: Align, style: Style, text: impl Display) -> Quad {
        let size = vec2(style.width(&text), style.size.into());
        let left = at.x - size.x * align as u8 as f32 / 2.0;
        let texel = self.glyphs.texel;
        let baseline =
            ((at.y - size.y * 0.3 - CANVAS.a.y) / texel.y).round() * texel.y + CANVAS.a.y;
        let mut pen = left - CANVAS.a.x;
        each_letter(&text, |letter| {
            let thirds = (pen / texel.x * 3.0).round();
            let is_small = size.y / texel.y < 30.0;
            let (column, shift) = if is_small {
                ((thirds / 3.0).floor(), thirds as u32 % 3)
            } else {
                ((thirds / 3.0).round(), 0)
            };
            if let Some(glyph) = self.glyphs.get(GlyphKey {
                letter,
                bold: style.bold,
                size: style.size,
                shift: shift as u8,
            }) {
                let corners = glyph
                    .place
                    .translate(vec2(column * texel.x + CANVAS.a.x, baseline))
                    .corners();
                let mut quad = self.begin(Mode::Quads, Texture::Glyphs, Blend::Translucent);
                quad.colour(style.colour);
                for (tex_coord, corner) in glyph.tex_coords.corners().into_iter().zip(corners) {
                    quad.tex_coord(tex_coord).vertex(corner);
                }
                quad.end();
            }
            pen += style.advance(letter);
        });
        let taken = Quad::around(vec2(left + size.x / 2.0, at.y), size);
        #[cfg(test)]
        allocation_counter::opt_out(|| self.texts.push((taken, text.to_string())));
        taken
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
impl DrawList {
    /// Fails if any text overlaps other text, leaves the canvas, or shows a broken number or letter.
    pub fn assert_legible(&self, context: &str) {
        assert!(
            self.vertices
                .iter()
                .all(|vertex| vertex.point().is_finite()),
            "{context}: a vertex is not finite"
        );
        for (index, (place, text)) in self.texts.iter().enumerate() {
            assert!(
                CANVAS.contains(place.a) && CANVAS.contains(place.c),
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
            let clash = self.texts[..index]
                .iter()
                .find(|(other, _)| other.grow(-0.1).overlaps(*place));
            assert!(clash.is_none(), "{context}: {text:?} overlaps {clash:?}");
        }
    }

    pub fn all_text(&self) -> String {
        self.texts
            .iter()
            .map(|(_, text)| text.as_str())
            .collect::<Vec<_>>()
            .join(" ")
            .replace("  ", " ")
    }
}
