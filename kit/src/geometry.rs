//! Small pieces of geometry for placing points by hand, which [`segitiga::math`] has no need of.

use segitiga::math::{Triangle, Vec2, vec2};

/// The point with a new x for axis 0, or a new y for axis 1.
pub fn with_axis(point: Vec2, axis: usize, value: f32) -> Vec2 {
    if axis == 0 {
        vec2(value, point.y)
    } else {
        vec2(point.x, value)
    }
}

/// The nearest point whose coordinates are multiples of `step`.
pub fn snapped(point: Vec2, step: f64) -> Vec2 {
    // Adding zero turns -0 into 0.
    let snap = |coordinate: f32| ((f64::from(coordinate) / step).round() * step) as f32 + 0.0;
    vec2(snap(point.x), snap(point.y))
}

pub fn has_equal_corners(triangle: Triangle) -> bool {
    triangle.edges().iter().any(|(from, to)| from == to)
}

/// The distance from P to the triangle's nearest edge, whether P is inside or outside.
pub fn distance_to_edges(triangle: Triangle, p: Vec2) -> f32 {
    let distances = triangle.edges().map(|(from, to)| {
        let along = (p - from).projection_scale(to - from).clamp(0.0, 1.0);
        p.distance(from.lerp(to, along))
    });
    distances.into_iter().fold(f32::MAX, f32::min)
}
