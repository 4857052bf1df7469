//! From the world to the canvas.

use crate::math::{Bounds, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// This point of the world is shown at `anchor` on the canvas.
    pub focus: Vec2,
    pub anchor: Vec2,
    /// Logical pixels to a world unit.
    pub scale: f32,
}

impl Camera {
    pub const IDENTITY: Self = Self {
        focus: Vec2::ZERO,
        anchor: Vec2::ZERO,
        scale: 1.0,
    };

    /// Shows all of `subject`, as large as fits in `frame`.
    pub fn fit(subject: Bounds, frame: Bounds) -> Self {
        let scale = (frame.size().x / subject.size().x).min(frame.size().y / subject.size().y);
        Self {
            focus: subject.centre(),
            anchor: frame.centre(),
            scale,
        }
    }

    #[inline]
    pub fn to_canvas(self, point: Vec2) -> Vec2 {
        (point - self.focus) * self.scale + self.anchor
    }

    /// The largest power of ten that takes at most so many logical pixels.
    pub fn round_step(self, pixels: f32) -> f64 {
        10_f64.powf(f64::from(pixels / self.scale).log10().floor())
    }

    pub fn to_world(self, point: Vec2) -> Vec2 {
        (point - self.anchor) / self.scale + self.focus
    }
}

/// What placing a point by hand needs.
impl Vec2 {
    /// This point with a new x for axis 0, or a new y for axis 1.
    pub(crate) fn with_axis(self, axis: usize, value: f32) -> Self {
        if axis == 0 {
            Self::new(value, self.y)
        } else {
            Self::new(self.x, value)
        }
    }

    /// The nearest point whose coordinates are multiples of `step`.
    pub(crate) fn snapped(self, step: f64) -> Self {
        // Adding zero turns -0 into 0.
        let snap = |coordinate: f32| ((f64::from(coordinate) / step).round() * step) as f32 + 0.0;
        Self::new(snap(self.x), snap(self.y))
    }
}
