//! The projection-scale test, which the original uses to drop bullets that leave the field.

use super::Vec2;

/// A rectangle at any angle: one corner, and the two sides that leave it.
#[doc(alias = "persegi_panjang")]
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rectangle {
    /// The corner that the sides start from.
    pub origin: Vec2,
    /// The two sides, which should be at right angles.
    pub sides: [Vec2; 2],
}

/// The working and the verdict of [`Rectangle::projection_test`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct ProjectionTest {
    /// The vector from the rectangle's origin to P.
    pub to_point: Vec2,
    /// Its [projection scale](Vec2::projection_scale) on each side.
    pub scales: [f32; 2],
    /// Whether both lie from 0 to 1.
    pub hit: bool,
}

impl Rectangle {
    /// The rectangle that has these two sides leaving `origin`.
    #[must_use]
    pub const fn new(origin: Vec2, first_side: Vec2, second_side: Vec2) -> Self {
        Self {
            origin,
            sides: [first_side, second_side],
        }
    }

    /// Whether P's projection on each side falls between that side's ends.
    ///
    /// The sides may come in either order. Edges count, to within rounding. A side of no length
    /// gives a miss, as does NaN.
    ///
    /// ```
    /// # use segitiga::math::{Rectangle, Vec2, vec2};
    /// let turned = Rectangle::new(Vec2::ZERO, vec2(8.0, 6.0), vec2(-3.0, 4.0));
    /// let test = turned.projection_test(vec2(2.5, 5.0));
    /// assert_eq!(test.scales, [0.5, 0.5]);
    /// assert!(test.hit);
    /// assert!(!turned.projection_test(vec2(7.0, 1.0)).hit);
    /// ```
    #[doc(alias = "skala_proyeksi")]
    #[inline]
    pub fn projection_test(self, p: Vec2) -> ProjectionTest {
        // The listing calls these VektorPeluru, and SkalaPro1 and SkalaPro2.
        let to_point = p - self.origin;
        let scales = self.sides.map(|side| to_point.projection_scale(side));
        let hit = scales.iter().all(|scale| (0.0..=1.0).contains(scale));
        ProjectionTest {
            to_point,
            scales,
            hit,
        }
    }
}
