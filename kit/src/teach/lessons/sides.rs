//! The exact test: which side of each edge P is on, and why the plain formula is not enough.

pub mod figure;

use super::shared::step::Action::{Choose, Move, Work};
use super::shared::step::{Sketch, Step};
use super::{Goal, Lesson, TRIANGLES};
use crate::teach::practice::sides;
use crate::words::phrase;

pub const LESSON: Lesson = Lesson {
    name: "sides",
    indonesian_name: "sisi",
    group: TRIANGLES,
    tab: phrase("Sides"),
    title: phrase("The same side of every edge"),
    steps: &[
        Step {
            says: phrase(
                "Areas need roots, and so a tolerance. The cross product needs neither. Multiply each x by the other vector's y, and subtract.",
            ),
            formulas: &[sides::CROSS],
            task: phrase("Here AB = (4, 1) and AP = (1, 3). Work out AB × AP."),
            action: Work(figure::cross_product),
            then: phrase(
                "Yes. Leave out its sign, and it is twice the area of ABP: a quick way to any area.",
            ),
            sketch: sketch("ABP", &[[1, 1], [5, 2], [1, 1], [2, 4]]),
            draws: &[figure::first_edge],
        },
        Step {
            says: phrase(
                "Walk from A to B. The cross product is positive while P is on your left, and 0 when P is in line with you.",
            ),
            formulas: &[],
            task: phrase("Drag P until AB × AP is negative."),
            action: Move("P", figure::is_on_the_right),
            then: phrase("P is on your right now. So the sign says which side of an edge P is on."),
            sketch: sketch("ABP", &[[1, 1], [5, 2], [1, 1], [2, 4]]),
            draws: &[figure::first_edge, figure::first_signs],
        },
        Step {
            says: phrase(
                "Now walk all the way round: A to B to C to A. Each edge gives a sign, from AB × AP, BC × BP and CA × CP.",
            ),
            formulas: &[],
            task: phrase("Drag P until all three signs are the same."),
            action: Move("P", figure::has_one_sign),
            then: phrase("Only the inside is on the same side of all three edges."),
            sketch: sketch("ABCP", &[[1, 1], [6, 1], [2, 5], [6, 4]]),
            draws: &[figure::edges],
        },
        Step {
            says: phrase("This triangle's corners go round the other way, clockwise."),
            formulas: &[],
            task: phrase("A hidden P has the signs − − −. Where is it?"),
            action: Choose(&[
                (phrase("inside"), None),
                (
                    phrase("boundary"),
                    Some(phrase("On the boundary, one of the three would be 0.")),
                ),
                (phrase("outside"), Some(sides::ALL_NEGATIVE)),
            ]),
            then: phrase("Yes. The inside is now on your right all the way round."),
            sketch: sketch("ABC", &[[1, 1], [2, 5], [6, 1], [3, 2]]),
            draws: &[figure::edges],
        },
        Step {
            says: phrase(
                "A 0 says that P is on an edge's line. If the other two signs do not differ, P is on the boundary. But a line goes on past its corners.",
            ),
            formulas: &[],
            task: phrase("Drag P to get a 0 with P outside."),
            action: Move("P", figure::is_beyond_an_edge),
            then: phrase("Yes. There is a + and a −, and that always means outside."),
            sketch: sketch("ABCP", &[[1, 1], [6, 1], [2, 5], [3, 2]]),
            draws: &[figure::edges],
        },
    ],
    about: phrase(
        "Walk from A to B. The cross product AB × AP is positive if P is on your left, negative on your right, and 0 straight ahead or behind. P is inside when all three edges give the same sign. Only signs count, so this test needs no tolerance. The microscope shows a tiny piece of AB, where the plain formula, worked in the game's rounded numbers (f32), can get a sign wrong.",
    ),
    handles: &["A", "B", "C", "P"],
    goals: &[
        Goal {
            task: phrase("Make all three signs negative."),
            hint: phrase("Take C to the other side of AB, and then follow it with P."),
            why: phrase(
                "The corners now go clockwise, so the inside is on the right. The same sign is all that the test asks for.",
            ),
        },
        Goal {
            task: phrase("Get a 0 with P outside."),
            hint: phrase("An edge's line goes on past its corners."),
            why: phrase(
                "A 0 means only that P is in line with an edge. The other two signs then disagree, and so P is outside.",
            ),
        },
        Goal {
            task: phrase("Find a point where the plain formula has the wrong sign."),
            hint: phrase("Open the microscope, and slide it along AB."),
            why: phrase(
                "P − A is rounded, so neighbouring points get one answer. The exact test keeps what rounding loses.",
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
        room: [[-1, 0], [8, 5]],
    }
}
