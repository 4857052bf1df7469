//! Three tests with no branches, so that a loop over many bullets vectorises. Where a plain
//! estimate cannot be trusted they say so, and `sim/hit.rs` decides. Otherwise their answers are
//! those of `math`, bit for bit. Every number must be finite.

use crate::math::{self, Triangle, Vec2, estimate_orientation, vec2};

pub struct Estimate {
    pub is_sure: bool,
    pub hit: bool,
    /// Where the bullet hit, if it did.
    pub point: Vec2,
}

/// The area test itself. Its answer is always sure, because vector instructions round as plain ones do.
#[inline(always)]
pub fn area(bonus: Triangle, p: Vec2, tolerance: f32) -> Estimate {
    Estimate {
        is_sure: true,
        hit: bonus.area_test(p, tolerance).hit,
        point: p,
    }
}

/// The shortcut of `math/quick.rs`, written again so that each SIMD lane can hold a different bullet.
/// A tick of a large swarm takes 2 times as long without this copy.
#[inline(always)]
pub fn exact(bonus: Triangle, p: Vec2) -> Estimate {
    let (a, b, c) = (bonus.a - p, bonus.b - p, bonus.c - p);
    let [ab, bc, ca] = [a.perp().dot(b), b.perp().dot(c), c.perp().dot(a)];
    // `width * height` is at least the sum of any edge's two products, so one bound serves all three.
    let width = a.x.abs() + b.x.abs() + c.x.abs();
    let height = a.y.abs() + b.y.abs() + c.y.abs();
    let error_bound = (width * height) * (2.0 * f32::EPSILON) + f32::MIN_POSITIVE;

    let least = math::lesser(math::lesser(ab, bc), ca);
    let greatest = math::greater(math::greater(ab, bc), ca);
    let is_inside = (least > error_bound) | (greatest < -error_bound);
    let is_outside = (least < -error_bound) & (greatest > error_bound);
    Estimate {
        is_sure: is_inside | is_outside,
        hit: is_inside,
        point: p,
    }
}

/// `Triangle::swept_test` again, with no early return. A tick of a large swarm takes 6 times as long
/// without this copy.
#[inline(always)]
pub fn swept(Triangle { a, b, c }: Triangle, p: Vec2, q: Vec2) -> Estimate {
    let mut is_sure = true;
    let mut side = |from, to, point| {
        let (side, is_trusted) = estimate_orientation(from, to, point);
        is_sure &= is_trusted;
        side
    };
    let min = lesser(lesser(a, b), c);
    let max = greater(greater(a, b), c);
    let mut hit = min.at_most(greater(p, q)) & lesser(p, q).at_most(max);
    hit &= !same_side(side(p, q, a), side(p, q, b), side(p, q, c));

    let inward = 1_f64.copysign(side(a, b, c));
    let mut t = 0.0;
    let mut enter = |crosses: bool, at: f64| t = if crosses & (at > t) { at } else { t };
    for (from, to) in [(a, b), (b, c), (c, a)] {
        let at_p = inward * side(from, to, p);
        let at_q = inward * side(from, to, q);
        hit &= (at_p >= 0.0) | (at_q >= 0.0);
        enter(at_p < 0.0, at_p / (at_p - at_q));
    }
    let (px, py) = p.widen();
    let (qx, qy) = q.widen();
    let (box_x, box_y) = lesser(greater(p, min), max).widen();
    enter(px != box_x, (box_x - px) / (qx - px));
    enter(py != box_y, (box_y - py) / (qy - py));
    let point = vec2((px + t * (qx - px)) as f32, (py + t * (qy - py)) as f32);
    Estimate {
        is_sure,
        hit,
        point: lesser(greater(point, min), max),
    }
}

#[inline(always)]
fn same_side(first: f64, second: f64, third: f64) -> bool {
    (first > 0.0) & (second > 0.0) & (third > 0.0) | (first < 0.0) & (second < 0.0) & (third < 0.0)
}

#[inline(always)]
fn lesser(u: Vec2, v: Vec2) -> Vec2 {
    vec2(math::lesser(u.x, v.x), math::lesser(u.y, v.y))
}

#[inline(always)]
fn greater(u: Vec2, v: Vec2) -> Vec2 {
    vec2(math::greater(u.x, v.x), math::greater(u.y, v.y))
}
