//! The values that a [`Scene`](super::Scene) or an [`Action`](super::Action) may hold. Within these
//! limits no tick overflows. No range contains NaN.

use std::ops::RangeInclusive;

use crate::math::{Bounds, vec2};

/// Where a point may be. It limits a velocity too.
pub const POINT: Bounds = Bounds::new(vec2(-1e6, -1e6), vec2(1e6, 1e6));
/// A speed, a size or an acceleration: above 0, and at most 1,000,000.
pub const POSITIVE: RangeInclusive<f32> = 0_f32.next_up()..=1e6;
/// The tolerance of the area test or the angle test.
pub const TOLERANCE: RangeInclusive<f32> = 0.0..=f32::MAX;
/// Ticks a second.
pub const TICK_RATE: RangeInclusive<u32> = 1..=1_000;
/// Ticks between shots.
pub const FIRE_INTERVAL: RangeInclusive<u32> = 1..=1_000_000;
/// The most bullet slots in a scene, and the most bullets in a swarm.
pub const MAX_BULLETS: u32 = 4_000_000;
/// The most bonuses in a scene, a swarm's included.
pub const MAX_BONUSES: u32 = 100_000;
