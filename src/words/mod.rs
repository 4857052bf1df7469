//! Text in English and Indonesian. A phrase stands beside the code that shows it, and cannot be
//! made without both languages.

pub mod decimal;
mod message;
mod names;
pub mod typed;

use std::fmt::{self, Display, Write};

pub use self::message::Message;
pub use self::names::{location_name, place_name, test_name};
use crate::math::Vec2;

pub const HIT: Phrase = phrase("hit", "kena");
pub const MISS: Phrase = phrase("miss", "tidak kena");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    English,
    Indonesian,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phrase([&'static str; 2]);

/// Each `{}` is a gap for [`Lang::fill`]. In a constant, a translation that is empty or has other
/// gaps fails to compile.
pub const fn phrase(english: &'static str, indonesian: &'static str) -> Phrase {
    const fn gaps(text: &[u8]) -> usize {
        let (mut count, mut at) = (0, 0);
        while at < text.len() {
            count += (text[at] == b'{') as usize;
            at += 1;
        }
        count
    }
    assert!(
        !english.is_empty() && !indonesian.is_empty(),
        "a translation is missing"
    );
    assert!(
        gaps(english.as_bytes()) == gaps(indonesian.as_bytes()),
        "the translations have different gaps"
    );
    Phrase([english, indonesian])
}

impl Lang {
    /// From a tag such as `id-ID` or `id_ID.UTF-8`. `in` is the old code for Indonesian.
    pub fn from_locale(tag: &str) -> Self {
        match tag.to_lowercase().split(['-', '_', '.']).next() {
            Some("id" | "in") => Self::Indonesian,
            _ => Self::English,
        }
    }

    pub fn other(self) -> Self {
        if self == Self::English {
            Self::Indonesian
        } else {
            Self::English
        }
    }

    pub fn say(self, phrase: Phrase) -> &'static str {
        phrase.0[self as usize]
    }

    /// Puts the values in the phrase's gaps, in order. Any that it has no gap for are left out.
    pub fn fill(self, phrase: Phrase, values: &[&dyn Display]) -> impl Display {
        fmt::from_fn(move |out| {
            let mut words = self.say(phrase).split("{}");
            out.write_str(words.next().unwrap_or_default())?;
            values
                .iter()
                .zip(words)
                .try_for_each(|(value, after)| write!(out, "{value}{after}"))
        })
    }

    pub fn verdict(self, hit: bool) -> &'static str {
        self.say(if hit { HIT } else { MISS })
    }

    /// [`rounded`], for the screen.
    pub fn number(self, value: f32) -> impl Display {
        self.unrounded(rounded(value))
    }

    /// For the screen, where a coordinate needs all its digits.
    pub fn unrounded(self, value: f32) -> impl Display {
        Number {
            lang: self,
            value,
            for_screen: true,
        }
    }

    /// In plain ASCII, with every digit that tells it from the next `f32`.
    pub fn exact(self, value: f32) -> impl Display {
        Number {
            lang: self,
            value,
            for_screen: false,
        }
    }

    /// Always with two decimals, so that a changing number keeps its width.
    pub fn hundredths(self, value: f32) -> impl Display {
        let (count, mark) = (
            (value * 100.0).round() as u64,
            if self == Self::Indonesian { ',' } else { '.' },
        );
        fmt::from_fn(move |out| write!(out, "{}{mark}{:02}", count / 100, count % 100))
    }

    pub fn point(self, point: Vec2) -> String {
        self.pair(self.number(point.x), self.number(point.y))
    }

    /// Indonesian has a decimal comma, so a semicolon parts the two.
    pub fn pair(self, x: impl Display, y: impl Display) -> String {
        format!(
            "({x}{} {y})",
            if self == Self::Indonesian { ';' } else { ',' }
        )
    }

    /// A whole number with its thousands marked.
    pub fn count(self, count: u64) -> impl Display {
        fmt::from_fn(move |out| {
            let mut unit = 1_000_u64.pow(count.max(1).ilog10() / 3);
            write!(out, "{}", count / unit)?;
            while unit > 1 {
                unit /= 1_000;
                write!(
                    out,
                    "{}{:03}",
                    if self == Self::Indonesian { '.' } else { ',' },
                    count / unit % 1_000
                )?;
            }
            Ok(())
        })
    }
}

/// To four figures, or two if it is tiny. Below a billion, whole digits are never dropped.
pub fn rounded(value: f32) -> f32 {
    let first_digit = value.abs().log10().floor() as i32;
    let digits = match value.abs() {
        size if size == 0.0 || !size.is_finite() => return value,
        ..1e-3 => 1 - first_digit,
        1e-3..1e9 => (3 - first_digit).max(0),
        _ => 3 - first_digit,
    };
    ((f64::from(value) * 10_f64.powi(digits)).round() / 10_f64.powi(digits)) as f32
}

struct Number {
    lang: Lang,
    value: f32,
    for_screen: bool,
}

impl Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        struct Localised<'a, 'b>(&'a Number, &'a mut fmt::Formatter<'b>);
        impl Write for Localised<'_, '_> {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                text.chars().try_for_each(|letter| match letter {
                    '.' if self.0.lang == Lang::Indonesian => self.1.write_char(','),
                    '-' if self.0.for_screen => self.1.write_char('−'),
                    _ => self.1.write_char(letter),
                })
            }
        }
        let (value, mut out) = (self.value + 0.0, Localised(self, out));
        match value.abs() {
            0.0 | 1e-7..1e9 => write!(out, "{value}"),
            size if !size.is_finite() => out.write_char('?'),
            _ => write!(out, "{value:e}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_each_languages_custom() {
        let values = [
            0.5,
            -1.23456,
            123_456.7,
            -0.0,
            1.9e-6,
            1.23456e11,
            f32::NAN,
            f32::INFINITY,
        ];
        assert_eq!(
            values.map(|value| Lang::English.number(value).to_string()),
            [
                "0.5",
                "−1.235",
                "123457",
                "0",
                "0.0000019",
                "1.235e11",
                "?",
                "?"
            ]
        );
        assert_eq!(
            Lang::Indonesian.point(crate::math::vec2(1.5, 2.0)),
            "(1,5; 2)"
        );
        assert_eq!(
            [0, 999, 1_000_099].map(|count| Lang::Indonesian.count(count).to_string()),
            ["0", "999", "1.000.099"]
        );
    }

    #[test]
    fn only_an_indonesian_locale_gives_indonesian() {
        let found = ["id-ID", "id_ID.UTF-8", "en-IN", "C"].map(Lang::from_locale);
        assert_eq!(
            found,
            [
                Lang::Indonesian,
                Lang::Indonesian,
                Lang::English,
                Lang::English
            ]
        );
    }
}
