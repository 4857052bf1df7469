//! What a scene or an action may hold. Within these limits no number in a tick overflows.

use crate::math::{Triangle, Vec2};

pub const MAX_BULLETS: u32 = 4_000_000;
pub const MAX_BONUSES: u32 = 100_000;
/// The limit on coordinates and speeds, either side of zero.
pub const MAX_COORDINATE: f32 = 1_000_000.0;

/// NaN is not one, because every comparison with NaN is false.
pub fn is_coordinate(number: f32) -> bool {
    number.abs() <= MAX_COORDINATE
}

pub fn is_point(point: Vec2) -> bool {
    is_coordinate(point.x) && is_coordinate(point.y)
}

/// For a speed, a size or an acceleration.
pub fn is_positive(number: f32) -> bool {
    number > 0.0 && is_coordinate(number)
}

pub fn is_tolerance(number: f32) -> bool {
    number >= 0.0 && number.is_finite()
}

pub fn is_bonus(triangle: Triangle) -> bool {
    triangle.corners().into_iter().all(is_point) && !triangle.is_degenerate()
}
