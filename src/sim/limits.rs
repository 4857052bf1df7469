//! What one value of a scene or an action may be. Within these limits no tick overflows.

use crate::math::{Triangle, Vec2};

pub const MAX_BULLETS: u32 = 4_000_000;
pub const MAX_BONUSES: u32 = 100_000;
/// The limit on coordinates and speeds, either side of zero.
pub const MAX_COORDINATE: f32 = 1_000_000.0;

/// Marks English that the reader of scene files translates, so that `cargo words` finds it.
pub const fn translatable(english: &'static str) -> &'static str {
    english
}

/// A rule for one kind of value.
pub struct Limit<T> {
    test: fn(T) -> bool,
    /// What the rule allows, to follow the word "use".
    pub advice: &'static str,
}

impl<T> Limit<T> {
    pub fn allows(&self, value: T) -> bool {
        (self.test)(value)
    }
}

/// A speed, a size or an acceleration. NaN fails, because every comparison with NaN is false.
pub const POSITIVE: Limit<f32> = Limit {
    test: |number| number > 0.0 && number <= MAX_COORDINATE,
    advice: translatable("a positive number, above 0 and up to the limit of 1,000,000"),
};

pub const TOLERANCE: Limit<f32> = Limit {
    test: |number| number >= 0.0 && number.is_finite(),
    advice: translatable("a finite number, 0 or more"),
};

pub const POINT: Limit<Vec2> = Limit {
    test: |point| point.x.abs() <= MAX_COORDINATE && point.y.abs() <= MAX_COORDINATE,
    advice: translatable("[x, y], with finite numbers within the limit of ±1,000,000"),
};

pub const CORNERS: Limit<Triangle> = Limit {
    test: |triangle| {
        triangle
            .corners()
            .iter()
            .all(|&corner| POINT.allows(corner))
    },
    advice: translatable(
        "three points, [[ax, ay], [bx, by], [cx, cy]], finite and within the limit of ±1,000,000",
    ),
};

pub const TICK_RATE: Limit<u32> = Limit {
    test: |rate| (1..=1_000).contains(&rate),
    advice: translatable("a whole number from 1 to 1,000"),
};

pub const INTERVAL: Limit<u32> = Limit {
    test: |ticks| (1..=1_000_000).contains(&ticks),
    advice: translatable("a whole number of ticks from 1 to 1,000,000"),
};

pub const BULLET_COUNT: Limit<u32> = Limit {
    test: |count| count <= MAX_BULLETS,
    advice: translatable("a whole number from 0 to the limit of 4,000,000 bullets"),
};

pub const BONUS_COUNT: Limit<u32> = Limit {
    test: |count| count <= MAX_BONUSES,
    advice: translatable("a whole number from 0 to the limit of 100,000 bonuses"),
};

/// Why a triangle cannot be a bonus, if it cannot.
pub fn check_bonus(corners: Triangle) -> Result<(), &'static str> {
    if !CORNERS.allows(corners) {
        return Err(
            "this bonus has a corner that is not finite, or is past the limit of ±1,000,000",
        );
    }
    if corners.is_degenerate() {
        return Err(translatable(
            "this bonus has no area, because its corners are on one line; move one off it",
        ));
    }
    Ok(())
}
