//! Where a world keeps its bullets, and so which loop tests them. Both give the same events.

use super::bullets::{self, Slot};
use super::hit::{HitTest, Step};
use super::scene::{Launch, Rules, Scene};
use super::swarm::TunedBullets;
use super::{Bullet, Collision, Event};
use crate::math::{Bounds, Quad, Triangle};

/// The plain loop tests every bullet against every bonus. A scene that could need more tests than
/// this in one tick is crowded. The classic scene needs 198 at most.
const MAX_PLAIN_TESTS: u64 = 10_000;

#[derive(Clone, Debug)]
pub enum Store {
    /// The listing's array of slots, and whether each one's bullet has left its start.
    Plain(Vec<Slot>, Vec<bool>),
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
            Self::plain(slots as usize)
        }
    }

    pub fn plain(slots: usize) -> Self {
        Self::Plain(vec![Slot::default(); slots], vec![false; slots])
    }

    /// Leaves only the bullets that the scene starts with.
    pub fn reset(&mut self, scene: &Scene) {
        match self {
            Self::Plain(slots, _) => slots.fill(Slot::default()),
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
            Self::Plain(slots, has_moved) => {
                let free = slots.iter().position(|slot| !slot.active)?;
                has_moved[free] = false;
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
        mut report: impl FnMut(Event),
    ) {
        let field = field.rectangle();
        let test = HitTest {
            rules,
            field,
            bonuses,
        };
        let (slots, has_moved) = match self {
            Self::Plain(slots, has_moved) => (slots, has_moved),
            Self::Tuned(tuned) => return tuned.step(test, report),
        };
        for (slot, has_moved) in slots.iter().zip(has_moved) {
            *has_moved = slot.quad != slot.shown;
        }
        if rules.collision == Collision::Area {
            return bullets::test_and_move(slots, field, bonuses, rules.tolerance, report);
        }
        for (i, slot) in slots.iter_mut().enumerate().filter(|(_, slot)| slot.active) {
            let (from, to) = (slot.shown.centre(), slot.quad.centre());
            slot.active = !test.run(i, Step { from, to }, 0..bonuses.len(), &mut report);
            (slot.shown, slot.quad) = (slot.quad, slot.quad.translate(slot.velocity));
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Plain(slots, _) => slots.iter().filter(|slot| slot.active).count(),
            Self::Tuned(tuned) => tuned.count(),
        }
    }

    /// The bullets in flight, in slot order.
    pub fn iter(&self) -> impl Iterator<Item = Bullet> + '_ {
        let slots = match self {
            Self::Plain(slots, _) => slots.len(),
            Self::Tuned(tuned) => tuned.slots(),
        };
        (0..slots).filter_map(|slot| self.get(slot))
    }

    #[inline]
    fn get(&self, slot: usize) -> Option<Bullet> {
        match self {
            Self::Plain(slots, has_moved) => slots[slot].active.then_some(Bullet {
                slot: slot as u32,
                quad: slots[slot].shown,
                velocity: slots[slot].velocity,
                has_moved: has_moved[slot],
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
