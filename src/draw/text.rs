//! Text in a small bitmap font, as GLUT draws it.

use std::fmt::{self, Display, Write};

use font8x8::{BASIC_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};

use super::points::{NUDGE, is_in_frame};
use super::{Colour, DrawList, Immediate, Primitive, State, Texture, Vertex};
use crate::math::{Bounds, Vec2, vec2};

/// Text.
impl Immediate {
    /// `glRasterPos` and `glutBitmapCharacter`: writes a text in the current colour, with the left
    /// end of its baseline at `at`.
    ///
    /// Only `at` goes through the matrix and the view. The letters are always upright, and each takes
    /// 8 by 16 pixels. As in OpenGL, nothing is written if `at` is outside the view. `\n` starts a
    /// new line. The font has Latin-1 and Greek, and shows any other character as `?`.
    ///
    /// ```
    /// # use segitiga::{draw::Immediate, math::vec2};
    /// # let (mut gl, score) = (Immediate::default(), 3);
    /// gl.text(vec2(0.0, 0.0), "Game over");
    /// gl.text(vec2(0.0, -20.0), format_args!("Score: {score}"));
    /// ```
    #[doc(alias("glRasterPos2f", "glutBitmapCharacter", "glutBitmapString"))]
    pub fn text(&mut self, at: Vec2, text: impl Display) {
        let (at, half) = (self.transform.apply(at), self.list.half_size());
        if !self.are_finite("text", [at.x, at.y]) || !is_in_frame(at, half) {
            return;
        }
        let from_corner = at + half + vec2(NUDGE, NUDGE);
        let start = vec2(from_corner.x.floor(), from_corner.y.floor()) - half;
        let mut pen = Pen {
            list: &mut self.list,
            colour: self.colour,
            // The font is 8 by 8. At twice the height, it is about as large as GLUT's.
            dot: vec2(1.0, 2.0) * self.scale_factor.round(),
            margin: start.x,
            at: start,
        };
        // The pen never fails. If the text's own `Display` does, what it wrote until then stays.
        _ = write!(pen, "{text}");
        let state = State {
            texture: Texture::WHITE,
            ..self.state()
        };
        self.list.close_batch(Primitive::Triangles, state);
    }
}

/// Turns characters into quads as they are formatted, so that no `String` is needed.
struct Pen<'a> {
    list: &'a mut DrawList,
    colour: Colour,
    /// The size of one dot of the font, in pixels.
    dot: Vec2,
    /// Where a new line starts.
    margin: f32,
    /// The left end of the next letter's baseline.
    at: Vec2,
}

impl Write for Pen<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            if character == '\n' {
                self.at = vec2(self.margin, self.at.y - 9.0 * self.dot.y);
            } else {
                self.draw_letter(bitmap(character));
                self.at.x += 8.0 * self.dot.x;
            }
        }
        Ok(())
    }
}

impl Pen<'_> {
    /// Draws each run of dots in a row as one quad. The last row is below the baseline.
    fn draw_letter(&mut self, rows: [u8; 8]) {
        for (row, bits) in (-1_i8..7).rev().zip(rows) {
            let mut bits = u16::from(bits);
            while bits != 0 {
                let column = bits.trailing_zeros();
                let length = (bits >> column).trailing_ones();
                bits &= !0 << (column + length);

                let min = self.at + vec2(column as f32 * self.dot.x, f32::from(row) * self.dot.y);
                let run = Bounds::new(min, min + vec2(length as f32 * self.dot.x, self.dot.y));
                self.list.add_quad(run.corners().map(|corner| Vertex {
                    position: corner.into(),
                    tex_coord: [0.0, 0.0],
                    colour: self.colour.0,
                }));
            }
        }
    }
}

/// A character's rows from the top, each with its leftmost dot in the lowest bit.
fn bitmap(character: char) -> [u8; 8] {
    (BASIC_FONTS.get(character))
        .or_else(|| LATIN_FONTS.get(character))
        .or_else(|| GREEK_FONTS.get(character))
        .or_else(|| BASIC_FONTS.get('?'))
        .unwrap_or_default()
}
