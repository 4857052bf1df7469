//! The nine kinds of work, each written once for both OpenGLs.

use std::f32::consts::TAU;

use segitiga::draw::Mode;
use segitiga::math::{Bounds, Vec2, vec2};

/// The frame at 100% scaling. A unit is a pixel.
pub const SIZE: (u32, u32) = (1280, 720);

/// The calls that a student's program makes.
pub trait Calls {
    fn colour(&mut self, rgb: [f32; 3]);
    fn line_width(&mut self, pixels: f32);
    /// Both sides inline it, as if the program had written `begin` and `end` in place.
    fn shape(&mut self, mode: Mode, vertices: &[Vec2]);
    /// Pushes the matrix, translates, rotates, draws a polygon, and pops.
    fn turned_polygon(&mut self, at: Vec2, degrees: f32, vertices: &[Vec2]);
    fn text(&mut self, at: Vec2, text: &str);
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Points,
    EachPoint,
    ThinLines,
    WideLines,
    Strip,
    Quads,
    Polygons,
    InTurn,
    Text,
}

pub const KINDS: [(Kind, &str); 9] = [
    (Kind::Points, "Points in one shape"),
    (Kind::EachPoint, "A `begin` and a colour for each point"),
    (Kind::ThinLines, "Thin lines in one shape"),
    (Kind::WideLines, "Lines 4 pixels wide"),
    (Kind::Strip, "One long strip"),
    (Kind::Quads, "Quads, each with a colour"),
    (Kind::Polygons, "Hexagons, each with a matrix"),
    (Kind::InTurn, "A line and a point in turn"),
    (Kind::Text, "Letters, against GLUT's"),
];

pub struct Work {
    kind: Kind,
    /// For each thing, a place, and another up to 12 pixels from it.
    pairs: Vec<[Vec2; 2]>,
    colours: Vec<[f32; 3]>,
    /// A random walk, in steps like the pairs'.
    walk: Vec<Vec2>,
}

impl Work {
    /// So many points, lines, quads, polygons or letters.
    pub fn new(kind: Kind, count: usize) -> Self {
        let mut random = fastrand::Rng::with_seed(1);
        let middle = vec2(SIZE.0 as f32, SIZE.1 as f32) / 2.0;
        let reach = middle - vec2(20.0, 20.0);
        let mut signed = || random.f32() * 2.0 - 1.0;
        let (mut pairs, mut colours, mut walk) = (Vec::new(), Vec::new(), vec![middle]);
        for i in 0..count {
            let at = middle + vec2(signed() * reach.x, signed() * reach.y);
            let step = vec2(signed(), signed()) * 12.0;
            pairs.push([at, at + step]);
            colours.push([(); 3].map(|()| 0.6 + 0.4 * signed()));
            walk.push(Bounds::around(middle, reach * 2.0).clamp(walk[i] + step));
        }
        Self {
            kind,
            pairs,
            colours,
            walk,
        }
    }

    pub fn draw(&self, gl: &mut impl Calls) {
        const WORDS: &str = "Score: 1234 Lives: 3";
        let ends = self.pairs.as_flattened();
        let things = self.pairs.iter().zip(&self.colours);
        gl.colour([1.0; 3]);
        gl.line_width(if self.kind == Kind::WideLines {
            4.0
        } else {
            1.0
        });
        match self.kind {
            Kind::Points => gl.shape(Mode::Points, &ends[..self.pairs.len()]),
            Kind::EachPoint => {
                for (&[at, _], &colour) in things {
                    gl.colour(colour);
                    gl.shape(Mode::Points, &[at]);
                }
            }
            Kind::ThinLines | Kind::WideLines => gl.shape(Mode::Lines, ends),
            Kind::Strip => gl.shape(Mode::LineStrip, &self.walk),
            Kind::Quads => {
                for (&[a, c], &colour) in things {
                    gl.colour(colour);
                    gl.shape(Mode::Quads, &[a, vec2(c.x, a.y), c, vec2(a.x, c.y)]);
                }
            }
            Kind::Polygons => {
                let hexagon: [Vec2; 6] = std::array::from_fn(|corner| {
                    let (sin, cos) = (corner as f32 * TAU / 6.0).sin_cos();
                    vec2(cos, sin) * 5.0
                });
                for (&[at, _], &colour) in things {
                    gl.colour(colour);
                    gl.turned_polygon(at, 360.0 * colour[0], &hexagon);
                }
            }
            Kind::InTurn => {
                for pair in &self.pairs[..self.pairs.len() / 2] {
                    gl.shape(Mode::Lines, pair);
                    gl.shape(Mode::Points, &pair[1..]);
                }
            }
            Kind::Text => {
                for &[at, _] in self.pairs.iter().step_by(WORDS.len()) {
                    // Every letter is in view.
                    gl.text(vec2(at.x * 0.85, at.y), WORDS);
                }
            }
        }
    }
}
