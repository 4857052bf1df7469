//! The article's method, and a map of where it is wrong.

pub mod figure;

use super::shared::step::Action::{Choose, Move, Work};
use super::shared::step::{Sketch, Step};
use super::{Goal, Lesson, TRIANGLES};
use crate::teach::practice::areas;
use crate::words::phrase;

pub const LESSON: Lesson = Lesson {
    name: "area",
    indonesian_name: "luas",
    group: TRIANGLES,
    tab: phrase("Area"),
    title: phrase("Three areas make a whole"),
    steps: &[
        Step {
            says: phrase(
                "Is a point P inside the triangle ABC? Join P to the corners, and you have three small triangles. While P is inside, their areas add up to the whole.",
            ),
            formulas: &[],
            task: phrase("Drag P out of the triangle, and watch the sum."),
            action: Move("P", figure::is_outside),
            then: phrase(
                "Now they stick out, so the sum is more than ABC. That is the game's whole test.",
            ),
            sketch: sketch("ABCP", &[[0, 0], [6, 0], [2, 4], [3, 1]]),
            draws: &[figure::three_triangles],
        },
        Step {
            says: phrase(
                "So the test needs four areas. When a base is level, you can read the height from the grid.",
            ),
            formulas: &[areas::AREA],
            task: phrase("Work out the area of the blue triangle, ABP."),
            action: Work(figure::blue_area),
            then: phrase("Yes: ½ × 6 × 1. In the same way, ABC is ½ × 6 × 4 = 12."),
            sketch: sketch("ABCP", &[[0, 0], [6, 0], [2, 4], [3, 1]]),
            draws: &[figure::three_triangles],
        },
        Step {
            says: phrase(
                "The base BC slants, so find the height by projection. Start both vectors at B.",
            ),
            formulas: &[
                phrase("scale = (BP · BC) / (BC · BC)"),
                phrase("height = |BP − scale × BC|"),
                phrase("area = ½ × |BC| × height"),
            ],
            task: phrase("BC = (−4, 4) and BP = (−3, 1). Work out these three."),
            action: Work(figure::green_area),
            then: phrase("Yes: ½ × √32 × √2. CAP is 5, and 3 + 4 + 5 = 12, so P is inside."),
            sketch: sketch("ABCP", &[[0, 0], [6, 0], [2, 4], [3, 1]]),
            draws: &[figure::three_triangles, figure::green_height],
        },
        Step {
            says: phrase(
                "Between inside and outside lies the boundary: the three edges. The game counts it as a hit.",
            ),
            formulas: &[],
            task: phrase("Drag P onto an edge, and watch the three areas."),
            action: Move("P", figure::is_on_an_edge),
            then: phrase(
                "They still add up to the whole, but a triangle has gone flat: its area is 0.",
            ),
            sketch: sketch("ABCP", &[[0, 0], [6, 0], [2, 4], [3, 1]]),
            draws: &[figure::three_triangles],
        },
        Step {
            says: phrase(
                "A sum that is more than the whole means outside. An equal sum means inside, or the boundary if an area is 0.",
            ),
            formulas: &[],
            task: phrase("For a hidden P, ABP = 3, BCP = 12 and CAP = 3. ABC is 12. Where is P?"),
            action: Choose(&[
                (
                    phrase("inside"),
                    Some(phrase("Add the three areas, and compare the sum with 12.")),
                ),
                (
                    phrase("boundary"),
                    Some(phrase("On the boundary, one of the three would be 0.")),
                ),
                (phrase("outside"), None),
            ]),
            then: phrase("Yes. 3 + 12 + 3 = 18, which is more than 12."),
            sketch: sketch("ABC", &[[0, 0], [6, 0], [2, 4], [-1, 1]]),
            draws: &[figure::outline],
        },
        Step {
            says: phrase(
                "The game keeps only about 7 digits of a number, so the sum can be a hair out. It forgives a small difference: the tolerance. Here that is 9, which is far too much, and makes the purple halo.",
            ),
            formulas: &[],
            task: phrase("Drag P outside, to where the game still says HIT."),
            action: Move("P", figure::is_a_false_hit),
            then: phrase("A false hit! Any tolerance makes a halo like this. The game's is 0.5."),
            sketch: Sketch {
                // At a grid point the difference is even, so none lies on the halo's rim, where rounding decides.
                slider: Some(9.0),
                ..sketch("ABCP", &[[0, 0], [6, 0], [2, 4], [3, 1]])
            },
            draws: &[figure::halo_and_triangles],
        },
    ],
    about: phrase(
        "If P is inside, the three triangles cover ABC exactly; if it is outside, they cover more. The game rounds its numbers (f32), so it forgives a small difference: the tolerance.",
    ),
    handles: &["A", "B", "C", "P"],
    goals: &[
        Goal {
            task: phrase("Make one of the three areas exactly 0."),
            hint: phrase("Put P halfway from A to B."),
            why: phrase("When P is in line with an edge, the triangle on that edge has no height."),
        },
        Goal {
            task: phrase("Get a hit with P outside."),
            hint: phrase("Raise the tolerance, and put P in the halo."),
            why: phrase(
                "The tolerance cannot tell rounding from a real extra area, so it forgives both.",
            ),
        },
        Goal {
            task: phrase("Get a miss with P inside."),
            hint: phrase("Lower the tolerance to 0, and move P about. Try (3, 5)."),
            why: phrase(
                "Each area is rounded in f32, so their sum is often a hair away from the whole.",
            ),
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
        room: [[-1, -1], [7, 4]],
    }
}
