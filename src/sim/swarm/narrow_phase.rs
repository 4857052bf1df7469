//! The narrow phase tests each bullet that the broad phase has found against its one nearby bonus.
//! It is compiled once for each instruction set. Each stage is a short loop with no branch to
//! mispredict, so that it vectorises or, where it looks things up, waits for many lookups at once.

use fearless_simd::{Level, Simd, dispatch};

use super::broad_phase::{BLOCK, BroadPhase};
use super::estimate::{self, Estimate};
use super::grid::Grid;
use super::groups::{Block, Points};
use super::prefetch::Prefetch;
use crate::math::{Triangle, Vec2};
use crate::sim::Collision;
use crate::sim::hit::{HitTest, Step};

/// A bullet that may have ended.
pub struct Candidate {
    /// The bullet's index within its block.
    pub index: usize,
    pub step: Step,
    /// The one bonus that it certainly hit, and where. `None` leaves it to the fallback.
    pub hit: Option<(u32, Vec2)>,
}

/// A column of x and one of y. Columns exactly 4 KiB apart would all compete for the same few lines of the cache.
type Columns = Points<{ BLOCK + 48 }>;

const MISS: u32 = 0;
const HIT: u32 = 1;
const UNSURE: u32 = 2;

pub struct NarrowPhase {
    broad: BroadPhase,
    /// The stages after the broad phase leave memory idle, so they prefetch most of the next block.
    next_block: Prefetch<false>,
    // Each of these arrays has an entry for each bullet that the broad phase has listed.
    bonuses: [u32; BLOCK],
    /// The bonus's A, B and C, and the step's P and Q.
    pairs: [Columns; 5],
    contacts: Columns,
    verdicts: [u32; BLOCK],
}

impl NarrowPhase {
    pub fn new() -> Self {
        Self {
            broad: BroadPhase::new(),
            next_block: Prefetch::starting_at(std::ptr::null()),
            bonuses: [0; BLOCK],
            pairs: [Points::ZERO; 5],
            contacts: Points::ZERO,
            verdicts: [MISS; BLOCK],
        }
    }

    /// Moves at most [`BLOCK`] bullets, and finds the candidates among them.
    pub fn run(&mut self, instructions: Level, bullets: Block<'_>, test: HitTest<'_>, grid: &Grid) {
        dispatch!(instructions, simd => self.stages(simd, bullets, test, grid));
    }

    #[inline(always)]
    fn stages<S: Simd>(&mut self, simd: S, bullets: Block<'_>, test: HitTest<'_>, grid: &Grid) {
        let HitTest { rules, bonuses, .. } = test;
        self.next_block = Prefetch::starting_at(bullets.groups.as_ptr_range().end);
        if rules.collision == Collision::Swept {
            self.broad.run::<S, true>(simd, bullets, grid);
        } else {
            self.broad.run::<S, false>(simd, bullets, grid);
        }
        let near = self.broad.near().len();
        if bonuses.is_empty() {
            return self.verdicts[..near].fill(UNSURE);
        }
        match rules.collision {
            Collision::Area => {
                self.pair_with_bonuses::<false>(bonuses, grid);
                self.estimate(
                    #[inline(always)]
                    |bonus, _, q| estimate::area(bonus, q, rules.tolerance),
                );
            }
            // Its arctangents do not vectorise.
            Collision::Angle => self.verdicts[..near].fill(UNSURE),
            Collision::Exact => {
                self.pair_with_bonuses::<false>(bonuses, grid);
                self.estimate(
                    #[inline(always)]
                    |bonus, _, q| estimate::exact(bonus, q),
                );
            }
            Collision::Swept => {
                self.pair_with_bonuses::<true>(bonuses, grid);
                // A closure can be told to inline, which it must for the loop to vectorise.
                #[expect(clippy::redundant_closure)]
                self.estimate(
                    #[inline(always)]
                    |bonus, p, q| estimate::swept(bonus, p, q),
                );
            }
        }
    }

    #[inline(always)]
    fn pair_with_bonuses<const SWEPT: bool>(&mut self, bonuses: &[Triangle], grid: &Grid) {
        let near = self.broad.near();
        for (bonus, &bullet) in self.bonuses.iter_mut().zip(near) {
            *bonus = grid.only_bonus(self.broad.cell(bullet));
        }
        let [a, b, c, p, q] = &mut self.pairs;
        for (pair, &bullet) in near.iter().enumerate() {
            self.next_block.next_lines(1);
            // If the cell has several bonuses, any will do, because the estimate is not used.
            let bonus = bonuses[(self.bonuses[pair] as usize).min(bonuses.len() - 1)];
            let step = self.broad.step(bullet);
            a.set(pair, bonus.a);
            b.set(pair, bonus.b);
            c.set(pair, bonus.c);
            q.set(pair, step.to);
            if SWEPT {
                p.set(pair, step.from);
            }
        }
    }

    #[inline(always)]
    fn estimate(&mut self, test: impl Fn(Triangle, Vec2, Vec2) -> Estimate) {
        let [a, b, c, p, q] = &self.pairs;
        // The count is rounded up to whole SIMD vectors, which is quicker. The extra results are not read.
        for pair in 0..self.broad.near().len().next_multiple_of(8).min(BLOCK) {
            let bonus = Triangle::new(a.get(pair), b.get(pair), c.get(pair));
            let estimate = test(bonus, p.get(pair), q.get(pair));
            let is_sure = estimate.is_sure & (self.bonuses[pair] != Grid::SEVERAL);
            self.verdicts[pair] = if is_sure {
                u32::from(estimate.hit)
            } else {
                UNSURE
            };
            self.contacts.set(pair, estimate.point);
        }
    }

    /// Visits the bullets that may have ended, in slot order.
    #[inline(always)]
    pub fn for_each_candidate(&self, mut visit: impl FnMut(Candidate)) {
        let near = self.broad.near();
        // Listing them first needs no branch. `% BLOCK` changes no index, but saves a bounds check.
        let (mut candidates, mut count) = ([0; BLOCK], 0);
        for (pair, &verdict) in (0_u16..).zip(&self.verdicts[..near.len()]) {
            candidates[count % BLOCK] = pair;
            count += usize::from(verdict != MISS);
        }
        let mut next_block = self.next_block;
        for &pair in &candidates[..count] {
            next_block.next_lines(2);
            let pair = usize::from(pair) % BLOCK;
            let contact = self.contacts.get(pair);
            visit(Candidate {
                index: near[pair].into(),
                step: self.broad.step(near[pair]),
                hit: (self.verdicts[pair] == HIT).then_some((self.bonuses[pair], contact)),
            });
        }
    }
}
