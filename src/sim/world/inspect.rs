//! What the program asks of a world, beyond the public API.

use std::sync::Arc;

use super::World;
use crate::math::Vec2;
use crate::sim::fighter::Fighter;
use crate::sim::scene::Rules;
use crate::sim::score::Score;
use crate::sim::store::Store;
use crate::sim::swarm::{self, Crowd};
use crate::sim::{Collision, Scene};

/// A hit that has happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub bonus: usize,
    pub tick: u64,
    pub point: Vec2,
}

impl World {
    pub(crate) fn scene(&self) -> &Scene {
        &self.scene
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn fighter(&self) -> &Fighter {
        &self.fighter
    }

    pub(crate) fn is_holding_fire(&self) -> bool {
        self.gun.is_held
    }

    pub(crate) fn swarm_bullets(&self) -> u32 {
        self.crowd().map_or(0, Crowd::swarm_bullets)
    }

    pub(crate) fn last_hit(&self, bonus: usize) -> Option<Hit> {
        let Score { hits, tick, point } = self.scores[bonus];
        (hits > 0).then_some(Hit { bonus, tick, point })
    }

    /// Whether nothing more will happen without an input.
    pub(crate) fn is_still(&self) -> bool {
        self.bullet_count() == 0 && !self.fighter.is_moving() && !self.gun.is_held
    }

    /// Whether a test would stall a swarm of this size, because its halos defeat the grid.
    pub(crate) fn is_too_slow(&self, collision: Collision, swarm_bullets: u32) -> bool {
        let rules = Rules {
            collision,
            ..self.rules
        };
        swarm_bullets > 0
            && swarm::is_too_slow(&self.bonuses, &rules, self.scene.field, swarm_bullets)
    }

    /// About how much memory a clone holds, apart from what it shares with an `earlier` one.
    pub(crate) fn snapshot_bytes(&self, earlier: Option<&Self>) -> usize {
        let mut bytes = size_of::<Self>() + size_of_val(&self.scores[..]);
        // A waypoint is a point and an `f64`.
        bytes += self.fighter.mover.route().size_hint().0 * size_of::<(Vec2, f64)>();
        bytes += match &self.bullets {
            Store::Plain(slots) => size_of_val(&slots[..]),
            Store::Tuned(crowd) => crowd.snapshot_bytes(earlier.and_then(Self::crowd)),
        };
        if !earlier.is_some_and(|earlier| Arc::ptr_eq(&earlier.bonuses, &self.bonuses)) {
            bytes += size_of_val(&self.bonuses[..]);
        }
        bytes
    }

    fn crowd(&self) -> Option<&Crowd> {
        match &self.bullets {
            Store::Plain(_) => None,
            Store::Tuned(crowd) => Some(crowd),
        }
    }
}
