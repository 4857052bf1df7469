//! The exact test, tuned for many points. `exact.rs` is the version to read.
//!
//! It has a shortcut of its own, with one error bound for all the points. With the swarm's, from
//! `sim/swarm/estimate.rs`, it would take 2 times as long.

use fearless_simd::{Level, dispatch};

use super::{Location, Triangle, Vec2, lesser, orientation};

/// Few enough points that looking through them again for a doubtful one is cheap.
const CHUNK: usize = 512;

impl Triangle {
    /// [`exact_test`](Self::exact_test) for each of `points`, with the same answers, using the
    /// widest vector instructions that the processor has.
    ///
    /// The answers replace the contents of `locations`. Pass the same vector again and nothing
    /// is allocated.
    ///
    /// ```
    /// # use segitiga::math::{Location::*, Triangle, vec2};
    /// let triangle = Triangle::new(vec2(0.0, 0.0), vec2(6.0, 0.0), vec2(0.0, 6.0));
    /// let mut locations = Vec::new();
    /// triangle.exact_test_batch(&[vec2(1.0, 1.0), vec2(3.0, 3.0), vec2(6.0, 6.0)], &mut locations);
    /// assert_eq!(locations, [Inside, Boundary, Outside]);
    /// ```
    pub fn exact_test_batch(self, points: &[Vec2], locations: &mut Vec<Location>) {
        locations.resize(points.len(), Location::Outside);
        self.locate_with(Level::new(), points, locations);
    }

    fn locate_with(self, instructions: Level, points: &[Vec2], locations: &mut [Location]) {
        let filter = Filter::new(self);
        for (points, locations) in points.chunks(CHUNK).zip(locations.chunks_mut(CHUNK)) {
            let is_settled = filter
                .is_some_and(|filter| dispatch!(instructions, _ => filter.run(points, locations)));
            if is_settled {
                continue;
            }
            for (&point, location) in points.iter().zip(locations) {
                if filter.is_none() || *location == Location::Boundary {
                    *location = self.exact_test(point);
                }
            }
        }
    }
}

/// The three edge tests in plain `f32`, which settle every point that is not within rounding of
/// an edge. Their values add up to twice the area, so the third comes from the other two.
#[derive(Clone, Copy)]
struct Filter {
    a: Vec2,
    /// The normals of AB and CA, pointing into the triangle.
    normals: [Vec2; 2],
    twice_area: f32,
    /// More than rounding can add to any of the three values.
    error_bound: f32,
}

impl Filter {
    /// `None` if the numbers could overflow.
    fn new(triangle: Triangle) -> Option<Self> {
        let Triangle { a, b, c } = triangle;
        let signed_area = orientation(a, b, c);
        let normals = [b - a, a - c].map(|edge| edge.perp() * signed_area.signum() as f32);
        // In the triangle's box, rounding moves a value by under 25 * 2⁻²⁴ of the box's area. This
        // allows 64, and covers underflow. Beyond the box the error grows, but the values grow
        // faster unless the triangle is so thin that no point at all is called inside.
        let size = triangle.bounds().size();
        let error_bound = (size.x * size.y * 8.0) * (4.0 * f32::EPSILON) + f32::MIN_POSITIVE;
        let filter = Self {
            a,
            normals,
            twice_area: signed_area.abs() as f32,
            error_bound,
        };
        (triangle.is_finite() && error_bound.is_finite()).then_some(filter)
    }

    /// Marks doubtful points as `Boundary`, and says whether there were none.
    #[inline(always)]
    fn run(self, points: &[Vec2], locations: &mut [Location]) -> bool {
        for (&p, location) in points.iter().zip(&mut *locations) {
            let first = (p - self.a).dot(self.normals[0]);
            let second = (p - self.a).dot(self.normals[1]);
            // A NaN in either makes the third NaN, which `lesser` hands on, and it ends as outside.
            let least = lesser(lesser(first, second), self.twice_area - first - second);
            *location =
                match u8::from(least >= -self.error_bound) + u8::from(least > self.error_bound) {
                    0 => Location::Outside,
                    1 => Location::Boundary,
                    _ => Location::Inside,
                };
        }
        // Of the three answers, only `Boundary` has its lowest bit set.
        let all_bits = locations
            .iter()
            .fold(0, |bits, &location| bits | location as u8);
        all_bits & Location::Boundary as u8 == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vec2;

    #[test]
    fn every_instruction_set_agrees_with_the_plain_test() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..400 {
            let scale = 2_f32.powi(round % 270 - 145);
            let mut point = || vec2(random.f32() - 0.5, random.f32() - 0.5) * scale * 16.0;
            let (a, b) = (point(), point());
            let triangle = Triangle::new(a, b, a.lerp(b, 0.4) + point() * 0.1_f32.powi(round % 9));
            let mut points: Vec<Vec2> = (0..300).map(|_| point()).collect();
            points.extend((0..=300).map(|step| triangle.a.lerp(triangle.b, step as f32 / 300.0)));
            // Far along a sliver's line is where a filter with no box test would go wrong.
            points.extend((0..300).map(|step| triangle.a.lerp(triangle.b, 1.07_f32.powi(step))));
            points.extend([
                vec2(f32::NAN, 0.0),
                vec2(f32::INFINITY, 0.0),
                vec2(f32::MAX, f32::MIN),
            ]);
            let expected: Vec<Location> = points.iter().map(|&p| triangle.exact_test(p)).collect();
            for instructions in crate::math::instruction_sets() {
                let mut found = vec![Location::Inside; points.len()];
                triangle.locate_with(instructions, &points, &mut found);
                assert!(found == expected, "{instructions:?} {triangle:?}");
            }
        }
    }
}
