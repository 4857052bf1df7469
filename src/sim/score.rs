//! What has happened to one bonus. The listing keeps only `Hit_Status`: whether `hits` is above 0.

use crate::math::Vec2;

/// A hit that has happened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The index of the bonus.
    pub bonus: usize,
    /// The tick in which it was hit.
    pub tick: u64,
    /// The bullet's centre, or its first contact under the swept test.
    pub point: Vec2,
}

#[doc(alias = "Hit_Status")]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub hits: u64,
    /// The tick of the latest hit.
    pub tick: u64,
    /// Where the latest hit was.
    pub point: Vec2,
}

impl Score {
    #[inline]
    pub fn add_hit(&mut self, tick: u64, point: Vec2) {
        self.hits += 1;
        self.tick = tick;
        self.point = point;
    }
}
