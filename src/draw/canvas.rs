//! What is drawn on: a window, a picture, or the canvas of a web page.

use crate::math::{Bounds, Vec2, vec2};

/// Places on it are in logical pixels, with the origin in the middle and y up. A logical pixel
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

    /// The side of a real pixel.
    pub fn pixel(self) -> f32 {
        1.0 / self.density
    }

    /// A place that is given from the top left corner with y down, as toolkits and browsers do.
    pub fn point(self, across: f32, down: f32) -> Vec2 {
        let bounds = self.bounds();
        vec2(bounds.min.x + across, bounds.max.y - down)
    }
}

/// What laying things out needs of a box.
impl Bounds {
    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre - size * 0.5, centre + size * 0.5)
    }

    pub fn contains(self, point: Vec2) -> bool {
        self.min.at_most(point) && point.at_most(self.max)
    }

    pub fn square(centre: Vec2, side: f32) -> Self {
        Self::around(centre, vec2(side, side))
    }

    pub fn centre(self) -> Vec2 {
        self.min + self.size() * 0.5
    }

    pub fn translate(self, step: Vec2) -> Self {
        Self::new(self.min + step, self.max + step)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.at_most(other.max) && other.min.at_most(self.max)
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
