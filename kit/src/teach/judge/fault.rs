//! The usual faults of a point-in-triangle program, and the evidence that each one leaves.
//!
//! A fault is named only if the program fails wherever that fault must make it fail, and the
//! faults found in this way account for every one of its wrong answers.

use super::Case;
use super::evidence::Evidence;
use super::evidence::Outcome::{self, Crash, FalseHit, FalseMiss, Right, WrongKindOfHit};
use super::shape::{Shape, edges, is_slanting, straight_edges};
use segitiga::math::Location::{self, Boundary, Inside, Outside};

/// An axis is 0 for x and 1 for y. An edge is 0 for AB, 1 for BC and 2 for CA.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    AlwaysOutside,
    NeverOutside,
    BoundingBox,
    UntestedEdge(usize),
    /// It misses every hit when [`Shape::turn`] has this value.
    OneWinding(i64),
    StrictComparison,
    /// It never tells the boundary from the inside, but prints one of those words.
    OneWordForHits,
    /// It counts crossings along a ray on which this axis stays the same.
    RayThroughCorner(usize),
    AnyZero,
    /// It divides by an edge's step along this axis.
    Slope(usize),
    WholeDivision,
    WideTolerance,
    /// Rounding spoils cases that have this right answer.
    Rounding(Location),
    WholeLine,
    NoArea,
    UnreadDecimals,
    Precision,
}

/// Where two faults explain a wrong answer, the earlier one is named.
const FAULTS: [Fault; 23] = [
    Fault::AlwaysOutside,
    Fault::NeverOutside,
    Fault::BoundingBox,
    Fault::UntestedEdge(0),
    Fault::UntestedEdge(1),
    Fault::UntestedEdge(2),
    Fault::OneWinding(-1),
    Fault::OneWinding(1),
    Fault::StrictComparison,
    Fault::OneWordForHits,
    Fault::RayThroughCorner(0),
    Fault::RayThroughCorner(1),
    Fault::AnyZero,
    Fault::Slope(0),
    Fault::Slope(1),
    Fault::WholeDivision,
    Fault::WideTolerance,
    Fault::Rounding(Inside),
    Fault::Rounding(Boundary),
    Fault::WholeLine,
    Fault::NoArea,
    Fault::UnreadDecimals,
    Fault::Precision,
];

impl Fault {
    /// The fault behind one failure, if the evidence as a whole fits it.
    pub fn behind(case: &Case, outcome: Outcome, evidence: &Evidence) -> Option<Self> {
        let mut shown = FAULTS.to_vec();
        shown.retain(|fault| fault.is_shown_by(evidence));
        let cause = |case, outcome| shown.iter().find(|fault| fault.explains(case, outcome));
        // Crashes and wrong answers are weighed apart, since one need not cause the other.
        let is_alike = |other: Outcome| other != Right && (other == Crash) == (outcome == Crash);
        let mut alike = evidence.0.iter().filter(|&&(_, other)| is_alike(other));
        let fits = alike.all(|&(case, other)| cause(case, other).is_some());
        cause(case, outcome).copied().filter(|_| fits)
    }

    /// Whether the program failed every case that this fault is sure to spoil.
    fn is_shown_by(self, evidence: &Evidence) -> bool {
        let always = |outcome, is_such: &dyn Fn(Shape, Location) -> bool| {
            evidence.always(outcome, |case| {
                case.group.is_basic && is_such(case.shape, case.truth)
            })
        };
        let misses_winding =
            |turn| always(FalseMiss, &|shape, at| at == Inside && shape.turn() == turn);
        match self {
            Self::AlwaysOutside => {
                always(FalseMiss, &|_, at| at != Outside) && !evidence.ever(FalseHit)
            }
            Self::NeverOutside => {
                always(FalseHit, &|_, at| at == Outside) && !evidence.ever(FalseMiss)
            }
            Self::BoundingBox => always(FalseHit, &|shape, at| {
                at == Outside && shape.is_in_bounding_box() && !shape.is_level_with_a_corner()
            }),
            Self::UntestedEdge(edge) => always(FalseHit, &|shape, at| {
                at == Outside && other_signs(shape, edge) == [shape.turn(); 2]
            }),
            Self::OneWinding(turn) => misses_winding(turn) && !misses_winding(-turn),
            // It may be strict for only one edge and one winding.
            Self::StrictComparison => [-1, 1].into_iter().any(|turn| {
                let is_on = |shape: Shape, edge: usize| {
                    shape.signs()[edge] == 0 && other_signs(shape, edge) == [turn; 2]
                };
                !misses_winding(turn)
                    && (0..3).any(|edge| always(FalseMiss, &|shape, _| is_on(shape, edge)))
            }),
            Self::OneWordForHits => [Inside, Boundary]
                .into_iter()
                .any(|truth| always(WrongKindOfHit, &|_, at| at == truth)),
            Self::RayThroughCorner(axis) => [-1, 1].into_iter().any(|way| {
                let is_such = |shape| ray_meets_middle_corner(shape, axis, way);
                always(FalseMiss, &|shape, at| at == Inside && is_such(shape))
                    && always(FalseHit, &|shape, at| at == Outside && is_such(shape))
            }),
            Self::AnyZero => always(FalseHit, &|shape, at| {
                at == Outside && shape.signs().contains(&0) && shape.is_in_bounding_box()
            }),
            // Some languages stop at a division by zero. Others go on with a NaN.
            Self::Slope(axis) => {
                let is_such = |shape: Shape| straight_edges(shape.corners)[axis];
                always(Crash, &|shape, _| is_such(shape))
                    || always(FalseMiss, &|shape, at| at == Inside && is_such(shape))
            }
            Self::WholeDivision => always(FalseHit, &|shape, at| {
                let parts: i64 = shape.crosses().iter().map(|cross| cross.abs() / 2).sum();
                at == Outside && parts == twice_the_area(shape) / 2
            }),
            Self::WideTolerance => always(FalseHit, &|shape, at| {
                at == Outside && gap(shape) == 1 && twice_the_area(shape) > 20_000
            }),
            Self::Rounding(truth) => evidence.varies_with_size(truth),
            Self::WholeLine => evidence.always(FalseHit, |case| {
                let [a, b, c] = case.shape.corners;
                case.truth == Outside && case.shape.signs() == [0; 3] && a != b && b != c && c != a
            }),
            Self::NoArea => {
                let misses_without = |edge: usize| {
                    evidence.always(FalseMiss, |case| {
                        let (from, to) = edges(case.shape.corners)[edge];
                        case.truth == Boundary && from == to
                    })
                };
                evidence.always(Crash, |case| case.shape.turn() == 0) || (0..3).any(misses_without)
            }
            Self::UnreadDecimals => evidence.always(Crash, |case| case.shape.halvings > 0),
            // No case is sure to fail. The evidence is that only extreme numbers do: see `explains`.
            Self::Precision => true,
        }
    }

    /// Whether this fault can give such an outcome on the case.
    fn explains(self, case: &Case, outcome: Outcome) -> bool {
        let shape = case.shape;
        let is_wrong_answer = outcome != Crash;
        match self {
            Self::AlwaysOutside => outcome == FalseMiss,
            Self::NeverOutside => outcome == FalseHit,
            Self::BoundingBox => outcome == FalseHit && shape.is_in_bounding_box(),
            Self::UntestedEdge(edge) => {
                let [first, second] = other_signs(shape, edge);
                outcome == FalseHit && first * second >= 0
            }
            Self::OneWinding(turn) => outcome == FalseMiss && shape.turn() == turn,
            Self::StrictComparison => outcome == FalseMiss && case.truth == Boundary,
            Self::OneWordForHits => outcome == WrongKindOfHit,
            Self::RayThroughCorner(axis) => is_wrong_answer && shape.corner_in_line(axis).is_some(),
            Self::AnyZero => outcome == FalseHit && shape.signs().contains(&0),
            Self::Slope(axis) => straight_edges(shape.corners)[axis],
            Self::WholeDivision => {
                is_wrong_answer && shape.crosses().iter().any(|cross| cross % 2 != 0)
            }
            Self::WideTolerance => {
                let is_near = gap(shape) <= 4.max(twice_the_area(shape) / 50);
                let is_widened =
                    outcome == FalseHit || (outcome, case.truth) == (WrongKindOfHit, Inside);
                is_widened && is_near && case.group.is_basic
            }
            Self::Rounding(truth) => is_wrong_answer && case.truth == truth && shape.turn() != 0,
            Self::WholeLine => outcome == FalseHit && shape.signs() == [0; 3],
            Self::NoArea => matches!(outcome, FalseMiss | Crash) && shape.turn() == 0,
            Self::UnreadDecimals => outcome == Crash && shape.is_in_halves(),
            Self::Precision => {
                is_wrong_answer && case.group.name == "extremes" && !shape.is_in_halves()
            }
        }
    }
}

/// The sides of the other two edges that P is on.
fn other_signs(shape: Shape, edge: usize) -> [i64; 2] {
    [1, 2].map(|step| shape.signs()[(edge + step) % 3])
}

fn twice_the_area(shape: Shape) -> i64 {
    shape.crosses().iter().sum::<i64>().abs()
}

/// The size of the smallest cross product that would have to be 0 to put P on the boundary.
fn gap(shape: Shape) -> i64 {
    let least = shape
        .crosses()
        .map(|cross| cross * shape.turn())
        .into_iter()
        .min();
    least.unwrap_or_default().abs()
}

/// Whether a ray from P, going the given way, meets the corner that lies between the other two on
/// `axis`. Only at that corner does counting both edges, or neither, change the answer.
fn ray_meets_middle_corner(shape: Shape, axis: usize, way: i64) -> bool {
    let mut corners = shape.corners;
    corners.sort_by_key(|corner| corner[axis]);
    let middle = corners[1];
    is_slanting(corners)
        && middle[axis] == shape.p[axis]
        && (middle[1 - axis] - shape.p[1 - axis]).signum() == way
}
