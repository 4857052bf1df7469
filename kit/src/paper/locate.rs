//! The exact test and the swept test, on paper.

use super::{Number, Point};
use segitiga::math::Location;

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

/// The fractions of the way from P to Q at which the step first and last touches the triangle.
pub fn way_through(corners: &[Point; 3], p: &Point, q: &Point) -> Option<[Number; 2]> {
    let (mut enters, mut leaves) = (Number::from(0), Number::from(1));
    // Each margin changes steadily along the step, so it passes 0 once at most.
    for (at_p, at_q) in margins(corners, p).zip(margins(corners, q)) {
        let passes_zero = || at_p.divided_by(&(&at_p - &at_q));
        match (at_p.is_negative(), at_q.is_negative()) {
            (true, true) => return None,
            (true, false) => enters = enters.max(passes_zero()?),
            (false, true) => leaves = leaves.min(passes_zero()?),
            (false, false) => {}
        }
    }
    (enters <= leaves).then_some([enters, leaves])
}

/// Numbers of which none is negative when P is in the triangle: one for each edge, and one for each
/// side of the box round it. A flat triangle needs the box, as its edges only say "on the line".
fn margins(corners: &[Point; 3], p: &Point) -> impl Iterator<Item = Number> {
    let sides = sides(corners, p);
    let is_clockwise = (&(&sides[0] + &sides[1]) + &sides[2]).is_negative();
    let edges = sides.map(|side| if is_clockwise { -&side } else { side });
    let [a, b, c] = corners;
    let between =
        |at: &Number, [a, b, c]: [&Number; 3]| [at - a.min(b).min(c), a.max(b).max(c) - at];
    let (across, up) = (
        between(&p.x, [&a.x, &b.x, &c.x]),
        between(&p.y, [&a.y, &b.y, &c.y]),
    );
    edges.into_iter().chain(across).chain(up)
}

#[cfg(test)]
mod tests {
    use super::*;
    use segitiga::math::{Triangle, vec2};

    #[test]
    fn on_small_whole_numbers_paper_agrees_with_the_machine() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..3_000 {
            let points = [(); 5].map(|_| (random.i32(-2..=2), random.i32(-2..=2)));
            let [a, b, c, p, q] = points.map(|(x, y)| vec2(x as f32, y as f32));
            let triangle = Triangle::new(a, b, c);
            let contact = |from, to| triangle.swept_test(from, to).map(|contact| contact.t);
            let expected = (triangle.exact_test(p), contact(p, q).zip(contact(q, p)));
            let [a, b, c, p, q] = points.map(|(x, y)| Point::new(x, y));
            let corners = [a, b, c];
            // Where it leaves is where the same step, taken backward, enters.
            let way = way_through(&corners, &p, &q)
                .map(|[enters, leaves]| (enters.to_f32(), (&Number::from(1) - &leaves).to_f32()));
            assert_eq!((locate(&corners, &p), way), expected, "{points:?}");
        }
    }
}
