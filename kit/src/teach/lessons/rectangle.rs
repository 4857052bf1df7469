//! The projection-scale test, on a rectangle that can be turned.

pub mod figure;

use super::shared::step::Action::Move;
use super::shared::step::{Sketch, Step};
use super::{Goal, Lesson, SIMPLE_SHAPES};
use crate::teach::practice::projection;
use crate::words::phrase;

pub const LESSON: Lesson = Lesson {
    name: "rectangle",
    indonesian_name: "persegi-panjang",
    group: SIMPLE_SHAPES,
    tab: phrase("Rectangle"),
    title: phrase("Two projection scales"),
    steps: &[
        Step {
            says: phrase(
                "The scale of a projection says where P's shadow falls on AB. It is 0 at A, and 1 at B.",
            ),
            formulas: &[projection::SCALE],
            task: phrase("Drag P until the scale is from 0 to 1."),
            action: Move("P", figure::is_in_the_strip),
            then: phrase("P is in a strip as wide as AB. The strip goes on for ever, up and down."),
            sketch: sketch("ABP", &[[1, 0], [7, 2], [0, 3], [8, 4]]),
            draws: &[figure::strip, figure::first_shadow],
        },
        Step {
            says: phrase(
                "The side AD gives a second scale, and a second strip, in yellow. The rectangle is where the two strips cross.",
            ),
            formulas: &[],
            task: phrase("Drag P until both scales are from 0 to 1."),
            action: Move("P", figure::hits),
            then: phrase("Yes. Two dot products test a rectangle, however it is turned."),
            sketch: sketch("ABDP", &[[1, 0], [7, 2], [0, 3], [4, 5]]),
            draws: &[figure::strip, figure::second_strip, figure::both_shadows],
        },
    ],
    about: phrase(
        "The projection scale says where P's shadow falls along a side: 0 at A, and 1 at the far end. P is in the rectangle when both scales are from 0 to 1. This is how the game knows that a bullet has left the field.",
    ),
    handles: &["A", "B", "D", "P"],
    goals: &[
        Goal {
            task: phrase("Make both scales exactly 0.5."),
            hint: phrase("Go half of AB from A, and then half of AD."),
            why: phrase(
                "That is the centre. The two scales are P's coordinates along the sides, however the rectangle is turned.",
            ),
        },
        Goal {
            task: phrase("Make both scales negative."),
            hint: phrase("A shadow can fall behind A."),
            why: phrase("P is behind A along both sides, so both dot products are negative."),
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
        room: [[0, 0], [9, 5]],
    }
}
