//! The 2D part of an OpenGL matrix.

use crate::math::{Vec2, vec2};

/// A transformation that keeps lines straight: it takes (x, y) to `x_axis × x + y_axis × y + origin`.
/// It is in `f64`, so that a small view far from (0, 0) is still sharp.
#[derive(Clone, Copy, Debug)]
pub struct Affine {
    x_axis: [f64; 2],
    y_axis: [f64; 2],
    origin: [f64; 2],
}

impl Affine {
    pub const IDENTITY: Self = Self::scale([1.0, 1.0]);

    pub const fn scale([x, y]: [f64; 2]) -> Self {
        Self {
            x_axis: [x, 0.0],
            y_axis: [0.0, y],
            origin: [0.0, 0.0],
        }
    }

    pub const fn translation(origin: [f64; 2]) -> Self {
        Self {
            origin,
            ..Self::IDENTITY
        }
    }

    pub fn rotation(degrees: f32) -> Self {
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        Self {
            x_axis: [cos, sin],
            y_axis: [-sin, cos],
            origin: [0.0, 0.0],
        }
    }

    /// The matrix product: the transformation that does `first`, and then `self`.
    #[inline]
    pub fn after(&self, first: &Self) -> Self {
        Self {
            x_axis: self.apply_to_vector(first.x_axis),
            y_axis: self.apply_to_vector(first.y_axis),
            origin: self.apply_to_point(first.origin),
        }
    }

    #[inline]
    pub fn apply(&self, point: Vec2) -> Vec2 {
        let [x, y] = self.apply_to_point([point.x.into(), point.y.into()]);
        vec2(x as f32, y as f32)
    }

    /// The point that this takes to `point`. It is only for a view, which has no rotation.
    pub fn unapply(&self, point: Vec2) -> Vec2 {
        let x = (f64::from(point.x) - self.origin[0]) / self.x_axis[0];
        let y = (f64::from(point.y) - self.origin[1]) / self.y_axis[1];
        vec2(x as f32, y as f32)
    }

    #[inline]
    fn apply_to_vector(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [
            self.x_axis[0] * x + self.y_axis[0] * y,
            self.x_axis[1] * x + self.y_axis[1] * y,
        ]
    }

    #[inline]
    fn apply_to_point(&self, point: [f64; 2]) -> [f64; 2] {
        let [x, y] = self.apply_to_vector(point);
        [x + self.origin[0], y + self.origin[1]]
    }
}
