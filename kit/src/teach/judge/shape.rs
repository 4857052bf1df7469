//! A triangle and a point in whole numbers, and the pieces from which the groups make their cases.

use segitiga::sim::SplitMix64;

pub type GridPoint = [i64; 2];

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Shape {
    pub corners: [GridPoint; 3],
    pub p: GridPoint,
    /// Every coordinate is halved so many times, which an `f32` does with no rounding.
    pub halvings: i32,
}

impl Shape {
    pub fn new(corners: [GridPoint; 3], p: GridPoint) -> Self {
        let halvings = 0;
        Self {
            corners,
            p,
            halvings,
        }
    }

    pub fn halved(self, halvings: i32) -> Self {
        Self { halvings, ..self }
    }

    /// Whether this is one of the ordinary shapes whose only difficulty is numbers that end in .5.
    pub fn is_in_halves(self) -> bool {
        self.halvings == 1
    }

    /// `ax ay bx by cx cy px py`.
    pub fn numbers(self) -> [f32; 8] {
        let [a, b, c] = self.corners;
        let unit = 0.5_f32.powi(self.halvings);
        std::array::from_fn(|index| [a, b, c, self.p][index / 2][index % 2] as f32 * unit)
    }

    /// 1 if the corners go anticlockwise, −1 if they go clockwise, and 0 if they are on one line.
    pub fn turn(self) -> i64 {
        let [a, b, c] = self.corners;
        cross(a, b, c).signum()
    }

    /// Twice the signed areas of ABP, BCP and CAP.
    pub fn crosses(self) -> [i64; 3] {
        let [a, b, c] = self.corners;
        [
            cross(a, b, self.p),
            cross(b, c, self.p),
            cross(c, a, self.p),
        ]
    }

    /// For AB, BC and CA: 1 if P is on the edge's left, −1 on its right, and 0 on its line.
    pub fn signs(self) -> [i64; 3] {
        self.crosses().map(i64::signum)
    }

    /// Whether P is on the left of one edge and on the right of another, which puts it outside.
    pub fn has_both_signs(self) -> bool {
        self.signs().contains(&1) && self.signs().contains(&-1)
    }

    /// Whether P is at least 1 from each edge's line.
    pub fn is_clear(self) -> bool {
        let is_clear = |&(from, to): &(GridPoint, GridPoint)| {
            cross(from, to, self.p).pow(2) >= distance_squared(from, to)
        };
        edges(self.corners).iter().all(is_clear)
    }

    /// The corner that has the same x as P (`axis` 0) or the same y (1).
    pub fn corner_in_line(self, axis: usize) -> Option<usize> {
        self.corners
            .iter()
            .position(|corner| corner[axis] == self.p[axis])
    }

    /// Whether an upright or level ray from P goes through a corner.
    pub fn is_level_with_a_corner(self) -> bool {
        self.corner_in_line(0).or(self.corner_in_line(1)).is_some()
    }

    pub fn is_in_bounding_box(self) -> bool {
        [0, 1].into_iter().all(|axis| {
            let [a, b, c] = self.corners.map(|corner| corner[axis]);
            (a.min(b).min(c)..=a.max(b).max(c)).contains(&self.p[axis])
        })
    }

    /// The shape with (1, 0) taken to `u` and (0, 1) to `v`, and then moved. The answer stays the same.
    pub fn mapped(self, [u, v]: [GridPoint; 2], moved: GridPoint) -> Self {
        let map = |[x, y]: GridPoint| [0, 1].map(|axis| x * u[axis] + y * v[axis] + moved[axis]);
        Self::new(self.corners.map(map), map(self.p))
    }

    pub fn moved(self, by: GridPoint) -> Self {
        self.mapped([[1, 0], [0, 1]], by)
    }

    pub fn scaled(self, factor: i64) -> Self {
        self.mapped([[factor, 0], [0, factor]], [0, 0])
    }

    /// The shape up to `most` times larger, and moved by up to five times that.
    pub fn enlarged(self, most: i64, random: &mut SplitMix64) -> Self {
        let factor = most - random.below(most as usize / 2) as i64;
        self.scaled(factor).moved(random_point(5 * most, random))
    }
}

pub fn edges([a, b, c]: [GridPoint; 3]) -> [(GridPoint, GridPoint); 3] {
    [(a, b), (b, c), (c, a)]
}

/// The cross product of the vectors from the first point to the other two.
pub fn cross([x, y]: GridPoint, first: GridPoint, second: GridPoint) -> i64 {
    (first[0] - x) * (second[1] - y) - (first[1] - y) * (second[0] - x)
}

fn distance_squared(from: GridPoint, to: GridPoint) -> i64 {
    (to[0] - from[0]).pow(2) + (to[1] - from[1]).pow(2)
}

/// Whether the triangle has an upright edge, and whether it has a level one.
pub fn straight_edges(corners: [GridPoint; 3]) -> [bool; 2] {
    [0, 1].map(|axis| {
        edges(corners)
            .iter()
            .any(|(from, to)| from[axis] == to[axis])
    })
}

pub fn is_slanting(corners: [GridPoint; 3]) -> bool {
    straight_edges(corners) == [false; 2]
}

pub fn random_point(reach: i64, random: &mut SplitMix64) -> GridPoint {
    [(); 2].map(|()| random.below(2 * reach as usize + 1) as i64 - reach)
}

/// A triangle within ±6 that is not thin, and is `wanted`. Its corners are multiples of `step`.
pub fn random_triangle(
    step: i64,
    random: &mut SplitMix64,
    wanted: impl Fn([GridPoint; 3]) -> bool,
) -> [GridPoint; 3] {
    loop {
        let corners @ [a, b, c] =
            [(); 3].map(|()| random_point(6 / step, random).map(|at| at * step));
        // Each height, which is twice the area over an edge's length, is more than 5.
        let is_fat = |&(from, to): &(GridPoint, GridPoint)| {
            cross(a, b, c).pow(2) > 25 * distance_squared(from, to)
        };
        if edges(corners).iter().all(is_fat) && wanted(corners) {
            return corners;
        }
    }
}

/// Sorts the points within ±10 into kinds, and picks one of each. A point of no kind is left out.
pub fn one_of_each<Kind: Ord>(
    corners: [GridPoint; 3],
    random: &mut SplitMix64,
    kind: impl Fn(Shape) -> Option<Kind>,
) -> Vec<Shape> {
    let mut kinds = std::collections::BTreeMap::<Kind, Vec<Shape>>::new();
    for x in -10..=10 {
        for y in -10..=10 {
            let shape = Shape::new(corners, [x, y]);
            if let Some(kind) = kind(shape) {
                kinds.entry(kind).or_default().push(shape);
            }
        }
    }
    let pick = |shapes: Vec<Shape>| shapes[random.below(shapes.len())];
    kinds.into_values().map(pick).collect()
}

/// Two long vectors that point almost the same way: their cross product is 1, the least that is
/// not 0. Their sum is within `reach`.
pub fn sliver(reach: i64, random: &mut SplitMix64) -> [GridPoint; 2] {
    let mut pair = [[2, 1], [3, 2]];
    loop {
        // Adding one to the other does not change their cross product.
        let [u, v] = pair;
        let sum = [u[0] + v[0], u[1] + v[1]];
        let next = [[sum, v], [u, sum]][random.below(2)];
        if next[0][0] + next[1][0] > reach {
            return pair;
        }
        pair = next;
    }
}
