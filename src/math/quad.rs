//! A bullet's shape: an upright square, known by two opposite corners.

use super::{Vec2, vec2};

/// The listing moves all four corners. B and D follow from these two, with the same rounding.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Quad {
    /// The lower left corner.
    pub a: Vec2,
    /// The upper right corner.
    pub c: Vec2,
}

impl Quad {
    pub const fn new(a: Vec2, c: Vec2) -> Self {
        Self { a, c }
    }

    #[inline]
    pub fn square(centre: Vec2, side: f32) -> Self {
        let half = vec2(side, side) * 0.5;
        Self::new(centre - half, centre + half)
    }

    /// The original moves the corners and derives the centre, so the centre carries their rounding.
    #[doc(alias = "Titik_Pusat_Poligon")]
    #[inline]
    pub fn centre(self) -> Vec2 {
        self.a + (self.c - self.a) * 0.5
    }

    #[doc(alias = "translasi")]
    #[inline]
    pub fn translate(self, step: Vec2) -> Self {
        Self::new(self.a + step, self.c + step)
    }
}
