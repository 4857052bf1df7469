//! Hands-on lessons. A lesson's file is its script: its steps, and its goals. The folder of the same
//! name has its figure and its working. To add a lesson, list it in [`LESSONS`].
//! Dragging, zooming, the grid and the page are the same for all, and are in `shared/`.

mod angle;
mod area;
mod masking;
mod movement;
mod projection;
mod radius;
mod rectangle;
mod sides;
mod tunnelling;
mod vectors;
mod weights;

mod shared;
#[cfg(test)]
mod tests;

pub use self::masking::figure::SPRITE;
pub use self::shared::board::{Board, check_range};
pub use self::shared::grid;
pub use self::shared::history::History;
pub use self::shared::numbers::{Given, Numbers};
pub use self::shared::setup::Setup;
pub use self::shared::sheet::Sheet;
pub use self::shared::slider::nearest_stop;
pub use self::shared::step::{Action, Step};
pub use self::shared::view::{View, WORLD};

use crate::view::figure::Figure;
use crate::words::{Phrase, phrase};

const VECTORS: Phrase = phrase("Vectors");
const SIMPLE_SHAPES: Phrase = phrase("Simple shapes");
const TRIANGLES: Phrase = phrase("Triangles");
const IN_A_GAME: Phrase = phrase("In a game");

/// The lessons in teaching order: from a first vector to the exact test, and then what a game adds.
pub const LESSONS: [&Lesson; 11] = [
    &vectors::LESSON,
    &movement::LESSON,
    &projection::LESSON,
    &radius::LESSON,
    &rectangle::LESSON,
    &area::LESSON,
    &angle::LESSON,
    &weights::LESSON,
    &sides::LESSON,
    &tunnelling::LESSON,
    &masking::LESSON,
];

/// The article's own method, where a figure goes if no lesson is named.
pub const AREA_LESSON: &Lesson = &area::LESSON;
pub const MAX_GOALS: usize = 3;

pub struct Lesson {
    /// The name that `--lesson` and links use.
    pub name: &'static str,
    /// A second name that `--lesson` and links accept. It stays fixed even if the translation of `tab` changes.
    pub indonesian_name: &'static str,
    pub group: Phrase,
    pub tab: Phrase,
    pub title: Phrase,
    /// The steps. The whole figure follows the last of them, and is numbered as one more.
    pub steps: &'static [Step],
    /// The text beside the whole figure.
    pub about: Phrase,
    /// The names of the points that can be dragged.
    pub handles: &'static [&'static str],
    /// The goals. The lesson's own starting figure meets none of them.
    pub goals: &'static [Goal],
    start: fn(&Given) -> Setup,
    /// Writes the working, and says which goals the figure meets.
    describe: fn(&mut Sheet<'_>, &Setup),
    draw: fn(&mut Figure<'_>, &Setup),
}

impl Lesson {
    pub fn has_triangle(&self) -> bool {
        self.handles.starts_with(&["A", "B", "C"])
    }

    /// Its place in [`LESSONS`].
    pub fn index(&self) -> usize {
        LESSONS.iter().take_while(|&&other| other != self).count()
    }
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Lesson {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.name)
    }
}

pub struct Goal {
    pub task: Phrase,
    pub hint: Phrase,
    pub why: Phrase,
}

/// Finds a lesson by its name in either language.
pub fn find(name: &str) -> Option<&'static Lesson> {
    let letters = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
    LESSONS.into_iter().find(|lesson| {
        let names = [lesson.name, lesson.indonesian_name];
        names
            .into_iter()
            .any(|known| letters(known) == letters(name))
    })
}
