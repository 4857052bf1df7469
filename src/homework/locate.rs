//! The exact test, on paper.

use super::{Number, Point};
use crate::math::Location;

/// For AB, BC and CA: the cross product that is positive when P is on the edge's left.
pub fn sides([a, b, c]: &[Point; 3], p: &Point) -> [Number; 3] {
    [(a, b), (b, c), (c, a)].map(|(from, to)| (to - from).cross(&(p - from)))
}

/// Where P lies. Corners on one line make a segment or a point, which is all boundary.
pub fn locate(corners: &[Point; 3], p: &Point) -> Location {
    let sides = sides(corners, p);
    if sides.iter().any(Number::is_positive) && sides.iter().any(Number::is_negative) {
        return Location::Outside;
    }
    if !sides.iter().any(Number::is_zero) {
        return Location::Inside;
    }
    // P is on an edge's line. It is between two corners if they lie in opposite directions.
    let [a, b, c] = corners.each_ref().map(|corner| corner - p);
    let dots = [a.dot(&b), b.dot(&c), c.dot(&a)];
    if dots.iter().all(Number::is_positive) {
        Location::Outside
    } else {
        Location::Boundary
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Triangle, vec2};

    #[test]
    fn on_small_whole_numbers_paper_agrees_with_the_machine() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..5_000 {
            let points = [(); 4].map(|_| (random.i32(-2..=2), random.i32(-2..=2)));
            let [a, b, c, p] = points.map(|(x, y)| vec2(x as f32, y as f32));
            let expected = Triangle::new(a, b, c).exact_test(p);
            let [a, b, c, p] = points.map(|(x, y)| Point::new(x, y));
            assert_eq!(locate(&[a, b, c], &p), expected, "{points:?}");
        }
    }
}
