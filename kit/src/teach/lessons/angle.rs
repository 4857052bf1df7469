//! The angle test, with arcs at the three corners.

pub mod figure;

use super::shared::step::Action::Move;
use super::shared::step::{Sketch, Step};
use super::{Goal, Lesson, TRIANGLES};
use crate::words::{phrase, verbatim};

pub const LESSON: Lesson = Lesson {
    name: "angle",
    indonesian_name: "sudut",
    group: TRIANGLES,
    tab: phrase("Angle"),
    title: phrase("Angles that add up"),
    steps: &[
        Step {
            says: phrase(
                "Draw a line from the corner A to P. While it runs between the two sides, it cuts the angle at A into two parts that add up to it.",
            ),
            formulas: &[verbatim("∠BAP + ∠PAC = ∠A")],
            task: phrase("Drag P until the two parts no longer add up."),
            action: Move("P", figure::is_out_of_the_first_angle),
            then: phrase("Now P is beyond a side, so it cannot be in the triangle."),
            sketch: sketch("ABCP", &[[0, 0], [8, 0], [3, 5], [4, 2]]),
            draws: &[figure::first_corner],
        },
        Step {
            says: phrase(
                "One corner is not enough. Here the angles add up at A, and yet P is outside.",
            ),
            formulas: &[],
            task: phrase("Drag P until they add up at all three corners."),
            action: Move("P", figure::hits),
            then: phrase("Only the triangle itself lies within all three angles."),
            sketch: sketch("ABCP", &[[0, 0], [8, 0], [3, 5], [7, 4]]),
            draws: &[figure::all_arcs],
        },
    ],
    about: phrase(
        "From each corner, draw a line to P. If the line runs between the two sides, it splits the corner's angle into two parts that add up to the whole. P is inside when that is true at all three corners. The game rounds its numbers (f32), so it forgives a small difference: the tolerance.",
    ),
    handles: &["A", "B", "C", "P"],
    goals: &[
        Goal {
            task: phrase("Make exactly one corner add up."),
            hint: phrase("Take P out across the middle of BC."),
            why: phrase(
                "From the opposite corner, P is still between the two sides. So one corner is not enough.",
            ),
        },
        Goal {
            task: phrase("Make no corner add up."),
            hint: phrase("Take P out through a corner."),
            why: phrase("Behind a corner, P is outside all three angles."),
        },
    ],
    start: figure::start,
    describe: figure::describe,
    draw: figure::draw,
};

const fn sketch(shows: &'static str, points: &'static [[i16; 2]]) -> Sketch {
    Sketch {
        shows,
        points,
        slider: None,
        room: [[-1, -1], [8, 5]],
    }
}
