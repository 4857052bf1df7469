//! A bullet that steps over a tip, and the swept test that catches it.

pub mod figure;

use super::shared::step::Action::{Choose, Move, Work};
use super::shared::step::{SLIDER, Sketch, Step};
use super::{Goal, IN_A_GAME, Lesson};
use crate::teach::practice::shot;
use crate::words::phrase;

pub const LESSON: Lesson = Lesson {
    name: "tunnelling",
    indonesian_name: "menembus",
    group: IN_A_GAME,
    tab: phrase("Tunnelling"),
    title: phrase("Stepping over a tip"),
    steps: &[
        Step {
            says: phrase(
                "A game's clock goes in steps, called ticks. A bullet does not slide: in each tick it jumps by one vector, its velocity. It starts at P, in tick 0.",
            ),
            formulas: &[shot::POSITION],
            task: phrase("The velocity is (2, 0). What is the bullet's x in tick 3?"),
            action: Work(figure::x_in_tick_3),
            then: phrase("Yes: 1 + 3 × 2."),
            sketch: sketch("P", &[[4, 0], [10, 0], [7, 6], [1, 3], [13, 3]]),
            draws: &[figure::first_jump],
        },
        Step {
            says: phrase(
                "In each tick the game asks whether the bullet is in the triangle. The first time that it is, it hits.",
            ),
            formulas: &[shot::POSITION],
            task: phrase("The velocity is still (2, 0). In which tick does this bullet hit?"),
            action: Work(figure::first_hit),
            then: phrase(
                "Yes. In tick 2 it is at (4, 2), outside. In tick 3 it is at (6, 2), inside.",
            ),
            sketch: sketch("P", &[[4, 0], [10, 0], [7, 6], [0, 2], [13, 2]]),
            draws: &[figure::target, figure::first_jump],
        },
        Step {
            says: phrase(
                "The game tests only where the bullet lands, and never the way between. Speed is the length of one jump.",
            ),
            formulas: &[],
            task: phrase("Raise the speed until the bullet jumps right over the tip."),
            action: Move(SLIDER, figure::jumps_over),
            then: phrase("That is called tunnelling. Every test of one point has this fault."),
            sketch: sketch("P", &[[4, 0], [10, 0], [7, 6], [0, 4], [13, 4]]),
            draws: &[figure::target, figure::positions],
        },
        Step {
            says: phrase(
                "This bullet goes through the triangle, and the game says that it missed.",
            ),
            formulas: &[],
            task: phrase("What mends that for every bullet and every tip?"),
            action: Choose(&[
                (
                    phrase("A lower speed"),
                    Some(phrase(
                        "It helps here, but a tip gets thinner than any jump.",
                    )),
                ),
                (
                    phrase("More tolerance"),
                    Some(phrase(
                        "That gives false hits, and a faster bullet still gets through.",
                    )),
                ),
                (phrase("Testing the whole jump"), None),
            ]),
            then: phrase(
                "Yes. That is the swept test. It finds where the jump first touches the triangle.",
            ),
            sketch: Sketch {
                slider: Some(5.0),
                ..sketch("P", &[[4, 0], [10, 0], [7, 6], [0, 4], [13, 4]])
            },
            draws: &[figure::target, figure::positions],
        },
    ],
    about: phrase(
        "The bullet starts at P, and is aimed at the point Q. It does not slide: it jumps once in each tick of the game's clock, and is tested only where it lands. A fast one can jump right over a thin tip. The swept test asks about the whole step instead, and finds the first contact.",
    ),
    handles: &["A", "B", "C", "P", "Q"],
    goals: &[
        Goal {
            task: phrase("Make a position land in the triangle."),
            hint: phrase("Lower the speed."),
            why: phrase(
                "A step that is shorter than the way through the triangle cannot jump over it.",
            ),
        },
        Goal {
            task: phrase("Make the bullet tunnel at a speed of 1 or less."),
            hint: phrase("Move P and Q nearer the tip."),
            why: phrase(
                "A tip gets thinner than any step, so no speed is safe. Only the swept test is.",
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
        slider: Some(2.0),
        room: [[0, 0], [13, 6]],
    }
}
