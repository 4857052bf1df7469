//! The exact test and the swept test, on paper.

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

/// The fraction of the way from P to Q at which the step first touches the triangle.
pub fn first_contact(corners: &[Point; 3], p: &Point, q: &Point) -> Option<Number> {
    let step = q - p;
    // It can only be at the start, where the step crosses an edge's line, or at a corner.
    let mut candidates = vec![Number::from(0)];
    for (at_p, at_q) in sides(corners, p).iter().zip(&sides(corners, q)) {
        candidates.extend(at_p.divided_by(&(at_p - at_q)));
    }
    for corner in corners {
        candidates.extend((corner - p).dot(&step).divided_by(&step.dot(&step)));
    }
    candidates.retain(|t| !t.is_negative() && *t <= Number::from(1));
    candidates.sort();
    let touches = |t: &Number| locate(corners, &(p + &(&step * t))).is_hit();
    candidates.into_iter().find(touches)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Triangle, vec2};

    #[test]
    fn on_small_whole_numbers_paper_agrees_with_the_machine() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..3_000 {
            let points = [(); 5].map(|_| (random.i32(-2..=2), random.i32(-2..=2)));
            let [a, b, c, p, q] = points.map(|(x, y)| vec2(x as f32, y as f32));
            let triangle = Triangle::new(a, b, c);
            let contact = triangle.swept_test(p, q).map(|contact| contact.t);
            let expected = (triangle.exact_test(p), contact);
            let [a, b, c, p, q] = points.map(|(x, y)| Point::new(x, y));
            let corners = [a, b, c];
            let contact = first_contact(&corners, &p, &q).map(|t| t.to_f32());
            assert_eq!((locate(&corners, &p), contact), expected, "{points:?}");
        }
    }
}
