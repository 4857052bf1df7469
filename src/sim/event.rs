//! What happened in a tick, as data.

use crate::math::Vec2;

/// Something that happened. `bullet` is a slot number, and `bonus` an index.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The fighter fired.
    #[non_exhaustive]
    Fired {
        /// The slot that the bullet took.
        bullet: u32,
    },
    /// A bullet hit a bonus, and ended.
    #[non_exhaustive]
    Hit {
        /// The bullet's slot.
        bullet: u32,
        /// Which bonus.
        bonus: u32,
        /// The bullet's centre, or its first contact under the swept test.
        point: Vec2,
    },
    /// A bullet left the field, and ended.
    #[non_exhaustive]
    Left {
        /// The bullet's slot.
        bullet: u32,
        /// Its last centre.
        point: Vec2,
    },
    /// The fighter reached the end of its route.
    #[non_exhaustive]
    Arrived {
        /// The route's last point.
        point: Vec2,
    },
}

impl Event {
    #[inline]
    pub(super) fn hit(bullet: usize, bonus: usize, point: Vec2) -> Self {
        Self::Hit {
            bullet: bullet as u32,
            bonus: bonus as u32,
            point,
        }
    }

    #[inline]
    pub(super) fn left(bullet: usize, point: Vec2) -> Self {
        Self::Left {
            bullet: bullet as u32,
            point,
        }
    }
}
