//! The triangle. Each test on it has a file of its own.

use super::{Bounds, Vec2};

/// Three corners, in either winding.
#[doc(alias("Segitiga", "SegitigaObjek_Properties"))]
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Triangle {
    /// Corner A.
    pub a: Vec2,
    /// Corner B.
    pub b: Vec2,
    /// Corner C.
    pub c: Vec2,
}

impl Triangle {
    /// The triangle ABC.
    #[must_use]
    pub const fn new(a: Vec2, b: Vec2, c: Vec2) -> Self {
        Self { a, b, c }
    }

    /// A, B and C.
    #[inline]
    #[must_use]
    pub fn corners(self) -> [Vec2; 3] {
        [self.a, self.b, self.c]
    }

    /// AB, BC and CA, each as its two ends.
    #[inline]
    #[must_use]
    pub fn edges(self) -> [(Vec2, Vec2); 3] {
        [(self.a, self.b), (self.b, self.c), (self.c, self.a)]
    }

    /// The same triangle, with `step` added to each corner.
    #[doc(alias = "translasi")]
    #[must_use]
    pub fn translate(self, step: Vec2) -> Self {
        self.map(|corner| corner + step)
    }

    /// Whether the corners lie exactly on one line, or coincide.
    #[must_use]
    pub fn is_degenerate(self) -> bool {
        super::orientation(self.a, self.b, self.c) == 0.0
    }

    /// The smallest upright box that holds the triangle.
    #[inline]
    #[must_use]
    pub fn bounds(self) -> Bounds {
        let Self { a, b, c } = self;
        Bounds::new(a.min(b).min(c), a.max(b).max(c))
    }

    /// The average of the corners, which is the centre of mass.
    #[must_use]
    pub fn centroid(self) -> Vec2 {
        (self.a + self.b + self.c) / 3.0
    }

    /// The triangle that results from applying `change` to each corner.
    #[must_use]
    pub fn map(self, mut change: impl FnMut(Vec2) -> Vec2) -> Self {
        Self::new(change(self.a), change(self.b), change(self.c))
    }

    #[inline]
    pub(crate) fn is_finite(self) -> bool {
        self.a.is_finite() && self.b.is_finite() && self.c.is_finite()
    }
}
