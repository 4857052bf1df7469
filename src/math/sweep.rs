//! The swept test: ask about the whole step, not only its end.

use super::{Bounds, Triangle, Vec2, orientation, vec2};

/// Where a segment first touches a triangle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The fraction of the way along the segment, from 0 to 1.
    pub t: f32,
    /// The point there.
    pub point: Vec2,
}

impl Triangle {
    /// Where the segment from `p` to `q` first touches the triangle, if it does.
    ///
    /// Whether it touches is exact, under the rules of [`exact_test`](Self::exact_test): grazing
    /// a corner or running along an edge counts. The [`Contact`] is rounded to `f32`. A segment
    /// that starts in the triangle touches at 0, and `p` may equal `q`.
    ///
    /// ```
    /// # use segitiga::math::{Triangle, vec2};
    /// let bonus = Triangle::new(vec2(25.0, 225.0), vec2(225.0, 225.0), vec2(225.0, 475.0));
    /// // Both ends are outside, so a test of points sees nothing.
    /// let contact = bonus.swept_test(vec2(235.0, 465.0), vec2(210.0, 465.0)).unwrap();
    /// assert_eq!((contact.t, contact.point), (0.4, vec2(225.0, 465.0)));
    /// ```
    #[must_use]
    pub fn swept_test(self, p: Vec2, q: Vec2) -> Option<Contact> {
        // Two convex shapes miss only if there is a separating axis. There are three kinds to try.
        // First, a side of the triangle's box.
        let Bounds { min, max } = self.bounds();
        let finite = self.is_finite() && p.is_finite() && q.is_finite();
        if !(finite && min.at_most(p.max(q)) && p.min(q).at_most(max)) {
            return None;
        }
        // Second, the segment's own line.
        let sides = self.corners().map(|corner| orientation(p, q, corner));
        if sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0) {
            return None;
        }
        // Third, an edge. Otherwise the segment is in once it has crossed every edge that P is behind.
        let inward = orientation(self.a, self.b, self.c).signum();
        let mut t: f64 = 0.0;
        for (from, to) in self.edges() {
            let at_p = inward * orientation(from, to, p);
            if at_p < 0.0 {
                let at_q = inward * orientation(from, to, q);
                if at_q < 0.0 {
                    return None;
                }
                t = t.max(at_p / (at_p - at_q));
            }
        }
        // Along the line of a flat triangle no edge is crossed, and only the box marks the entry.
        let (px, py) = p.widen();
        let (qx, qy) = q.widen();
        let (box_x, box_y) = p.clamp(min, max).widen();
        for (start, end, nearest) in [(px, qx, box_x), (py, qy, box_y)] {
            if start != nearest {
                t = t.max((nearest - start) / (end - start));
            }
        }
        let point = vec2((px + t * (qx - px)) as f32, (py + t * (qy - py)) as f32);
        Some(Contact {
            t: t as f32,
            point: point.clamp(min, max),
        })
    }
}
