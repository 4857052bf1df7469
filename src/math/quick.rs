//! The exact and swept tests with no branches, so that a loop over many vectorises. Where a plain
//! estimate cannot be trusted they say so, and the caller asks `exact.rs` or `sweep.rs`. Otherwise
//! their answers are the same, bit for bit. Every number must be finite.

use super::orientation::estimate;
use super::{Triangle, Vec2, vec2};

pub struct Guess {
    pub is_sure: bool,
    pub hit: bool,
    /// Where, if it is a hit.
    pub point: Vec2,
}

impl Triangle {
    #[inline(always)]
    pub(crate) fn guess_exact(self, p: Vec2) -> Guess {
        let Self { a, b, c } = self;
        let ((ab, ab_sure), (bc, bc_sure), (ca, ca_sure)) =
            (estimate(a, b, p), estimate(b, c, p), estimate(c, a, p));
        let off_every_line = (ab != 0.0) & (bc != 0.0) & (ca != 0.0);
        Guess {
            is_sure: ab_sure & bc_sure & ca_sure & off_every_line,
            hit: same_side(ab, bc, ca),
            point: p,
        }
    }

    #[inline(always)]
    pub(crate) fn guess_swept(self, p: Vec2, q: Vec2) -> Guess {
        let Self { a, b, c } = self;
        let mut is_sure = true;
        let mut side = |from, to, point| {
            let (side, is_trusted) = estimate(from, to, point);
            is_sure &= is_trusted;
            side
        };
        let (min, max) = (lesser(lesser(a, b), c), greater(greater(a, b), c));
        let mut hit = min.at_most(greater(p, q)) & lesser(p, q).at_most(max);
        hit &= !same_side(side(p, q, a), side(p, q, b), side(p, q, c));

        let inward = 1_f64.copysign(side(a, b, c));
        let mut t = 0.0;
        let mut enter = |crosses: bool, at: f64| t = if crosses & (at > t) { at } else { t };
        for (from, to) in [(a, b), (b, c), (c, a)] {
            let (at_p, at_q) = (inward * side(from, to, p), inward * side(from, to, q));
            hit &= (at_p >= 0.0) | (at_q >= 0.0);
            enter(at_p < 0.0, at_p / (at_p - at_q));
        }
        let ((px, py), (qx, qy), (box_x, box_y)) =
            (p.widen(), q.widen(), lesser(greater(p, min), max).widen());
        enter(px != box_x, (box_x - px) / (qx - px));
        enter(py != box_y, (box_y - py) / (qy - py));
        let point = vec2((px + t * (qx - px)) as f32, (py + t * (qy - py)) as f32);
        Guess {
            is_sure,
            hit,
            point: lesser(greater(point, min), max),
        }
    }
}

#[inline(always)]
fn same_side(first: f64, second: f64, third: f64) -> bool {
    (first > 0.0) & (second > 0.0) & (third > 0.0) | (first < 0.0) & (second < 0.0) & (third < 0.0)
}

/// Unlike `min`, it has no rule for NaN, so it is one instruction.
#[inline(always)]
fn lesser(u: Vec2, v: Vec2) -> Vec2 {
    vec2(
        if u.x < v.x { u.x } else { v.x },
        if u.y < v.y { u.y } else { v.y },
    )
}

#[inline(always)]
fn greater(u: Vec2, v: Vec2) -> Vec2 {
    vec2(
        if u.x > v.x { u.x } else { v.x },
        if u.y > v.y { u.y } else { v.y },
    )
}
