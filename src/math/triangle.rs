//! The triangle. Each test on it has a file of its own.

use super::Vec2;

/// Three corners, in either winding.
#[doc(alias = "Segitiga")]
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

    pub(crate) fn has_equal_corners(self) -> bool {
        self.edges().iter().any(|(from, to)| from == to)
    }

    /// The lower left and upper right corners of the box round it.
    #[inline]
    pub(crate) fn bounds(self) -> (Vec2, Vec2) {
        (
            self.a.min(self.b).min(self.c),
            self.a.max(self.b).max(self.c),
        )
    }

    pub(crate) fn centroid(self) -> Vec2 {
        (self.a + self.b + self.c) / 3.0
    }

    /// From inside or from outside.
    pub(crate) fn distance_to_edges(self, p: Vec2) -> f32 {
        let distances = self.edges().map(|(from, to)| {
            let along = (p - from).projection_scale(to - from).clamp(0.0, 1.0);
            p.distance(from.lerp(to, along))
        });
        distances.into_iter().fold(f32::MAX, f32::min)
    }

    #[inline]
    pub(crate) fn is_finite(self) -> bool {
        self.a.is_finite() && self.b.is_finite() && self.c.is_finite()
    }

    pub(crate) fn map(self, mut change: impl FnMut(Vec2) -> Vec2) -> Self {
        Self::new(change(self.a), change(self.b), change(self.c))
    }
}
