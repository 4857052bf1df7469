//! A lesson's figure as its numbers alone. This is what is undone, linked and remembered.

use crate::teach::lessons::Lesson;
use crate::words::typed::Typed;
use segitiga::math::{Triangle, Vec2, vec2};

#[derive(Clone, Debug, PartialEq)]
pub struct Numbers {
    /// The coordinates of each handle.
    pub points: Vec<[Typed; 2]>,
    pub slider: Option<Typed>,
}

/// A student's own numbers, from `--triangle`, `--point` and `--tolerance`.
#[derive(Clone, Debug, Default)]
pub struct Given {
    pub triangle: Option<[Typed; 6]>,
    pub point: Option<[Typed; 2]>,
    pub tolerance: Option<Typed>,
}

pub fn to_vec2([x, y]: &[Typed; 2]) -> Vec2 {
    vec2(x.to_f32(), y.to_f32())
}

pub fn typed(point: Vec2) -> [Typed; 2] {
    [point.x.into(), point.y.into()]
}

impl Numbers {
    /// The figure that the lesson makes of what is given.
    pub fn of(lesson: &Lesson, given: &Given) -> Self {
        let mut numbers = (lesson.start)(given).numbers();
        // A lesson takes the given points in an order of its own, so each is found by its value.
        let coordinates: Vec<Typed> = given.coordinates().cloned().collect();
        let (pairs, _) = coordinates.as_chunks::<2>();
        for (handle, point) in numbers.points.iter_mut().enumerate() {
            let is_it = |pair: &&[Typed; 2]| to_vec2(pair) == to_vec2(point);
            if let Some(pair) = pairs
                .get(handle)
                .filter(is_it)
                .or(pairs.iter().rfind(is_it))
            {
                *point = pair.clone();
            }
        }
        numbers
    }
}

impl Given {
    /// The largest size of a given coordinate.
    pub const LIMIT: f32 = 1_000_000.0;

    /// The given numbers that match those of a lesson's points that are known. A lesson with no triangle still starts from
    /// one: its first points, apart from P, are the corners.
    pub fn from_points(lesson: &Lesson, points: &[Option<[Typed; 2]>]) -> Self {
        let is_near = |point: &[Typed; 2]| point.iter().all(|n| n.to_f32().abs() <= Self::LIMIT);
        let (mut corners, mut given) = (Vec::new(), Self::default());
        for (&name, point) in lesson.handles.iter().zip(points) {
            let point = point.clone().filter(is_near);
            match name {
                "P" => given.point = point,
                _ => corners.push(point),
            }
        }
        if let Some(corners) = corners.into_iter().collect::<Option<Vec<_>>>()
            && corners.len() >= 2
        {
            let number = |at: usize| corners[(at / 2).min(corners.len() - 1)][at % 2].clone();
            given.triangle = Some(std::array::from_fn(number));
        }
        given
    }

    pub fn coordinates(&self) -> impl Iterator<Item = &Typed> {
        self.triangle
            .iter()
            .flatten()
            .chain(self.point.iter().flatten())
    }

    pub(in crate::teach::lessons) fn corners(&self) -> Option<[Vec2; 3]> {
        let [ax, ay, bx, by, cx, cy] = self.triangle.as_ref()?.each_ref().map(Typed::to_f32);
        Some([vec2(ax, ay), vec2(bx, by), vec2(cx, cy)])
    }

    pub(in crate::teach::lessons) fn p(&self) -> Option<Vec2> {
        self.point.as_ref().map(to_vec2)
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
