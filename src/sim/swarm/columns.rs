//! A column for each number of a bullet, in slot order, so that one instruction can move many.

use std::ops::Range;

use super::Spawner;
use crate::math::{Quad, Vec2, vec2};
use crate::sim::Bullet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Free,
    /// As in the original, a bullet is tested once before it first moves.
    New,
    Flying,
}

/// The columns reach only as far as the highest slot that has been used.
#[derive(Clone, Debug, Default)]
pub struct Columns {
    states: Vec<State>,
    /// x and y of corner A, of corner C, and of the velocity.
    numbers: [Vec<f32>; 6],
    live: usize,
    /// No slot below this is free.
    first_free: usize,
}

/// A run of slots, borrowed column by column.
pub struct Block<'a> {
    pub states: &'a mut [State],
    pub numbers: [&'a mut [f32]; 6],
}

impl Columns {
    pub fn live(&self) -> usize {
        self.live
    }

    pub fn slots(&self) -> usize {
        self.states.len()
    }

    #[inline]
    pub fn get(&self, slot: usize) -> Option<Bullet> {
        if self.states[slot] == State::Free {
            return None;
        }
        let [ax, ay, cx, cy, vx, vy] = &self.numbers;
        Some(Bullet {
            slot: slot as u32,
            quad: Quad::new(vec2(ax[slot], ay[slot]), vec2(cx[slot], cy[slot])),
            velocity: vec2(vx[slot], vy[slot]),
        })
    }

    /// The lowest free slot below `limit`, if there is one. The columns grow to hold it.
    pub fn free_slot(&mut self, limit: usize) -> Option<usize> {
        while self.first_free < limit {
            if self.first_free == self.slots() {
                self.resize(self.first_free + 1);
            }
            if self.states[self.first_free] == State::Free {
                return Some(self.first_free);
            }
            self.first_free += 1;
        }
        None
    }

    /// Puts a bullet in this slot, in place of any that is there.
    #[inline]
    pub fn put(&mut self, slot: usize, quad: Quad, velocity: Vec2) {
        let Quad { a, c } = quad;
        let numbers = [a.x, a.y, c.x, c.y, velocity.x, velocity.y];
        for (column, number) in self.numbers.iter_mut().zip(numbers) {
            column[slot] = number;
        }
        self.live += usize::from(self.states[slot] == State::Free);
        self.states[slot] = State::New;
    }

    /// Puts new bullets in slots that are in use.
    pub fn replace(&mut self, slots: &[usize], spawner: &mut Spawner, size: f32) {
        // With local copies and equal lengths, the loop needs one bounds check for each slot.
        let mut local = spawner.clone();
        let Block {
            states,
            numbers: [ax, ay, cx, cy, vx, vy],
        } = self.block(0..self.slots());
        for &slot in slots {
            let launch = local.launch();
            let Quad { a, c } = Quad::square(launch.position, size);
            states[slot] = State::New;
            (ax[slot], ay[slot]) = (a.x, a.y);
            (cx[slot], cy[slot]) = (c.x, c.y);
            (vx[slot], vy[slot]) = (launch.velocity.x, launch.velocity.y);
        }
        *spawner = local;
    }

    pub fn remove(&mut self, slot: usize) {
        self.states[slot] = State::Free;
        self.live -= 1;
        self.first_free = self.first_free.min(slot);
    }

    /// Adds free slots, or drops the last ones with their bullets.
    pub fn resize(&mut self, slots: usize) {
        let dropped = self.states.iter().skip(slots);
        self.live -= dropped.filter(|&&state| state != State::Free).count();
        self.first_free = self.first_free.min(slots);
        self.states.resize(slots, State::Free);
        for column in &mut self.numbers {
            column.resize(slots, 0.0);
        }
    }

    #[inline]
    pub fn block(&mut self, slots: Range<usize>) -> Block<'_> {
        let columns = self.numbers.each_mut();
        Block {
            numbers: columns.map(|column| &mut column[slots.clone()]),
            states: &mut self.states[slots],
        }
    }

    #[cfg(feature = "portable")]
    pub fn bytes(&self) -> usize {
        self.slots() * (size_of::<State>() + 6 * size_of::<f32>())
    }
}
