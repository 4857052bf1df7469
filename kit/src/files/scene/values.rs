//! One value of a scene file: what it can be read as, and the refusal if it cannot.

use toml::Spanned;
use toml::de::DeValue;

use super::limits::{self, Limit};
use super::pieces::Piece;
use super::settings::{Setting, Table};
use crate::files::{Refusal, excerpt, nearest};
use crate::words::{Message, Phrase, fill, message, phrase};
use segitiga::math::{Triangle, Vec2, vec2};
use segitiga::sim::Collision;

type Read<T> = Result<T, Refusal>;

/// A TOML value and where it is in the file, so that a refusal can give its line and quote it.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub piece: &'a Piece<'a>,
    pub toml: &'a Spanned<DeValue<'a>>,
}

/// Whether a table may leave keys out.
#[derive(Clone, Copy, PartialEq)]
pub enum Keys {
    Optional,
    Required,
}

impl<'a> Value<'a> {
    /// Where the value starts in the whole file, in bytes.
    pub fn offset(self) -> usize {
        self.piece.start + self.toml.span().start
    }

    pub fn spelled(self) -> String {
        excerpt(self.piece.text.get(self.toml.span()).unwrap_or_default())
    }

    pub fn refuse<T>(self, cause: Message) -> Read<T> {
        Err(self.piece.refusal(self.toml.span().start, cause))
    }

    pub fn list(self) -> Read<impl Iterator<Item = Self>> {
        let DeValue::Array(entries) = self.toml.get_ref() else {
            return self.refuse(message!(
                "`{value}` must be a list; start each entry with double brackets, as in [[bonus]]",
                value = self.spelled()
            ));
        };
        Ok(entries.iter().map(move |toml| Self { toml, ..self }))
    }

    /// Reads a table, and returns the value of each of `names`. `example` shows in a refusal how
    /// such a table is written.
    pub fn table(self, names: &[&str], keys: Keys, example: &str) -> Read<Vec<Option<Self>>> {
        let mut values = vec![None; names.len()];
        match self.toml.get_ref() {
            DeValue::Table(table) => {
                for (key, toml) in table {
                    let Some(index) = names.iter().position(|name| name == key.get_ref()) else {
                        let spelled = excerpt(&self.piece.text[key.span()]);
                        let cause = unknown_key(&spelled, names);
                        return Err(self.piece.refusal(key.span().start, cause));
                    };
                    values[index] = Some(Self { toml, ..self });
                }
            }
            // A table may also be written as all its values in order, as in `field = [[0, 0], [9,
            // 9]]`.
            DeValue::Array(list) if list.len() == names.len() => {
                values = self.list()?.map(Some).collect();
            }
            _ => {
                return self.refuse(message!(
                    "`{value}` is not allowed; use a table, written {example}",
                    value = self.spelled(),
                    example
                ));
            }
        }
        match values.iter().position(Option::is_none) {
            Some(missing) if keys == Keys::Required => self.refuse(message!(
                "`{table}` needs the key `{key}`",
                table = self.spelled(),
                key = names[missing]
            )),
            _ => Ok(values),
        }
    }

    /// Returns `defaults` with the settings that this table gives.
    pub fn settings<T: Table>(self, mut defaults: T, keys: Keys, example: &str) -> Read<T> {
        let (names, settings): (Vec<_>, Vec<_>) = defaults.settings().into_iter().unzip();
        for (value, setting) in self.table(&names, keys, example)?.into_iter().zip(settings) {
            let Some(value) = value else { continue };
            match setting {
                Setting::Count(place, limit) => *place = value.count(limit)?,
                Setting::Number(place, limit) => *place = value.number(limit)?,
                Setting::Optional(place, limit) => *place = Some(value.number(limit)?),
                Setting::Point(place) => *place = value.point()?,
                Setting::Test(place) => *place = value.test()?,
                Setting::Whole(place) => *place = value.whole()?,
                Setting::Checksum(place) => *place = value.checksum()?,
            }
        }
        Ok(defaults)
    }

    /// Reads the value with `read`, or refuses it. `advice` says what is allowed, after the word
    /// "use".
    pub fn read<T>(self, read: impl Fn(&DeValue) -> Option<T>, advice: Phrase) -> Read<T> {
        read(self.toml.get_ref()).map_or_else(
            || {
                self.refuse(Message::new(|lang| {
                    let (value, advice) = (self.spelled(), lang.say(advice));
                    fill!(lang, "{value} is not allowed; use {advice}", value, advice)
                }))
            },
            Ok,
        )
    }

    fn within<T: Copy>(self, read: fn(&DeValue) -> Option<T>, limit: Limit<T>) -> Read<T> {
        let allowed = |toml: &DeValue| read(toml).filter(|&value| (limit.allows)(value));
        self.read(allowed, limit.advice)
    }

    pub fn number(self, limit: Limit<f32>) -> Read<f32> {
        self.within(finite, limit)
    }

    pub fn count(self, limit: Limit<u32>) -> Read<u32> {
        self.within(count, limit)
    }

    pub fn point(self) -> Read<Vec2> {
        self.within(point, limits::POINT)
    }

    pub fn corners(self) -> Read<Triangle> {
        let triangle = |toml: &DeValue| several::<_, 3>(toml, point).map(Triangle::from);
        self.within(triangle, limits::CORNERS)
    }

    pub fn whole(self) -> Read<u64> {
        self.read(whole, phrase("a whole number, 0 or more"))
    }

    pub fn test(self) -> Read<Collision> {
        let test = |toml: &DeValue| {
            let name = toml.as_str()?.trim();
            let mut tests = Collision::ALL.into_iter();
            tests.find(|test| test.name().eq_ignore_ascii_case(name))
        };
        self.read(test, phrase(r#""area", "angle", "exact" or "swept""#))
    }

    fn checksum(self) -> Read<u64> {
        let digits = |toml: &DeValue| u64::from_str_radix(toml.as_str()?, 16).ok();
        self.read(digits, phrase("up to 16 hexadecimal digits, in quotes"))
    }
}

fn unknown_key(key: &str, known: &[&str]) -> Message {
    let belongs_at_the_top = ["version", "bonus"].contains(&key.to_lowercase().as_str());
    // In [swarm], `bonus` is more likely a slip for `bonuses`.
    if belongs_at_the_top && !known.contains(&"bonuses") {
        return message!(
            "unknown key `{key}` in this table; move it above the file's first [table]",
            key
        );
    }
    message!(
        "unknown key `{key}`; did you mean `{guess}`? Allowed here: {keys}",
        key,
        guess = nearest(key, known.iter().copied()).unwrap_or_default(),
        keys = known.join(", ")
    )
}

fn integer(toml: &DeValue) -> Option<i64> {
    let integer = toml.as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}

fn float(toml: &DeValue) -> Option<f64> {
    toml.as_float()?.as_str().parse().ok()
}

pub fn finite(toml: &DeValue) -> Option<f32> {
    let number = float(toml).or(integer(toml).map(|number| number as f64))? as f32;
    number.is_finite().then_some(number)
}

/// Reads a whole number, which may be written as `1e6`.
fn whole(toml: &DeValue) -> Option<u64> {
    let round = float(toml).filter(|number| number.fract() == 0.0);
    let number = integer(toml).or(round.map(|number| number as i64))?;
    number.try_into().ok()
}

pub fn count(toml: &DeValue) -> Option<u32> {
    whole(toml)?.try_into().ok()
}

fn point(toml: &DeValue) -> Option<Vec2> {
    several(toml, finite).map(|[x, y]| vec2(x, y))
}

pub fn several<T, const N: usize>(
    toml: &DeValue,
    read: fn(&DeValue) -> Option<T>,
) -> Option<[T; N]> {
    let items = toml.as_array()?.iter().map(|item| read(item.get_ref()));
    items.collect::<Option<Vec<T>>>()?.try_into().ok()
}
