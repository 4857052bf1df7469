//! A grid over the field that lists, for each cell, the bonuses that a bullet there might hit.
//! It only saves work: with any cell size, the events are the same.

use fearless_simd::{i32x16, prelude::*, u32x16};

use super::layout::Layout;
use super::reach::reach;
use crate::math::{Bounds, Triangle, Vec2, vec2};
use crate::sim::Collision;
use crate::sim::scene::Rules;

/// Cells much smaller than a bonus leave few bullets to test, and mostly one bonus for each.
const CELLS_PER_BONUS: usize = 256;
const MAX_CELLS: usize = 1 << 20;
/// Large or long bonuses get a coarser grid, so that its size grows no faster than their number.
const MAX_ENTRIES_PER_BONUS: usize = 512;

/// The words that hold a bit for every cell, the fallback cell too. A fixed size needs no bounds check.
const WORDS: usize = 2 * MAX_CELLS / 32;

/// The numbers that the broad phase needs to find a bullet's cell.
#[derive(Clone, Copy, Debug)]
pub struct CellMap {
    pub layout: Layout,
    /// Under the swept test, the cell at the middle of a step up to this long lists every bonus
    /// that the step can touch.
    pub short_step: f32,
    /// The part of the field in which the field test is sure to pass, however it rounds.
    pub interior: Bounds,
    /// An extra cell that counts as having several bonuses, so that its bullets go to the fallback.
    pub fallback_cell: u32,
}

/// A bit for each cell that lists anything: small enough to stay in the fastest cache.
#[derive(Debug)]
pub struct Occupied(Box<[u32; WORDS]>);

impl Occupied {
    /// `Box::new` would build the array on the stack first, and it is 256 KiB.
    fn new() -> Self {
        Self(vec![0; WORDS].try_into().expect("the lengths are equal"))
    }

    fn set(&mut self, cell: usize) {
        self.0[cell / 32] |= 1 << (cell % 32);
    }

    /// The bits of 16 cells.
    #[inline(always)]
    pub fn of<S: Simd>(&self, simd: S, cells: &[u32]) -> u16 {
        let words = u32x16::from_fn(
            simd,
            #[inline(always)]
            |place| self.0[cells[place] as usize / 32 % WORDS],
        );
        // Each cell's bit goes to the top, where it is the sign.
        let shifts = !u32x16::from_slice(simd, cells) & 31;
        let signs: i32x16<S> = (words << shifts).bitcast();
        signs.simd_lt(0).to_bitmask() as u16
    }
}

#[derive(Debug)]
pub struct Grid {
    pub map: CellMap,
    occupied: Occupied,
    /// Cell `n` lists `entries[starts[n]..starts[n + 1]]`, in order of index.
    starts: Vec<u32>,
    entries: Vec<u32>,
    /// For each cell, its one bonus or `SEVERAL`: the usual case in a single lookup.
    only: Vec<u32>,
}

impl Grid {
    pub const SEVERAL: u32 = u32::MAX;

    /// `speed` is that of most bullets, or 0 if it is not known.
    pub fn new(field: Bounds, bonuses: &[Triangle], rules: &Rules, speed: f32) -> Self {
        let cells = (bonuses.len() * CELLS_PER_BONUS).next_power_of_two();
        Self::with_cells(field, bonuses, rules, speed, cells.min(MAX_CELLS))
    }

    pub fn with_cells(
        field: Bounds,
        bonuses: &[Triangle],
        rules: &Rules,
        speed: f32,
        cells: usize,
    ) -> Self {
        let layout = Layout::new(field, cells);
        let cell = layout.cell_size();
        let short_step = if rules.collision == Collision::Swept {
            (speed * 1.01).clamp(cell, 8.0 * cell)
        } else {
            0.0
        };
        // Covers the rounding of a step's middle, of a cell's index, and of the field test.
        let farthest = field.max.max(-field.min);
        let rounding = 16.0 * f32::EPSILON * farthest.x.max(farthest.y);
        let slack = f64::from(short_step / 2.0 + 0.01 * cell + rounding);
        let cover =
            |&bonus: &Triangle| layout.cover(bonus, reach(bonus, rules, field) * 1.001 + slack);

        // A counting sort: size each cell's list, and then fill the lists from their ends.
        let mut starts = vec![0; layout.cells() + 1];
        let mut total = 0;
        for run in bonuses.iter().flat_map(cover) {
            total += run.len();
            if total > bonuses.len() * MAX_ENTRIES_PER_BONUS {
                return Self::with_cells(field, bonuses, rules, speed, cells / 2);
            }
            for count in &mut starts[run] {
                *count += 1;
            }
        }
        for cell in 1..starts.len() {
            starts[cell] += starts[cell - 1];
        }
        let mut entries = vec![0; total];
        for (index, bonus) in bonuses.iter().enumerate().rev() {
            for cell in cover(bonus).flatten() {
                starts[cell] -= 1;
                entries[starts[cell] as usize] = index as u32;
            }
        }

        let mut occupied = Occupied::new();
        let mut only = vec![Self::SEVERAL; layout.cells() + 1];
        for (cell, &[start, end]) in starts.array_windows().enumerate() {
            if end > start {
                occupied.set(cell);
            }
            if end == start + 1 {
                only[cell] = entries[start as usize];
            }
        }
        occupied.set(layout.cells());
        Self {
            map: CellMap {
                layout,
                short_step,
                interior: field.grow(-rounding),
                fallback_cell: layout.cells() as u32,
            },
            occupied,
            starts,
            entries,
            only,
        }
    }

    #[inline(always)]
    pub fn occupied(&self) -> &Occupied {
        &self.occupied
    }

    #[inline(always)]
    pub fn only_bonus(&self, cell: u32) -> u32 {
        self.only[cell as usize]
    }

    /// Every bonus that a bullet at this point might hit, in order of index.
    #[inline]
    pub fn bonuses_at(&self, point: Vec2) -> &[u32] {
        let cell = self.map.layout.cell(point) as usize;
        &self.entries[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    /// Lists every bonus that a step of any length can touch within the field, in order of index.
    /// It cuts the step into short ones.
    pub fn list_bonuses_along(&self, from: Vec2, to: Vec2, found: &mut Vec<u32>) {
        found.clear();
        let (x, y) = from.widen();
        let (to_x, to_y) = to.widen();
        let short_step = f64::from(self.map.short_step);
        let pieces = (f64::from(from.distance(to)) / short_step).ceil().max(1.0);
        // A step starts in the field, so it has left it after the length of the diagonal.
        let diagonal = f64::from(self.map.layout.field.size().length());
        let pieces_in_field = pieces.min(diagonal / short_step * 2.0 + 2.0);
        for piece in 0..pieces_in_field as u32 {
            let t = (f64::from(piece) + 0.5) / pieces;
            let middle = vec2((x + (to_x - x) * t) as f32, (y + (to_y - y) * t) as f32);
            found.extend_from_slice(self.bonuses_at(middle));
        }
        found.sort_unstable();
        found.dedup();
    }

    pub fn bytes(&self) -> usize {
        let numbers = self.starts.len() + self.entries.len() + self.only.len();
        (WORDS + numbers) * size_of::<u32>()
    }
}
