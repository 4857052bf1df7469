//! How far outside a bonus each test can report a hit. The grid must look at least that far, or
//! it would quietly mend the faults that the `area` and `angle` tests are here to show.

use super::Collision;
use super::scene::Rules;
use crate::math::{Bounds, Triangle, orientation};

/// A distance from `bonus` beyond which no point of `field` is a hit. Infinite if none is known.
pub fn reach(bonus: Triangle, rules: &Rules, field: Bounds) -> f64 {
    let lengths = bonus.edges().map(|(from, to)| f64::from(from.distance(to)));
    let longest = lengths.into_iter().fold(0.0, f64::max);
    // With a very short edge, squares underflow and the bounds below do not hold.
    let has_short_edge = lengths.iter().any(|&length| length < 1e-6);
    match rules.collision {
        Collision::Exact | Collision::Swept => 0.0,
        _ if has_short_edge || bonus.is_degenerate() => f64::INFINITY,
        Collision::Area => {
            // Each of the four areas is off by under 8 * 2⁻²⁴ * base * side. This allows double.
            let farthest = bonus
                .corners()
                .into_iter()
                .fold(field, Bounds::including)
                .size()
                .length();
            let rounding = 4.0 * 16.0 / f64::from(1 << 24) * longest * f64::from(farthest);
            let allowed = f64::from(rules.tolerance) * 1.001 + rounding;
            // A point at distance d outside makes the sum too large by at least d * 2 * area / longest.
            allowed * longest / orientation(bonus.a, bonus.b, bonus.c).abs()
        }
        Collision::Angle => {
            // Outside a corner by some angle, its two parts are too large by twice that angle.
            // So hits lie in a flat cap on each edge, unless a corner is nearly straight.
            let cap = f64::from(rules.angle_tolerance) / 2.0 + 0.001;
            let corners = bonus.angle_test(bonus.a, 0.0).corners;
            if cap < 45.0
                && corners
                    .iter()
                    .all(|corner| f64::from(corner.whole) + cap < 179.9)
            {
                longest / 2.0 * libm::tan(cap.to_radians())
            } else {
                f64::INFINITY
            }
        }
    }
}

/// About how many bonuses a bullet must be tested against, wherever it is in the field.
pub fn crowding(bonuses: &[Triangle], rules: &Rules, field: Bounds) -> f64 {
    let (width, height) = field.size().widen();
    let share = |&bonus: &Triangle| {
        let ((min, max), halo) = (bonus.bounds(), 2.0 * reach(bonus, rules, field));
        let (x, y) = (max - min).widen();
        ((x + halo) / width).min(1.0) * ((y + halo) / height).min(1.0)
    };
    bonuses.iter().map(share).sum()
}
