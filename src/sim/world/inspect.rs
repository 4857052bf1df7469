//! Questions about a world that only a larger program asks: one that can pause, rewind or explain.

use std::sync::Arc;

use super::World;
use crate::math::Vec2;
use crate::sim::score::Score;
use crate::sim::store::Store;
use crate::sim::swarm::{self, TunedBullets};
use crate::sim::{Collision, Fighter, Hit, Rules, Scene};

impl World {
    /// The scene that the world started from.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The rules now in force: the scene's, with whatever actions have changed since.
    #[must_use]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The fighter, with its route.
    #[must_use]
    pub fn fighter(&self) -> &Fighter {
        &self.fighter
    }

    /// Whether fire is being held.
    #[must_use]
    pub fn is_holding_fire(&self) -> bool {
        self.gun.is_held
    }

    /// How many bullets the swarm has now, or 0 if there is no swarm.
    #[must_use]
    pub fn swarm_bullets(&self) -> u32 {
        self.tuned().map_or(0, TunedBullets::swarm_bullets)
    }

    /// The latest hit on the bonus with this index, if there has been one since the last reset.
    #[must_use]
    pub fn last_hit(&self, bonus: usize) -> Option<Hit> {
        let Score { hits, tick, point } = *self.scores.get(bonus)?;
        (hits > 0).then_some(Hit { bonus, tick, point })
    }

    /// Whether nothing more will happen without an action.
    #[must_use]
    pub fn is_still(&self) -> bool {
        self.bullet_count() == 0 && !self.fighter.is_moving() && !self.gun.is_held
    }

    /// Estimates whether a swarm of this size would fail to keep up under this test. The area and
    /// angle tests can hit far outside a small bonus, so each bullet is tested against many.
    #[must_use]
    pub fn is_too_slow(&self, collision: Collision, swarm_bullets: u32) -> bool {
        let rules = Rules {
            collision,
            ..self.rules
        };
        swarm_bullets > 0
            && swarm::is_too_slow(&self.bonuses, &rules, self.scene.field, swarm_bullets)
    }

    /// About how many bytes a clone of this world takes, apart from what it shares with an `earlier` one.
    #[must_use]
    pub fn snapshot_bytes(&self, earlier: Option<&Self>) -> usize {
        let mut bytes = size_of::<Self>() + size_of_val(&self.scores[..]);
        // A waypoint is a point and an `f64`.
        bytes += self.fighter.mover.route().size_hint().0 * size_of::<(Vec2, f64)>();
        bytes += match &self.bullets {
            Store::Plain(slots, has_moved) => size_of_val(&slots[..]) + has_moved.len(),
            Store::Tuned(tuned) => tuned.snapshot_bytes(earlier.and_then(Self::tuned)),
        };
        if !earlier.is_some_and(|earlier| Arc::ptr_eq(&earlier.bonuses, &self.bonuses)) {
            bytes += size_of_val(&self.bonuses[..]);
        }
        bytes
    }

    fn tuned(&self) -> Option<&TunedBullets> {
        match &self.bullets {
            Store::Plain(..) => None,
            Store::Tuned(tuned) => Some(tuned),
        }
    }
}
