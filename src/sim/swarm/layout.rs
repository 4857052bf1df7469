//! Where a grid's cells are, and which of them a triangle touches.

use std::ops::Range;

use fearless_simd::{f32x16, i32x16, prelude::*, u32x16};

use crate::math::{Bounds, Triangle, Vec2, vec2};

const MAX_CELLS_PER_SIDE: f32 = 4096.0;

/// Cells are numbered row by row, from the lower left.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub field: Bounds,
    /// The number of cells each way.
    counts: Vec2,
    cells_per_unit: Vec2,
}

impl Layout {
    /// At most this many cells, as near to square as they can be.
    pub fn new(field: Bounds, cells: usize) -> Self {
        let (size, cells) = (field.size(), cells as f32);
        let columns = (cells * size.x / size.y).sqrt();
        let columns = columns.clamp(1.0, MAX_CELLS_PER_SIDE.min(cells)).floor();
        let rows = (cells / columns).clamp(1.0, MAX_CELLS_PER_SIDE).floor();
        Self {
            field,
            counts: vec2(columns, rows),
            cells_per_unit: vec2(columns / size.x, rows / size.y),
        }
    }

    pub fn cells(self) -> usize {
        (self.counts.x * self.counts.y) as usize
    }

    /// The longer side of a cell.
    pub fn cell_size(self) -> f32 {
        1.0 / self.cells_per_unit.x.min(self.cells_per_unit.y)
    }

    /// The cell of a point, or the nearest cell to it.
    #[inline]
    pub fn cell(self, point: Vec2) -> u32 {
        let offset = point - self.field.min;
        // `as` rounds down, and turns a negative number into 0.
        let column = (offset.x * self.cells_per_unit.x).min(self.counts.x - 1.0) as u32;
        let row = (offset.y * self.cells_per_unit.y).min(self.counts.y - 1.0) as u32;
        row * self.counts.x as u32 + column
    }

    /// The cells of 16 points. For a point at the field's border or past it, the answer means nothing.
    #[inline(always)]
    pub fn cells_at<S: Simd>(self, x: f32x16<S>, y: f32x16<S>) -> u32x16<S> {
        let column: i32x16<S> = ((x - self.field.min.x) * self.cells_per_unit.x).to_int();
        let row: i32x16<S> = ((y - self.field.min.y) * self.cells_per_unit.y).to_int();
        (row * self.counts.x as i32 + column).bitcast()
    }

    /// The cells that come within `margin` of a triangle, and a few more, as a run in each row.
    /// The work is one step a row, so a long thin triangle does not pay for its whole box.
    pub fn cover(self, triangle: Triangle, margin: f64) -> impl Iterator<Item = Range<usize>> {
        // From here on the unit is one cell, and the origin is the field's lower left corner.
        let (left, bottom) = self.field.min.widen();
        let (scale_x, scale_y) = self.cells_per_unit.widen();
        let corners = triangle.corners().map(|corner| {
            let (x, y) = corner.widen();
            ((x - left) * scale_x, (y - bottom) * scale_y)
        });
        let (margin_x, margin_y) = (margin * scale_x, margin * scale_y);
        let (columns, rows) = self.counts.widen();

        let [(_, ay), (_, by), (_, cy)] = corners;
        let (lowest, highest) = (ay.min(by).min(cy), ay.max(by).max(cy));
        cells_between(lowest - margin_y, highest + margin_y, rows).map(move |row| {
            let foot = row as f64;
            let (from, to) = width_in_band(corners, foot - margin_y, foot + 1.0 + margin_y);
            let run = cells_between(from - margin_x, to + margin_x, columns);
            let first_of_row = row * columns as usize;
            first_of_row + run.start..first_of_row + run.end
        })
    }
}

/// Those of `count` cells in a line that lie at least partly between two places.
fn cells_between(from: f64, to: f64, count: f64) -> Range<usize> {
    // `as` rounds down, and turns a negative number into 0.
    let end = (to + 1.0).min(count) as usize;
    (from as usize).min(end)..end
}

/// The least and the greatest x of the part of a triangle that lies between two heights.
fn width_in_band([a, b, c]: [(f64, f64); 3], low: f64, high: f64) -> (f64, f64) {
    let (mut least, mut greatest) = (f64::MAX, f64::MIN);
    let mut include = |x: f64| (least, greatest) = (least.min(x), greatest.max(x));
    for ((x, y), (next_x, next_y)) in [(a, b), (b, c), (c, a)] {
        if low <= y && y <= high {
            include(x);
        }
        for height in [low, high] {
            if (y < height) != (next_y < height) {
                include(x + (next_x - x) * ((height - y) / (next_y - y)));
            }
        }
    }
    (least, greatest)
}
