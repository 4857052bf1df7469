//! Makes up the problems. A seed must give the same ones in every release, so this file uses only
//! whole numbers and our own random generator, and its rules and their order never change.

use std::collections::BTreeSet;

use crate::paper::{Paper, Point};
use segitiga::math::Location;
use segitiga::sim::SplitMix64;

/// Every coordinate is from `-REACH` to `REACH`.
pub const REACH: i32 = 5;

type Spot = [i32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    /// A, B, C and P.
    pub points: [Spot; 4],
}

impl Problem {
    pub fn paper(self) -> Paper {
        let [a, b, c, p] = self.points.map(|[x, y]| Point::new(x, y));
        Paper {
            corners: [a, b, c],
            p,
            q: None,
        }
    }
}

/// A list of problems for each version. No problem appears twice.
pub fn versions(seed: u64, versions: usize, problems: usize) -> Vec<Vec<Problem>> {
    let mut random = SplitMix64(seed);
    let mut used = BTreeSet::new();
    let mut all = Vec::new();
    for _ in 0..versions {
        let mut version = Vec::new();
        for answer in answers(problems, &mut random) {
            loop {
                if let Some(problem) = attempt(answer, &mut random)
                    && used.insert(problem)
                {
                    version.push(problem);
                    break;
                }
            }
        }
        all.push(version);
    }
    all
}

/// Two thirds are shared evenly among the three answers. The rest are free, so counting won't help.
pub fn answers(count: usize, random: &mut SplitMix64) -> Vec<Location> {
    const ALL: [Location; 3] = [Location::Inside, Location::Boundary, Location::Outside];
    let shared = (count * 2 / 3).max(3);
    let first = random.below(3);
    let mut answers = Vec::new();
    for index in 0..count {
        let choice = if index < shared {
            first + index
        } else {
            random.below(3)
        };
        answers.push(ALL[choice % 3]);
    }
    shuffle(&mut answers, random);
    answers
}

/// The shuffle of Fisher and Yates.
pub fn shuffle<T>(items: &mut [T], random: &mut SplitMix64) {
    for index in 1..items.len() {
        items.swap(index, random.below(index + 1));
    }
}

/// Draws a triangle, and then a point with this answer if the triangle has a good one.
fn attempt(answer: Location, random: &mut SplitMix64) -> Option<Problem> {
    let mut coordinate = || random.below(2 * REACH as usize + 1) as i32 - REACH;
    let [a, b, c] = [(); 3].map(|()| [coordinate(), coordinate()]);
    let edges = [(a, b), (b, c), (c, a)];

    // Each height, which is `twice_area / |edge|`, must be more than 3.
    let twice_area = cross(a, b, c);
    let is_thin = |&(from, to): &(Spot, Spot)| twice_area.pow(2) <= 9 * dot(from, to, to);
    if edges.iter().any(is_thin) {
        return None;
    }

    let mut choices = Vec::new();
    for y in -REACH..=REACH {
        for x in -REACH..=REACH {
            let p = [x, y];
            let sides = edges.map(|(from, to)| cross(from, to, p) * twice_area.signum());
            let location = match sides.into_iter().min()? {
                ..0 => Location::Outside,
                0 => Location::Boundary,
                1.. => Location::Inside,
            };
            let is_clear_of_corners = [a, b, c].iter().all(|&corner| dot(p, corner, corner) > 2);
            let is_close = edges.iter().any(|&(from, to)| is_close_call(from, to, p));
            if location == answer && is_clear_of_corners && is_close {
                choices.push(p);
            }
        }
    }
    if choices.is_empty() {
        return None;
    }
    let p = choices[random.below(choices.len())];
    Some(Problem {
        points: [a, b, c, p],
    })
}

/// Whether P is within a quarter of a unit of a slanting edge, too near to judge by eye.
fn is_close_call(from: Spot, to: Spot, p: Spot) -> bool {
    let is_slanting = from[0] != to[0] && from[1] != to[1];
    let is_alongside = dot(from, to, p) > 0 && dot(to, from, p) > 0;
    is_slanting && is_alongside && 16 * cross(from, to, p).pow(2) <= dot(from, to, to)
}

/// Of the vectors from the first point to the other two.
fn cross([x, y]: Spot, first: Spot, second: Spot) -> i32 {
    (first[0] - x) * (second[1] - y) - (first[1] - y) * (second[0] - x)
}

/// Of the vectors from the first point to the other two.
fn dot([x, y]: Spot, first: Spot, second: Spot) -> i32 {
    (first[0] - x) * (second[0] - x) + (first[1] - y) * (second[1] - y)
}
