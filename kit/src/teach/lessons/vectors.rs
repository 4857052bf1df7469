//! Where the articles start: a vector from two points, its length, and the dot product.

pub mod figure;

use super::shared::step::Action::{Move, Work};
use super::shared::step::{Sketch, Step};
use super::{Goal, Lesson, VECTORS};
use crate::teach::practice::{projection, vector};
use crate::words::phrase;

pub const LESSON: Lesson = Lesson {
    name: "vectors",
    indonesian_name: "vektor",
    group: VECTORS,
    tab: phrase("Vectors"),
    title: phrase("From two points to a vector"),
    steps: &[
        Step {
            says: phrase(
                "A vector is a move from one point to another: so far to the right, and so far up. Those two numbers are its x and its y. The vector from A to B is called AB.",
            ),
            formulas: &[],
            task: phrase("Drag B until AB goes 4 to the right and 3 up."),
            action: Move("B", figure::is_4_by_3),
            then: phrase("Yes. We write AB = (4, 3)."),
            sketch: sketch("AB", &[[1, 1], [3, 2], [1, 1]]),
            draws: &[figure::legs, figure::base],
        },
        Step {
            says: phrase(
                "Take the end minus the start, for x and then for y. From (1, 1) to (5, 4) is (5 − 1, 4 − 1), or (4, 3). A move left or down comes out negative.",
            ),
            formulas: &[vector::DIFFERENCE],
            task: phrase("Work out the x and the y of this AB."),
            action: Work(figure::components),
            then: phrase("Yes. It goes down, so its y is negative."),
            sketch: sketch("AB", &[[2, 4], [7, 2], [2, 4]]),
            draws: &[figure::legs, figure::base],
        },
        Step {
            says: phrase(
                "The length of AB is written |AB|. Its x and y are two sides of a right triangle, so Pythagoras gives it.",
            ),
            formulas: &[vector::LENGTH],
            task: phrase("Here AB = (4, 3). Work out its length."),
            action: Work(figure::length),
            then: phrase("Yes. A length that is not whole can be typed as sqrt(13), or as 3.61."),
            sketch: sketch("AB", &[[1, 1], [5, 4], [1, 1]]),
            draws: &[figure::legs, figure::base],
        },
        Step {
            says: phrase(
                "Two vectors have a dot product. Multiply the x's, multiply the y's, and add. The result is one number.",
            ),
            formulas: &[projection::DOT],
            task: phrase("Here AP = (1, 3) and AB = (4, 2). Work out AP · AB."),
            action: Work(figure::dot_product),
            then: phrase(
                "Yes. For the same lengths, it is largest when the two point the same way.",
            ),
            sketch: sketch("ABP", &[[1, 1], [5, 3], [2, 4]]),
            draws: &[figure::base, figure::side],
        },
        Step {
            says: phrase(
                "The dot product tells you about the angle between two vectors. Watch it change as the angle opens.",
            ),
            formulas: &[],
            task: phrase("Drag P until AP · AB is 0, but not onto A."),
            action: Move("P", figure::is_square),
            then: phrase(
                "A right angle! Below 90° the dot product is positive, and above 90° it is negative.",
            ),
            sketch: sketch("ABP", &[[1, 1], [5, 3], [2, 4]]),
            draws: &[figure::base, figure::side, figure::angle],
        },
    ],
    about: phrase(
        "Here AB is called b, and AP is called a. Add b to all four corners of a square, and it moves as a bullet does. Divide b by its length, and you have its unit vector, of length 1.",
    ),
    handles: &["A", "B", "P"],
    goals: &[
        Goal {
            task: phrase("Make the dot product 0, with P away from A."),
            hint: phrase("Put P on the dashed line."),
            why: phrase("The dot product is 0 exactly when two vectors meet at a right angle."),
        },
        Goal {
            task: phrase("Make the dot product negative."),
            hint: phrase("Take P across the dashed line."),
            why: phrase(
                "Beyond 90°, a points partly against b. So the sign tells in front from behind.",
            ),
        },
        Goal {
            task: phrase("Make the projection scale and the scalar projection equal, and not 0."),
            hint: phrase("They differ by a factor of |b|. Move B."),
            why: phrase("When b is a unit vector, dividing by |b| and by |b|² is the same."),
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
        room: [[-1, 0], [7, 5]],
    }
}
