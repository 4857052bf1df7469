//! Moves a block of bullets and sifts out the few that might end. This is the tuned loop, compiled
//! once for each instruction set. It works in stages, each a short loop with no branch to guess
//! wrong, so that it vectorises or, where it looks things up, waits for many lookups at once.
//!
//! An index is often taken `% BLOCK`. That never changes it, but it saves a bounds check.

use pulp::Arch;

use super::columns::{Block, State};
use super::grid::Grid;
use super::guess::{self, Guess};
use super::referee::{Referee, Step};
use crate::math::{Quad, Triangle, Vec2, vec2};
use crate::sim::Collision;

/// Few enough bullets that the whole sieve stays in a fast cache.
pub const BLOCK: usize = 1024;
/// Columns exactly 4 KiB apart would all compete for the same few lines of the cache.
const PADDED: usize = BLOCK + 48;

/// A bullet that may have ended.
pub struct Suspect {
    /// Within the block.
    pub index: usize,
    pub step: Step,
    /// The one bonus that it certainly hit, and where. `None` leaves it to the referee.
    pub hit: Option<(u32, Vec2)>,
}

/// Points, as a column of x and a column of y.
struct Points([[f32; PADDED]; 2]);

impl Points {
    const ZERO: Self = Self([[0.0; PADDED]; 2]);

    #[inline(always)]
    fn get(&self, index: usize) -> Vec2 {
        vec2(self.0[0][index], self.0[1][index])
    }

    #[inline(always)]
    fn set(&mut self, index: usize, point: Vec2) {
        (self.0[0][index], self.0[1][index]) = (point.x, point.y);
    }
}

const MISS: u32 = 0;
const HIT: u32 = 1;
const UNSURE: u32 = 2;

pub struct Sieve {
    // For each bullet of the block.
    from: Points,
    to: Points,
    cells: [u32; BLOCK],
    // For each of the `near` bullets that are in an occupied cell.
    near: usize,
    indices: [u16; BLOCK],
    bonuses: [u32; BLOCK],
    /// The bonus's A, B and C, and the step's P and Q.
    pairs: [Points; 5],
    contacts: Points,
    verdicts: [u32; BLOCK],
}

impl Sieve {
    pub fn new() -> Self {
        Self {
            from: Points::ZERO,
            to: Points::ZERO,
            cells: [0; BLOCK],
            near: 0,
            indices: [0; BLOCK],
            bonuses: [0; BLOCK],
            pairs: [Points::ZERO; 5],
            contacts: Points::ZERO,
            verdicts: [MISS; BLOCK],
        }
    }

    /// Moves at most [`BLOCK`] bullets, and finds the suspects among them.
    pub fn run(&mut self, instructions: Arch, bullets: Block<'_>, referee: &Referee<'_>) {
        instructions.dispatch(
            #[inline(always)]
            || self.stages(bullets, referee),
        );
    }

    #[inline(always)]
    fn stages(&mut self, bullets: Block<'_>, referee: &Referee<'_>) {
        let Referee {
            rules,
            grid,
            bonuses,
            ..
        } = *referee;
        let count = bullets.states.len().min(BLOCK);
        let columns = bullets.numbers.each_ref();
        let next_block = columns.map(|column| column.as_ptr_range().end);
        if rules.collision == Collision::Swept {
            self.advance::<true>(bullets, count, grid);
        } else {
            self.advance::<false>(bullets, count, grid);
        }
        self.keep_those_near_a_bonus(count, grid, next_block);
        if bonuses.is_empty() {
            return self.verdicts[..self.near].fill(UNSURE);
        }
        match rules.collision {
            Collision::Area => {
                self.pair_with_bonuses::<false>(bonuses, grid);
                self.guess(
                    #[inline(always)]
                    |bonus, _, q| guess::area(bonus, q, rules.tolerance),
                );
            }
            // Its arctangents do not vectorise.
            Collision::Angle => self.verdicts[..self.near].fill(UNSURE),
            Collision::Exact => {
                self.pair_with_bonuses::<false>(bonuses, grid);
                self.guess(
                    #[inline(always)]
                    |bonus, _, q| guess::exact(bonus, q),
                );
            }
            Collision::Swept => {
                self.pair_with_bonuses::<true>(bonuses, grid);
                // A closure can be told to inline, which it must for the loop to vectorise.
                #[expect(clippy::redundant_closure)]
                self.guess(
                    #[inline(always)]
                    |bonus, p, q| guess::swept(bonus, p, q),
                );
            }
        }
    }

    /// Translates each bullet and finds its cell. One at the border or on a long step goes to the referee.
    #[inline(always)]
    fn advance<const SWEPT: bool>(&mut self, bullets: Block<'_>, count: usize, grid: &Grid) {
        // Equal lengths, spelled out, let the compiler drop the bounds checks.
        let states = &mut bullets.states[..count];
        let [ax, ay, cx, cy, vx, vy] = bullets.numbers;
        let (ax, ay) = (&mut ax[..count], &mut ay[..count]);
        let (cx, cy) = (&mut cx[..count], &mut cy[..count]);
        let (vx, vy) = (&vx[..count], &vy[..count]);
        // Local copies stay in registers.
        let Grid {
            layout,
            short_step,
            interior,
            ..
        } = *grid;
        let to_referee = grid.cell_for_referee();
        let nowhere = grid.empty_cell();
        for i in 0..count {
            let is_free = states[i] == State::Free;
            let moves = states[i] == State::Flying;
            states[i] = if is_free { State::Free } else { State::Flying };

            let velocity = vec2(vx[i], vy[i]);
            let before = Quad::new(vec2(ax[i], ay[i]), vec2(cx[i], cy[i]));
            let after = before.translate(if moves { velocity } else { Vec2::ZERO });
            (ax[i], ay[i]) = (after.a.x, after.a.y);
            (cx[i], cy[i]) = (after.c.x, after.c.y);

            let (from, to) = (before.centre(), after.centre());
            self.to.set(i, to);
            let mut is_plain = interior.contains(to);
            if SWEPT {
                self.from.set(i, from);
                is_plain &= (to - from).dot(to - from) <= short_step * short_step;
            }
            let cell = layout.cell(if SWEPT { from.lerp(to, 0.5) } else { to });
            let cell = if is_plain { cell } else { to_referee };
            self.cells[i] = if is_free { nowhere } else { cell };
        }
    }

    #[inline(always)]
    fn keep_those_near_a_bonus(&mut self, count: usize, grid: &Grid, next_block: [*const f32; 6]) {
        let padded = count.next_multiple_of(64);
        self.cells[count..padded].fill(grid.empty_cell());
        let (groups, _) = self.cells[..padded].as_chunks::<64>();
        let mut near = 0;
        for (group, cells) in groups.iter().enumerate() {
            // Memory is idle during these lookups, so it may as well bring the next bullets.
            for column in next_block {
                prefetch_64(column.wrapping_add(group * 64));
            }
            for index in ones(grid.occupancy(cells)) {
                self.indices[near % BLOCK] = (group * 64 + index) as u16;
                near += 1;
            }
        }
        self.near = near.min(BLOCK);
    }

    #[inline(always)]
    fn pair_with_bonuses<const SWEPT: bool>(&mut self, bonuses: &[Triangle], grid: &Grid) {
        let near = self.near.min(BLOCK);
        for pair in 0..near {
            self.bonuses[pair] =
                grid.only_bonus(self.cells[usize::from(self.indices[pair]) % BLOCK]);
        }
        let [a, b, c, p, q] = &mut self.pairs;
        for pair in 0..near {
            let index = usize::from(self.indices[pair]) % BLOCK;
            // For a cell with several, any will do: the guess is not used.
            let bonus = bonuses[(self.bonuses[pair] as usize).min(bonuses.len() - 1)];
            a.set(pair, bonus.a);
            b.set(pair, bonus.b);
            c.set(pair, bonus.c);
            q.set(pair, self.to.get(index));
            if SWEPT {
                p.set(pair, self.from.get(index));
            }
        }
    }

    #[inline(always)]
    fn guess(&mut self, test: impl Fn(Triangle, Vec2, Vec2) -> Guess) {
        let [a, b, c, p, q] = &self.pairs;
        // Whole vectors are quicker than a ragged end, and what lies past it is not read.
        for pair in 0..self.near.next_multiple_of(8).min(BLOCK) {
            let bonus = Triangle::new(a.get(pair), b.get(pair), c.get(pair));
            let guess = test(bonus, p.get(pair), q.get(pair));
            let is_sure = guess.is_sure & (self.bonuses[pair] != Grid::SEVERAL);
            self.verdicts[pair] = if is_sure {
                u32::from(guess.hit)
            } else {
                UNSURE
            };
            self.contacts.set(pair, guess.point);
        }
    }

    /// In slot order. Only under the swept test is a step's start filled in.
    #[inline(always)]
    pub fn for_each_suspect(&self, mut visit: impl FnMut(Suspect)) {
        for (group, verdicts) in self.verdicts[..self.near].chunks(64).enumerate() {
            let not_missed = verdicts
                .iter()
                .rfold(0, |bits, &verdict| bits << 1 | u64::from(verdict != MISS));
            for pair in ones(not_missed).map(|bit| (group * 64 + bit) % BLOCK) {
                let index = usize::from(self.indices[pair]) % BLOCK;
                let hit = (self.verdicts[pair] == HIT)
                    .then(|| (self.bonuses[pair], self.contacts.get(pair)));
                visit(Suspect {
                    index,
                    step: Step {
                        from: self.from.get(index),
                        to: self.to.get(index),
                    },
                    hit,
                });
            }
        }
    }
}

/// The places of the bits that are set, lowest first.
#[inline(always)]
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// Asks for 64 numbers to be brought into the cache. It is only a hint, so any address will do.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
fn prefetch_64(first: *const f32) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse) = pulp::core_arch::x86::Sse::try_new() {
        for line in 0..4 {
            sse._mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(
                first.wrapping_add(line * 16).cast(),
            );
        }
    }
}
