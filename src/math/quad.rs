//! The original's sprite shape: an upright box, known by two opposite corners.

use super::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Quad {
    /// Lower left.
    pub a: Vec2,
    /// Upper right.
    pub c: Vec2,
}

impl Quad {
    pub const fn new(a: Vec2, c: Vec2) -> Self {
        Self { a, c }
    }

    #[inline]
    pub fn square(centre: Vec2, side: f32) -> Self {
        Self::around(centre, vec2(side, side))
    }

    #[inline]
    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre - size * 0.5, centre + size * 0.5)
    }

    /// The original moves the corners and derives the centre, so the centre carries their rounding.
    #[doc(alias = "Titik_Pusat_Poligon")]
    #[inline]
    pub fn centre(self) -> Vec2 {
        self.a + self.size() * 0.5
    }

    #[inline]
    pub fn size(self) -> Vec2 {
        self.c - self.a
    }

    #[doc(alias = "translasi")]
    #[inline]
    pub fn translate(self, step: Vec2) -> Self {
        Self::new(self.a + step, self.c + step)
    }
}

#[cfg(feature = "portable")]
impl Quad {
    /// A, B, C and D, anticlockwise from the lower left.
    #[inline]
    pub fn corners(self) -> [Vec2; 4] {
        [
            self.a,
            vec2(self.c.x, self.a.y),
            self.c,
            vec2(self.a.x, self.c.y),
        ]
    }

    pub fn grow(self, margin: f32) -> Self {
        Self::new(self.a - vec2(margin, margin), self.c + vec2(margin, margin))
    }

    pub fn clamp(self, point: Vec2) -> Vec2 {
        point.clamp(self.a, self.c)
    }

    pub fn contains(self, point: Vec2) -> bool {
        self.a.at_most(point) && point.at_most(self.c)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.a.at_most(other.c) && other.a.at_most(self.c)
    }

    /// The smallest box that holds this one and the point.
    pub fn including(self, point: Vec2) -> Self {
        Self::new(self.a.min(point), self.c.max(point))
    }
}
