//! Makes a problem from a seed.
//!
//! A seed is stored data: its problems must be the same in every release, and
//! `tests/data/practice-v1.txt` holds them to that. So this module uses none of the levels' code.

mod fair;

use super::{Level, Problem};
use crate::paper::Point;
use segitiga::math::Location::{self, Boundary, Inside, Outside};
use segitiga::sim::SplitMix64;

/// A point or a vector with whole coordinates.
type Whole = [i32; 2];

#[derive(Clone, Copy, PartialEq)]
enum Difficulty {
    /// Small numbers, none of them negative.
    Easy,
    /// With negative numbers, but every answer is a short decimal.
    Middle,
    /// With fractions and roots, as on a worksheet.
    Hard,
}

/// The problem of this `number`, counted from 0. The first two are easier than the rest.
pub fn made_up(level: &Level, seed: u64, number: u32) -> Problem {
    let mixed = SplitMix64(seed).next_u64() ^ (u64::from(number) << 8 | level.index() as u64);
    let mut random = SplitMix64(SplitMix64(mixed).next_u64());
    let difficulty =
        [Difficulty::Easy, Difficulty::Middle, Difficulty::Hard][number.min(2) as usize];
    // It picks where P is, or whether the bullet tunnels.
    let kind = random.below(6);
    let (least, most) = match (difficulty, level.name) {
        (Difficulty::Easy, "shot") => (0, 10),
        (Difficulty::Easy, _) => (0, 7),
        (Difficulty::Middle, _) => (-5, 6),
        // These levels have long fractions, so their coordinates stay small.
        (Difficulty::Hard, "projection" | "areas") => (-3, 5),
        (Difficulty::Hard, _) => (-7, 8),
    };
    // Most random figures are rejected, so the checks use fast integer arithmetic.
    loop {
        let mut between =
            |least: i32, most: i32| least + random.below((most - least + 1) as usize) as i32;
        let [a, b, c, p] = [(); 4].map(|()| [between(least, most), between(least, most)]);
        let velocity = [between(-5, 5), between(-3, 3)];
        let corners = [a, b, c];
        let suits = match level.name {
            "vector" => suits_vector(minus(b, a), difficulty) && fair::vector(a, b),
            "projection" => {
                suits_projection(minus(b, a), minus(p, a), difficulty) && fair::projection(a, b, p)
            }
            "areas" => suits_areas(corners, p, difficulty, kind) && fair::areas(corners, p),
            "sides" => suits_sides(corners, p, difficulty, kind) && fair::sides(corners, p),
            _ => {
                suits_shot(corners, p, velocity, difficulty, kind)
                    && fair::shot(corners, p, velocity)
            }
        };
        if suits {
            let points = [a, b, c, p, velocity].map(|[x, y]| Point::new(x, y));
            return Problem::new(level, points);
        }
    }
}

fn suits_vector(ab @ [x, y]: Whole, difficulty: Difficulty) -> bool {
    let is_whole = dot(ab, ab).isqrt().pow(2) == dot(ab, ab);
    match difficulty {
        Difficulty::Easy => is_whole && x > 0 && y > 0,
        Difficulty::Middle => is_whole && x * y != 0 && x.min(y) < 0,
        Difficulty::Hard => !is_whole && dot(ab, ab) > 10,
    }
}

fn suits_projection(ab: Whole, ap: Whole, difficulty: Difficulty) -> bool {
    let (along, square) = (dot(ap, ab), dot(ab, ab));
    let is_clear = square >= 16 && cross(ab, ap).pow(2) >= 4 * square && along != 0;
    let is_near = (-square / 2..=square * 3 / 2).contains(&along);
    let is_whole = ab
        .iter()
        .all(|part| *part > 0 && part * along % square.max(1) == 0);
    is_clear
        && is_near
        && match difficulty {
            Difficulty::Easy => is_whole && (1..square).contains(&along),
            Difficulty::Middle => has_short_scale(ab, ap) && ab[0] * ab[1] != 0,
            Difficulty::Hard => !has_short_scale(ab, ap),
        }
}

fn suits_areas(
    corners @ [a, b, c]: [Whole; 3],
    p: Whole,
    difficulty: Difficulty,
    kind: usize,
) -> bool {
    let has_short_scales = || {
        let triangles = [[b, c, a], [a, b, p], [b, c, p], [c, a, p]];
        triangles
            .iter()
            .all(|&[from, to, apex]| has_short_scale(minus(to, from), minus(apex, from)))
    };
    is_close_call(corners, p)
        && place(corners, p) == [Inside, Boundary, Outside][kind % 3]
        && (difficulty != Difficulty::Easy || (a[1] == b[1] && a[0] < b[0] && c[1] > a[1]))
        && (difficulty == Difficulty::Hard || has_short_scales())
}

fn suits_sides(corners: [Whole; 3], p: Whole, difficulty: Difficulty, kind: usize) -> bool {
    let signs = sides(corners, p).map(i32::signum);
    let is_of_kind = match if difficulty == Difficulty::Easy {
        kind % 2
    } else {
        kind
    } {
        0 => signs == [1, 1, 1],
        1 => place(corners, p) == Outside && !signs.contains(&0),
        2 | 3 => signs == [-1, -1, -1],
        4 => place(corners, p) == Boundary,
        _ => return is_roomy(corners) && place(corners, p) == Outside && signs.contains(&0),
    };
    is_of_kind && is_close_call(corners, p)
}

fn suits_shot(
    corners: [Whole; 3],
    p: Whole,
    velocity: Whole,
    difficulty: Difficulty,
    kind: usize,
) -> bool {
    let is_level = velocity[1] == 0 && velocity[0].abs() >= 2;
    let suits_difficulty = match difficulty {
        Difficulty::Easy => is_level && velocity[0] > 0 && corners[0][1] == corners[1][1],
        Difficulty::Middle => is_level,
        Difficulty::Hard => velocity[0] * velocity[1] != 0 && dot(velocity, velocity) >= 5,
    };
    if !suits_difficulty || !is_roomy(corners) {
        return false;
    }
    let is_ahead = corners
        .iter()
        .all(|&corner| dot(minus(corner, p), velocity) > 0);
    let beside = corners.map(|corner| cross(velocity, minus(corner, p)).signum());
    let crosses = beside.contains(&1) && beside.contains(&-1);
    let hit = hit_tick(corners, p, velocity);
    // A third of the later bullets step over the triangle.
    let tunnels = difficulty != Difficulty::Easy && kind < 2;
    is_ahead && crosses && hit.map_or(tunnels, |tick| !tunnels && tick >= 2)
}

fn hit_tick(corners: [Whole; 3], p: Whole, velocity: Whole) -> Option<i32> {
    let at = |tick: i32| [p[0] + tick * velocity[0], p[1] + tick * velocity[1]];
    (0..20).find(|&tick| place(corners, at(tick)) != Outside)
}

/// Whether the triangle is neither small nor thin.
fn is_roomy([a, b, c]: [Whole; 3]) -> bool {
    let longest = [minus(b, a), minus(c, b), minus(a, c)]
        .map(|side| dot(side, side))
        .into_iter()
        .max();
    let twice_area = cross(minus(b, a), minus(c, a)).abs();
    twice_area >= 16 && Some(3 * twice_area) >= longest
}

/// Whether P is within the triangle's box, so that its coordinates alone do not place it.
fn is_close_call(corners: [Whole; 3], p: Whole) -> bool {
    let is_within = |axis: usize| {
        corners.iter().any(|corner| corner[axis] <= p[axis])
            && corners.iter().any(|corner| corner[axis] >= p[axis])
    };
    is_roomy(corners) && !corners.contains(&p) && is_within(0) && is_within(1)
}

/// Whether the scale of the projection has two decimals at most.
fn has_short_scale(base: Whole, side: Whole) -> bool {
    100 * dot(side, base) % dot(base, base).max(1) == 0
}

fn place(corners: [Whole; 3], p: Whole) -> Location {
    let signs = sides(corners, p).map(i32::signum);
    match (
        signs.contains(&1) && signs.contains(&-1),
        signs.contains(&0),
    ) {
        (true, _) => Outside,
        (false, true) => Boundary,
        (false, false) => Inside,
    }
}

fn sides([a, b, c]: [Whole; 3], p: Whole) -> [i32; 3] {
    [(a, b), (b, c), (c, a)].map(|(from, to)| cross(minus(to, from), minus(p, from)))
}

fn minus([x, y]: Whole, [u, v]: Whole) -> Whole {
    [x - u, y - v]
}

fn dot([x, y]: Whole, [u, v]: Whole) -> i32 {
    x * u + y * v
}

fn cross([x, y]: Whole, [u, v]: Whole) -> i32 {
    x * v - y * u
}
