//! The article's method: P is inside when three small triangles add up to the whole.

use super::{Triangle, Vec2};

/// One triangle's area, as the article finds it: half the base times a height from projection.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct AreaWorking {
    /// The corner that both vectors start from.
    pub origin: Vec2,
    /// The vector along the base.
    #[doc(alias = "alas")]
    pub base: Vec2,
    /// The vector to the third corner.
    pub side: Vec2,
    /// The projection of `side` on `base`.
    #[doc(alias = "proyeksi")]
    pub projection: Vec2,
    /// `side - projection`, which is at right angles to the base.
    #[doc(alias = "tinggi")]
    pub height: Vec2,
    /// `0.5 * |base| * |height|`. NaN if the base has no length.
    #[doc(alias = "luas")]
    pub area: f32,
}

impl AreaWorking {
    /// Works out the triangle that has its base from `origin` to `base_end`.
    ///
    /// ```
    /// # use segitiga::math::{AreaWorking, vec2};
    /// let working = AreaWorking::new(vec2(0.0, 0.0), vec2(4.0, 0.0), vec2(1.0, 3.0));
    /// assert_eq!(working.height, vec2(0.0, 3.0));
    /// assert_eq!(working.area, 6.0);
    /// ```
    #[inline]
    pub fn new(origin: Vec2, base_end: Vec2, apex: Vec2) -> Self {
        // For blue, the listing calls these VektorAB, Vektor_AP, Vektor_Proyeksi and Vektor_Tinggi.
        let base = base_end - origin;
        let side = apex - origin;
        let projection = side.project_onto(base);
        let height = side - projection;
        let area = 0.5 * base.length() * height.length();
        Self {
            origin,
            base,
            side,
            projection,
            height,
            area,
        }
    }
}

/// The working and the verdict of [`Triangle::area_test`]. The colours are the article's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct AreaTest {
    /// The whole triangle ABC, on base BC.
    #[doc(alias = "merah")]
    pub red: AreaWorking,
    /// ABP, on base AB.
    #[doc(alias = "biru")]
    pub blue: AreaWorking,
    /// BCP, on base BC.
    #[doc(alias = "hijau")]
    pub green: AreaWorking,
    /// CAP, on base CA.
    #[doc(alias = "kuning")]
    pub yellow: AreaWorking,
    /// Blue + green + yellow, in square units.
    pub sum: f32,
    /// How far `sum` was allowed to be from the red area, in square units.
    #[doc(alias = "Toleransi")]
    pub tolerance: f32,
    /// Whether it was that near.
    pub hit: bool,
}

impl AreaTest {
    /// The classic scene's tolerance, in square units. It is the same in every release.
    pub const USUAL_TOLERANCE: f32 = 0.5;
}

impl Triangle {
    /// The original's test, bit for bit, faults included.
    ///
    /// Either winding works. Edges count, as does a halo outside them about `tolerance / edge
    /// length` wide; a tolerance below the rounding error misses points that are inside.
    /// Collinear corners are hit anywhere on their line. Equal corners, and any area that is not
    /// finite, give a miss. [`exact_test`](Self::exact_test) has none of these faults.
    ///
    /// ```
    /// # use segitiga::math::{Triangle, vec2};
    /// let triangle = Triangle::new(vec2(0.0, 0.0), vec2(4.0, 0.0), vec2(0.0, 3.0));
    /// let test = triangle.area_test(vec2(1.0, 1.0), 0.5);
    /// assert_eq!((test.blue.area, test.yellow.area), (2.0, 1.5));
    /// assert!(test.hit);
    /// assert!(!triangle.area_test(vec2(4.0, 3.0), 0.5).hit);
    /// ```
    #[inline]
    pub fn area_test(self, p: Vec2, tolerance: f32) -> AreaTest {
        let Self { a, b, c } = self;
        // LuasSegitigaMerah, from VektorBC and Vektor_BA. Its height is Tinggi_SegitigaMerah.
        let red = AreaWorking::new(b, c, a);
        // LuasSegitiga_Biru, from VektorAB and Vektor_AP.
        let blue = AreaWorking::new(a, b, p);
        // LuasSegitiga_Hijau, from VektorBC and Vektor_BP.
        let green = AreaWorking::new(b, c, p);
        // LuasSegitiga_Kuning, from VektorCA and Vektor_CP.
        let yellow = AreaWorking::new(c, a, p);
        let sum = blue.area + green.area + yellow.area;
        // ToleransiLuas_Atas and ToleransiLuas_Bawah. These are two comparisons, as printed,
        // because `abs(sum - red) <= tolerance` rounds differently.
        let hit =
            red.area <= sum + tolerance && red.area >= sum - tolerance && red.area.is_finite();
        AreaTest {
            red,
            blue,
            green,
            yellow,
            sum,
            tolerance,
            hit,
        }
    }
}
