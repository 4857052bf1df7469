//! Moves a block of bullets and sifts out the few that might end. This is the tuned loop: it has
//! no branches, so that it compiles to vector instructions, once for each instruction set.

use pulp::Arch;

use super::bullets::{Columns, State};
use super::collision::Step;
use super::grid::Grid;
use crate::math::{Quad, Rectangle, Vec2, vec2};

/// Few enough bullets that the whole sieve stays in the fastest cache.
pub const BLOCK: usize = 512;

/// Flags in the top bits of a cell's number.
const OUT_OF_FIELD: u32 = 1 << 31;
const LONG_STEP: u32 = 1 << 30;
const FREE: u32 = 1 << 29;
const CELL: u32 = FREE - 1;

/// A bullet that needs a closer look.
#[derive(Clone, Copy)]
pub struct Suspect {
    /// Within the block.
    pub index: usize,
    pub step: Step,
    pub in_field: bool,
    /// The cell that lists all that it can hit, unless the step is too long for one.
    pub cell: Option<u32>,
}

pub struct Sieve {
    /// x and y of each centre before the move, and after it.
    path: [[f32; BLOCK]; 4],
    cells: [u32; BLOCK],
    suspects: [u16; BLOCK],
    count: usize,
}

impl Sieve {
    pub fn new() -> Self {
        Self { path: [[0.0; BLOCK]; 4], cells: [0; BLOCK], suspects: [0; BLOCK], count: 0 }
    }

    /// Moves at most [`BLOCK`] bullets, and keeps those that left the field or are near a bonus.
    pub fn run(&mut self, instructions: Arch, bullets: Columns<'_>, field: Rectangle, grid: &Grid) {
        instructions.dispatch(
            #[inline(always)]
            || {
                let count = bullets.states.len().min(BLOCK);
                if grid.short_step > 0.0 {
                    self.advance::<true>(bullets, field, grid);
                } else {
                    self.advance::<false>(bullets, field, grid);
                }
                self.sift(count, grid);
            },
        );
    }

    #[inline(always)]
    fn advance<const SWEPT: bool>(&mut self, bullets: Columns<'_>, field: Rectangle, grid: &Grid) {
        // Equal lengths, spelled out, let the compiler drop the bounds checks.
        let count = bullets.states.len().min(BLOCK);
        let states = &mut bullets.states[..count];
        let [ax, ay, cx, cy, vx, vy] = bullets.numbers;
        let (ax, ay, cx, cy) = (&mut ax[..count], &mut ay[..count], &mut cx[..count], &mut cy[..count]);
        let (vx, vy) = (&vx[..count], &vy[..count]);
        let (layout, short_step) = (grid.layout, grid.short_step);
        for i in 0..count {
            let (state, velocity) = (states[i], vec2(vx[i], vy[i]));
            let before = Quad::new(vec2(ax[i], ay[i]), vec2(cx[i], cy[i]));
            let after = before.translate(if state == State::Flying { velocity } else { Vec2::ZERO });
            (ax[i], ay[i], cx[i], cy[i]) = (after.a.x, after.a.y, after.c.x, after.c.y);
            states[i] = if state == State::Free { State::Free } else { State::Flying };

            let (from, to) = (before.centre(), after.centre());
            (self.path[2][i], self.path[3][i]) = (to.x, to.y);
            let mut cell = layout.cell(if SWEPT { from.lerp(to, 0.5) } else { to });
            cell |= if field.projection_test(to).hit { 0 } else { OUT_OF_FIELD };
            if SWEPT {
                (self.path[0][i], self.path[1][i]) = (from.x, from.y);
                cell |= if (to - from).dot(to - from) > short_step * short_step { LONG_STEP } else { 0 };
            }
            self.cells[i] = if state == State::Free { FREE } else { cell };
        }
    }

    #[inline(always)]
    fn sift(&mut self, count: usize, grid: &Grid) {
        let mut kept = 0;
        for (index, &cell) in self.cells[..count].iter().enumerate() {
            self.suspects[kept % BLOCK] = index as u16;
            kept += usize::from((cell >= LONG_STEP) | (cell != FREE) & grid.is_occupied(cell & CELL));
        }
        self.count = kept;
    }

    /// In slot order. Only under the swept test is a step's start filled in.
    #[inline]
    pub fn suspects(&self) -> impl Iterator<Item = Suspect> + '_ {
        self.suspects[..self.count].iter().map(|&index| {
            let index = usize::from(index) % BLOCK;
            let ([from_x, from_y, to_x, to_y], cell) = (&self.path, self.cells[index]);
            Suspect {
                index,
                step: Step { from: vec2(from_x[index], from_y[index]), to: vec2(to_x[index], to_y[index]) },
                in_field: cell & OUT_OF_FIELD == 0,
                cell: (cell & LONG_STEP == 0).then_some(cell & CELL),
            }
        })
    }
}
