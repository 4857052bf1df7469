//! Hands-on lessons. Each is one file that defines a [`Lesson`]; to add one, list it in [`LESSONS`].
//! Dragging, zooming, the grid and the layout are shared, in `board`, `grid` and `page`.

mod angle;
mod area;
mod masking;
mod movement;
mod projection;
mod radius;
mod rectangle;
mod tunnelling;

mod board;
mod grid;
mod page;
mod slider;
pub mod tabs;
#[cfg(test)]
mod tests;

pub use board::Board;

use self::page::Page;
use self::slider::Slider;
use crate::math::{Triangle, Vec2};
use crate::words::Phrase;

pub const LESSONS: [&Lesson; 8] = [
    &area::LESSON,
    &projection::LESSON,
    &angle::LESSON,
    &rectangle::LESSON,
    &radius::LESSON,
    &tunnelling::LESSON,
    &movement::LESSON,
    &masking::LESSON,
];

pub struct Lesson {
    /// For `--lesson`.
    pub name: &'static str,
    tab: Phrase,
    title: Phrase,
    about: Phrase,
    try_this: Phrase,
    /// The names of the points that can be dragged.
    handles: &'static [&'static str],
    start: fn(Given) -> Setup,
    draw: fn(&mut Page<'_>, &Setup),
}

/// A student's own numbers, from `--triangle` and `--point`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Given {
    pub triangle: Option<Triangle>,
    pub point: Option<Vec2>,
}

impl Given {
    /// On each coordinate, either side of zero.
    pub const LIMIT: f32 = 1_000_000.0;

    /// A, B, C and P, with the lesson's own for what was not given. In a student's triangle, P
    /// starts in the middle.
    fn or(self, triangle: [Vec2; 3], point: Vec2) -> [Vec2; 4] {
        let [a, b, c] = self.triangle.map_or(triangle, Triangle::corners);
        [
            a,
            b,
            c,
            self.point
                .or(self.triangle.map(Triangle::centroid))
                .unwrap_or(point),
        ]
    }
}

/// What a student can change, and how it behaves.
#[derive(Clone, Debug)]
struct Setup {
    /// One for each handle.
    points: Vec<Vec2>,
    slider: Option<Slider>,
    /// More points that the first view must take in.
    also_show: Vec<Vec2>,
    /// Mends the points after one has moved, given what they were before.
    constrain: fn(&[Vec2], &mut [Vec2]),
    /// Without a grid, points are on the canvas itself and there is no zoom.
    has_grid: bool,
    is_animated: bool,
}

impl Setup {
    fn new(points: impl Into<Vec<Vec2>>) -> Self {
        Self {
            points: points.into(),
            slider: None,
            also_show: Vec::new(),
            constrain: |_, _| {},
            has_grid: true,
            is_animated: false,
        }
    }

    /// The first three points.
    fn triangle(&self) -> Triangle {
        Triangle::new(self.points[0], self.points[1], self.points[2])
    }

    fn slider_value(&self) -> f32 {
        self.slider.as_ref().map_or(0.0, Slider::value)
    }
}
