//! Where a world keeps its bullets, and so which loop tests them. Both give the same events.

use super::bullets::{self, Slot};
use super::scene::{Launch, Rules, Scene};
use super::swarm::TunedBullets;
use super::{Bullet, Collision, Event, other_collisions};
use crate::math::{Bounds, Quad, Triangle, Vec2};

/// The plain loop tests every bullet against every bonus. A scene that could need more tests than
/// this in one tick is crowded. The classic scene needs 198 at most.
const MAX_PLAIN_TESTS: u64 = 10_000;

#[derive(Clone, Debug)]
pub enum Store {
    /// The listing's array of slots.
    Plain(Vec<Slot>),
    /// For swarms and crowded scenes.
    Tuned(Box<TunedBullets>),
}

impl Store {
    pub fn new(scene: &Scene) -> Self {
        let slots = scene.rules.bullet_slots;
        let tests = u64::from(slots) * scene.bonuses.len().max(1) as u64;
        if scene.swarm.is_some() || tests > MAX_PLAIN_TESTS {
            Self::Tuned(Box::new(TunedBullets::new(scene)))
        } else {
            Self::Plain(vec![Slot::default(); slots as usize])
        }
    }

    /// Leaves only the bullets that the scene starts with.
    pub fn reset(&mut self, scene: &Scene) {
        match self {
            Self::Plain(slots) => slots.fill(Slot::default()),
            Self::Tuned(tuned) => tuned.restart(),
        }
        for &launch in &scene.bullets {
            self.add(launch, scene.rules.bullet_size);
        }
    }

    /// Puts a bullet in the lowest free slot, and returns that slot if there is one.
    pub fn add(&mut self, launch: Launch, size: f32) -> Option<usize> {
        let quad = Quad::square(launch.position, size);
        match self {
            Self::Plain(slots) => {
                let free = slots.iter().position(|slot| !slot.active)?;
                slots[free] = Slot {
                    active: true,
                    quad,
                    velocity: launch.velocity,
                    shown: quad,
                };
                Some(free)
            }
            Self::Tuned(tuned) => tuned.add(quad, launch.velocity),
        }
    }

    pub fn test_and_move(
        &mut self,
        field: Bounds,
        bonuses: &[Triangle],
        rules: &Rules,
        report: impl FnMut(Event),
    ) {
        let slots = match self {
            Self::Plain(slots) => slots,
            Self::Tuned(tuned) => return tuned.step(bonuses, rules, report),
        };
        let field = field.rectangle();
        match rules.collision {
            Collision::Area => {
                bullets::test_and_move(slots, field, bonuses, rules.tolerance, report);
            }
            Collision::Angle => {
                let holds =
                    |bonus: Triangle, p: Vec2| bonus.angle_test(p, rules.angle_tolerance).hit;
                other_collisions::test_points_and_move(slots, field, bonuses, holds, report);
            }
            Collision::Exact => {
                let holds = |bonus: Triangle, p: Vec2| bonus.exact_test(p).is_hit();
                other_collisions::test_points_and_move(slots, field, bonuses, holds, report);
            }
            Collision::Swept => {
                other_collisions::test_steps_and_move(slots, field, bonuses, report)
            }
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Plain(slots) => slots.iter().filter(|slot| slot.active).count(),
            Self::Tuned(tuned) => tuned.count(),
        }
    }

    /// The bullets in flight, in slot order.
    pub fn iter(&self) -> impl Iterator<Item = Bullet> + '_ {
        let slots = match self {
            Self::Plain(slots) => slots.len(),
            Self::Tuned(tuned) => tuned.slots(),
        };
        (0..slots).filter_map(|slot| self.get(slot))
    }

    #[inline]
    fn get(&self, slot: usize) -> Option<Bullet> {
        match self {
            Self::Plain(slots) => slots[slot].active.then_some(Bullet {
                slot: slot as u32,
                quad: slots[slot].shown,
                velocity: slots[slot].velocity,
            }),
            Self::Tuned(tuned) => tuned.get(slot),
        }
    }

    pub fn resize_swarm(&mut self, count: u32) {
        if let Self::Tuned(tuned) = self {
            tuned.resize_swarm(count);
        }
    }

    /// The tuned loop keeps a grid of the bonuses. It is out of date once a bonus, the test or its
    /// tolerance has changed.
    pub fn invalidate_grid(&mut self) {
        if let Self::Tuned(tuned) = self {
            tuned.invalidate_grid();
        }
    }
}
