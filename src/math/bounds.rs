//! An upright box.

use super::{Rectangle, Vec2, vec2};

/// A box whose sides are parallel to the axes: an axis-aligned bounding box.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Bounds {
    /// The lower left corner.
    pub min: Vec2,
    /// The upper right corner.
    pub max: Vec2,
}

impl Bounds {
    /// The box with these lower left and upper right corners.
    #[must_use]
    pub const fn new(min: Vec2, max: Vec2) -> Self {
        Self { min, max }
    }

    /// The box with this centre, whose width and height are `size`.
    #[inline]
    #[must_use]
    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre - size * 0.5, centre + size * 0.5)
    }

    /// The square with this centre and side.
    #[inline]
    #[must_use]
    pub fn square(centre: Vec2, side: f32) -> Self {
        Self::around(centre, vec2(side, side))
    }

    /// The width and the height.
    #[inline]
    #[must_use]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The point in the middle.
    #[inline]
    #[must_use]
    pub fn centre(self) -> Vec2 {
        self.min + self.size() * 0.5
    }

    /// The four corners, anticlockwise from the lower left.
    #[inline]
    #[must_use]
    pub fn corners(self) -> [Vec2; 4] {
        let Self { min, max } = self;
        [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
    }

    /// Whether the point is inside the box or on its edge.
    #[must_use]
    pub fn contains(self, point: Vec2) -> bool {
        self.min.at_most(point) && point.at_most(self.max)
    }

    /// Whether the two boxes have a point in common.
    #[must_use]
    pub fn overlaps(self, other: Self) -> bool {
        self.min.at_most(other.max) && other.min.at_most(self.max)
    }

    /// The point of the box that is nearest to `point`.
    #[must_use]
    pub fn clamp(self, point: Vec2) -> Vec2 {
        point.clamp(self.min, self.max)
    }

    /// The box with each side moved out by `margin`, or in if that is negative.
    #[must_use]
    pub fn grow(self, margin: f32) -> Self {
        let margin = vec2(margin, margin);
        Self::new(self.min - margin, self.max + margin)
    }

    /// The same box, with `step` added to each corner.
    #[must_use]
    pub fn translate(self, step: Vec2) -> Self {
        Self::new(self.min + step, self.max + step)
    }

    /// The smallest box that holds this one and the point.
    #[must_use]
    pub fn including(self, point: Vec2) -> Self {
        Self::new(self.min.min(point), self.max.max(point))
    }

    /// The same box as a corner and two sides, which is how the article keeps its field. The corner
    /// is `Area_Tembak_Xmin` and `Area_Tembak_Ymin`, and the sides are `VektorA` and `VektorB`.
    pub(crate) fn rectangle(self) -> Rectangle {
        let size = self.size();
        Rectangle::new(self.min, vec2(size.x, 0.0), vec2(0.0, size.y))
    }
}
