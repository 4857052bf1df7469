//! Numbers on paper as text, which knows whether it was rounded.

use std::fmt::{self, Display};

use super::{Number, Point};
use crate::words::decimal::Decimal;
use crate::words::{Lang, pair};

#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    pub text: String,
    pub is_exact: bool,
}

/// The sign for an equation among these numbers: `=` only if none of them was rounded.
pub fn equals(numbers: &[&Shown]) -> &'static str {
    if numbers.iter().all(|number| number.is_exact) {
        "="
    } else {
        "≈"
    }
}

impl Shown {
    fn new(decimal: &Decimal, is_exact: bool, lang: Lang) -> Self {
        let text = lang.shown(decimal);
        Self { text, is_exact }
    }
}

impl Display for Shown {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.text)
    }
}

impl Number {
    /// The number for the screen: the exact decimal if that is short, and otherwise four figures.
    pub fn shown(&self, lang: Lang) -> Shown {
        let is_short = |decimal: &Decimal| {
            let length = decimal.written(9).trim_start_matches('-').len();
            length <= 9 || decimal.digits.len() <= 4
        };
        match self.decimal().filter(is_short) {
            Some(decimal) => Shown::new(&decimal, true, lang),
            None => Shown::new(&self.rounded(4), false, lang),
        }
    }

    /// The number with nothing rounded: a whole number or a decimal, or a fraction where that is simpler.
    pub fn exact(&self, lang: Lang) -> String {
        let fraction = self.to_string();
        let Some(decimal) = self.decimal() else {
            return fraction;
        };
        let written = decimal.written(21);
        if decimal.digits.len() > 8 && fraction.len() < written.len() / 2 {
            return fraction;
        }
        lang.with_mark(&written)
    }

    /// Its square root, for the screen.
    pub fn root_shown(&self, lang: Lang) -> Shown {
        match self.root() {
            (root, true) => root.shown(lang),
            (root, false) => Shown::new(&root.rounded(4), false, lang),
        }
    }
}

impl Point {
    pub fn exact(&self, lang: Lang) -> String {
        pair(&self.x.exact(lang), &self.y.exact(lang))
    }

    pub fn shown(&self, lang: Lang) -> Shown {
        let (x, y) = (self.x.shown(lang), self.y.shown(lang));
        Shown {
            text: pair(&x.text, &y.text),
            is_exact: x.is_exact && y.is_exact,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::typed;

    fn number(text: &str) -> Number {
        let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
        let [top, bottom] = [top, bottom].map(|part| Number::from(&typed::number(part).unwrap()));
        top.divided_by(&bottom).unwrap()
    }

    fn with_sign(shown: Shown) -> String {
        format!("{} {shown}", equals(&[&shown]))
    }

    #[test]
    fn a_number_is_exact_when_short_and_otherwise_says_that_it_is_rounded() {
        for (text, expected) in [
            ("0", "= 0"),
            ("-1/8", "= −0.125"),
            ("7593.75", "= 7593.75"),
            ("2/3", "≈ 0.6667"),
            ("-1000/3", "≈ −333.3"),
            ("0.99999999999", "≈ 1"),
            ("1234567.891", "≈ 1234568"),
            ("123456789012", "≈ 1.235e11"),
            ("1.25e-20", "= 1.25e−20"),
        ] {
            assert_eq!(with_sign(number(text).shown(Lang::English)), expected);
        }
    }

    #[test]
    fn a_root_is_exact_only_for_a_square() {
        for (text, expected) in [
            ("0", "= 0"),
            ("6.25", "= 2.5"),
            ("2", "≈ 1.414"),
            ("1/9", "≈ 0.3333"),
            ("102500", "≈ 320.2"),
            ("4.00000000000000000000000000000000000000000000001", "≈ 2"),
        ] {
            assert_eq!(with_sign(number(text).root_shown(Lang::English)), expected);
        }
    }

    #[test]
    fn only_a_decimal_comma_brings_a_semicolon() {
        let points = [Point::new(1, 1), Point::new(number("1.5"), -2)];
        let texts = points.map(|point| point.shown(Lang::Indonesian).text);
        assert_eq!(texts, ["(1, 1)", "(1,5; −2)"]);
    }
}
