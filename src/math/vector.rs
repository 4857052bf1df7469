//! Vectors. Each formula keeps the original's order of operations, because rounding depends on it.

/// A point or a displacement in the plane. In memory it is two `f32`: x and then y.
///
/// ```
/// # use segitiga::math::{Vec2, vec2};
/// let mut point = Vec2::from([1.0, 2.0]) + 2.0 * vec2(3.0, 0.0);
/// point -= (1.0, 1.0).into();
/// assert_eq!(<[f32; 2]>::from(point), [6.0, 1.0]);
/// ```
#[doc(alias("Vektor", "Vektor_Properties", "Create_Vektor"))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Vec2 {
    /// Rightward.
    pub x: f32,
    /// Upward.
    pub y: f32,
}

/// Short for `Vec2 { x, y }`.
#[inline]
#[must_use]
pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = vec2(0.0, 0.0);

    /// The vector `(x, y)`.
    #[inline]
    #[must_use]
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The dot product.
    #[doc(alias = "Dot_Product")]
    #[inline]
    #[must_use]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The length, as `sqrt(dot(v, v))`. It overflows beyond about 1.8e19.
    #[doc(alias = "Panjang_Vektor")]
    #[inline]
    #[must_use]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The distance to another point.
    #[doc(alias = "jarak")]
    #[must_use]
    pub fn distance(self, other: Self) -> f32 {
        (other - self).length()
    }

    /// The vector of length 1 that points the same way, or `None` if there is no such way.
    #[must_use]
    pub fn try_normalize(self) -> Option<Self> {
        let (x, y) = self.widen();
        let length = (x * x + y * y).sqrt();
        if length == 0.0 || !length.is_finite() {
            return None;
        }
        Some(vec2((x / length) as f32, (y / length) as f32))
    }

    /// How far along `base` this vector's projection ends: 0 at its tail, 1 at its tip.
    /// NaN if `base` is zero.
    #[doc(alias = "skala_proyeksi")]
    #[inline]
    #[must_use]
    pub fn projection_scale(self, base: Self) -> f32 {
        // The listing's field test keeps these lengths as LVektorA and LVektorB.
        self.dot(base) / (base.length() * base.length())
    }

    /// This vector's projection on the line of `base`. NaN if `base` is zero.
    ///
    /// ```
    /// # use segitiga::math::vec2;
    /// assert_eq!(vec2(1.0, 3.0).project_onto(vec2(4.0, 0.0)), vec2(1.0, 0.0));
    /// ```
    #[doc(alias = "Proyeksi_Vektor")]
    #[inline]
    #[must_use]
    pub fn project_onto(self, base: Self) -> Self {
        base * self.projection_scale(base)
    }

    /// The angle to another vector, from 0 to 180 degrees. It is 0 if either is zero.
    #[doc(alias = "sudut")]
    #[must_use]
    pub fn degrees_between(self, other: Self) -> f32 {
        let (x, y) = self.widen();
        let (u, v) = other.widen();
        // The textbook's acos is NaN for a cosine that rounds above 1, and coarse near it.
        // Adding zero turns -0 into 0, which atan2 would read as half a turn.
        libm::atan2((x * v - y * u).abs(), x * u + y * v + 0.0).to_degrees() as f32
    }

    /// This point, turned anticlockwise about `pivot`. Worked in `f64`, as in the original.
    #[doc(alias = "Rotasi")]
    #[must_use]
    pub fn rotate_about(self, pivot: Self, degrees: f32) -> Self {
        let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
        let (x, y) = (self - pivot).widen();
        let (pivot_x, pivot_y) = pivot.widen();
        vec2(
            (pivot_x + x * cos - y * sin) as f32,
            (pivot_y + x * sin + y * cos) as f32,
        )
    }

    /// This vector, turned a quarter turn anticlockwise.
    #[inline]
    #[must_use]
    pub fn perp(self) -> Self {
        vec2(-self.y, self.x)
    }

    /// Whether neither part is infinite or NaN.
    #[inline]
    #[must_use]
    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }

    /// The point that is this fraction of the way to `other`: linear interpolation.
    #[inline]
    #[must_use]
    pub fn lerp(self, other: Self, fraction: f32) -> Self {
        self + (other - self) * fraction
    }

    /// The lesser x and the lesser y of the two.
    #[inline]
    #[must_use]
    pub fn min(self, other: Self) -> Self {
        vec2(self.x.min(other.x), self.y.min(other.y))
    }

    /// The greater x and the greater y of the two.
    #[inline]
    #[must_use]
    pub fn max(self, other: Self) -> Self {
        vec2(self.x.max(other.x), self.y.max(other.y))
    }

    #[inline]
    pub(crate) fn clamp(self, min: Self, max: Self) -> Self {
        self.max(min).min(max)
    }

    /// Whether neither part exceeds the other vector's. Both are compared, to leave no branch.
    #[inline]
    pub(crate) fn at_most(self, other: Self) -> bool {
        (self.x <= other.x) & (self.y <= other.y)
    }

    /// x and y as `f64`.
    #[inline]
    pub(crate) fn widen(self) -> (f64, f64) {
        (f64::from(self.x), f64::from(self.y))
    }
}

/// A point in space, for a [`Mover`](super::Mover) in three dimensions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Vec3 {
    /// Rightward.
    pub x: f32,
    /// Upward.
    pub y: f32,
    /// Toward the viewer.
    pub z: f32,
}

/// Short for `Vec3 { x, y, z }`.
#[must_use]
pub const fn vec3(x: f32, y: f32, z: f32) -> Vec3 {
    Vec3 { x, y, z }
}
