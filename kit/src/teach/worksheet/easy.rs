//! The easy level: right triangles with sides as 3, 4 and 5, in which every length and height is a
//! short decimal. As in `problems.rs`, the rules and their order never change.

use super::problems::{Problem, REACH, answers, shuffle};
use segitiga::math::Location;
use segitiga::sim::SplitMix64;

/// A square of the figure's grid is so many units wide.
pub const SQUARE: i32 = 2;
const LIMIT: i32 = REACH * SQUARE;

/// A list of problems for each version, or `None` if there are not enough. No problem appears
/// twice, even with its corners named another way.
pub fn versions(seed: u64, versions: usize, problems: usize) -> Option<Vec<Vec<Problem>>> {
    let mut random = SplitMix64(seed);
    let [mut inside, mut boundary, mut outside] = [&[-2, -1][..], &[0], &[1, 2]].map(every_problem);
    let mut all = Vec::new();
    for _ in 0..versions {
        let mut version = Vec::new();
        for answer in answers(problems, &mut random) {
            let unused = match answer {
                Location::Inside => &mut inside,
                Location::Boundary => &mut boundary,
                Location::Outside => &mut outside,
            };
            if unused.is_empty() {
                return None;
            }
            let mut problem = unused.swap_remove(random.below(unused.len()));
            shuffle(&mut problem.points[..3], &mut random);
            version.push(problem);
        }
        all.push(version);
    }
    Some(all)
}

/// Every problem whose P is beyond the long side by one of these numbers of fifths.
fn every_problem(fifths: &[i32]) -> Vec<Problem> {
    let mut all = Vec::new();
    for size in 2..=4 {
        let (width, height) = (4 * size, 3 * size);
        for x in 1..width {
            for y in 1..height {
                // The patch that hides P must not hide a corner.
                let is_clear = |dx: i32, dy: i32| dx * dx + dy * dy > 2 * SQUARE * SQUARE;
                let is_clear = is_clear(x - width, y) && is_clear(x, y - height);
                if is_clear && fifths.contains(&(3 * x + 4 * y - 12 * size)) {
                    add_in_every_place([[0, 0], [width, 0], [0, height], [x, y]], &mut all);
                }
            }
        }
    }
    all
}

/// Moved to wherever it fits, and turned or mirrored in all eight ways.
fn add_in_every_place(points: [[i32; 2]; 4], all: &mut Vec<Problem>) {
    let [_, [width, _], [_, height], _] = points;
    for left in -LIMIT..=LIMIT - width {
        for bottom in -LIMIT..=LIMIT - height {
            let moved = points.map(|[x, y]| [left + x, bottom + y]);
            for [across, up] in [[1, 1], [-1, 1], [1, -1], [-1, -1]] {
                let points = moved.map(|[x, y]| [across * x, up * y]);
                all.push(Problem { points });
                let points = points.map(|[x, y]| [y, x]);
                all.push(Problem { points });
            }
        }
    }
}
