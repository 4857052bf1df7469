//! Points and vectors on paper.

use std::ops::{Add, Mul, Sub};

use super::{Number, Root};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: Number,
    pub y: Number,
}

impl Point {
    pub fn new(x: impl Into<Number>, y: impl Into<Number>) -> Self {
        Self {
            x: x.into(),
            y: y.into(),
        }
    }

    /// The point that a student reads when a finite one is printed.
    pub fn as_read(in_f32: segitiga::math::Vec2) -> Self {
        Self::new(Number::as_read(in_f32.x), Number::as_read(in_f32.y))
    }

    /// The nearest point that an `f32` holds.
    pub fn to_f32(&self) -> segitiga::math::Vec2 {
        segitiga::math::vec2(self.x.to_f32(), self.y.to_f32())
    }

    pub fn dot(&self, other: &Self) -> Number {
        &(&self.x * &other.x) + &(&self.y * &other.y)
    }

    pub fn length(&self) -> Root {
        Root::of(self.dot(self))
    }

    /// Positive when `other` points to the left of this vector.
    pub fn cross(&self, other: &Self) -> Number {
        &(&self.x * &other.y) - &(&self.y * &other.x)
    }
}

impl Add for &Point {
    type Output = Point;
    fn add(self, other: Self) -> Point {
        Point::new(&self.x + &other.x, &self.y + &other.y)
    }
}

impl Sub for &Point {
    type Output = Point;
    fn sub(self, other: Self) -> Point {
        Point::new(&self.x - &other.x, &self.y - &other.y)
    }
}

impl Mul<&Number> for &Point {
    type Output = Point;
    fn mul(self, scale: &Number) -> Point {
        Point::new(&self.x * scale, &self.y * scale)
    }
}
