//! A problem as it was typed, which can be taken on paper or as the machine stores it.

use super::{Number, Point, locate, way_through};
use crate::words::typed::Typed;
use segitiga::math::{Location, Triangle, Vec2, orientation, vec2};

#[derive(Clone, Debug, PartialEq)]
pub struct TypedFigure {
    pub triangle: [Typed; 6],
    pub p: [Typed; 2],
    /// The end of a step from P, for the swept test.
    pub q: Option<[Typed; 2]>,
}

/// A figure in exact fractions, with the numbers as typed.
pub struct Paper {
    pub corners: [Point; 3],
    pub p: Point,
    pub q: Option<Point>,
}

/// A figure with the nearest `f32` to each typed number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct F32Figure {
    pub triangle: Triangle,
    pub p: Vec2,
    pub q: Option<Vec2>,
}

impl TypedFigure {
    /// Every number: P's first, then the triangle's, then Q's.
    pub fn numbers(&self) -> impl Iterator<Item = &Typed> {
        let step = self.q.iter().flatten();
        self.p.iter().chain(&self.triangle).chain(step)
    }

    pub fn paper(&self) -> Paper {
        self.paper_with(|typed| typed.into())
    }

    /// The figure on paper, with each number converted by `read`.
    pub fn paper_with(&self, read: impl Fn(&Typed) -> Number) -> Paper {
        let point = |xy: &[Typed]| Point::new(read(&xy[0]), read(&xy[1]));
        Paper {
            corners: [0, 2, 4].map(|at| point(&self.triangle[at..])),
            p: point(&self.p),
            q: self.q.as_ref().map(|q| point(q)),
        }
    }

    pub fn to_f32(&self) -> F32Figure {
        let point = |xy: &[Typed]| vec2(xy[0].to_f32(), xy[1].to_f32());
        let [a, b, c] = [0, 2, 4].map(|at| point(&self.triangle[at..]));
        F32Figure {
            triangle: Triangle::new(a, b, c),
            p: point(&self.p),
            q: self.q.as_ref().map(|q| point(q)),
        }
    }

    /// Whether storing the numbers changes the exact test's verdict, or the swept test's.
    pub fn differs_on_paper(&self) -> bool {
        let in_f32 = self.to_f32();
        // Exact arithmetic is slow, and most rows of a long table do not need it.
        if self.numbers().all(Typed::is_small_and_whole) || !in_f32.is_close_call() {
            return false;
        }
        let paper = self.paper();
        paper.location() != in_f32.location() || paper.contact().is_some() != in_f32.touches()
    }
}

impl Paper {
    pub fn location(&self) -> Location {
        locate(&self.corners, &self.p)
    }

    /// How far along the step it first touches the triangle, if there is a step and it does.
    pub fn contact(&self) -> Option<Number> {
        way_through(&self.corners, &self.p, self.q.as_ref()?).map(|[enters, _]| enters)
    }
}

impl F32Figure {
    pub fn location(self) -> Location {
        self.triangle.exact_test(self.p)
    }

    /// Whether there is a step, and it touches the triangle.
    pub fn touches(self) -> bool {
        let contact = self.q.and_then(|q| self.triangle.swept_test(self.p, q));
        contact.is_some()
    }

    /// Whether some point is so near a line that storing could have moved it across.
    fn is_close_call(self) -> bool {
        let Self { triangle, p, q } = self;
        let points = triangle.corners().into_iter().chain([p]).chain(q);
        let sizes = points.map(|point| point.x.abs().max(point.y.abs()));
        let size = f64::from(sizes.fold(f32::MIN_POSITIVE, f32::max));
        // Storing moves a number by at most size / 2²⁴, and so a cross product by size² / 2²⁰.
        let margin = size * size / f64::from(1 << 19);
        let is_near = |from, to, point| orientation(from, to, point).abs() <= margin;
        triangle.edges().into_iter().any(|(from, to)| {
            is_near(from, to, p) || q.is_some_and(|q| is_near(from, to, q) || is_near(p, q, from))
        })
    }
}
