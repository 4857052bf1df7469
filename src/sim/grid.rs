//! A grid over the field that lists, for each cell, the bonuses that a bullet there might hit.
//! It only saves work: with any cell size, the events are the same.

use std::ops::RangeInclusive;

use super::Collision;
use super::collision::Step;
use super::reach::reach;
use super::scene::{Rules, Scene};
use crate::math::{Bounds, Triangle, Vec2, orientation, vec2};

/// Cells much smaller than a bonus leave few bullets to test, and mostly one bonus for each.
const CELLS_A_BONUS: usize = 256;
const MAX_CELLS: usize = 1 << 20;
const MAX_CELLS_A_SIDE: f32 = 4096.0;
/// Many large bonuses get a coarser grid, so that building it never takes long.
const MAX_ENTRIES: usize = 8 << 20;

/// Where the cells are.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    field: Bounds,
    /// The number of cells each way.
    counts: Vec2,
    cells_a_unit: Vec2,
}

impl Layout {
    fn new(field: Bounds, cells: usize) -> Self {
        let size = field.size();
        let columns = (cells as f32 * size.x / size.y)
            .sqrt()
            .clamp(1.0, MAX_CELLS_A_SIDE.min(cells as f32))
            .floor();
        let rows = (cells as f32 / columns)
            .clamp(1.0, MAX_CELLS_A_SIDE)
            .floor();
        Self {
            field,
            counts: vec2(columns, rows),
            cells_a_unit: vec2(columns / size.x, rows / size.y),
        }
    }

    fn cells(self) -> usize {
        (self.counts.x * self.counts.y) as usize
    }

    fn cell_size(self) -> Vec2 {
        vec2(1.0 / self.cells_a_unit.x, 1.0 / self.cells_a_unit.y)
    }

    /// The column and the row of a point, or of the nearest cell to it.
    #[inline(always)]
    fn place(self, point: Vec2) -> (u32, u32) {
        let along = |offset: f32, scale: f32, count: f32| {
            let index = offset * scale;
            let index = if index > 0.0 { index } else { 0.0 };
            let index = if index < count - 1.0 {
                index
            } else {
                count - 1.0
            };
            // Adding 1.5 * 2²³ leaves a whole number in the low bits; unlike `as`, it vectorises.
            // It rounds to nearest, so almost a half comes off first.
            (index - 0.499 + 12_582_912.0).to_bits() & 0xffff
        };
        let offset = point - self.field.min;
        (
            along(offset.x, self.cells_a_unit.x, self.counts.x),
            along(offset.y, self.cells_a_unit.y, self.counts.y),
        )
    }

    #[inline(always)]
    pub fn cell(self, point: Vec2) -> u32 {
        let (column, row) = self.place(point);
        row * self.counts.x as u32 + column
    }

    /// The columns and rows of the box that reaches `margin` beyond a triangle.
    fn span(self, triangle: Triangle, margin: f64) -> (RangeInclusive<u32>, RangeInclusive<u32>) {
        let (min, max) = triangle.bounds();
        let bounds = Bounds::new(min, max).grow(margin as f32);
        let ((left, bottom), (right, top)) = (self.place(bounds.min), self.place(bounds.max));
        (left..=right, bottom..=top)
    }

    /// Visits every cell that comes within `margin` of a triangle, and a few more.
    fn cover(self, triangle: Triangle, margin: f64, mut visit: impl FnMut(u32)) {
        let (width, height) = self.cell_size().widen();
        let inward = orientation(triangle.a, triangle.b, triangle.c).signum();
        let edges = triangle.edges().map(|(from, to)| {
            let ((x, y), (to_x, to_y), (left, bottom)) =
                (from.widen(), to.widen(), self.field.min.widen());
            let (normal_x, normal_y) = ((y - to_y) * inward, (to_x - x) * inward);
            let half_cell = (normal_x.abs() * width + normal_y.abs() * height) / 2.0;
            let allowance = margin * libm::hypot(normal_x, normal_y) + half_cell;
            (
                normal_x,
                normal_y,
                normal_x * (x - left) + normal_y * (y - bottom) - allowance,
            )
        });
        let (columns, rows) = self.span(triangle, margin);
        for row in rows {
            for column in columns.clone() {
                let (x, y) = (
                    (f64::from(column) + 0.5) * width,
                    (f64::from(row) + 0.5) * height,
                );
                if !edges
                    .iter()
                    .any(|(normal_x, normal_y, least)| normal_x * x + normal_y * y < *least)
                {
                    visit(row * self.counts.x as u32 + column);
                }
            }
        }
    }
}

#[derive(Debug)]
pub struct Grid {
    pub layout: Layout,
    /// Under the swept test, the cell at the middle of a step up to this long lists every bonus
    /// that the step can touch.
    pub short_step: f32,
    /// So far within the field that its test is sure to pass, however it rounds.
    pub interior: Bounds,
    /// A bit for each cell that lists anything: small enough to stay in the fastest cache.
    occupied: Vec<u64>,
    /// Cell `n` lists `entries[starts[n]..starts[n + 1]]`, in order of index.
    starts: Vec<u32>,
    entries: Vec<u32>,
    /// For each cell, its one bonus or `SEVERAL`: the usual case in a single lookup.
    only: Vec<u32>,
}

impl Grid {
    pub const SEVERAL: u32 = u32::MAX;

    pub fn new(scene: &Scene, rules: &Rules, bonuses: &[Triangle]) -> Self {
        Self::with_cells(
            scene,
            rules,
            bonuses,
            (bonuses.len() * CELLS_A_BONUS).clamp(1, MAX_CELLS),
        )
    }

    pub fn with_cells(scene: &Scene, rules: &Rules, bonuses: &[Triangle], cells: usize) -> Self {
        let field = scene.field;
        let layout = Layout::new(field, cells);
        let cell = layout.cell_size().x.max(layout.cell_size().y);
        let short_step = match (rules.collision, scene.swarm) {
            (Collision::Swept, Some(swarm)) => (swarm.speed * 1.01).clamp(cell, 8.0 * cell),
            (Collision::Swept, None) => cell,
            _ => 0.0,
        };
        // Covers the rounding of a step's middle, of a cell's index, and of the field test.
        let farthest = field.max.max(-field.min);
        let rounding = 16.0 * f32::EPSILON * farthest.x.max(farthest.y);
        let slack = 0.01 * cell + rounding;
        let margin = |bonus: Triangle| {
            reach(bonus, rules, field) * 1.001 + f64::from(short_step / 2.0 + slack)
        };

        let spans = bonuses
            .iter()
            .map(|&bonus| layout.span(bonus, margin(bonus)));
        if cells > 1
            && spans
                .map(|(columns, rows)| columns.count() * rows.count())
                .sum::<usize>()
                > MAX_ENTRIES
        {
            return Self::with_cells(scene, rules, bonuses, cells / 2);
        }

        // A counting sort: size each cell's list, then fill the lists from their ends.
        let mut starts = vec![0; layout.cells() + 1];
        for &bonus in bonuses {
            layout.cover(bonus, margin(bonus), |cell| starts[cell as usize] += 1);
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut entries = vec![0; total as usize];
        for (index, &bonus) in bonuses.iter().enumerate().rev() {
            layout.cover(bonus, margin(bonus), |cell| {
                starts[cell as usize] -= 1;
                entries[starts[cell as usize] as usize] = index as u32;
            });
        }

        let mut occupied = vec![0; (layout.cells() + 2).div_ceil(64)];
        let mut only = vec![Self::SEVERAL; layout.cells() + 1];
        for (cell, &[start, end]) in starts.array_windows().enumerate() {
            occupied[cell / 64] |= u64::from(end > start) << (cell % 64);
            if end == start + 1 {
                only[cell] = entries[start as usize];
            }
        }
        occupied[layout.cells() / 64] |= 1 << (layout.cells() % 64);
        Self {
            layout,
            short_step,
            interior: field.grow(-rounding),
            occupied,
            starts,
            entries,
            only,
        }
    }

    /// A cell past the real ones that counts as having several bonuses.
    pub fn cell_for_referee(&self) -> u32 {
        self.layout.cells() as u32
    }

    /// A cell past the real ones that has none.
    pub fn empty_cell(&self) -> u32 {
        self.layout.cells() as u32 + 1
    }

    /// A bit for each of these cells, set if it lists anything.
    #[inline(always)]
    pub fn occupancy(&self, cells: &[u32; 64]) -> u64 {
        let bit = |cell: u32| self.occupied[cell as usize / 64] >> (cell % 64) & 1;
        cells.iter().rfold(0, |bits, &cell| bits * 2 + bit(cell))
    }

    #[inline(always)]
    pub fn only_bonus(&self, cell: u32) -> u32 {
        self.only[cell as usize]
    }

    /// Every bonus that a bullet might hit in this step, in order of index. `room` is for long steps.
    #[inline]
    pub fn bonuses_near<'a>(&'a self, step: Step, room: &'a mut Vec<u32>) -> &'a [u32] {
        if self.short_step == 0.0 {
            return self.bonuses_in(self.layout.cell(step.to));
        }
        self.bonuses_along(step, room);
        room
    }

    #[inline]
    fn bonuses_in(&self, cell: u32) -> &[u32] {
        &self.entries[self.starts[cell as usize] as usize..self.starts[cell as usize + 1] as usize]
    }

    /// Lists every bonus that a step of any length can touch within the field, by cutting it
    /// into short steps.
    fn bonuses_along(&self, step: Step, found: &mut Vec<u32>) {
        found.clear();
        let ((x, y), (to_x, to_y)) = (step.from.widen(), step.to.widen());
        let length = f64::from(step.from.distance(step.to));
        let pieces = (length / f64::from(self.short_step)).ceil().max(1.0);
        // A step starts in the field, so it has left it after the length of the diagonal.
        let pieces_in_field =
            pieces.min(f64::from(self.layout.field.size().length() / self.short_step) * 2.0 + 2.0);
        for piece in 0..pieces_in_field as u32 {
            let t = (f64::from(piece) + 0.5) / pieces;
            let middle = vec2((x + (to_x - x) * t) as f32, (y + (to_y - y) * t) as f32);
            found.extend_from_slice(self.bonuses_in(self.layout.cell(middle)));
        }
        found.sort_unstable();
        found.dedup();
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.occupied[..])
            + size_of::<u32>() * (self.starts.len() + self.entries.len() + self.only.len())
    }
}
