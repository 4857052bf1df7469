//! Which test decides a hit.

/// The test that decides hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Collision {
    /// The original's: [`area_test`](crate::math::Triangle::area_test) on the bullet's centre.
    Area,
    /// [`angle_test`](crate::math::Triangle::angle_test) on the bullet's centre.
    Angle,
    /// [`exact_test`](crate::math::Triangle::exact_test) on the bullet's centre.
    Exact,
    /// [`swept_test`](crate::math::Triangle::swept_test) on the path of the centre in this tick.
    Swept,
}

impl Collision {
    /// Every test.
    pub const ALL: [Self; 4] = [Self::Area, Self::Angle, Self::Exact, Self::Swept];

    /// The test's name, in lower case.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::Area => "area",
            Self::Angle => "angle",
            Self::Exact => "exact",
            Self::Swept => "swept",
        }
    }
}
