//! Sifts a block of bullets for the few that might end. It is compiled once for each instruction
//! set. It works in stages, each a short loop with no branch to guess wrong, so that it vectorises
//! or, where it looks things up, waits for many lookups at once.

use fearless_simd::{Level, Simd, dispatch};

use super::flight::{BLOCK, Flight};
use super::grid::Grid;
use super::groups::{Block, Points};
use super::guess::{self, Guess};
use super::prefetch::Prefetch;
use super::referee::{Referee, Step};
use crate::math::{Triangle, Vec2};
use crate::sim::Collision;

/// A bullet that may have ended.
pub struct Suspect {
    /// Within the block.
    pub index: usize,
    pub step: Step,
    /// The one bonus that it certainly hit, and where. `None` leaves it to the referee.
    pub hit: Option<(u32, Vec2)>,
}

/// Columns exactly 4 KiB apart would all compete for the same few lines of the cache.
type Columns = Points<{ BLOCK + 48 }>;

const MISS: u32 = 0;
const HIT: u32 = 1;
const UNSURE: u32 = 2;

pub struct Sieve {
    flight: Flight,
    /// The stages after the flight leave memory idle, so they bring most of the next block.
    next_block: Prefetch<false>,
    // These follow the flight's list of near bullets.
    bonuses: [u32; BLOCK],
    /// The bonus's A, B and C, and the step's P and Q.
    pairs: [Columns; 5],
    contacts: Columns,
    verdicts: [u32; BLOCK],
}

impl Sieve {
    pub fn new() -> Self {
        Self {
            flight: Flight::new(),
            next_block: Prefetch::starting_at(std::ptr::null()),
            bonuses: [0; BLOCK],
            pairs: [Points::ZERO; 5],
            contacts: Points::ZERO,
            verdicts: [MISS; BLOCK],
        }
    }

    /// Moves at most [`BLOCK`] bullets, and finds the suspects among them.
    pub fn run(&mut self, instructions: Level, bullets: Block<'_>, referee: &Referee<'_>) {
        dispatch!(instructions, simd => self.stages(simd, bullets, referee));
    }

    #[inline(always)]
    fn stages<S: Simd>(&mut self, simd: S, bullets: Block<'_>, referee: &Referee<'_>) {
        let Referee {
            rules,
            grid,
            bonuses,
            ..
        } = *referee;
        self.next_block = Prefetch::starting_at(bullets.groups.as_ptr_range().end);
        if rules.collision == Collision::Swept {
            self.flight.run::<S, true>(simd, bullets, grid);
        } else {
            self.flight.run::<S, false>(simd, bullets, grid);
        }
        let near = self.flight.near().len();
        if bonuses.is_empty() {
            return self.verdicts[..near].fill(UNSURE);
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
            Collision::Angle => self.verdicts[..near].fill(UNSURE),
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

    #[inline(always)]
    fn pair_with_bonuses<const SWEPT: bool>(&mut self, bonuses: &[Triangle], grid: &Grid) {
        let near = self.flight.near();
        for (bonus, &bullet) in self.bonuses.iter_mut().zip(near) {
            *bonus = grid.only_bonus(self.flight.cell(bullet));
        }
        let [a, b, c, p, q] = &mut self.pairs;
        for (pair, &bullet) in near.iter().enumerate() {
            self.next_block.next_lines(1);
            // For a cell with several, any will do: the guess is not used.
            let bonus = bonuses[(self.bonuses[pair] as usize).min(bonuses.len() - 1)];
            let step = self.flight.step(bullet);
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
    fn guess(&mut self, test: impl Fn(Triangle, Vec2, Vec2) -> Guess) {
        let [a, b, c, p, q] = &self.pairs;
        // Whole vectors are quicker than a ragged end, and what lies past it is not read.
        for pair in 0..self.flight.near().len().next_multiple_of(8).min(BLOCK) {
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

    /// In slot order.
    #[inline(always)]
    pub fn for_each_suspect(&self, mut visit: impl FnMut(Suspect)) {
        let near = self.flight.near();
        // Listing them first needs no branch. `% BLOCK` changes no index, but saves a bounds check.
        let (mut suspects, mut count) = ([0; BLOCK], 0);
        for (pair, &verdict) in (0_u16..).zip(&self.verdicts[..near.len()]) {
            suspects[count % BLOCK] = pair;
            count += usize::from(verdict != MISS);
        }
        let mut next_block = self.next_block;
        for &pair in &suspects[..count] {
            next_block.next_lines(2);
            let pair = usize::from(pair) % BLOCK;
            let contact = self.contacts.get(pair);
            visit(Suspect {
                index: near[pair].into(),
                step: self.flight.step(near[pair]),
                hit: (self.verdicts[pair] == HIT).then_some((self.bonuses[pair], contact)),
            });
        }
    }
}
