//! What a student can change in a lesson, and how it behaves.

use super::slider::Slider;
use crate::math::{Triangle, Vec2, vec2};
use crate::paper::{Number, Point};
use crate::words::Phrase;
use crate::words::typed::Typed;

/// A student's own numbers, from `--triangle`, `--point` and `--tolerance`.
#[derive(Clone, Debug, Default)]
pub struct Given {
    pub triangle: Option<[Typed; 6]>,
    pub point: Option<[Typed; 2]>,
    pub tolerance: Option<Typed>,
}

impl Given {
    /// On each coordinate, either side of zero.
    pub const LIMIT: f32 = 1_000_000.0;

    pub fn coordinates(&self) -> impl Iterator<Item = &Typed> {
        self.triangle
            .iter()
            .flatten()
            .chain(self.point.iter().flatten())
    }

    pub(in crate::teach::lessons) fn corners(&self) -> Option<[Vec2; 3]> {
        let [ax, ay, bx, by, cx, cy] = self.triangle.as_ref()?.each_ref().map(Typed::machine);
        Some([vec2(ax, ay), vec2(bx, by), vec2(cx, cy)])
    }

    pub(in crate::teach::lessons) fn p(&self) -> Option<Vec2> {
        let [x, y] = self.point.as_ref()?;
        Some(vec2(x.machine(), y.machine()))
    }

    /// A, B, C and P, with the lesson's own for what was not given. In a student's triangle, P
    /// starts in the middle.
    pub(in crate::teach::lessons) fn or(&self, corners: [Vec2; 3], p: Vec2) -> [Vec2; 4] {
        let middle = self
            .corners()
            .map(|[a, b, c]| Triangle::new(a, b, c).centroid());
        let [a, b, c] = self.corners().unwrap_or(corners);
        [a, b, c, self.p().or(middle).unwrap_or(p)]
    }
}

#[derive(Clone, Debug)]
pub struct Setup {
    /// One for each handle.
    pub points: Vec<Vec2>,
    /// For each coordinate, what was last typed for it. It may have more digits than an `f32` holds.
    pub typed: Vec<[Option<Typed>; 2]>,
    pub slider: Option<Slider>,
    pub choice: Option<Choice>,
    /// For a lesson that moves: 30 a second.
    pub ticks: Option<u64>,
    /// More points that the first view must take in.
    pub also_show: Vec<Vec2>,
    /// Mends the points after one has moved, given what they were before.
    pub constrain: fn(&[Vec2], &mut [Vec2]),
    pub backdrop: fn(&Self) -> Backdrop,
    /// If so, the last point keeps to a line parallel to the first two, while it is dragged near it.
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
            typed: vec![[None, None]; points.len()],
            points,
            slider: None,
            choice: None,
            ticks: None,
            also_show: Vec::new(),
            constrain: |_, _| {},
            backdrop: |_| Backdrop::Grid,
            has_guide: false,
        }
    }

    /// The first three points.
    pub fn triangle(&self) -> Triangle {
        Triangle::new(self.points[0], self.points[1], self.points[2])
    }

    /// A point as it was typed or, if it has moved since, as it is printed.
    pub fn as_typed(&self, handle: usize) -> [Typed; 2] {
        let Vec2 { x, y } = self.points[handle];
        [(0, x), (1, y)].map(|(axis, machine)| match &self.typed[handle][axis] {
            Some(typed) if typed.machine() == machine => typed.clone(),
            _ => Typed::from(machine),
        })
    }

    /// The first so many points, for arithmetic with no rounding.
    pub fn on_paper<const N: usize>(&self) -> [Point; N] {
        std::array::from_fn(|handle| self.paper_point(handle))
    }

    pub fn paper_point(&self, handle: usize) -> Point {
        let [x, y] = self.as_typed(handle);
        Point::new(Number::from(&x), Number::from(&y))
    }

    pub fn slider_value(&self) -> f32 {
        self.slider
            .as_ref()
            .map_or(0.0, |slider| slider.value.machine())
    }

    pub fn chosen(&self) -> usize {
        self.choice.map_or(0, |choice| choice.chosen)
    }
}
