//! Rejects a problem in which a common slip gives the right answer, even rounded.
//!
//! This decides which problems a seed gives, so it must never change, down to its `f32` rounding.
//! That is why it has its own list of slips, and does not use the one that the feedback names.

use super::{Whole, cross, dot, hit_tick, minus};

pub fn vector(a: Whole, b: Whole) -> bool {
    let ab @ [x, y] = minus(b, a);
    let component = |axis: usize| differs(whole(ab[axis]), [whole(a[axis] + b[axis])]);
    let length_slips = [dot(ab, ab), x.abs() + y.abs()].map(whole);
    component(0) && component(1) && differs(root(dot(ab, ab), 1), length_slips)
}

pub fn projection(a: Whole, b: Whole, p: Whole) -> bool {
    let (ab, ap) = (minus(b, a), minus(p, a));
    let (along, across, square) = (dot(ap, ab), cross(ab, ap), dot(ab, ab));
    // A point taken for its vector.
    let mix_ups = [(p, ab), (ap, b), (p, b)];
    let scales = mix_ups.map(|(side, base)| ratio(dot(side, base), dot(base, base)));
    differs(
        whole(along),
        mix_ups.map(|(side, base)| whole(dot(side, base))),
    ) && differs(whole(along), [across, -across].map(whole))
        && differs(ratio(along, square), scales)
        && differs(ratio(along, square), [root(along * along.abs(), square)])
        && differs(root(across * across, square), [root(dot(ap, ap), 1)])
}

pub fn areas([a, b, c]: [Whole; 3], p: Whole) -> bool {
    let triangles = [[a, b, c], [a, b, p], [b, c, p], [c, a, p]];
    triangles.into_iter().all(|[u, v, w]| {
        let area = ratio(cross(minus(v, u), minus(w, u)).abs(), 2);
        let [r, s, t] = [minus(v, u), minus(w, v), minus(u, w)].map(|side| dot(side, side));
        // A side taken for the height.
        differs(area, [r * s, s * t, t * r].map(|both| root(both, 4)))
    })
}

pub fn sides([a, b, c]: [Whole; 3], p: Whole) -> bool {
    [(a, b), (b, c), (c, a)].into_iter().all(|(from, to)| {
        let (edge, to_p) = (minus(to, from), minus(p, from));
        differs(whole(cross(edge, to_p)), [whole(dot(edge, to_p))])
    })
}

/// The slip is to give the moment, between two ticks, at which the path crosses an edge.
pub fn shot(corners @ [a, b, c]: [Whole; 3], p: Whole, velocity: Whole) -> bool {
    let side_of_path = |corner| cross(velocity, minus(corner, p)).signum();
    let crossings = [(a, b), (b, c), (c, a)]
        .into_iter()
        .filter(|&(from, to)| side_of_path(from) != side_of_path(to))
        .map(|(from, to)| [minus(from, p), velocity].map(|way| cross(minus(to, from), way)))
        .filter(|[top, bottom]| top % bottom != 0)
        .map(|[top, bottom]| ratio(top, bottom));
    hit_tick(corners, p, velocity).is_none_or(|tick| differs(whole(tick), crossings))
}

/// An answer of 0 passes, since most slips give 0 too. So does a slip that divides by 0, which is NaN.
fn differs(right: f32, slips: impl IntoIterator<Item = f32>) -> bool {
    right == 0.0 || !slips.into_iter().any(|slip| (slip - right).abs() <= 0.02)
}

fn whole(number: i32) -> f32 {
    number as f32
}

fn ratio(top: i32, bottom: i32) -> f32 {
    root(top * top.abs(), bottom * bottom.abs())
}

/// The square root of the size of `top / bottom`, with that fraction's sign.
fn root(top: i32, bottom: i32) -> f32 {
    let square = (f64::from(top) / f64::from(bottom)) as f32;
    square.abs().sqrt().copysign(square)
}
