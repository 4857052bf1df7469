//! Numbers that may be square roots, such as a length.

use super::Number;

/// A fraction, or the square root of one. It is kept as its square, with its own sign, so two of
/// them compare exactly.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub struct Root(Number);

impl Root {
    /// The square root of a number that is not negative.
    pub fn of(square: Number) -> Self {
        Self(square)
    }

    pub fn times(&self, other: &Self) -> Self {
        Self(&self.0 * &other.0)
    }

    /// The quotient, or `None` if the divisor is 0.
    pub fn divided_by(&self, divisor: &Self) -> Option<Self> {
        self.0.divided_by(&divisor.0).map(Self)
    }

    pub fn square(&self) -> Number {
        self.0.abs()
    }

    /// The number as a fraction, or `None` if it is irrational.
    pub fn fraction(&self) -> Option<Number> {
        Some(self.approximate()).filter(|number| Self::from(number) == *self)
    }

    /// The number itself if it is a fraction, and otherwise a fraction that agrees to 20 figures.
    pub fn approximate(&self) -> Number {
        let (size, _) = self.0.root();
        if self.0.is_negative() { -&size } else { size }
    }

    pub fn to_f32(&self) -> f32 {
        let square = self.0.to_f32();
        square.abs().sqrt().copysign(square)
    }
}

impl From<&Number> for Root {
    fn from(number: &Number) -> Self {
        Self(number * &number.abs())
    }
}
