//! The groups of cases. Each adds one difficulty to those above it, so the first group that a
//! program fails names its fault.

use super::shape::{Shape, Spot, cross, one_of_each, sliver, spot, straight_edges, triangle};
use crate::words::{Phrase, phrase};
use segitiga::sim::SplitMix64;

pub struct Group {
    /// Programs read it, so it never changes.
    pub name: &'static str,
    pub title: Phrase,
    /// Its numbers are whole, and within ±1,000.
    pub is_basic: bool,
    /// The lesson that shows its cases best.
    pub lesson: &'static str,
    /// The likely cause when a point outside is called a hit, and when a hit is called outside.
    pub too_wide: Phrase,
    pub too_narrow: Phrase,
    /// The likely cause when a program stops here.
    pub crash: Option<Phrase>,
    /// Makes the cases of one triangle. It is given the triangle's number, from 0.
    pub make: fn(usize, &mut SplitMix64) -> Vec<Shape>,
    pub triangles: usize,
}

const ONE_SIGN: Phrase = phrase(
    "When the corners go clockwise, every cross product changes its sign, so accept either sign and take no area as negative.",
);
const RAY: Phrase =
    phrase("A ray from P that goes through a corner may be counted twice, or not at all.");
const SLOPE: Phrase = phrase(
    "A slope divides by zero on an upright or level edge, and a cross product needs no division.",
);
const FLAT: Phrase = phrase(
    "Corners on one line have no area to divide by, and P is on the boundary only if it is between two of them.",
);
const ROUNDING: Phrase = phrase(
    "No fixed tolerance suits every size, and a float or a 32-bit int cannot hold these products, so use the signs of cross products in doubles.",
);

pub static GROUPS: [Group; 8] = [
    Group {
        name: "regions",
        title: phrase("Well inside and outside"),
        is_basic: true,
        lesson: "area",
        too_wide: phrase(
            "P must pass a test for each of the three edges; a box round the triangle is not enough.",
        ),
        too_narrow: phrase(
            "A formula or a sign is wrong, or rounded numbers are compared with == and need a tolerance.",
        ),
        crash: None,
        make: regions,
        triangles: 16,
    },
    Group {
        name: "order",
        title: phrase("The corners in every order"),
        is_basic: true,
        lesson: "sides",
        too_wide: ONE_SIGN,
        too_narrow: ONE_SIGN,
        crash: None,
        make: order,
        triangles: 4,
    },
    Group {
        name: "edges",
        title: phrase("On edges and corners, and level with corners"),
        is_basic: true,
        lesson: "sides",
        too_wide: RAY,
        too_narrow: phrase(
            "A point on an edge or a corner counts: look for < where <= is meant, or for a ray that goes through a corner.",
        ),
        crash: Some(phrase(
            "When P is on a corner or in line with one, a length or a difference is 0, and may be divided by.",
        )),
        make: edges,
        triangles: 8,
    },
    Group {
        name: "beyond",
        title: phrase("On an edge's line, beyond its end"),
        is_basic: true,
        lesson: "sides",
        too_wide: phrase(
            "A cross product of 0 means only that P is on the edge's line, which goes on past the corners.",
        ),
        // No point of this group is a hit.
        too_narrow: ROUNDING,
        crash: None,
        make: beyond,
        triangles: 16,
    },
    Group {
        name: "upright",
        title: phrase("Upright and level edges"),
        is_basic: true,
        lesson: "sides",
        too_wide: SLOPE,
        too_narrow: SLOPE,
        crash: Some(SLOPE),
        make: upright,
        triangles: 9,
    },
    Group {
        name: "close",
        title: phrase("Half areas, and near misses"),
        is_basic: true,
        lesson: "area",
        too_wide: phrase(
            "Here the areas can differ by as little as 1, which whole-number division or a wide tolerance hides.",
        ),
        too_narrow: phrase(
            "An area can end in a half, which whole-number division drops, and a rounded root needs a tolerance such as 0.5.",
        ),
        crash: None,
        make: close,
        triangles: 24,
    },
    Group {
        name: "flat",
        title: phrase("Corners on one line, or the same"),
        is_basic: false,
        lesson: "sides",
        too_wide: phrase(
            "With the corners on one line, every point of that line passes the test, but only those between the corners should.",
        ),
        too_narrow: FLAT,
        crash: Some(FLAT),
        make: flat,
        triangles: 24,
    },
    Group {
        name: "extremes",
        title: phrase("Tiny, huge, thin, and a hair from an edge"),
        is_basic: false,
        lesson: "sides",
        too_wide: ROUNDING,
        too_narrow: ROUNDING,
        crash: Some(ROUNDING),
        make: extremes,
        triangles: 16,
    },
];

fn is_slanting(corners: [Spot; 3]) -> bool {
    straight_edges(corners) == [false; 2]
}

/// Its corners are even, so that with any whole P no area ends in a half.
fn slanting(random: &mut SplitMix64) -> [Spot; 3] {
    triangle(2, random, is_slanting)
}

/// Every other triangle stays small enough to work by hand.
fn some_larger(number: usize, shapes: Vec<Shape>, random: &mut SplitMix64) -> Vec<Shape> {
    if number.is_multiple_of(2) {
        return shapes;
    }
    let enlarged = |shape: Shape| shape.enlarged(60, random);
    shapes.into_iter().map(enlarged).collect()
}

fn is_plain(shape: Shape) -> bool {
    shape.is_clear() && !shape.faces_a_corner()
}

/// Anticlockwise only. The edges' lines cut the plane into seven regions.
fn regions(number: usize, random: &mut SplitMix64) -> Vec<Shape> {
    let corners = triangle(2, random, |[a, b, c]| {
        is_slanting([a, b, c]) && cross(a, b, c) > 0
    });
    let kind = |shape: Shape| is_plain(shape).then(|| (shape.signs(), shape.is_in_bounding_box()));
    let mut shapes = one_of_each(corners, random, kind);
    // Only one of those was inside.
    let inside =
        |shape: Shape| (is_plain(shape) && shape.signs() == [1; 3]).then_some(shape.p[0] % 3);
    shapes.extend(one_of_each(corners, random, inside));
    some_larger(number, shapes, random)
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

fn is_outside(shape: Shape) -> bool {
    shape.signs().contains(&1) && shape.signs().contains(&-1)
}

fn edges(number: usize, random: &mut SplitMix64) -> Vec<Shape> {
    let kind = |shape: Shape| {
        if shape.signs().contains(&0) {
            return (!is_outside(shape)).then(|| (shape.signs(), None));
        }
        let axis = (0..2).find(|&axis| shape.corner_in_line(axis).is_some())?;
        shape.is_clear().then(|| (shape.signs(), Some(axis)))
    };
    let shapes = one_of_each(slanting(random), random, kind);
    some_larger(number, shapes, random)
}

fn beyond(number: usize, random: &mut SplitMix64) -> Vec<Shape> {
    let is_beyond = |shape: Shape| shape.signs().contains(&0) && is_outside(shape);
    let kind = |shape: Shape| (is_beyond(shape) && !shape.faces_a_corner()).then(|| shape.signs());
    let shapes = one_of_each(slanting(random), random, kind);
    some_larger(number, shapes, random)
}

/// A point in each region, on each piece of each edge's line, and on each corner.
fn everywhere(corners: [Spot; 3], random: &mut SplitMix64) -> Vec<Shape> {
    one_of_each(corners, random, |shape| Some(shape.signs()))
}

fn upright(number: usize, random: &mut SplitMix64) -> Vec<Shape> {
    let wanted = [[true, false], [false, true], [true, true]][number % 3];
    let corners = triangle(2, random, |corners| straight_edges(corners) == wanted);
    let shapes = everywhere(corners, random);
    some_larger(number, shapes, random)
}

fn close(number: usize, random: &mut SplitMix64) -> Vec<Shape> {
    if number.is_multiple_of(2) {
        return beside_an_edge(490, random);
    }
    let corners = triangle(1, random, |[a, b, c]| {
        is_slanting([a, b, c]) && cross(a, b, c) % 2 != 0
    });
    let kind = |shape: Shape| {
        let crosses = super::shape::edges(corners).map(|(from, to)| cross(from, to, shape.p).abs());
        let is_wanted = !is_outside(shape) || crosses.contains(&1);
        is_wanted.then(|| (is_outside(shape), crosses.map(|size| size % 2)))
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
    let centred = shapes.map(|shape| shape.mapped([[1, 0], [0, 1]], [-x / 3, -2 * x / 3]));
    centred.map(|shape| shape.mapped(turn, [0, 0])).into()
}

fn flat(number: usize, random: &mut SplitMix64) -> Vec<Shape> {
    // The corners' places on the x axis, which is then turned.
    let mut places = [[0, 2, 4], [4, 0, 2], [0, 0, 4], [2, 2, 2]][number % 4];
    places.rotate_left(random.below(3));
    let line = [[[1, 0], [0, 1]], [[0, 1], [1, 0]], [[2, -1], [1, 1]]][number % 3];
    let moved = spot(3, random);
    let points = [[-1, 0], [0, 0], [1, 0], [2, 0], [3, 0], [6, 0], [2, 1]];
    let shapes = points.map(|p| Shape::new(places.map(|x| [x, 0]), p).mapped(line, moved));
    some_larger(number / 12, shapes.into(), random)
}

/// Before it is halved, every number is below 2²⁴. So an `f32` holds it, and a cross product in
/// doubles is exact. After that it is within a million, which is the limit in a lesson's link.
fn extremes(number: usize, random: &mut SplitMix64) -> Vec<Shape> {
    let halvings = [8, 20, 40, 70][number / 4];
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
