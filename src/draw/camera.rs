//! From the world to the canvas, and from the canvas to a window's pixels.

use crate::math::{Quad, Vec2, vec2};

pub const CANVAS: Quad = Quad::new(vec2(-960.0, -540.0), vec2(960.0, 540.0));

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// This point of the world is shown at `anchor` on the canvas.
    pub focus: Vec2,
    pub anchor: Vec2,
    /// Canvas units to a world unit.
    pub scale: f32,
}

impl Camera {
    pub const IDENTITY: Self = Self {
        focus: Vec2::ZERO,
        anchor: Vec2::ZERO,
        scale: 1.0,
    };

    /// Shows all of `subject`, as large as fits in `frame`.
    pub fn fit(subject: Quad, frame: Quad) -> Self {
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

/// The pixels that the canvas takes in a window, between the letterbox's bars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
}

impl Viewport {
    pub fn letterbox(window_width: u32, window_height: u32) -> Self {
        let width = window_width.min((window_height * 16).div_ceil(9)).max(1);
        let height = window_height.min((window_width * 9).div_ceil(16)).max(1);
        Self {
            left: window_width.saturating_sub(width) / 2,
            top: window_height.saturating_sub(height) / 2,
            width,
            height,
        }
    }

    /// The size of a pixel, in canvas units.
    pub fn pixel(self) -> Vec2 {
        vec2(
            CANVAS.size().x / self.width as f32,
            CANVAS.size().y / self.height as f32,
        )
    }

    /// `x` and `y` are physical pixels from the window's top left, as the pointer is reported.
    pub fn to_canvas(self, x: f64, y: f64) -> Vec2 {
        let across = (x - f64::from(self.left)) / f64::from(self.width) - 0.5;
        let up = 0.5 - (y - f64::from(self.top)) / f64::from(self.height);
        let (width, height) = CANVAS.size().widen();
        vec2((across * width) as f32, (up * height) as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_windows_centre_is_the_origin_at_any_display_scale() {
        for (width, height) in [(1280, 720), (1920, 1080), (2560, 1440), (800, 1000)] {
            let centre = Viewport::letterbox(width, height)
                .to_canvas(f64::from(width) / 2.0, f64::from(height) / 2.0);
            assert_eq!(centre, Vec2::ZERO);
        }
    }

    #[test]
    fn the_bars_are_left_out() {
        assert_eq!(
            Viewport::letterbox(1600, 720).to_canvas(160.0, 0.0),
            vec2(-960.0, 540.0)
        );
        assert_eq!(
            Viewport::letterbox(1280, 1000).to_canvas(1280.0, 860.0),
            vec2(960.0, -540.0)
        );
    }
}
