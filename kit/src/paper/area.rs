//! The article's areas, on paper. `math::area` has the same steps in `f32`.

use super::{Number, Point};

/// One triangle's area: half the base times a height from projection.
#[derive(Clone, Debug, PartialEq)]
pub struct AreaWorking {
    pub base: Point,
    pub side: Point,
    /// `side · base`.
    pub dot: Number,
    /// `dot / |base|²`. A base of no length has none, and then the projection is (0, 0).
    pub scale: Option<Number>,
    pub projection: Point,
    /// `side - projection`.
    pub height: Point,
    pub area: Number,
}

impl AreaWorking {
    pub fn new(origin: &Point, base_end: &Point, apex: &Point) -> Self {
        let base = base_end - origin;
        let side = apex - origin;
        let dot = side.dot(&base);
        let scale = dot.divided_by(&base.dot(&base));
        let projection = &base * &scale.clone().unwrap_or_default();
        let height = &side - &projection;
        // Each length is a root, but |base| × |height| never is: it equals the cross product.
        let area = base.cross(&side).abs().half();
        Self {
            base,
            side,
            dot,
            scale,
            projection,
            height,
            area,
        }
    }
}

/// The four triangles of the area test.
pub struct Areas {
    /// Red, blue, green and yellow, on the bases that the article chose.
    pub parts: [AreaWorking; 4],
    /// The sum of the blue, green and yellow areas.
    pub sum: Number,
    /// The sum minus the red area. It is never negative.
    pub excess: Number,
}

impl Areas {
    pub fn new([a, b, c]: &[Point; 3], p: &Point) -> Self {
        let parts = [
            AreaWorking::new(b, c, a),
            AreaWorking::new(a, b, p),
            AreaWorking::new(b, c, p),
            AreaWorking::new(c, a, p),
        ];
        let [red, blue, green, yellow] = parts.each_ref().map(|part| &part.area);
        let sum = &(blue + green) + yellow;
        let excess = &sum - red;
        Self { parts, sum, excess }
    }

    pub fn red(&self) -> &Number {
        &self.parts[0].area
    }
}
