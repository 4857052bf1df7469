//! The radius test.

use super::Vec2;

/// A centre and a radius.
#[doc(alias = "lingkaran")]
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Circle {
    /// The centre.
    pub centre: Vec2,
    /// The radius.
    pub radius: f32,
}

/// The working and the verdict of [`Circle::radius_test`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct RadiusTest {
    /// The vector from the centre to P.
    pub to_point: Vec2,
    /// Its length.
    pub distance: f32,
    /// Whether that is at most the radius.
    pub hit: bool,
}

impl Circle {
    /// The circle of this radius round `centre`.
    #[must_use]
    pub const fn new(centre: Vec2, radius: f32) -> Self {
        Self { centre, radius }
    }

    /// Whether P is at most one radius from the centre. For two circles, add their radii.
    ///
    /// The rim counts, to within rounding. A radius of 0 holds its centre, a negative radius holds
    /// nothing, and NaN gives a miss.
    ///
    /// ```
    /// # use segitiga::math::{Circle, vec2};
    /// let test = Circle::new(vec2(1.0, 1.0), 5.0).radius_test(vec2(4.0, 5.0));
    /// assert_eq!(test.distance, 5.0);
    /// assert!(test.hit);
    /// ```
    pub fn radius_test(self, p: Vec2) -> RadiusTest {
        let to_point = p - self.centre;
        let distance = to_point.length();
        RadiusTest {
            to_point,
            distance,
            hit: distance <= self.radius,
        }
    }
}
