//! Makes a problem from a seed.
//!
//! A seed is stored data: its problems must be the same in every release, and
//! `tests/data/practice-v1.txt` holds them to that. They depend on the levels' slips too.

use super::marking::Answer;
use super::{Level, Problem};
use crate::paper::Point;
use segitiga::math::Location::{self, Boundary, Inside, Outside};
use segitiga::sim::SplitMix64;

type Whole = [i32; 2];

#[derive(Clone, Copy, PartialEq)]
enum Grade {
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
    let grade = [Grade::Easy, Grade::Middle, Grade::Hard][number.min(2) as usize];
    let kind = random.below(6);
    let (least, most) = match (grade, level.name) {
        (Grade::Easy, "shot") => (0, 10),
        (Grade::Easy, _) => (0, 7),
        (Grade::Middle, _) => (-5, 6),
        // Their fractions are work enough.
        (Grade::Hard, "projection" | "areas") => (-3, 5),
        (Grade::Hard, _) => (-7, 8),
    };
    // Most tries are of no use, and whole numbers find that out quickly.
    loop {
        let mut between =
            |least: i32, most: i32| least + random.below((most - least + 1) as usize) as i32;
        let [a, b, c, p] = [(); 4].map(|()| [between(least, most), between(least, most)]);
        let velocity = [between(-5, 5), between(-3, 3)];
        let suits = match level.name {
            "vector" => suits_vector(minus(b, a), grade),
            "projection" => suits_projection(minus(b, a), minus(p, a), grade),
            "areas" => suits_areas([a, b, c], p, grade, kind),
            "sides" => suits_sides([a, b, c], p, grade, kind),
            _ => suits_shot([a, b, c], p, velocity, grade, kind),
        };
        if suits {
            let points = [a, b, c, p, velocity].map(|[x, y]| Point::new(x, y));
            let problem = Problem::new(level, points);
            if is_fair(level, &problem) {
                return problem;
            }
        }
    }
}

/// Whether no slip gives a right answer, even rounded. A part that is 0 cannot help that.
fn is_fair(level: &Level, problem: &Problem) -> bool {
    let size = |answer: &Answer| match answer {
        Answer::Number(root) => Some(root.to_f32()),
        Answer::Place(_) | Answer::Never => None,
    };
    (level.parts)(problem, &[]).iter().all(|part| {
        let Some(right) = size(&part.right).filter(|&right| right != 0.0) else {
            return true;
        };
        let mut slips = part.slips.iter().filter_map(|(slip, _)| size(slip));
        slips.all(|slip| (slip - right).abs() > 0.02)
    })
}

fn suits_vector(ab @ [x, y]: Whole, grade: Grade) -> bool {
    let is_whole = dot(ab, ab).isqrt().pow(2) == dot(ab, ab);
    match grade {
        Grade::Easy => is_whole && x > 0 && y > 0,
        Grade::Middle => is_whole && x * y != 0 && x.min(y) < 0,
        Grade::Hard => !is_whole && dot(ab, ab) > 10,
    }
}

fn suits_projection(ab: Whole, ap: Whole, grade: Grade) -> bool {
    let (along, square) = (dot(ap, ab), dot(ab, ab));
    let is_clear = square >= 16 && cross(ab, ap).pow(2) >= 4 * square && along != 0;
    let is_near = (-square / 2..=square * 3 / 2).contains(&along);
    let is_whole = ab
        .iter()
        .all(|part| *part > 0 && part * along % square.max(1) == 0);
    is_clear
        && is_near
        && match grade {
            Grade::Easy => is_whole && (1..square).contains(&along),
            Grade::Middle => has_short_scale(ab, ap) && ab[0] * ab[1] != 0,
            Grade::Hard => !has_short_scale(ab, ap),
        }
}

fn suits_areas(corners @ [a, b, c]: [Whole; 3], p: Whole, grade: Grade, kind: usize) -> bool {
    let has_short_scales = || {
        let triangles = [[b, c, a], [a, b, p], [b, c, p], [c, a, p]];
        triangles
            .iter()
            .all(|&[from, to, apex]| has_short_scale(minus(to, from), minus(apex, from)))
    };
    is_close_call(corners, p)
        && place(corners, p) == [Inside, Boundary, Outside][kind % 3]
        && (grade != Grade::Easy || (a[1] == b[1] && a[0] < b[0] && c[1] > a[1]))
        && (grade == Grade::Hard || has_short_scales())
}

fn suits_sides(corners: [Whole; 3], p: Whole, grade: Grade, kind: usize) -> bool {
    let signs = sides(corners, p).map(i32::signum);
    let is_of_kind = match if grade == Grade::Easy { kind % 2 } else { kind } {
        0 => signs == [1, 1, 1],
        1 => place(corners, p) == Outside && !signs.contains(&0),
        2 | 3 => signs == [-1, -1, -1],
        4 => place(corners, p) == Boundary,
        _ => return is_roomy(corners) && place(corners, p) == Outside && signs.contains(&0),
    };
    is_of_kind && is_close_call(corners, p)
}

fn suits_shot(corners: [Whole; 3], p: Whole, velocity: Whole, grade: Grade, kind: usize) -> bool {
    let is_level = velocity[1] == 0 && velocity[0].abs() >= 2;
    let suits_grade = match grade {
        Grade::Easy => is_level && velocity[0] > 0 && corners[0][1] == corners[1][1],
        Grade::Middle => is_level,
        Grade::Hard => velocity[0] * velocity[1] != 0 && dot(velocity, velocity) >= 5,
    };
    if !suits_grade || !is_roomy(corners) {
        return false;
    }
    let is_ahead = corners
        .iter()
        .all(|&corner| dot(minus(corner, p), velocity) > 0);
    let beside = corners.map(|corner| cross(velocity, minus(corner, p)).signum());
    let crosses = beside.contains(&1) && beside.contains(&-1);
    let at = |tick: i32| [p[0] + tick * velocity[0], p[1] + tick * velocity[1]];
    let hit = (0..20).find(|&tick| place(corners, at(tick)) != Outside);
    // A third of the later bullets step over the triangle.
    let tunnels = grade != Grade::Easy && kind < 2;
    is_ahead && crosses && hit.map_or(tunnels, |tick| !tunnels && tick >= 2)
}

/// Neither small nor thin.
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
