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
    pub(crate) const ALL: [Self; 4] = [Self::Area, Self::Angle, Self::Exact, Self::Swept];

    /// Its name in scene files.
    #[must_use]
    pub fn name(self) -> &'static str {
        match self {
            Self::Area => "area",
            Self::Angle => "angle",
            Self::Exact => "exact",
            Self::Swept => "swept",
        }
    }

    pub(crate) fn next(self) -> Self {
        match self {
            Self::Area => Self::Angle,
            Self::Angle => Self::Exact,
            Self::Exact => Self::Swept,
            Self::Swept => Self::Area,
        }
    }
}
