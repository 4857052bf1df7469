//! The mathematics of the articles, and exact replacements for it.
//!
//! y points up, and angles are in degrees, positive anticlockwise.
//!
//! | Question | The articles' answer, with its working | Right for every finite `f32` |
//! |---|---|---|
//! | Is a point in a triangle? | [`Triangle::area_test`], [`Triangle::angle_test`] | [`Triangle::exact_test`], [`Triangle::exact_test_batch`] |
//! | Does a step touch a triangle? | | [`Triangle::swept_test`] |
//! | Is a point in a rectangle? | [`Rectangle::projection_test`] | |
//! | Is a point in a circle? | [`Circle::radius_test`] | |
//! | How do I land on a point? | [`Mover`] | |
#![warn(clippy::disallowed_methods)]

mod angle;
mod area;
mod batch;
mod bounds;
mod circle;
mod conversions;
mod exact;
mod mover;
mod operators;
mod orientation;
mod quad;
mod quick;
mod rectangle;
mod sweep;
mod triangle;
mod vector;

pub use angle::{AngleTest, CornerAngles};
pub use area::{AreaTest, AreaWorking};
pub use bounds::Bounds;
pub use circle::{Circle, RadiusTest};
pub use exact::Location;
pub use mover::{Mover, Point};
pub use orientation::orientation;
pub use rectangle::{ProjectionTest, Rectangle};
pub use sweep::Contact;
pub use triangle::Triangle;
pub use vector::{Vec2, Vec3, vec2, vec3};

pub(crate) use orientation::estimate_orientation;
pub(crate) use quad::Quad;
pub(crate) use quick::{greater, lesser};

/// Every set of vector instructions that this processor has, plainest first.
#[cfg(test)]
pub(crate) fn instruction_sets() -> Vec<fearless_simd::Level> {
    let best = fearless_simd::Level::new();
    let sets = std::iter::once(fearless_simd::Level::baseline());
    #[cfg(target_arch = "x86_64")]
    let sets = sets
        .chain(best.as_sse4_2().map(fearless_simd::Simd::level))
        .chain(best.as_avx2().map(fearless_simd::Simd::level));
    sets.chain([best]).collect()
}
