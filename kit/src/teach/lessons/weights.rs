//! The three areas as shares of the whole: barycentric weights, with which OpenGL fills a triangle.

pub mod figure;

use super::shared::step::Action::{Move, Work};
use super::shared::step::{Sketch, Step};
use super::{Goal, Lesson, TRIANGLES};
use crate::words::phrase;

pub const LESSON: Lesson = Lesson {
    name: "weights",
    indonesian_name: "bobot",
    group: TRIANGLES,
    tab: phrase("Weights"),
    title: phrase("Three areas as weights"),
    steps: &[
        Step {
            says: phrase(
                "The three areas say more than inside or outside. Each one's share of the whole is the weight of the corner opposite it.",
            ),
            formulas: &[phrase("weight of C = ABP / ABC")],
            task: phrase("ABP is 3, and ABC is 12. Work out the weight of C."),
            action: Work(figure::weight_of_c),
            then: phrase("Yes. P is a quarter of the way from the edge AB up to C."),
            sketch: sketch("ABCP", &[[0, 0], [6, 0], [2, 4], [3, 1]]),
            draws: &[figure::three_triangles],
        },
        Step {
            says: phrase(
                "Here A is green, B is yellow and C is blue. A graphics card colours each point by mixing the three by their weights. The disc round P shows its mix.",
            ),
            formulas: &[],
            task: phrase("Drag P until it has C's colour alone."),
            action: Move("P", figure::is_all_c),
            then: phrase(
                "At C, the weight of C is 1 and the others are 0. The three always add up to 1.",
            ),
            sketch: sketch("ABCP", &[[0, 0], [6, 0], [2, 4], [3, 1]]),
            draws: &[figure::mixed],
        },
    ],
    about: phrase(
        "Divide each small area by the whole, and you have the weight of the corner opposite it: P's barycentric coordinates. An area that lies outside ABC counts as negative. OpenGL filled the second triangle by mixing three corner colours with these same weights. A colour is written as its red, green and blue, each from 0 to 255.",
    ),
    handles: &["A", "B", "C", "P"],
    goals: &[
        Goal {
            task: phrase("Make the three weights equal."),
            hint: phrase("Take the mean of the corners' x, and the mean of their y."),
            why: phrase(
                "That is the centroid. P is always the mean of the corners, each counted by its weight.",
            ),
        },
        Goal {
            task: phrase("Make one weight negative."),
            hint: phrase("Take P across an edge."),
            why: phrase(
                "The triangle on that edge has turned over. The article drops the sign, and so its sum is too large.",
            ),
        },
        Goal {
            task: phrase("Make two weights negative."),
            hint: phrase("Take P out through a corner."),
            why: phrase(
                "P is past two edges at once. All three can never be negative, because they add up to 1.",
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
        room: [[0, 0], [6, 4]],
    }
}
