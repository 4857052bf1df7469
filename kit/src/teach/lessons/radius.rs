//! Distance against radius.

pub mod figure;

use super::shared::step::Action::{Move, Work};
use super::shared::step::{Sketch, Step};
use super::{Goal, Lesson, SIMPLE_SHAPES};
use crate::words::{phrase, verbatim};

pub const LESSON: Lesson = Lesson {
    name: "radius",
    indonesian_name: "jari-jari",
    group: SIMPLE_SHAPES,
    tab: phrase("Radius"),
    title: phrase("Distance against radius"),
    steps: &[
        Step {
            says: phrase(
                "The simplest test treats an object as a circle round its centre A. It needs one number: the distance from A to P.",
            ),
            formulas: &[verbatim("|AP| = √(x² + y²)")],
            task: phrase("Here AP = (4, 3). Work out the distance."),
            action: Work(figure::distance),
            then: phrase("Yes. It is the length of the vector AP."),
            sketch: sketch("AP", &[[1, 1], [-2, 1], [5, 4]]),
            draws: &[figure::to_p],
        },
        Step {
            says: phrase(
                "The radius is the distance from the centre to the rim. P hits if its distance is at most the radius.",
            ),
            formulas: &[],
            task: phrase("Drag P until it hits."),
            action: Move("P", figure::hits),
            then: phrase("Yes. It is quick, but a triangle or a ship fits a circle badly."),
            sketch: sketch("AP", &[[1, 1], [-2, 1], [5, 4]]),
            draws: &[figure::circle, figure::to_p],
        },
    ],
    about: phrase(
        "The simplest test treats an object as a circle. The length of the vector from its centre A to P comes from Pythagoras. If that distance is at most the radius, it is a hit.",
    ),
    handles: &["A", "R", "P"],
    goals: &[
        Goal {
            task: phrase(
                "Put P exactly on the rim, but not level with A or straight above or below it.",
            ),
            hint: phrase("Which two squares add up to 25?"),
            why: phrase(
                "On the rim, x² + y² is the square of the radius, as in 3² + 4² = 5². The rim counts as a hit.",
            ),
        },
        Goal {
            task: phrase("Find a miss where x and y are each smaller than the radius."),
            hint: phrase("Go along a diagonal."),
            why: phrase(
                "Testing x and y apart tests a square, and its corners stick out of the circle.",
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
        room: [[-2, -2], [6, 4]],
    }
}
