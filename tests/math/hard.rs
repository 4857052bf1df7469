//! Kinds of input that are made to be hard.

use fastrand::Rng;
use segitiga::math::{Triangle, Vec2, vec2};

/// A triangle, and a point to test against it.
pub type Maker = fn(&mut Rng) -> (Triangle, Vec2);

pub const KINDS: [(&str, Maker); 10] = [
    ("Game-sized, any point", |random| scattered(random, 500.0)),
    ("Game-sized, point within rounding of an edge", |random| {
        near_edge(random, 500.0)
    }),
    ("Tiny (0.1 across)", |random| scattered(random, 0.05)),
    ("Large (20,000 across)", |random| {
        scattered(random, 10_000.0)
    }),
    (
        "Whole numbers 0 to 4: edges, corners, equal corners",
        |random| any_four(|| vec2(random.u8(0..5).into(), random.u8(0..5).into())),
    ),
    ("Slivers", |random| {
        let (Triangle { a, b, .. }, _) = scattered(random, 500.0);
        let (c, p) = (beside(random, a, b), beside(random, a, b));
        (Triangle::new(a, b, c), p)
    }),
    ("Collinear corners, point on their line", |random| {
        let direction = vec2(random.i8(1..9).into(), random.i8(-9..9).into());
        any_four(|| direction * f32::from(random.i8(-50..50)))
    }),
    ("Subnormal", |random| near_edge(random, 1e-42)),
    ("Huge (1e38)", |random| near_edge(random, 1e38)),
    ("Any finite bits", |random| {
        let mut number = || f32::from_bits(random.u32(..0x7f80_0000) | random.u32(..2) << 31);
        any_four(|| vec2(number(), number()))
    }),
];

fn any_four(mut point: impl FnMut() -> Vec2) -> (Triangle, Vec2) {
    (Triangle::new(point(), point(), point()), point())
}

fn scattered(random: &mut Rng, size: f32) -> (Triangle, Vec2) {
    any_four(|| vec2(random.f32() * 2.0 - 1.0, random.f32() * 2.0 - 1.0) * size)
}

fn near_edge(random: &mut Rng, size: f32) -> (Triangle, Vec2) {
    let (triangle, _) = scattered(random, size);
    let (from, to) = triangle.edges()[random.usize(..3)];
    (triangle, beside(random, from, to))
}

/// A point of the segment, rounded, and perhaps moved to the next `f32`.
pub fn beside(random: &mut Rng, from: Vec2, to: Vec2) -> Vec2 {
    let t = random.f64();
    let mut mix = |from: f32, to: f32| {
        let number = (f64::from(from) * (1.0 - t) + f64::from(to) * t) as f32;
        [number.next_down(), number, number.next_up()][random.usize(..3)].clamp(f32::MIN, f32::MAX)
    };
    vec2(mix(from.x, to.x), mix(from.y, to.y))
}
