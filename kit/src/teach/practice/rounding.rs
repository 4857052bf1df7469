//! What rounding allows: how near a typed decimal must be to a number to stand for it.

use super::reader::Reading;
use crate::paper::{Number, Root};

/// Whether two numbers are within 0.005, as a number and its rounding to two places are.
pub fn agree(one: &Number, other: &Number) -> bool {
    (one - other).abs() <= share(&Number::from(1), 200)
}

impl Reading {
    /// Whether it is a decimal within 0.005 of this number.
    pub fn is_rounding_of(&self, number: &Root) -> bool {
        self.may_be_rounded() && agree(&self.value.approximate(), &number.approximate())
    }

    /// Whether it is this number rounded to one place, or cut after one or two.
    pub fn is_roughly(&self, number: &Root) -> bool {
        let (typed, number) = (self.value.approximate(), number.approximate());
        let is_rounded = typed == rounded(&typed, 10) && self.distance_to(&number) <= twentieth();
        let is_cut = [10, 100].map(|parts| cut(&number, parts)).contains(&typed);
        // A whole number is more likely a slip than a decimal that was cut.
        self.may_be_rounded() && (is_rounded || (is_cut && typed != typed.rounded_down()))
    }

    /// Whether it is a decimal within 0.05 of this number, as rounding on the way can leave it.
    pub fn is_close_to(&self, number: &Root) -> bool {
        self.may_be_rounded() && self.distance_to(&number.approximate()) <= twentieth()
    }

    fn distance_to(&self, number: &Number) -> Number {
        (&self.value.approximate() - number).abs()
    }
}

fn twentieth() -> Number {
    share(&Number::from(1), 20)
}

/// To the nearest multiple of 1 / `parts`.
fn rounded(number: &Number, parts: i32) -> Number {
    let scaled = &(number * &parts.into()) + &Number::from(1).half();
    share(&scaled.rounded_down(), parts)
}

/// To the next multiple of 1 / `parts` toward 0.
fn cut(number: &Number, parts: i32) -> Number {
    let size = share(&(&number.abs() * &parts.into()).rounded_down(), parts);
    if number.is_negative() { -&size } else { size }
}

fn share(number: &Number, parts: i32) -> Number {
    number.divided_by(&parts.into()).unwrap_or_default()
}
