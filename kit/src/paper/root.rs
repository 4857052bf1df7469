//! Numbers that may be square roots, such as a length.

use super::Number;

/// A fraction, or the square root of one. It is kept as its square, with its own sign, so two of
/// them compare exactly.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub struct Root(Number);

impl Root {
    /// `square` is not negative.
    pub fn of(square: Number) -> Self {
        Self(square)
    }

    pub fn times(&self, other: &Self) -> Self {
        Self(&self.0 * &other.0)
    }

    /// `None` if the divisor is 0.
    pub fn divided_by(&self, divisor: &Self) -> Option<Self> {
        self.0.divided_by(&divisor.0).map(Self)
    }

    pub fn square(&self) -> Number {
        self.0.abs()
    }

    /// `None` for a root that is no fraction.
    pub fn fraction(&self) -> Option<Number> {
        let (size, is_exact) = self.0.root();
        is_exact.then(|| if self.0.is_negative() { -&size } else { size })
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
