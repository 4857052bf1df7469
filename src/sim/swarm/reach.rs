//! How far outside a bonus each test can report a hit. The grid must look at least that far, or
//! it would quietly mend the faults that the `area` and `angle` tests are here to show.

use crate::math::{Bounds, Triangle, orientation};
use crate::sim::Collision;
use crate::sim::scene::Rules;

/// A distance from `bonus` beyond which no point of `field` is a hit. Infinite if none is known.
pub fn reach(bonus: Triangle, rules: &Rules, field: Bounds) -> f64 {
    let halo = match rules.collision {
        Collision::Area => area_halo(bonus, rules.tolerance, field),
        Collision::Angle => angle_halo(bonus, rules.angle_tolerance),
        Collision::Exact | Collision::Swept => Some(0.0),
    };
    halo.unwrap_or(f64::INFINITY)
}

/// The halo is the band outside a bonus in which a test still reports a hit.
fn area_halo(bonus: Triangle, tolerance: f32, field: Bounds) -> Option<f64> {
    let longest = longest_edge(bonus)?;
    let everything = bonus.corners().into_iter().fold(field, Bounds::including);
    let farthest = f64::from(everything.size().length());
    // Each of the four areas is off by under 8 * 2⁻²⁴ * base * side. This allows double.
    let rounding = 4.0 * 16.0 / f64::from(1 << 24) * longest * farthest;
    let allowed = f64::from(tolerance) * 1.001 + rounding;
    // A point at distance d outside makes the sum too large by at least d * 2 * area / longest.
    Some(allowed * longest / orientation(bonus.a, bonus.b, bonus.c).abs())
}

/// Outside a corner by some angle, its two parts are too large by twice that angle. So hits lie
/// in a flat cap on each edge, unless a corner is nearly straight.
fn angle_halo(bonus: Triangle, tolerance: f32) -> Option<f64> {
    let longest = longest_edge(bonus)?;
    let cap = f64::from(tolerance) / 2.0 + 0.001;
    let corners = bonus.angle_test(bonus.a, 0.0).corners;
    let is_nearly_straight = |degrees: f32| f64::from(degrees) + cap >= 179.9;
    if cap >= 45.0
        || corners
            .iter()
            .any(|corner| is_nearly_straight(corner.whole))
    {
        return None;
    }
    Some(longest / 2.0 * libm::tan(cap.to_radians()))
}

/// `None` if the bonus is flat, or has an edge so short that squares underflow. The bounds above
/// do not hold then.
fn longest_edge(bonus: Triangle) -> Option<f64> {
    let [ab, bc, ca] = bonus.edges().map(|(from, to)| f64::from(from.distance(to)));
    if ab.min(bc).min(ca) < 1e-6 || bonus.is_degenerate() {
        return None;
    }
    Some(ab.max(bc).max(ca))
}

/// Whether these rules would stall a swarm of this size, because each bonus reaches so far that
/// the grid rules out too little.
pub fn is_too_slow(bonuses: &[Triangle], rules: &Rules, field: Bounds, bullets: u32) -> bool {
    /// About as many tests as fit in one tick.
    const MAX_EXTRA_TESTS: f64 = 1e6;

    let (width, height) = field.size().widen();
    let mut extra_tests_per_bullet = 0.0;
    for &bonus in bonuses {
        let (x, y) = bonus.bounds().size().widen();
        let share_of_field =
            |halo: f64| ((x + 2.0 * halo) / width).min(1.0) * ((y + 2.0 * halo) / height).min(1.0);
        extra_tests_per_bullet += share_of_field(reach(bonus, rules, field));
        // Only a halo that more than quadruples a bonus's box counts as extra.
        extra_tests_per_bullet -= 4.0 * share_of_field(0.0);
    }
    extra_tests_per_bullet * f64::from(bullets) > MAX_EXTRA_TESTS
}
