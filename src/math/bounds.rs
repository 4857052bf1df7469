//! An upright box.

use super::{Rectangle, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// Lower left.
    pub min: Vec2,
    /// Upper right.
    pub max: Vec2,
}

impl Bounds {
    pub const fn new(min: Vec2, max: Vec2) -> Self {
        Self { min, max }
    }

    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// Anticlockwise from the lower left.
    pub fn corners(self) -> [Vec2; 4] {
        let Self { min, max } = self;
        [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
    }

    pub fn grow(self, margin: f32) -> Self {
        let margin = vec2(margin, margin);
        Self::new(self.min - margin, self.max + margin)
    }

    /// The point of the box that is nearest to `point`.
    pub fn clamp(self, point: Vec2) -> Vec2 {
        point.clamp(self.min, self.max)
    }

    /// The same box as a corner and two sides, which is how the original keeps its field.
    #[doc(alias = "Area_Tembak")]
    pub fn rectangle(self) -> Rectangle {
        let size = self.size();
        Rectangle::new(self.min, vec2(size.x, 0.0), vec2(0.0, size.y))
    }

    /// The smallest box that holds this one and the point.
    pub fn including(self, point: Vec2) -> Self {
        Self::new(self.min.min(point), self.max.max(point))
    }
}
