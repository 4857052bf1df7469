//! The groups of cases, and the cases of each that depend on the seed. Each group adds one
//! difficulty to those above it.

use super::shape::{
    GridPoint, Shape, cross, is_slanting, one_of_each, random_point, random_triangle, sliver,
    straight_edges,
};
use crate::words::{Phrase, phrase};
use segitiga::sim::SplitMix64;

pub struct Group {
    /// The name in `--json` and `--cases`. Scripts read it, so it never changes.
    pub name: &'static str,
    pub title: Phrase,
    /// Whether `--basic` has the group. Its numbers are then whole, and within ±1,000.
    pub is_basic: bool,
    /// The lesson that shows its cases best.
    pub lesson: &'static str,
    /// Makes the cases of one triangle. It is given the triangle's number, from 0.
    pub make: fn(usize, &mut SplitMix64) -> Vec<Shape>,
    pub triangles: usize,
}

/// Some small cases are repeated at these sizes. Only rounding can make their answers come and go.
pub const SCALES: [i64; 3] = [3, 7, 11];

pub static GROUPS: [Group; 8] = [
    Group {
        name: "regions",
        title: phrase("Well inside and outside"),
        is_basic: true,
        lesson: "area",
        make: regions,
        triangles: 16,
    },
    Group {
        name: "order",
        title: phrase("The corners in every order"),
        is_basic: true,
        lesson: "sides",
        make: order,
        triangles: 4,
    },
    Group {
        name: "edges",
        title: phrase("On edges and corners, and level with corners"),
        is_basic: true,
        lesson: "sides",
        make: edges,
        triangles: 8,
    },
    Group {
        name: "beyond",
        title: phrase("On an edge's line, beyond its end"),
        is_basic: true,
        lesson: "sides",
        make: beyond,
        triangles: 16,
    },
    Group {
        name: "upright",
        title: phrase("Upright and level edges"),
        is_basic: true,
        lesson: "sides",
        make: upright,
        triangles: 9,
    },
    Group {
        name: "close",
        title: phrase("Half areas, and near misses"),
        is_basic: true,
        lesson: "area",
        make: close,
        triangles: 24,
    },
    Group {
        name: "flat",
        title: phrase("Corners on one line, or the same"),
        is_basic: false,
        lesson: "sides",
        make: flat,
        triangles: 24,
    },
    Group {
        name: "extremes",
        title: phrase("Tiny, huge, thin, and a hair from an edge"),
        is_basic: false,
        lesson: "sides",
        make: extremes,
        triangles: 17,
    },
];

/// A triangle with no upright or level edge. Its corners are even, so that with any whole P no area ends in a half.
fn slanting(random: &mut SplitMix64) -> [GridPoint; 3] {
    random_triangle(2, random, is_slanting)
}

/// Enlarges the cases of every other triangle. The rest stay small enough to work by hand.
fn some_larger(number: usize, shapes: Vec<Shape>, random: &mut SplitMix64) -> Vec<Shape> {
    if number.is_multiple_of(2) {
        return shapes;
    }
    let enlarged = |shape: Shape| shape.enlarged(60, random);
    shapes.into_iter().map(enlarged).collect()
}

/// Like [`some_larger`], and repeats each small hit at the [`SCALES`].
fn in_several_sizes(number: usize, shapes: Vec<Shape>, random: &mut SplitMix64) -> Vec<Shape> {
    let mut shapes = some_larger(number, shapes, random);
    if number.is_multiple_of(2) {
        let hits = shapes.iter().filter(|shape| !shape.has_both_signs());
        let copies: Vec<Shape> = hits
            .flat_map(|hit| SCALES.map(|by| hit.scaled(by)))
            .collect();
        shapes.extend(copies);
    }
    shapes
}

/// Whether P is well away from each edge's line, and level with no corner.
fn is_plain(shape: Shape) -> bool {
    shape.is_clear() && !shape.is_level_with_a_corner()
}

/// A point in each of the seven regions that the edges' lines make. The corners go anticlockwise.
fn regions(number: usize, random: &mut SplitMix64) -> Vec<Shape> {
    let corners = random_triangle(2, random, |[a, b, c]| {
        is_slanting([a, b, c]) && cross(a, b, c) > 0
    });
    let kind = |shape: Shape| is_plain(shape).then(|| (shape.signs(), shape.is_in_bounding_box()));
    let mut shapes = one_of_each(corners, random, kind);
    // Only one of those regions is inside, so more inside points are added.
    let inside =
        |shape: Shape| (is_plain(shape) && shape.signs() == [1; 3]).then_some(shape.p[0] % 3);
    shapes.extend(one_of_each(corners, random, inside));
    in_several_sizes(number, shapes, random)
}

fn order(number: usize, random: &mut SplitMix64) -> Vec<Shape> {
    let corners @ [a, b, c] = slanting(random);
    let mut shapes = Vec::new();
    for shape in one_of_each(corners, random, |shape| {
        is_plain(shape).then(|| shape.signs())
    }) {
        let orders = [
            [a, b, c],
            [b, c, a],
            [c, a, b],
            [a, c, b],
            [c, b, a],
            [b, a, c],
        ];
        shapes.extend(orders.map(|corners| Shape::new(corners, shape.p)));
    }
    some_larger(number, shapes, random)
}

fn edges(number: usize, random: &mut SplitMix64) -> Vec<Shape> {
    let kind = |shape: Shape| {
        if shape.signs().contains(&0) {
            return (!shape.has_both_signs()).then(|| (shape.signs(), None));
        }
        let axis = (0..2).find(|&axis| shape.corner_in_line(axis).is_some())?;
        shape.is_clear().then(|| (shape.signs(), Some(axis)))
    };
    let shapes = one_of_each(slanting(random), random, kind);
    in_several_sizes(number, shapes, random)
}

fn beyond(number: usize, random: &mut SplitMix64) -> Vec<Shape> {
    let is_beyond = |shape: Shape| shape.signs().contains(&0) && shape.has_both_signs();
    let kind =
        |shape: Shape| (is_beyond(shape) && !shape.is_level_with_a_corner()).then(|| shape.signs());
    let shapes = one_of_each(slanting(random), random, kind);
    some_larger(number, shapes, random)
}

/// A point in each region, on each piece of each edge's line, and on each corner.
fn everywhere(corners: [GridPoint; 3], random: &mut SplitMix64) -> Vec<Shape> {
    one_of_each(corners, random, |shape| Some(shape.signs()))
}

fn upright(number: usize, random: &mut SplitMix64) -> Vec<Shape> {
    let wanted = [[true, false], [false, true], [true, true]][number % 3];
    let corners = random_triangle(2, random, |corners| straight_edges(corners) == wanted);
    let shapes = everywhere(corners, random);
    some_larger(number, shapes, random)
}

fn close(number: usize, random: &mut SplitMix64) -> Vec<Shape> {
    if number.is_multiple_of(2) {
        return beside_an_edge(490, random);
    }
    let corners = random_triangle(1, random, |[a, b, c]| {
        is_slanting([a, b, c]) && cross(a, b, c) % 2 != 0
    });
    let kind = |shape: Shape| {
        let crosses = shape.crosses().map(i64::abs);
        let is_wanted = !shape.has_both_signs() || crosses.contains(&1);
        is_wanted.then(|| (shape.has_both_signs(), crosses.map(|size| size % 2)))
    };
    one_of_each(corners, random, kind)
}

/// A triangle within twice `reach`, with the points whose cross product with one edge is −1, 0 and 1.
fn beside_an_edge(reach: i64, random: &mut SplitMix64) -> Vec<Shape> {
    let [u, v] = sliver(2 * reach, random);
    let [x, y] = [u[0] + v[0], u[1] + v[1]];
    let mut corners = [[0, 0], [x, y], [x / 2 - y, y / 2 + x]];
    corners.rotate_left(random.below(3));
    let turn = [
        [[1, 0], [0, 1]],
        [[0, 1], [1, 0]],
        [[-1, 0], [0, 1]],
        [[0, -1], [1, 0]],
    ][random.below(4)];
    // That edge has no whole point on it but its ends, so the 0 is at a corner.
    let shapes = [u, v, [x, y]].map(|p| Shape::new(corners, p));
    let centred = shapes.map(|shape| shape.moved([-x / 3, -2 * x / 3]));
    centred.map(|shape| shape.mapped(turn, [0, 0])).into()
}

fn flat(number: usize, random: &mut SplitMix64) -> Vec<Shape> {
    // The corners' places on the x axis, which is then turned.
    let mut places = [[0, 2, 4], [4, 0, 2], [0, 0, 4], [2, 2, 2]][number % 4];
    places.rotate_left(random.below(3));
    let line = [[[1, 0], [0, 1]], [[0, 1], [1, 0]], [[2, -1], [1, 1]]][number % 3];
    let moved = random_point(3, random);
    let points = [[-1, 0], [0, 0], [1, 0], [2, 0], [3, 0], [6, 0], [2, 1]];
    let shapes = points.map(|p| Shape::new(places.map(|x| [x, 0]), p).mapped(line, moved));
    some_larger(number / 12, shapes.into(), random)
}

/// Before it is halved, every number is below 2²⁴. So an `f32` holds it, and a cross product in
/// doubles is exact. After that it is within a million, which is the limit in a lesson's link.
fn extremes(number: usize, random: &mut SplitMix64) -> Vec<Shape> {
    let Some(&halvings) = [8, 20, 40, 70].get(number / 4) else {
        // The last triangle is ordinary, but its corners end in .5. A program that fails here
        // cannot read decimals, whatever its precision.
        let with_halves = |shape: Shape| shape.scaled(3).moved([1, 1]).halved(1);
        let shapes = everywhere(slanting(random), random);
        return shapes.into_iter().map(with_halves).collect();
    };
    if number % 4 == 3 {
        let hairs = (0..6).flat_map(|_| beside_an_edge(1 << 21, random));
        return hairs.map(|shape| shape.halved(halvings)).collect();
    }
    let shapes = everywhere(slanting(random), random);
    let change = |shape: Shape| match number % 4 {
        0 => shape.halved(halvings),
        1 => shape.enlarged(60_000, random),
        _ => shape.mapped(sliver(90_000, random), [0, 0]),
    };
    shapes.into_iter().map(change).collect()
}
