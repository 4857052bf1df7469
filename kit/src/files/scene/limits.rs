//! The library's limits on a scene's values, each with the advice that a refusal gives.

use segitiga::math::{Triangle, Vec2};
use segitiga::sim::limits;

use crate::words::{Phrase, phrase};

/// A rule for one kind of value.
pub struct Limit<T> {
    pub allows: fn(T) -> bool,
    /// What the rule allows, to follow the word "use".
    pub advice: Phrase,
}

pub const POSITIVE: Limit<f32> = Limit {
    allows: |number| limits::POSITIVE.contains(&number),
    advice: phrase("a positive number, above 0 and up to the limit of 1,000,000"),
};

pub const TOLERANCE: Limit<f32> = Limit {
    allows: |number| limits::TOLERANCE.contains(&number),
    advice: phrase("a finite number, 0 or more"),
};

pub const POINT: Limit<Vec2> = Limit {
    allows: |point| limits::POINT.contains(point),
    advice: phrase("[x, y], with finite numbers within the limit of ±1,000,000"),
};

pub const CORNERS: Limit<Triangle> = Limit {
    allows: |triangle| triangle.corners().into_iter().all(POINT.allows),
    advice: phrase(
        "three points, [[ax, ay], [bx, by], [cx, cy]], finite and within the limit of ±1,000,000",
    ),
};

pub const TICK_RATE: Limit<u32> = Limit {
    allows: |rate| limits::TICK_RATE.contains(&rate),
    advice: phrase("a whole number from 1 to 1,000"),
};

pub const INTERVAL: Limit<u32> = Limit {
    allows: |ticks| limits::FIRE_INTERVAL.contains(&ticks),
    advice: phrase("a whole number of ticks from 1 to 1,000,000"),
};

pub const BULLET_COUNT: Limit<u32> = Limit {
    allows: |count| count <= limits::MAX_BULLETS,
    advice: phrase("a whole number from 0 to the limit of 4,000,000 bullets"),
};

pub const BONUS_COUNT: Limit<u32> = Limit {
    allows: |count| count <= limits::MAX_BONUSES,
    advice: phrase("a whole number from 0 to the limit of 100,000 bonuses"),
};
