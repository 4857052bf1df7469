//! The tuned path, for swarms and crowded scenes. The classic scene never comes here, so a new
//! reader can skip it. It gives the same events as the plain loop of `bullets.rs`, only sooner.
//!
//! The bullets are kept in `groups` of 16, for SIMD. A uniform `grid` lists the bonuses near each
//! place, as far as each test can `reach`. The `broad_phase` moves a block of bullets and finds the
//! few that are near a bonus. The `narrow_phase` decides nearly all of those with an `estimate`, and
//! the rest fall back on the ordinary test of `sim/hit.rs`, one at a time.

mod broad_phase;
mod estimate;
mod grid;
mod groups;
mod layout;
mod narrow_phase;
mod prefetch;
mod reach;
mod spawner;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use fearless_simd::Level;

use super::hit::{HitTest, Step};
use super::limits::MAX_BULLETS;
use super::scene::Swarm;
use super::{Bullet, Collision, Event, Scene};
use crate::math::{Bounds, Quad, Vec2};
use broad_phase::BLOCK;
use grid::Grid;
use groups::Groups;
use narrow_phase::NarrowPhase;

pub use reach::is_too_slow;
use spawner::Spawner;
pub use spawner::bonuses;

/// The bullets of a swarm or a crowded scene, with the grid that finds their hits.
#[derive(Clone, Debug)]
pub struct TunedBullets {
    groups: Groups,
    /// The slots below this are for the fighter and the scene. A swarm's slots come after them.
    fighter_slots: usize,
    bullet_size: f32,
    field: Bounds,
    /// The scene's swarm, with the number of bullets that is now chosen.
    swarm: Option<Swarm>,
    spawner: Option<Spawner>,
    /// Built when a tick needs it, so that many changes in one tick cost one new grid.
    grid: Option<Arc<Grid>>,
    /// The widest SIMD instructions that this processor has.
    instructions: Level,
    /// Room for the bonuses along a long step, kept so that a tick allocates nothing.
    nearby: Vec<u32>,
}

impl TunedBullets {
    /// The result has no bullets until [`Self::restart`].
    pub fn new(scene: &Scene) -> Self {
        Self {
            groups: Groups::default(),
            fighter_slots: scene.rules.bullet_slots as usize,
            bullet_size: scene.rules.bullet_size,
            field: scene.field,
            swarm: scene.swarm,
            spawner: None,
            grid: None,
            instructions: Level::new(),
            nearby: Vec::new(),
        }
    }

    /// Drops every bullet, and starts the swarm again from its seed.
    pub fn restart(&mut self) {
        self.groups.resize(0);
        if let Some(swarm) = self.swarm {
            self.spawner = Some(Spawner::new(swarm, self.field));
            self.resize_swarm(swarm.bullets);
        }
    }

    pub fn resize_swarm(&mut self, count: u32) {
        let (Some(swarm), Some(spawner)) = (&mut self.swarm, &mut self.spawner) else {
            return;
        };
        swarm.bullets = count.min(MAX_BULLETS);
        let first_new = self.groups.slots().max(self.fighter_slots);
        self.groups
            .resize(self.fighter_slots + swarm.bullets as usize);
        for slot in first_new..self.groups.slots() {
            let launch = spawner.launch();
            let quad = Quad::square(launch.position, self.bullet_size);
            self.groups.put(slot, quad, launch.velocity);
        }
    }

    pub fn add(&mut self, quad: Quad, velocity: Vec2) -> Option<usize> {
        let slot = self.groups.free_slot(self.fighter_slots)?;
        self.groups.put(slot, quad, velocity);
        Some(slot)
    }

    pub fn invalidate_grid(&mut self) {
        self.grid = None;
    }

    /// Moves and tests every bullet. A swarm's bullet that ends is replaced at once.
    pub fn step(&mut self, test: HitTest<'_>, mut report: impl FnMut(Event)) {
        if self.groups.live() == 0 {
            return;
        }
        let speed = self.swarm.map_or(0.0, |swarm| swarm.speed);
        let new_grid = || Arc::new(Grid::new(self.field, test.bonuses, test.rules, speed));
        let grid = self.grid.get_or_insert_with(new_grid);
        let mut narrow_phase = NarrowPhase::new();
        let mut ended = [0; BLOCK];
        let slots = self.groups.slots();
        for first in (0..slots).step_by(BLOCK) {
            let block = self.groups.block(first..slots.min(first + BLOCK));
            narrow_phase.run(self.instructions, block, test, grid);
            let mut count = 0;
            narrow_phase.for_each_candidate(|candidate| {
                let slot = first + candidate.index;
                if let Some((bonus, point)) = candidate.hit {
                    report(Event::hit(slot, bonus as usize, point));
                } else if !fall_back(
                    test,
                    grid,
                    slot,
                    candidate.step,
                    &mut self.nearby,
                    &mut report,
                ) {
                    return;
                }
                ended[count % BLOCK] = slot;
                count += 1;
            });

            let ended = &ended[..count];
            let fighters = ended.partition_point(|&slot| slot < self.fighter_slots);
            for &slot in &ended[..fighters] {
                self.groups.remove(slot);
            }
            if let Some(spawner) = &mut self.spawner {
                self.groups
                    .replace(&ended[fighters..], spawner, self.bullet_size);
            }
        }
    }

    pub fn count(&self) -> usize {
        self.groups.live()
    }

    pub fn slots(&self) -> usize {
        self.groups.slots()
    }

    #[inline]
    pub fn get(&self, slot: usize) -> Option<Bullet> {
        self.groups.get(slot)
    }

    pub fn swarm_bullets(&self) -> u32 {
        self.swarm.map_or(0, |swarm| swarm.bullets)
    }

    /// About how many bytes a clone takes, apart from what it shares with an `earlier` one.
    pub fn snapshot_bytes(&self, earlier: Option<&Self>) -> usize {
        let mut bytes = size_of::<Self>() + self.groups.bytes() + size_of_val(&self.nearby[..]);
        let earlier_grid = earlier.and_then(|earlier| earlier.grid.as_ref());
        if let Some(grid) = &self.grid
            && !earlier_grid.is_some_and(|earlier| Arc::ptr_eq(earlier, grid))
        {
            bytes += grid.bytes();
        }
        bytes
    }
}

/// Runs the ordinary test on the bonuses that the grid lists. `room` is scratch space for that list.
#[inline(never)]
fn fall_back(
    test: HitTest<'_>,
    grid: &Grid,
    slot: usize,
    step: Step,
    room: &mut Vec<u32>,
    report: impl FnMut(Event),
) -> bool {
    let nearby = if test.rules.collision == Collision::Swept {
        grid.list_bonuses_along(step.from, step.to, room);
        room
    } else {
        grid.bonuses_at(step.to)
    };
    test.run(slot, step, nearby.iter().map(|&j| j as usize), report)
}
