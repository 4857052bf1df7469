//! The exact test, tuned for many points. `exact.rs` is the version to read.

use pulp::Arch;

use super::{Location, Triangle, Vec2, orientation};

/// Few enough points that looking through them again for a doubtful one is cheap.
const CHUNK: usize = 256;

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
        self.locate_with(Arch::new(), points, locations);
    }

    fn locate_with(self, instructions: Arch, points: &[Vec2], locations: &mut [Location]) {
        if !self.is_finite() {
            return locations.fill(Location::Outside);
        }
        let filter = Filter::new(self);
        for (points, locations) in points.chunks(CHUNK).zip(locations.chunks_mut(CHUNK)) {
            let any_doubt = instructions.dispatch(
                #[inline(always)]
                || filter.run(points, locations),
            );
            if any_doubt {
                for (&point, location) in points.iter().zip(locations) {
                    if *location == Location::Boundary {
                        *location = self.exact_test(point);
                    }
                }
            }
        }
    }
}

/// The edge tests in plain `f32`, which settle every point that is not within rounding of an edge.
#[derive(Clone, Copy)]
struct Filter {
    min: Vec2,
    max: Vec2,
    /// Each edge's start and inward normal.
    edges: [(Vec2, Vec2); 3],
    /// More than rounding can add to any edge's value, for a point in the box.
    doubt: f32,
}

impl Filter {
    fn new(triangle: Triangle) -> Self {
        let (min, max) = triangle.bounds();
        let inward = orientation(triangle.a, triangle.b, triangle.c).signum() as f32;
        let edges = triangle.edges().map(|(from, to)| (from, (to - from).perp() * inward));
        // Each of the two products is at most the box's area, and passes through four roundings
        // of 2⁻²⁴. This allows twice that, and covers underflow. If anything can overflow, the
        // bound is infinite or NaN and no comparison with it settles a point.
        let size = max - min;
        let doubt = (size.x * size.y * 4.0) * (2.0 * f32::EPSILON) + f32::MIN_POSITIVE;
        Self { min, max, edges, doubt }
    }

    /// Marks doubtful points as `Boundary`, and says whether there were any.
    #[inline(always)]
    fn run(self, points: &[Vec2], locations: &mut [Location]) -> bool {
        let lesser = |x: f32, y: f32| if x < y { x } else { y };
        let mut doubts = 0;
        for (&p, location) in points.iter().zip(locations) {
            let depth = |edge: usize| (p - self.edges[edge].0).dot(self.edges[edge].1);
            let least = lesser(lesser(depth(0), depth(1)), depth(2));
            let in_box = self.min.at_most(p) & p.at_most(self.max);
            let (inside, outside) = (least > self.doubt, !in_box | (least < -self.doubt));
            doubts |= u32::from(!inside & !outside);
            *location = match (outside, inside) {
                (true, _) => Location::Outside,
                (_, true) => Location::Inside,
                _ => Location::Boundary,
            };
        }
        doubts != 0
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
            let triangle = Triangle::new(point(), point(), point());
            let mut points: Vec<Vec2> = (0..300).map(|_| point()).collect();
            points.extend((0..=300).map(|step| triangle.a.lerp(triangle.b, step as f32 / 300.0)));
            points.push(vec2(f32::NAN, 0.0));
            let expected: Vec<Location> = points.iter().map(|&p| triangle.exact_test(p)).collect();
            for instructions in crate::math::instruction_sets() {
                let mut found = vec![Location::Inside; points.len()];
                triangle.locate_with(instructions, &points, &mut found);
                assert!(found == expected, "{instructions:?} {triangle:?}");
            }
        }
    }
}
