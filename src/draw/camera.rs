//! From the world to the canvas.

use crate::math::{Bounds, Vec2};

impl Vec2 {
    /// This point with a new x for axis 0, or a new y for axis 1.
    pub(crate) fn with_axis(self, axis: usize, value: f32) -> Self {
        if axis == 0 {
            Self { x: value, ..self }
        } else {
            Self { y: value, ..self }
        }
    }
}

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

    pub fn to_world(self, point: Vec2) -> Vec2 {
        (point - self.anchor) / self.scale + self.focus
    }
}
