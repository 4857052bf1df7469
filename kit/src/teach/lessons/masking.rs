//! The two passes of a masked sprite, drawn by the real blending.

pub mod figure;

use super::shared::step::Action::{Choose, Work};
use super::shared::step::{Sketch, Step};
use super::{Goal, IN_A_GAME, Lesson};
use crate::words::phrase;

pub const LESSON: Lesson = Lesson {
    name: "masking",
    indonesian_name: "masking",
    group: IN_A_GAME,
    tab: phrase("Masking"),
    title: phrase("A sprite in two passes"),
    steps: &[
        Step {
            says: phrase(
                "A game's picture, or sprite, is a square, but a ship is not. So each has a mask: black (0) on the ship, and white (1) round it. Drawing it takes two passes.",
            ),
            formulas: &[phrase("pass 1 = background × mask")],
            task: phrase("What does multiplying by the mask leave where the ship will be?"),
            action: Choose(&[
                (
                    phrase("The background"),
                    Some(phrase("That is where the mask is 1. On the ship it is 0.")),
                ),
                (phrase("Black"), None),
                (
                    phrase("White"),
                    Some(phrase("Anything times 0 is 0. Which colour is 0?")),
                ),
            ]),
            then: phrase("Yes. It cuts a black hole in the shape of the ship."),
            sketch: Sketch {
                room: [[-840, 260], [290, 720]],
                ..SKETCH
            },
            draws: &[figure::ingredients],
        },
        Step {
            says: phrase(
                "Then the game adds the picture. That fills the hole, and the black round the ship adds nothing.",
            ),
            formulas: &[phrase("pass 2 = pass 1 + picture")],
            task: phrase(
                "Round the ship, the mask is 1 and the picture is 0. The background has a brightness of 120. What is it after pass 2?",
            ),
            action: Work(figure::round_the_ship),
            then: phrase("Yes: 120 × 1 + 0. The sprite's square leaves no trace."),
            sketch: SKETCH,
            draws: &[figure::both_passes],
        },
    ],
    about: phrase(
        "The original game's pictures have no transparency, so it draws twice. Multiplying by the mask cuts a black hole, because black is 0 and white is 1. Adding the picture fills the hole. Under each pass is BlendFunc, the OpenGL call that chooses to multiply or to add. Drag P to look at a pixel, and S to move the sprite.",
    ),
    handles: &["S", "P"],
    goals: &[
        Goal {
            task: phrase(
                "Find a place in the sprite's square where the background does not change.",
            ),
            hint: phrase("Try an empty corner."),
            why: phrase("There the mask is 1 and the picture is 0, so neither pass does anything."),
        },
        Goal {
            task: phrase(
                "Find a place where the picture adds to the background and does not replace it.",
            ),
            hint: phrase("What is in the picture, but not in the mask?"),
            why: phrase(
                "The flame has no hole cut for it, so it glows and the background shows through.",
            ),
        },
    ],
    start: figure::start,
    describe: figure::describe,
    draw: figure::draw,
};

const SKETCH: Sketch = Sketch {
    shows: "",
    points: &[[0, 0], [0, 0]],
    slider: None,
    room: [[-850, -300], [300, 300]],
};
