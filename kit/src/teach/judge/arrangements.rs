//! The cases that are the same for every seed: one small case for each way in which P and the
//! corners can be arranged.
//!
//! A program decides by the signs of cross products and by comparing coordinates. A slip in one
//! comparison may show in only a few arrangements, which random cases would miss on some seeds.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::shape::{GridPoint, Shape, cross, edges, is_slanting, random_point};
use segitiga::sim::SplitMix64;

/// Each case, with the name of its group.
pub static ARRANGEMENTS: LazyLock<Vec<(&str, Shape)>> = LazyLock::new(arrangements);

fn arrangements() -> Vec<(&'static str, Shape)> {
    let mut random = SplitMix64(0);
    let is_flat = |[a, b, c]: [GridPoint; 3]| cross(a, b, c) == 0;

    // With even corners no area ends in a half, which is a difficulty that is left to `close`.
    let even = triangles(3).map(|corners| corners.map(|corner| corner.map(|at| 2 * at)));
    let proper = with_points(even.filter(|&corners| !is_flat(corners)), 6);
    let flat = with_points(triangles(4).filter(|&corners| is_flat(corners)), 4);
    let by_comparisons = sample(proper.chain(flat), comparisons, &mut random);

    let slanting = triangles(4).filter(|&corners| is_slanting(corners) && !is_flat(corners));
    let near_an_edge =
        with_points(slanting, 4).filter(|shape| shape.crosses().map(i64::abs).contains(&1));
    let by_nearness = sample(near_an_edge, nearness, &mut random);

    let grouped = by_comparisons
        .into_iter()
        .map(|shape| (group_of(shape), shape));
    let all = grouped.chain(by_nearness.into_iter().map(|shape| ("close", shape)));
    // They are moved to lie round the origin, so that the numbers are small and have both signs.
    all.map(|(name, shape)| {
        (
            name,
            shape.moved(random_point(1, &mut random).map(|at| at - 2)),
        )
    })
    .collect()
}

/// Every triangle with corners from 0 to `most` that touches both axes. Any other is one of these,
/// moved.
fn triangles(most: i64) -> impl Iterator<Item = [GridPoint; 3]> {
    let range = move || 0..=most;
    let triples = range().flat_map(|a| range().flat_map(move |b| range().map(move |c| [a, b, c])));
    let triples: Vec<[i64; 3]> = triples.filter(|triple| triple.contains(&0)).collect();
    let mut triangles = Vec::new();
    for xs in &triples {
        let corners = |ys: &[i64; 3]| [0, 1, 2].map(|corner| [xs[corner], ys[corner]]);
        triangles.extend(triples.iter().map(corners));
    }
    triangles.into_iter()
}

/// Each triangle with each whole point in and just round the square from 0 to `most`.
fn with_points(
    triangles: impl Iterator<Item = [GridPoint; 3]>,
    most: i64,
) -> impl Iterator<Item = Shape> {
    let range = move || -1..=most + 1;
    triangles.flat_map(move |corners| {
        range().flat_map(move |x| range().map(move |y| Shape::new(corners, [x, y])))
    })
}

/// Picks one shape of each kind, all with the same chance.
fn sample(
    shapes: impl Iterator<Item = Shape>,
    kind: fn(Shape) -> i64,
    random: &mut SplitMix64,
) -> Vec<Shape> {
    let mut picked = BTreeMap::new();
    for shape in shapes {
        let (count, choice) = picked.entry(kind(shape)).or_insert((0, shape));
        *count += 1;
        if random.below(*count) == 0 {
            *choice = shape;
        }
    }
    picked.into_values().map(|(_, shape)| shape).collect()
}

/// The results of all the comparisons that a program is likely to make, as the digits of a number.
fn comparisons(shape: Shape) -> i64 {
    let is_in_box = shape.is_in_bounding_box();
    let mut kind = 0;
    let mut add = |difference: i64| kind = 3 * kind + 1 + difference.signum();
    add(shape.turn().abs());
    for (from, to) in edges(shape.corners) {
        add(cross(from, to, shape.p));
        for axis in [0, 1] {
            add(shape.p[axis] - from[axis]);
            // Outside the box it matters only whether the edge is upright or level.
            let step = to[axis] - from[axis];
            add(if is_in_box { step } else { step.abs() });
        }
    }
    kind
}

/// Like [`comparisons`], for a program that takes a cross product of 1 or −1 for 0.
fn nearness(shape: Shape) -> i64 {
    let [ab, bc, ca] = shape.crosses();
    let digits = [ab, bc, ca, ab + bc + ca, shape.is_in_bounding_box().into()];
    let add = |kind, digit: i64| 5 * kind + 2 + digit.clamp(-2, 2);
    digits.into_iter().fold(0, add)
}

/// The group of the last difficulty that the shape has.
fn group_of(shape: Shape) -> &'static str {
    let is_on_a_line = shape.signs().contains(&0);
    if shape.turn() == 0 {
        "flat"
    } else if !is_slanting(shape.corners) {
        "upright"
    } else if is_on_a_line && shape.has_both_signs() {
        "beyond"
    } else if !is_on_a_line && !shape.is_clear() {
        "close"
    } else if is_on_a_line || shape.is_level_with_a_corner() {
        "edges"
    } else if shape.turn() < 0 {
        "order"
    } else {
        "regions"
    }
}
