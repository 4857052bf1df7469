//! What is drawn on: a window, a picture, or the canvas of a web page.

use segitiga::math::{Bounds, Vec2, vec2};

/// A surface to draw on. Places on it are in logical pixels, with the origin in the middle and y up. A logical pixel
/// looks about the same size on any screen, however many real pixels it takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Canvas {
    /// The width and height, in real pixels.
    pub pixels: (u32, u32),
    /// Real pixels to a logical one.
    pub density: f32,
}

impl Canvas {
    pub fn new((width, height): (u32, u32), density: f32) -> Self {
        Self {
            pixels: (width.max(1), height.max(1)),
            density,
        }
    }

    pub fn bounds(self) -> Bounds {
        let size = vec2(self.pixels.0 as f32, self.pixels.1 as f32) / self.density;
        Bounds::around(Vec2::ZERO, size)
    }

    /// The side of a real pixel, in logical ones.
    pub fn pixel(self) -> f32 {
        1.0 / self.density
    }

    /// Converts a place that is given from the top left corner with y down, as toolkits and browsers do.
    pub fn point(self, across: f32, down: f32) -> Vec2 {
        let bounds = self.bounds();
        vec2(bounds.min.x + across, bounds.max.y - down)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_middle_is_the_origin_and_y_runs_up() {
        let canvas = Canvas::new((1920, 1080), 1.5);
        assert_eq!(canvas.point(640.0, 360.0), Vec2::ZERO);
        assert_eq!(canvas.point(0.0, 0.0), vec2(-640.0, 360.0));
    }
}
