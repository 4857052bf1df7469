//! The kinds of value in a scene file. Each checks itself as it is read, and says what it allows.

use serde::{Deserialize, Serialize};
use toml::Value;

use crate::math::{Triangle, Vec2, vec2};
use crate::sim::Collision;
use crate::sim::limits::{self, Limit};
use crate::words::{Phrase, phrase};

/// A wrapper round a value that has passed its check.
pub trait Checked<T> {
    fn inner(self) -> T;
}

/// Declares each kind: its type, how it is read and written, and what it allows in both languages.
macro_rules! values {
    ($($name:ident($type:ty) { read: $read:expr, write: $write:expr, allows: $allows:expr, })*) => {
        $(
            #[derive(Clone, Copy, Deserialize, Serialize)]
            #[serde(try_from = "Value", into = "Value")]
            pub struct $name(pub $type);

            impl Checked<$type> for $name {
                fn inner(self) -> $type {
                    self.0
                }
            }

            /// serde's errors can carry only text, so the error is the kind's name, for [`advice`].
            impl TryFrom<Value> for $name {
                type Error = &'static str;
                fn try_from(value: Value) -> Result<Self, Self::Error> {
                    let read: fn(&Value) -> Option<$type> = $read;
                    read(&value).map(Self).ok_or(stringify!($name))
                }
            }

            impl From<$name> for Value {
                fn from(value: $name) -> Self {
                    let write: fn($type) -> Value = $write;
                    write(value.0)
                }
            }
        )*

        /// What the kind with this name allows, to follow the word "use".
        pub fn advice(kind: &str) -> Option<Phrase> {
            match kind {
                $(stringify!($name) => Some(const { $allows }),)*
                _ => None,
            }
        }
    };
}

values! {
    Positive(f32) {
        read: |value| within(limits::POSITIVE, finite(value)?),
        write: decimal,
        allows: phrase(limits::POSITIVE.advice, "bilangan positif, di atas 0 sampai batas 1.000.000"),
    }
    Tolerance(f32) {
        read: |value| within(limits::TOLERANCE, finite(value)?),
        write: decimal,
        allows: phrase(limits::TOLERANCE.advice, "bilangan berhingga, 0 atau lebih"),
    }
    Point(Vec2) {
        read: |value| within(limits::POINT, point(value)?),
        write: pair,
        allows: phrase(limits::POINT.advice, "[x, y], dengan bilangan dalam batas ±1.000.000"),
    }
    Corners(Triangle) {
        read: |value| within(limits::CORNERS, several::<_, 3>(value, point)?.into()),
        write: |triangle| triangle.corners().map(pair).to_vec().into(),
        allows: phrase(
            limits::CORNERS.advice,
            "tiga titik, [[ax, ay], [bx, by], [cx, cy]], dalam batas ±1.000.000",
        ),
    }
    TickRate(u32) {
        read: |value| within(limits::TICK_RATE, count(value)?),
        write: Value::from,
        allows: phrase(limits::TICK_RATE.advice, "bilangan bulat dari 1 sampai 1.000"),
    }
    Interval(u32) {
        read: |value| within(limits::INTERVAL, count(value)?),
        write: Value::from,
        allows: phrase(limits::INTERVAL.advice, "bilangan bulat dari 1 sampai 1.000.000"),
    }
    BulletCount(u32) {
        read: |value| within(limits::BULLET_COUNT, count(value)?),
        write: Value::from,
        allows: phrase(limits::BULLET_COUNT.advice, "bilangan bulat dari 0 sampai batas 4.000.000 peluru"),
    }
    BonusCount(u32) {
        read: |value| within(limits::BONUS_COUNT, count(value)?),
        write: Value::from,
        allows: phrase(limits::BONUS_COUNT.advice, "bilangan bulat dari 0 sampai batas 100.000 bonus"),
    }
    BonusIndex(u32) {
        read: count,
        write: Value::from,
        allows: phrase("a bonus's place in the scene, counting from 0", "nomor urut bonus, dihitung dari 0"),
    }
    Whole(u64) {
        read: whole,
        write: |number| (number as i64).into(),
        allows: phrase("a whole number, 0 or more", "bilangan bulat, 0 atau lebih"),
    }
    Direction((i8, i8)) {
        read: |value| several(value, sign).map(|[x, y]| (x, y)),
        write: |(x, y)| vec![x, y].into(),
        allows: phrase("[x, y], each -1, 0 or 1", "[x, y], masing-masing -1, 0, atau 1"),
    }
    Switch(bool) {
        read: Value::as_bool,
        write: Value::from,
        allows: phrase("true or false", "true atau false"),
    }
    Yes(()) {
        read: |value| value.as_bool()?.then_some(()),
        write: |()| true.into(),
        allows: phrase("true, or leave the entry out", "true, atau hapus entrinya"),
    }
    Test(Collision) {
        read: test,
        write: |test| test.name().into(),
        allows: phrase(
            r#""area", "angle", "exact" or "swept""#,
            r#""area", "angle", "exact", atau "swept""#,
        ),
    }
    Checksum(u64) {
        read: |value| u64::from_str_radix(value.as_str()?, 16).ok(),
        write: |checksum| format!("{checksum:016x}").into(),
        allows: phrase(
            "up to 16 hexadecimal digits, in quotes",
            "paling banyak 16 angka heksadesimal, di antara tanda petik",
        ),
    }
}

fn test(value: &Value) -> Option<Collision> {
    let name = value.as_str()?.trim();
    let mut tests = Collision::ALL.into_iter();
    tests.find(|test| test.name().eq_ignore_ascii_case(name))
}

fn finite(value: &Value) -> Option<f32> {
    let number = match *value {
        Value::Float(number) => number as f32,
        Value::Integer(number) => number as f64 as f32,
        _ => return None,
    };
    number.is_finite().then_some(number)
}

fn within<T: Copy>(limit: Limit<T>, value: T) -> Option<T> {
    limit.allows(value).then_some(value)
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
    let items: Option<Vec<T>> = value.as_array()?.iter().map(read).collect();
    items?.try_into().ok()
}

/// `1e6` is as good as `1000000`.
fn whole(value: &Value) -> Option<u64> {
    let number = match *value {
        Value::Integer(number) => number,
        Value::Float(number) if number.fract() == 0.0 => number as i64,
        _ => return None,
    };
    number.try_into().ok()
}

fn count(value: &Value) -> Option<u32> {
    whole(value)?.try_into().ok()
}

/// The shortest form that reads back as the same `f32`, given that TOML reads it as an `f64` first.
fn decimal(number: f32) -> Value {
    match number.to_string().parse::<f64>() {
        Ok(short) if short as f32 == number => Value::Float(short),
        _ => Value::Float(number.into()),
    }
}

fn pair(point: Vec2) -> Value {
    vec![decimal(point.x), decimal(point.y)].into()
}
