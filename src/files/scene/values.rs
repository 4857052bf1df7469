//! The kinds of value in a scene file. Each checks itself as it is read, and says what it allows.

use serde::{Deserialize, Serialize};
use toml::Value;

use crate::files::excerpt;
use crate::math::{Triangle, Vec2, vec2};
use crate::sim::Collision;
use crate::sim::limits::{self, Limit};

/// Declares `Name(type): what is allowed, how to read it, how to write it`.
macro_rules! values {
    ($($name:ident($type:ty): $allowed:expr, $read:expr, $write:expr;)*) => {$(
        #[derive(Clone, Copy, Deserialize, Serialize)]
        #[serde(try_from = "Value", into = "Value")]
        pub struct $name(pub $type);

        impl TryFrom<Value> for $name {
            type Error = String;
            fn try_from(value: Value) -> Result<Self, String> {
                let read: fn(&Value) -> Option<$type> = $read;
                let refusal = || format!("{} is not allowed; use {}", excerpt(&value.to_string()), $allowed);
                read(&value).map(Self).ok_or_else(refusal)
            }
        }

        impl From<$name> for Value {
            fn from(value: $name) -> Self {
                let write: fn($type) -> Value = $write;
                write(value.0)
            }
        }
    )*};
}

values! {
    Positive(f32): limits::POSITIVE.advice, |value| within(limits::POSITIVE, finite(value)), decimal;
    Tolerance(f32): limits::TOLERANCE.advice, |value| within(limits::TOLERANCE, finite(value)), decimal;
    Point(Vec2): limits::POINT.advice, |value| within(limits::POINT, point(value)), pair;
    Corners(Triangle): limits::CORNERS.advice,
        |value| within(limits::CORNERS, several::<_, 3>(value, point).map(Triangle::from)),
        |triangle| triangle.corners().map(pair).to_vec().into();
    TickRate(u32): limits::TICK_RATE.advice, |value| within(limits::TICK_RATE, count(value)), Value::from;
    Interval(u32): limits::INTERVAL.advice, |value| within(limits::INTERVAL, count(value)), Value::from;
    BulletCount(u32): limits::BULLET_COUNT.advice, |value| within(limits::BULLET_COUNT, count(value)), Value::from;
    BonusCount(u32): limits::BONUS_COUNT.advice, |value| within(limits::BONUS_COUNT, count(value)), Value::from;
    BonusIndex(u32): "a bonus's place in the scene, counting from 0", count, Value::from;
    Whole(u64): "a whole number, 0 or more", whole, |number| (number as i64).into();
    Direction((i8, i8)): "[x, y], each -1, 0 or 1",
        |value| several(value, sign).map(|[x, y]| (x, y)), |(x, y)| vec![x, y].into();
    Switch(bool): "true or false", Value::as_bool, Value::from;
    Yes(()): "true, or leave the entry out", |value| value.as_bool()?.then_some(()), |()| true.into();
    Test(Collision): "\"area\", \"angle\", \"exact\" or \"swept\"",
        |value| {
            let name = value.as_str()?.trim();
            Collision::ALL.into_iter().find(|test| test.name().eq_ignore_ascii_case(name))
        },
        |test| test.name().into();
    Checksum(u64): "up to 16 hexadecimal digits, in quotes",
        |value| u64::from_str_radix(value.as_str()?, 16).ok(), |checksum| format!("{checksum:016x}").into();
}

fn finite(value: &Value) -> Option<f32> {
    let number = value
        .as_float()
        .or(value.as_integer().map(|whole| whole as f64))? as f32;
    number.is_finite().then_some(number)
}

fn within<T: Copy>(limit: Limit<T>, value: Option<T>) -> Option<T> {
    value.filter(|&value| limit.allows(value))
}

fn sign(value: &Value) -> Option<i8> {
    finite(value)
        .filter(|number| [-1.0, 0.0, 1.0].contains(number))
        .map(|number| number as i8)
}

fn point(value: &Value) -> Option<Vec2> {
    several(value, finite).map(|[x, y]| vec2(x, y))
}

fn several<T, const N: usize>(value: &Value, read: fn(&Value) -> Option<T>) -> Option<[T; N]> {
    value
        .as_array()?
        .iter()
        .map(read)
        .collect::<Option<Vec<T>>>()?
        .try_into()
        .ok()
}

/// `1e6` is as good as `1000000`.
fn whole(value: &Value) -> Option<u64> {
    let from_decimal = value
        .as_float()
        .filter(|number| number.fract() == 0.0)
        .map(|number| number as i64);
    value.as_integer().or(from_decimal)?.try_into().ok()
}

fn count(value: &Value) -> Option<u32> {
    whole(value)?.try_into().ok()
}

/// The shortest form that reads back as the same `f32`, given that TOML reads it as an `f64` first.
fn decimal(number: f32) -> Value {
    let short = number
        .to_string()
        .parse::<f64>()
        .ok()
        .filter(|&short| short as f32 == number);
    short.unwrap_or(number.into()).into()
}

fn pair(point: Vec2) -> Value {
    vec![decimal(point.x), decimal(point.y)].into()
}
