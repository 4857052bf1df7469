//! A number as a student writes it: `1,5`, `-3/2`, `7½`, `√13`, `sqrt(18/5)` or `3√10/5`.

use crate::paper::{Number, Root};
use crate::words::decimal::Decimal;
use crate::words::typed;

#[derive(Clone, Debug)]
pub struct Written {
    pub value: Root,
    /// For a decimal: the least and the greatest number that round to it.
    rounded_from: Option<[Root; 2]>,
}

impl Written {
    pub fn read(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase().replace(['−', '–'], "-");
        // "Akar" is Indonesian for a root.
        let text = text.replace("sqrt", "√").replace("akar", "√");
        // Schools there also divide with a colon.
        let text = text
            .replace(':', "/")
            .replace('½', " 1/2")
            .replace("- ", "-");
        if !text.contains(['√', '/']) {
            return decimal(&text).map(Self::from_decimal);
        }
        let value = match split_fraction(&text) {
            Some((top, bottom)) => match mixed(top, bottom) {
                Some(number) => Root::from(&number),
                None => term(top)?.divided_by(&term(bottom)?)?,
            },
            None => term(&text)?,
        };
        Some(Self {
            value,
            rounded_from: None,
        })
    }

    /// It is taken to have two decimals at least, so 1.9 is 1.90, and stands for 1.895 to 1.905.
    fn from_decimal(number: Number) -> Self {
        let last_place = number.decimal().map_or(0, |digits| digits.exponent).min(-2);
        let half = Number::from(&Decimal::new(false, "5", last_place - 1));
        Self {
            value: Root::from(&number),
            rounded_from: Some(
                [&number - &half, &number + &half]
                    .each_ref()
                    .map(Root::from),
            ),
        }
    }

    /// Whether it is this number, exactly or rounded.
    pub fn is(&self, number: &Root) -> bool {
        match &self.rounded_from {
            Some([least, most]) => least <= number && number <= most,
            None => self.value == *number,
        }
    }

    /// Whether it is a decimal that rounding too soon, or too much, could have made of this number.
    pub fn is_close_to(&self, number: &Root) -> bool {
        let (ours, theirs) = (self.value.to_f32(), number.to_f32());
        self.rounded_from.is_some() && ours.fract() != 0.0 && (ours - theirs).abs() < 0.05
    }
}

fn decimal(text: &str) -> Option<Number> {
    let number = typed::number(text).ok().filter(|_| !text.contains('/'))?;
    Some(Number::from(&number))
}

/// A whole number and a fraction below 1, such as `7 1/2`.
fn mixed(top: &str, bottom: &str) -> Option<Number> {
    let (whole, top) = top.trim().split_once(' ')?;
    let [size, top, bottom] = [whole.trim_start_matches('-'), top, bottom]
        .map(|text| text.trim().parse::<u16>().ok().map(i32::from));
    let part = Number::from(top?)
        .divided_by(&bottom?.into())
        .filter(|_| top < bottom)?;
    let size = &Number::from(size?) + &part;
    Some(if whole.starts_with('-') { -&size } else { size })
}

/// At the stroke that is not inside brackets.
fn split_fraction(text: &str) -> Option<(&str, &str)> {
    let halves = |(at, _)| (&text[..at], &text[at + 1..]);
    let is_closed = |(top, _): &(&str, &str)| top.matches('(').count() == top.matches(')').count();
    text.match_indices('/').map(halves).find(is_closed)
}

/// `2`, `√5`, `-2√5` or `2*√(5/4)`.
fn term(text: &str) -> Option<Root> {
    let text = unbracketed(text);
    let Some((factor, square)) = text.split_once('√') else {
        return decimal(text).as_ref().map(Root::from);
    };
    let factor = match factor.trim().trim_end_matches(['*', '×']) {
        "" => Number::from(1),
        "-" => Number::from(-1),
        digits => decimal(digits)?,
    };
    let square = unbracketed(square);
    let square = match square.split_once('/') {
        Some((top, bottom)) => decimal(top)?.divided_by(&decimal(bottom)?)?,
        None => decimal(square)?,
    };
    (!square.is_negative()).then(|| Root::from(&factor).times(&Root::of(square)))
}

fn unbracketed(text: &str) -> &str {
    let text = text.trim();
    let inner = text
        .strip_prefix('(')
        .and_then(|text| text.strip_suffix(')'));
    inner.unwrap_or(text)
}
