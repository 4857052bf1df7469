//! The angle test: from inside, the line to P splits every corner's angle in two.

use super::{Triangle, Vec2};

/// The three angles at one corner, in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CornerAngles {
    /// Between the corner's two sides.
    pub whole: f32,
    /// Between the side to the next corner (AB, at A) and the line to P.
    pub first: f32,
    /// Between the line to P and the other side (AC, at A).
    pub second: f32,
    /// Whether `first + second` is `whole`, within the tolerance, or P is this very corner.
    pub adds_up: bool,
}

impl CornerAngles {
    fn new(corner: Vec2, next: Vec2, previous: Vec2, p: Vec2, tolerance: f32) -> Self {
        let side = next - corner;
        let other_side = previous - corner;
        let to_p = p - corner;
        let whole = side.degrees_between(other_side);
        let first = side.degrees_between(to_p);
        let second = to_p.degrees_between(other_side);
        let has_angle = next != corner && previous != corner;
        let is_near = (first + second - whole).abs() <= tolerance;
        Self {
            whole,
            first,
            second,
            adds_up: has_angle && (p == corner || is_near),
        }
    }
}

/// The working and the verdict of [`Triangle::angle_test`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct AngleTest {
    /// At A, B and C.
    pub corners: [CornerAngles; 3],
    /// Whether the angles add up at all three.
    pub hit: bool,
}

impl AngleTest {
    /// The classic scene's tolerance, in degrees. It is the same in every release.
    pub const USUAL_TOLERANCE: f32 = 0.01;
}

impl Triangle {
    /// Whether, at each corner, the angles from the two sides to P add up to the corner's angle,
    /// within `tolerance` degrees.
    ///
    /// Either winding works. Edges and corners count, as does a halo that widens with the
    /// triangle. Collinear corners are hit between their ends. Equal corners make no angle, so
    /// they give a miss, as does NaN.
    ///
    /// ```
    /// # use segitiga::math::{Triangle, vec2};
    /// let triangle = Triangle::new(vec2(0.0, 0.0), vec2(4.0, 0.0), vec2(0.0, 3.0));
    /// let test = triangle.angle_test(vec2(1.0, 1.0), 0.01);
    /// let at_a = test.corners[0];
    /// assert_eq!((at_a.first, at_a.second, at_a.whole), (45.0, 45.0, 90.0));
    /// assert!(test.hit);
    /// ```
    #[doc(alias = "sudut")]
    pub fn angle_test(self, p: Vec2, tolerance: f32) -> AngleTest {
        let Self { a, b, c } = self;
        let corners = [
            CornerAngles::new(a, b, c, p, tolerance),
            CornerAngles::new(b, c, a, p, tolerance),
            CornerAngles::new(c, a, b, p, tolerance),
        ];
        AngleTest {
            corners,
            hit: corners.iter().all(|corner| corner.adds_up),
        }
    }
}
