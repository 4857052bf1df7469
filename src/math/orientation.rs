//! Which side of a line a point is on, with no rounding in the answer.

use super::Vec2;

/// Twice the signed area of ABC: positive when C is left of A→B, zero only when exactly in line.
///
/// For finite corners the sign is always right, and the size is right to 1 part in 2³⁰, which
/// the swept test needs to place its contact.
#[inline]
#[must_use]
pub fn orientation(a: Vec2, b: Vec2, c: Vec2) -> f64 {
    let (estimate, is_trusted) = estimate_orientation(a, b, c);
    if is_trusted {
        estimate
    } else {
        without_rounding(a, b, c)
    }
}

/// The plain formula in `f64`, and whether it is far enough from zero to be trusted.
#[inline(always)]
pub fn estimate_orientation(a: Vec2, b: Vec2, c: Vec2) -> (f64, bool) {
    /// Rounding moves the estimate by less than 2⁻⁵¹ of its two terms. So an estimate that is at
    /// least 2⁻²⁰ of them is right to 1 part in 2³⁰.
    const TRUSTED: f64 = 1.0 / (1 << 20) as f64;

    let (ax, ay) = a.widen();
    let (bx, by) = b.widen();
    let (cx, cy) = c.widen();
    let left = (bx - ax) * (cy - ay);
    let right = (by - ay) * (cx - ax);
    let estimate = left - right;
    (estimate, estimate.abs() >= TRUSTED * (left + right).abs())
}

/// The same formula multiplied out. The product of two `f32` always fits in an `f64`, so only the
/// additions can round, and their errors are kept as further parts of the sum. The method is
/// Shewchuk's growing expansion.
#[cold]
fn without_rounding(a: Vec2, b: Vec2, c: Vec2) -> f64 {
    let (ax, ay) = a.widen();
    let (bx, by) = b.widen();
    let (cx, cy) = c.widen();
    let mut parts = [ax * by, -ay * bx, bx * cy, -by * cx, cx * ay, -cy * ax];
    for newest in 1..parts.len() {
        for older in 0..newest {
            (parts[newest], parts[older]) = sum_and_error(parts[newest], parts[older]);
        }
    }
    // The parts now share no digits and run from small to large, so they cannot cancel.
    parts.iter().sum()
}

/// The rounded sum, and exactly what the rounding lost.
fn sum_and_error(x: f64, y: f64) -> (f64, f64) {
    let sum = x + y;
    let y_share = sum - x;
    (sum, (x - (sum - y_share)) + (y - y_share))
}
