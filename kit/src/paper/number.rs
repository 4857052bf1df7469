//! Numbers on paper: fractions of any size, so that nothing is ever rounded.

use std::fmt::{self, Display};
use std::ops::{Add, Mul, Neg, Sub};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

use crate::words::decimal::Decimal;
use crate::words::typed::{self, Typed};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number(BigRational);

impl Number {
    /// The number that a student reads when a finite `f32` is printed.
    pub fn as_read(in_f32: f32) -> Self {
        Self::from(&Typed::from(in_f32))
    }

    /// Exactly what an `f32` holds, which for 0.1 is not a tenth. `None` if it is not finite.
    pub fn held_by(in_f32: f32) -> Option<Self> {
        BigRational::from_float(in_f32).map(Self)
    }

    pub fn abs(&self) -> Self {
        Self(self.0.abs())
    }

    pub fn half(&self) -> Self {
        Self(&self.0 / BigInt::from(2))
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    pub fn is_negative(&self) -> bool {
        self.0.is_negative()
    }

    pub fn is_positive(&self) -> bool {
        self.0.is_positive()
    }

    /// The quotient, or `None` if the divisor is 0.
    pub fn divided_by(&self, divisor: &Self) -> Option<Self> {
        (!divisor.is_zero()).then(|| Self(&self.0 / &divisor.0))
    }

    pub fn to_f32(&self) -> f32 {
        self.0.to_f32().unwrap_or(f32::NAN)
    }

    /// The square root of its size, and whether that is exact. If not, 20 figures are right.
    pub fn root(&self) -> (Self, bool) {
        // √(n/d) = √(nd)/d, and the root of a whole number is either whole or no fraction at all.
        let scale = BigInt::from(10).pow(20);
        let square = self.0.numer().abs() * self.0.denom() * &scale * &scale;
        let root = square.sqrt();
        let is_exact = &root * &root == square;
        let root = BigRational::new(root, self.0.denom() * scale);
        (Self(root), is_exact)
    }

    pub fn rounded_down(&self) -> Self {
        Self(self.0.floor())
    }

    /// The least whole number whose square is at least its size.
    pub fn root_rounded_up(&self) -> Self {
        let size = self.0.abs().ceil().to_integer();
        let root = size.sqrt();
        let falls_short = &root * &root < size;
        Self((root + u8::from(falls_short)).into())
    }

    /// The number as someone would type it. One that is too long for that is rounded to an `f32`.
    pub fn typed(&self) -> Typed {
        let text = self
            .decimal()
            .map_or_else(|| self.to_string(), |decimal| decimal.written(21));
        typed::number(&text).unwrap_or_else(|_| self.to_f32().into())
    }

    /// All its decimals, if they come to an end.
    pub fn decimal(&self) -> Option<Decimal> {
        // They do if the denominator is made of twos and fives, and it has fewer of each than bits.
        let places = self.0.denom().bits() as i64 - 1;
        let scaled = self.0.numer() * BigInt::from(10).pow(places as u32);
        let ends = (&scaled % self.0.denom()).is_zero();
        ends.then(|| shifted(&(scaled / self.0.denom()), -places))
    }

    /// The number rounded to this many figures. Below a billion, whole digits are never dropped.
    pub fn rounded(&self, figures: i64) -> Decimal {
        let digits = |whole: &BigInt| whole.magnitude().to_string().len() as i64;
        let mut magnitude = digits(self.0.numer()) - digits(self.0.denom());
        if self.0.abs() < power_of_ten(magnitude) {
            magnitude -= 1;
        }
        let mut last_place = magnitude + 1 - figures;
        if magnitude < 9 {
            last_place = last_place.min(0);
        }
        let scaled = &self.0 / power_of_ten(last_place);
        shifted(&scaled.round().to_integer(), last_place)
    }
}

fn power_of_ten(exponent: i64) -> BigRational {
    BigRational::from(BigInt::from(10)).pow(exponent as i32)
}

/// `whole` × 10^`exponent`.
fn shifted(whole: &BigInt, exponent: i64) -> Decimal {
    Decimal::new(
        whole.is_negative(),
        &whole.magnitude().to_string(),
        exponent,
    )
}

impl From<&Decimal> for Number {
    fn from(decimal: &Decimal) -> Self {
        // The number 0 has no digits.
        let digits: BigInt = decimal.digits.parse().unwrap_or_default();
        let size = power_of_ten(decimal.exponent) * digits;
        Self(if decimal.is_negative { -size } else { size })
    }
}

impl From<&Typed> for Number {
    fn from(typed: &Typed) -> Self {
        let read = |digits| Self::from(&Decimal::read(digits));
        match typed.digits().split_once('/') {
            Some((top, bottom)) => read(top).divided_by(&read(bottom)).unwrap_or_default(),
            None => read(typed.digits()),
        }
    }
}

impl From<i32> for Number {
    fn from(whole: i32) -> Self {
        Self(BigInt::from(whole).into())
    }
}

/// Writes a fraction in its lowest terms, or a whole number.
impl Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl Add for &Number {
    type Output = Number;
    fn add(self, other: Self) -> Number {
        Number(&self.0 + &other.0)
    }
}

impl Sub for &Number {
    type Output = Number;
    fn sub(self, other: Self) -> Number {
        Number(&self.0 - &other.0)
    }
}

impl Mul for &Number {
    type Output = Number;
    fn mul(self, other: Self) -> Number {
        Number(&self.0 * &other.0)
    }
}

impl Neg for &Number {
    type Output = Number;
    fn neg(self) -> Number {
        Number(-&self.0)
    }
}
