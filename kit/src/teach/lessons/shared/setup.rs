//! What a student can change in a lesson, and how it behaves.

use super::numbers::{Given, Numbers, to_vec2, typed};
use super::slider::Slider;
use super::view::WORLD;
use crate::paper::{Number, Point};
use crate::teach::lessons::Lesson;
use crate::words::Phrase;
use crate::words::typed::Typed;
use segitiga::math::{Bounds, Triangle, Vec2};

#[derive(Clone, Debug)]
pub struct Setup {
    /// Each handle's coordinates as they were typed. They may have more digits than an `f32` holds.
    pub(super) typed: Vec<[Typed; 2]>,
    /// The nearest `f32` point to each typed one. Only [`Self::place`] changes them.
    pub points: Vec<Vec2>,
    /// The bounds within which each point may move.
    pub ranges: Vec<Bounds>,
    pub slider: Option<Slider>,
    pub choice: Option<Choice>,
    /// The clock of an animated lesson, at 30 ticks a second.
    pub ticks: Option<u64>,
    /// More points that the first view must take in.
    pub also_show: Vec<Vec2>,
    /// If set, the second point moves with the first when that is dragged. It also does when the first
    /// is typed, but only while it is still at this starting offset, so a typed second point stays put.
    pub second_follows: Option<Vec2>,
    pub backdrop: fn(&Self) -> Backdrop,
    /// Whether the last point snaps to a line parallel to the first two, while it is dragged near it.
    pub has_guide: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Backdrop {
    /// A numbered grid, which can be panned and zoomed.
    Grid,
    /// A fixed picture, with handles on it.
    Picture,
    /// The lesson fills the frame by itself, and there are no handles.
    Bare,
}

/// A few ways to show one lesson.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub name: Phrase,
    pub options: &'static [Phrase],
    pub chosen: usize,
}

impl Setup {
    pub fn new(points: impl Into<Vec<Vec2>>) -> Self {
        let points = points.into();
        Self {
            typed: points.iter().copied().map(typed).collect(),
            ranges: vec![WORLD; points.len()],
            points,
            slider: None,
            choice: None,
            ticks: None,
            also_show: Vec::new(),
            second_follows: None,
            backdrop: |_| Backdrop::Grid,
            has_guide: false,
        }
    }

    /// A setup with these numbers. The lesson is started from them, so that its slider and view suit their size.
    pub fn with_numbers(lesson: &Lesson, numbers: &Numbers) -> Self {
        let points: Vec<_> = numbers.points.iter().cloned().map(Some).collect();
        let mut setup = (lesson.start)(&Given::from_points(lesson, &points));
        for (handle, point) in numbers.points.iter().enumerate() {
            setup.place(handle, point.clone());
        }
        if let (Some(slider), Some(value)) = (&mut setup.slider, &numbers.slider) {
            slider.value = value.clone();
        }
        setup
    }

    pub fn numbers(&self) -> Numbers {
        Numbers {
            points: self.typed.clone(),
            slider: self.slider.as_ref().map(|slider| slider.value.clone()),
        }
    }

    /// Puts a handle exactly there, or else as near as it may go.
    pub fn place(&mut self, handle: usize, point: [Typed; 2]) {
        let within = self.ranges[handle].clamp(to_vec2(&point));
        self.points[handle] = within;
        self.typed[handle] = if within == to_vec2(&point) {
            point
        } else {
            typed(within)
        };
    }

    /// The first three points.
    pub fn triangle(&self) -> Triangle {
        Triangle::new(self.points[0], self.points[1], self.points[2])
    }

    pub fn as_typed(&self, handle: usize) -> [Typed; 2] {
        self.typed[handle].clone()
    }

    /// The first `N` points, for arithmetic with no rounding.
    pub fn on_paper<const N: usize>(&self) -> [Point; N] {
        std::array::from_fn(|handle| self.paper_point(handle))
    }

    pub fn paper_point(&self, handle: usize) -> Point {
        let [x, y] = &self.typed[handle];
        Point::new(x, y)
    }

    pub fn slider_value(&self) -> f32 {
        self.slider
            .as_ref()
            .map_or(0.0, |slider| slider.value.to_f32())
    }

    pub fn paper_slider(&self) -> Number {
        self.slider
            .as_ref()
            .map(|slider| Number::from(&slider.value))
            .unwrap_or_default()
    }

    pub fn chosen(&self) -> usize {
        self.choice.map_or(0, |choice| choice.chosen)
    }
}
