//! A triangle's height from vector projection, and its area from that.

pub mod figure;

use super::shared::step::Action::{Choose, Move, Work};
use super::shared::step::{Sketch, Step};
use super::{Goal, Lesson, VECTORS};
use crate::teach::practice::{areas, projection};
use crate::words::phrase;

pub const LESSON: Lesson = Lesson {
    name: "projection",
    indonesian_name: "proyeksi",
    group: VECTORS,
    tab: phrase("Projection"),
    title: phrase("Height by projection"),
    steps: &[
        Step {
            says: phrase(
                "Call AB the base. Light that falls at a right angle to it casts a shadow of AP on it. That shadow, the thick arrow, is the projection of AP.",
            ),
            formulas: &[],
            task: phrase("Drag P until the shadow reaches past B."),
            action: Move("P", figure::passes_b),
            then: phrase(
                "Now the shadow is more than 1 × AB. Behind A, that number would be negative.",
            ),
            sketch: SKETCH,
            draws: &[figure::base_and_side, figure::shadow],
        },
        Step {
            says: phrase(
                "The scale is the shadow's share of AB: 0 at A, and 1 at B. AP · AB is the shadow's length times |AB|. So divide it by |AB|², which is AB · AB.",
            ),
            formulas: &[projection::SCALE],
            task: phrase(
                "AP = (3, 4) and AB = (6, 3). Work out AP · AB, and the scale as a fraction.",
            ),
            action: Work(figure::dot_and_scale),
            then: phrase("Yes. The shadow is two thirds of AB."),
            sketch: SKETCH,
            draws: &[figure::base_and_side, figure::shadow],
        },
        Step {
            says: phrase(
                "The projection is that share of AB. Multiply the x and the y of AB by the scale.",
            ),
            formulas: &[projection::PROJECTION],
            task: phrase("The scale is 2/3, and AB = (6, 3). Work out the projection."),
            action: Work(figure::components),
            then: phrase("Yes. That is the thick arrow, measured from A."),
            sketch: SKETCH,
            draws: &[figure::base_and_side, figure::shadow],
        },
        Step {
            says: phrase(
                "Take the projection from AP: x from x, and y from y. What is left, in green, stands at a right angle to the base. Its length is the height.",
            ),
            formulas: &[projection::HEIGHT],
            task: phrase("AP = (3, 4), and the projection is (4, 2). Work out the height."),
            action: Work(figure::height),
            then: phrase("Yes. What is left is (−1, 2), and its length is √5."),
            sketch: SKETCH,
            draws: &[figure::base_and_side, figure::shadow, figure::upright],
        },
        Step {
            says: phrase(
                "Now you have the area of the triangle ABP, from its corners alone. To multiply two roots, use √a × √b = √(a × b).",
            ),
            formulas: &[areas::AREA],
            task: phrase("The base is √45, and the height is √5. Work out the area."),
            action: Work(figure::area),
            then: phrase("Yes: ½ × √225 = 7.5. The game finds every area this way."),
            sketch: SKETCH,
            draws: &[
                figure::triangle,
                figure::base_and_side,
                figure::shadow,
                figure::upright,
            ],
        },
        Step {
            says: phrase("The green dashed line through P is parallel to the base."),
            formulas: &[],
            task: phrase("If P slides along it to the right, what does the area do?"),
            action: Choose(&[
                (
                    phrase("It grows"),
                    Some(phrase(
                        "AP gets longer, but AP is not the height. Does P get further from the base?",
                    )),
                ),
                (phrase("It stays"), None),
                (
                    phrase("It shrinks"),
                    Some(phrase(
                        "The base stays as it is. Does P get any nearer to its line?",
                    )),
                ),
            ]),
            then: phrase(
                "Yes. The base and the height stay, so the area does. Try it in the whole figure, next.",
            ),
            sketch: SKETCH,
            draws: &[
                figure::triangle,
                figure::parallel,
                figure::base_and_side,
                figure::shadow,
                figure::upright,
            ],
        },
    ],
    about: phrase(
        "An area needs a height, but a game knows only corners. The projection is the shadow of AP on the base AB. Take it away from AP, and what is left stands square on the base: the height.",
    ),
    handles: &["A", "B", "P"],
    goals: &[
        Goal {
            task: phrase(
                "Slide P along its dashed line until its shadow passes B. Watch the area.",
            ),
            hint: phrase("The shadow is past B when the scale is more than 1."),
            why: phrase(
                "That line is parallel to the base. So along it the height stays the same, and the area too.",
            ),
        },
        Goal {
            task: phrase("Make the area 0, with the three points apart."),
            hint: phrase("Put P halfway from A to B."),
            why: phrase("On the line of the base, AP is its own shadow, so no height is left."),
        },
    ],
    start: figure::start,
    describe: figure::describe,
    draw: figure::draw,
};

const SKETCH: Sketch = Sketch {
    shows: "ABP",
    points: &[[1, 1], [7, 4], [4, 5]],
    slider: None,
    room: [[1, 1], [9, 6]],
};
