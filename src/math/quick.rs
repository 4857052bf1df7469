//! A shortcut for the exact test. Nearly every point is so far from the edges that plain `f32`
//! cannot get its side wrong.
//!
//! The swarm has a shortcut too, in `sim/swarm/estimate.rs`. Using that one here would make a loop of
//! `exact_test` take 1.7 times as long.

use fearless_simd::{Level, dispatch, f32x4, i32x4, prelude::*};

use super::{Location, Triangle, Vec2};

impl Triangle {
    /// Works out the three edges side by side, in one SIMD vector. It gives `None` if P is within
    /// rounding of an edge's line, or if some number is too large or not finite.
    #[inline(always)]
    pub(super) fn locate_quickly(self, p: Vec2) -> Option<Location> {
        // Run-time feature detection would cost more than the test.
        dispatch!(Level::baseline(), simd => self.locate_with_vectors(simd, p))
    }

    #[inline(always)]
    fn locate_with_vectors<S: Simd>(self, simd: S, p: Vec2) -> Option<Location> {
        let Self { a, b, c } = self;
        // The vector has four lanes, so the edge CA is there twice.
        let x = f32x4::load_array(simd, [a.x, b.x, c.x, c.x]) - p.x;
        let y = f32x4::load_array(simd, [a.y, b.y, c.y, c.y]) - p.y;
        let next = |corners: f32x4<S>| {
            let [a, b, c, _] = corners.to_array();
            f32x4::load_array(simd, [b, c, a, a])
        };
        let (first, second) = (x * next(y), y * next(x));
        // Each is positive when P is left of that edge.
        let sides = first - second;

        // Rounding can change a sign only if the products have the same sign, and then only within
        // about 3 * 2⁻²⁴ of their sum. This allows 4, and covers underflow.
        let error_bound = (first + second).abs() * (2.0 * f32::EPSILON) + f32::MIN_POSITIVE;
        let is_sure = sides.abs().simd_gt(error_bound).all_true();
        let signs: i32x4<S> = sides.bitcast();
        let is_on_one_side = matches!(signs.simd_lt(0).to_bitmask(), 0b0000 | 0b1111);
        is_sure.then_some(if is_on_one_side {
            Location::Inside
        } else {
            Location::Outside
        })
    }
}

/// The lesser of two numbers, or the second if either is NaN. Unlike `f32::min`, it is one instruction.
#[inline(always)]
pub fn lesser(x: f32, y: f32) -> f32 {
    if x < y { x } else { y }
}

/// The counterpart of [`lesser`].
#[inline(always)]
pub fn greater(x: f32, y: f32) -> f32 {
    if x > y { x } else { y }
}
