//! Three ways to move to a point, side by side.

pub mod figure;

use super::shared::step::Action::{Choose, Work};
use super::shared::step::{Sketch, Step};
use super::{Goal, Lesson, VECTORS};
use crate::words::phrase;

pub const LESSON: Lesson = Lesson {
    name: "movement",
    indonesian_name: "gerak",
    group: VECTORS,
    tab: phrase("Movement"),
    title: phrase("Landing on a point"),
    steps: &[
        Step {
            says: phrase(
                "The game's fighter is flying from A to B. In each tick of the game's clock it takes a step of one length: its speed.",
            ),
            formulas: &[phrase("distance left = |AB| − ticks × speed")],
            task: phrase("|AB| is 10, and the speed is 3. How far is left after 3 ticks?"),
            action: Work(figure::distance_left),
            then: phrase("Yes. That is less than one step."),
            sketch: SKETCH,
            draws: &[figure::three_steps],
        },
        Step {
            says: phrase("Only 1 is left, and a full step is 3."),
            formulas: &[],
            task: phrase("What should the fighter do in the next tick?"),
            action: Choose(&[
                (
                    phrase("Take a full step"),
                    Some(phrase(
                        "Then it is 2 past B. It turns, passes B again, and jitters for ever.",
                    )),
                ),
                (
                    phrase("Stop here"),
                    Some(phrase("Then it never gets to B.")),
                ),
                (phrase("Land on B"), None),
            ]),
            then: phrase("Yes. When the distance left is no more than a step, go straight to B."),
            sketch: SKETCH,
            draws: &[figure::three_steps],
        },
    ],
    about: phrase(
        "A game moves things once in each tick of its clock. The naive mover always takes a full step toward B, so it overshoots and jitters. The one from the article that this game follows counts the distance left, and lands when that runs out. The eased one also speeds up and brakes.",
    ),
    handles: &["A", "B"],
    goals: &[
        Goal {
            task: phrase("Make the naive mover land too."),
            hint: phrase("Choose a speed that goes into the distance a whole number of times."),
            why: phrase(
                "Its last full step happens to end on B. A click can be anywhere, so a game cannot count on that.",
            ),
        },
        Goal {
            task: phrase("Make the naive mover overshoot in its very first step."),
            hint: phrase("Bring B near A."),
            why: phrase(
                "The step is longer than the distance. The article's mover sees that nothing is left, and stops on B.",
            ),
        },
    ],
    start: figure::start,
    describe: figure::describe,
    draw: figure::draw,
};

const SKETCH: Sketch = Sketch {
    shows: "AB",
    points: &[[0, 0], [8, 6]],
    slider: Some(3.0),
    room: [[0, 0], [8, 6]],
};
