//! The broad phase moves a block of bullets, and lists those that are near a bonus. Every bullet
//! comes through here, so it works in SIMD vectors of 16 lanes, one for each bullet of a group, with
//! no branches.
//!
//! An index is often taken `%` the length of its array. That never changes it, but it saves a
//! bounds check.

use std::ops::Range;

use fearless_simd::{f32x16, mask32x16, prelude::*, u16x8, u32x16};

use super::grid::{CellMap, Grid};
use super::groups::{Block, GROUP, Group, Points};
use super::prefetch::Prefetch;
use crate::math::Bounds;
use crate::sim::hit::Step;

/// The bullets in a block: few enough that everything noted about them stays in a fast cache.
pub const BLOCK: usize = 1024;
/// How far ahead to prefetch, so that a group has come from memory by the time that it is needed.
const GROUPS_AHEAD: usize = 8;

/// For each byte, the places of its bits that are set, lowest first.
static ONES: [[u16; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (byte, place) = (entry / 8, entry % 8);
        let set_before = (byte as u8 & ((1 << place) - 1)).count_ones();
        if byte >> place & 1 == 1 {
            table[byte][set_before as usize] = place as u16;
        }
        entry += 1;
    }
    table
};

/// What one block of bullets did in this tick.
pub struct BroadPhase {
    from: Points<BLOCK>,
    to: Points<BLOCK>,
    cells: [u32; BLOCK],
    /// The first `near_count` are the bullets in occupied cells. The rest is room to write 8 at once.
    near: [u16; BLOCK + 8],
    near_count: usize,
}

impl BroadPhase {
    pub fn new() -> Self {
        Self {
            from: Points::ZERO,
            to: Points::ZERO,
            cells: [0; BLOCK],
            near: [0; BLOCK + 8],
            near_count: 0,
        }
    }

    /// Moves the block, and lists its bullets that are near a bonus. It has at most [`BLOCK`] slots.
    #[inline(always)]
    pub fn run<S: Simd, const SWEPT: bool>(&mut self, simd: S, block: Block<'_>, grid: &Grid) {
        // Local copies stay in registers.
        let (map, occupied) = (grid.map, grid.occupied());
        let mut ahead =
            Prefetch::<true>::starting_at(block.groups.as_ptr().wrapping_add(GROUPS_AHEAD));
        let mut near_count = 0;
        for index in 0..=block.groups.len() {
            if let Some(group) = block.groups.get_mut(index) {
                ahead.next_group();
                let flags = &mut block.flags[index];
                let is_flying = mask32x16::from_bitmask(simd, flags.flying.into());
                (flags.moved, flags.flying) = (flags.flying, flags.used);
                self.advance::<S, SWEPT>(places(index), group, is_flying, map);
            }
            // The lookups are one group behind, so that they never wait for the arithmetic.
            if let Some(index) = index.checked_sub(1) {
                let is_near = occupied.of(simd, &self.cells[places(index)]);
                let bits = is_near & block.flags[index].used;
                for (half, byte) in bits.to_le_bytes().into_iter().enumerate() {
                    let ones = u16x8::from_slice(simd, &ONES[usize::from(byte)]);
                    let first = (index * GROUP + half * 8) as u16;
                    (ones + first).store_slice(&mut self.near[near_count % BLOCK..][..8]);
                    near_count += byte.count_ones() as usize;
                }
            }
        }
        self.near_count = near_count;
    }

    /// Moves a group and finds its cells. A bullet at the field's border, or on a long step, gets
    /// the fallback cell.
    #[inline(always)]
    fn advance<S: Simd, const SWEPT: bool>(
        &mut self,
        places: Range<usize>,
        Group { a, c, velocity }: &mut Group,
        is_flying: mask32x16<S>,
        map: CellMap,
    ) {
        let [from_x, to_x] = translate(&mut a.x, &mut c.x, &velocity.x, is_flying);
        let [from_y, to_y] = translate(&mut a.y, &mut c.y, &velocity.y, is_flying);
        to_x.store_slice(&mut self.to.x[places.clone()]);
        to_y.store_slice(&mut self.to.y[places.clone()]);

        let mut is_plain = contains(map.interior, to_x, to_y);
        let cells = if SWEPT {
            from_x.store_slice(&mut self.from.x[places.clone()]);
            from_y.store_slice(&mut self.from.y[places.clone()]);
            let (x, y) = (to_x - from_x, to_y - from_y);
            is_plain &= contains(map.interior, from_x, from_y);
            is_plain &= (x * x + y * y).simd_le(map.short_step * map.short_step);
            map.layout.cells_at(from_x + x * 0.5, from_y + y * 0.5)
        } else {
            map.layout.cells_at(to_x, to_y)
        };
        let fallback_cells = u32x16::splat(is_plain.token(), map.fallback_cell);
        let cells = is_plain.select(cells, fallback_cells);
        cells.store_slice(&mut self.cells[places]);
    }

    /// The bullets that may be near a bonus or the border, in order.
    #[inline(always)]
    pub fn near(&self) -> &[u16] {
        &self.near[..self.near_count.min(BLOCK)]
    }

    #[inline(always)]
    pub fn cell(&self, bullet: u16) -> u32 {
        self.cells[usize::from(bullet) % BLOCK]
    }

    /// Only under the swept test is a step's start filled in.
    #[inline(always)]
    pub fn step(&self, bullet: u16) -> Step {
        let bullet = usize::from(bullet) % BLOCK;
        Step {
            from: self.from.get(bullet),
            to: self.to.get(bullet),
        }
    }
}

/// Where a group's bullets are in their block.
#[inline(always)]
fn places(group: usize) -> Range<usize> {
    let first = group * GROUP % BLOCK;
    first..first + GROUP
}

/// `Quad::translate` along one axis. It gives `Quad::centre` before and after, bit for bit.
#[inline(always)]
fn translate<S: Simd>(
    a: &mut [f32; GROUP],
    c: &mut [f32; GROUP],
    velocity: &[f32; GROUP],
    is_flying: mask32x16<S>,
) -> [f32x16<S>; 2] {
    let simd = is_flying.token();
    let step = is_flying.select(f32x16::from_slice(simd, velocity), f32x16::splat(simd, 0.0));
    let (old_a, old_c) = (f32x16::from_slice(simd, a), f32x16::from_slice(simd, c));
    let (new_a, new_c) = (old_a + step, old_c + step);
    new_a.store_slice(a);
    new_c.store_slice(c);
    [old_a + (old_c - old_a) * 0.5, new_a + (new_c - new_a) * 0.5]
}

#[inline(always)]
fn contains<S: Simd>(Bounds { min, max }: Bounds, x: f32x16<S>, y: f32x16<S>) -> mask32x16<S> {
    x.simd_ge(min.x) & x.simd_le(max.x) & y.simd_ge(min.y) & y.simd_le(max.y)
}
