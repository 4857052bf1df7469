//! What has happened to one bonus. The listing keeps only `Hit_Status`: whether `hits` is above 0.

use crate::math::Vec2;

#[doc(alias = "Hit_Status")]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub hits: u64,
    /// When and where the latest hit was.
    pub tick: u64,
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
