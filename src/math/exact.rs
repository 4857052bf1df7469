//! The exact test: P is inside when it is on the same side of all three edges.

use super::{Bounds, Triangle, Vec2, orientation};

/// Where a point lies. It is exhaustive, so a `match` needs no wildcard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Location {
    /// Not in the triangle.
    Outside,
    /// Exactly on an edge or a corner.
    Boundary,
    /// Strictly within the edges.
    Inside,
}

impl Location {
    /// Whether the point is inside or on the boundary.
    #[inline]
    #[must_use]
    pub fn is_hit(self) -> bool {
        self != Self::Outside
    }
}

impl Triangle {
    /// Where P lies, right for every finite `f32`, however small or large.
    ///
    /// Either winding works. Collinear or equal corners make a segment or a point, which is all
    /// boundary and has no inside. If any number is NaN or infinite, P is outside.
    ///
    /// ```
    /// # use segitiga::math::{Location, Triangle, vec2};
    /// let triangle = Triangle::new(vec2(0.0, 0.0), vec2(6.0, 0.0), vec2(0.0, 6.0));
    /// assert_eq!(triangle.exact_test(vec2(1.0, 1.0)), Location::Inside);
    /// assert_eq!(triangle.exact_test(vec2(3.0, 3.0)), Location::Boundary);
    /// assert_eq!(triangle.exact_test(vec2(3.0, 3.0_f32.next_up())), Location::Outside);
    /// ```
    #[inline]
    pub fn exact_test(self, p: Vec2) -> Location {
        self.locate_quickly(p)
            .unwrap_or_else(|| locate_by_exact_sides(self.a, self.b, self.c, p))
    }
}

/// The whole test. It is right for every point, but only those near an edge need it.
/// Separate arguments can stay in registers.
#[cold]
#[inline(never)]
fn locate_by_exact_sides(a: Vec2, b: Vec2, c: Vec2, p: Vec2) -> Location {
    let triangle = Triangle::new(a, b, c);
    // The box also rules out points on the line of a flat triangle, beyond its ends.
    let Bounds { min, max } = triangle.bounds();
    if !(triangle.is_finite() && min.at_most(p) && p.at_most(max)) {
        return Location::Outside;
    }
    let sides = triangle.edges().map(|(from, to)| orientation(from, to, p));
    let is_left_of_one = sides.iter().any(|&side| side > 0.0);
    let is_right_of_one = sides.iter().any(|&side| side < 0.0);
    if is_left_of_one && is_right_of_one {
        Location::Outside
    } else if sides.contains(&0.0) {
        Location::Boundary
    } else {
        Location::Inside
    }
}
