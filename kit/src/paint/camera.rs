//! From the world to the canvas.

use segitiga::math::{Bounds, Vec2};

/// Says which part of the world is shown where on the canvas, and how large.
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
