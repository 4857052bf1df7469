//! One store for 99 bullets or a million: a column for each number, in slot order, so that a loop
//! can move many bullets with each instruction.

use std::ops::Range;

use super::scene::Launch;
use crate::math::{Quad, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Free,
    /// As in the original, a bullet is tested once before it first moves.
    New,
    Flying,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub slot: u32,
    pub quad: Quad,
    /// Units a tick.
    pub velocity: Vec2,
}

/// The columns reach only as far as the highest slot that has been used.
#[derive(Clone, Debug, Default)]
pub struct Bullets {
    states: Vec<State>,
    /// x and y of corner A, of corner C, and of the velocity.
    columns: [Vec<f32>; 6],
    live: usize,
    /// No slot below this is free.
    first_free: usize,
}

/// A run of slots, borrowed column by column.
pub struct Columns<'a> {
    pub states: &'a mut [State],
    pub numbers: [&'a mut [f32]; 6],
}

impl Bullets {
    pub const BYTES_A_SLOT: usize = size_of::<State>() + 6 * size_of::<f32>();

    pub fn live(&self) -> usize {
        self.live
    }

    pub fn slots(&self) -> usize {
        self.states.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Bullet> + '_ {
        (0..self.slots())
            .filter(|&slot| self.states[slot] != State::Free)
            .map(|slot| {
                let [ax, ay, cx, cy, vx, vy] = &self.columns;
                let quad = Quad::new(vec2(ax[slot], ay[slot]), vec2(cx[slot], cy[slot]));
                Bullet {
                    slot: slot as u32,
                    quad,
                    velocity: vec2(vx[slot], vy[slot]),
                }
            })
    }

    /// Puts a bullet in the lowest free slot below `limit`, if there is one.
    pub fn add(&mut self, limit: u32, launch: Launch, size: f32) -> Option<u32> {
        let taken = self
            .states
            .iter()
            .take(limit as usize)
            .skip(self.first_free);
        self.first_free += taken.take_while(|&&state| state != State::Free).count();
        let slot = self.first_free;
        if slot >= limit as usize {
            return None;
        }
        self.resize(self.slots().max(slot + 1));
        self.put(slot, launch, size);
        Some(slot as u32)
    }

    /// Puts a bullet in this slot, in place of any that is there.
    #[inline]
    pub fn put(&mut self, slot: usize, launch: Launch, size: f32) {
        let (Quad { a, c }, velocity) = (Quad::square(launch.position, size), launch.velocity);
        for (column, number) in self
            .columns
            .iter_mut()
            .zip([a.x, a.y, c.x, c.y, velocity.x, velocity.y])
        {
            column[slot] = number;
        }
        self.live += usize::from(self.states[slot] == State::Free);
        self.states[slot] = State::New;
    }

    pub fn remove(&mut self, slot: usize) {
        self.states[slot] = State::Free;
        self.live -= 1;
        self.first_free = self.first_free.min(slot);
    }

    /// Adds free slots, or drops the last ones with their bullets.
    pub fn resize(&mut self, slots: usize) {
        self.live -= self
            .states
            .iter()
            .skip(slots)
            .filter(|&&state| state != State::Free)
            .count();
        self.first_free = self.first_free.min(slots);
        self.states.resize(slots, State::Free);
        self.columns
            .iter_mut()
            .for_each(|column| column.resize(slots, 0.0));
    }

    #[inline]
    pub fn columns(&mut self, slots: Range<usize>) -> Columns<'_> {
        let numbers = self
            .columns
            .each_mut()
            .map(|column| &mut column[slots.clone()]);
        Columns {
            states: &mut self.states[slots],
            numbers,
        }
    }
}
