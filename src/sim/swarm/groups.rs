//! The bullets, in slot order and in groups of 16, laid out so that one instruction can move many.

use std::ops::Range;

use super::Spawner;
use crate::math::{Quad, Vec2, vec2};
use crate::sim::Bullet;

/// 16 numbers fill the widest vector, and one line of the processor's cache.
pub const GROUP: usize = 16;

/// Points, as a column of x and a column of y.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Points<const COUNT: usize = GROUP> {
    pub x: [f32; COUNT],
    pub y: [f32; COUNT],
}

impl<const COUNT: usize> Points<COUNT> {
    pub const ZERO: Self = Self {
        x: [0.0; COUNT],
        y: [0.0; COUNT],
    };

    #[inline(always)]
    pub fn get(&self, place: usize) -> Vec2 {
        vec2(self.x[place], self.y[place])
    }

    #[inline(always)]
    pub fn set(&mut self, place: usize, point: Vec2) {
        (self.x[place], self.y[place]) = (point.x, point.y);
    }
}

/// The corners A and C and the velocity of 16 bullets.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    pub a: Points,
    pub c: Points,
    pub velocity: Points,
}

/// A bit for each slot of a group.
#[derive(Clone, Copy, Debug, Default)]
pub struct SlotFlags {
    /// Whether the slot holds a bullet.
    pub used: u16,
    /// Whether the bullet moves in the next tick. As in the original, a new bullet is tested once
    /// before it first moves.
    pub flying: u16,
    /// Whether the bullet moved in the last tick.
    pub moved: u16,
}

/// All the bullets. The vectors grow only as far as the highest slot that has been used.
#[derive(Clone, Debug, Default)]
pub struct Groups {
    groups: Vec<Group>,
    flags: Vec<SlotFlags>,
    slots: usize,
    live: usize,
    /// No slot below this is free.
    first_free: usize,
}

/// A run of groups, with their flags.
pub struct Block<'a> {
    pub groups: &'a mut [Group],
    pub flags: &'a mut [SlotFlags],
}

impl Groups {
    pub fn live(&self) -> usize {
        self.live
    }

    pub fn slots(&self) -> usize {
        self.slots
    }

    #[inline]
    fn is_used(&self, slot: usize) -> bool {
        self.flags[slot / GROUP].used & bit(slot) != 0
    }

    #[inline]
    pub fn get(&self, slot: usize) -> Option<Bullet> {
        let (group, place) = (&self.groups[slot / GROUP], slot % GROUP);
        self.is_used(slot).then(|| Bullet {
            slot: slot as u32,
            quad: Quad::new(group.a.get(place), group.c.get(place)),
            velocity: group.velocity.get(place),
            has_moved: self.flags[slot / GROUP].moved & bit(slot) != 0,
        })
    }

    /// The lowest free slot below `limit`, if there is one. The groups grow to hold it.
    pub fn free_slot(&mut self, limit: usize) -> Option<usize> {
        while self.first_free < limit {
            if self.first_free == self.slots {
                self.resize(self.first_free + 1);
            }
            if !self.is_used(self.first_free) {
                return Some(self.first_free);
            }
            self.first_free += 1;
        }
        None
    }

    /// Puts a bullet in a free slot.
    #[inline]
    pub fn put(&mut self, slot: usize, quad: Quad, velocity: Vec2) {
        self.flags[slot / GROUP].used |= bit(slot);
        self.live += 1;
        self.block(0..self.slots).renew(slot, quad, velocity);
    }

    /// Puts new bullets in slots that are in use.
    pub fn replace(&mut self, slots: &[usize], spawner: &mut Spawner, size: f32) {
        // Local copies stay in registers.
        let (mut local, mut all) = (spawner.clone(), self.block(0..self.slots));
        for &slot in slots {
            let launch = local.launch();
            all.renew(slot, Quad::square(launch.position, size), launch.velocity);
        }
        *spawner = local;
    }

    pub fn remove(&mut self, slot: usize) {
        self.flags[slot / GROUP].used &= !bit(slot);
        self.live -= 1;
        self.first_free = self.first_free.min(slot);
    }

    /// Adds free slots, or drops the last ones with their bullets.
    pub fn resize(&mut self, slots: usize) {
        for slot in slots..self.slots {
            if self.is_used(slot) {
                self.remove(slot);
            }
        }
        self.slots = slots;
        let [a, c, velocity] = [Points::ZERO; 3];
        let empty = Group { a, c, velocity };
        self.groups.resize(slots.div_ceil(GROUP), empty);
        self.flags
            .resize(slots.div_ceil(GROUP), SlotFlags::default());
    }

    /// The groups that hold these slots.
    #[inline]
    pub fn block(&mut self, slots: Range<usize>) -> Block<'_> {
        let groups = slots.start / GROUP..slots.end.div_ceil(GROUP);
        Block {
            groups: &mut self.groups[groups.clone()],
            flags: &mut self.flags[groups],
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.groups[..]) + size_of_val(&self.flags[..])
    }
}

impl Block<'_> {
    #[inline(always)]
    fn renew(&mut self, slot: usize, quad: Quad, velocity: Vec2) {
        let (group, place) = (&mut self.groups[slot / GROUP], slot % GROUP);
        group.a.set(place, quad.a);
        group.c.set(place, quad.c);
        group.velocity.set(place, velocity);
        let flags = &mut self.flags[slot / GROUP];
        flags.flying &= !bit(slot);
        flags.moved &= !bit(slot);
    }
}

#[inline(always)]
fn bit(slot: usize) -> u16 {
    1 << (slot % GROUP)
}
