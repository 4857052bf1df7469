//! A bullet, as the world shows it to others.

use crate::math::{Bounds, Quad, Vec2};

/// A bullet in flight, at the place where it was last tested.
#[doc(alias = "peluru")]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub(crate) slot: u32,
    pub(crate) quad: Quad,
    pub(crate) velocity: Vec2,
    /// Whether it has left the place where it started.
    pub(crate) has_moved: bool,
}

impl Bullet {
    /// The number by which an [`Event`](super::Event) names it. A later bullet may take it again.
    #[must_use]
    pub fn slot(&self) -> u32 {
        self.slot
    }

    /// Its centre, which is the only point of it that can hit.
    #[inline]
    #[must_use]
    pub fn centre(&self) -> Vec2 {
        self.quad.centre()
    }

    /// The corners of its square, anticlockwise from the lower left.
    #[must_use]
    pub fn corners(&self) -> [Vec2; 4] {
        Bounds::new(self.quad.a, self.quad.c).corners()
    }

    /// How far it moves in one tick.
    #[must_use]
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// The bullet as it is to be drawn, this fraction of the way from the tick before to the latest.
    /// A new bullet waits where it starts.
    #[inline]
    #[must_use]
    pub fn between_ticks(mut self, fraction: f32) -> Self {
        if self.has_moved {
            self.quad = self.quad.translate(self.velocity * (fraction - 1.0));
        }
        self
    }
}
