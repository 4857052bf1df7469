//! A shortcut for the exact test. Nearly every point is so far from the edges that plain `f32`
//! cannot get its side wrong.

use super::{Triangle, Vec2};

/// If neither is true, P is within rounding of an edge, or some number is too large or not finite.
pub struct Clearly {
    pub inside: bool,
    pub outside: bool,
}

impl Triangle {
    /// It has no branch for the processor to guess wrong, so it uses `&` and `|` for `&&` and `||`.
    #[inline(always)]
    pub(crate) fn clearly(self, p: Vec2) -> Clearly {
        let (a, b, c) = (self.a - p, self.b - p, self.c - p);
        // Each is positive when P is left of that edge.
        let ab = a.x * b.y - a.y * b.x;
        let bc = b.x * c.y - b.y * c.x;
        let ca = c.x * a.y - c.y * a.x;

        // Rounding can change a sign only within about 3 * 2⁻²⁴ of the two products' sizes, and
        // `width * height` is at least their sum. This allows 4, and covers underflow.
        let width = a.x.abs() + b.x.abs() + c.x.abs();
        let height = a.y.abs() + b.y.abs() + c.y.abs();
        let doubt = (width * height) * (2.0 * f32::EPSILON) + f32::MIN_POSITIVE;

        let least = lesser(lesser(ab, bc), ca);
        let greatest = greater(greater(ab, bc), ca);
        Clearly {
            inside: (least > doubt) | (greatest < -doubt),
            outside: (least < -doubt) & (greatest > doubt),
        }
    }
}

/// Unlike `min`, it is one instruction. If either number is NaN, it gives the second.
#[inline(always)]
pub fn lesser(x: f32, y: f32) -> f32 {
    if x < y { x } else { y }
}

#[inline(always)]
pub fn greater(x: f32, y: f32) -> f32 {
    if x > y { x } else { y }
}
