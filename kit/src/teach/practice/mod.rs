//! Practice: endless problems, each marked part by part (docs/practice.md). A level is one file.
//! All the arithmetic is that of `paper`, which `segitiga check` uses too.

pub mod areas;
mod attempt;
mod made_up;
pub mod marking;
mod picture;
pub mod projection;
mod reader;
mod rounding;
pub mod shot;
pub mod sides;
#[cfg(test)]
mod tests;
pub mod vector;

pub use self::attempt::Attempt;
pub use self::made_up::made_up;
use self::marking::Part;
use crate::paper::{Number, Point, Root};
use crate::view::figure::Figure;
use crate::words::{Lang, Message, Phrase, fill};
use segitiga::sim::SplitMix64;

/// The levels, in the order of the path.
pub const LEVELS: [&Level; 5] = [
    &vector::LEVEL,
    &projection::LEVEL,
    &areas::LEVEL,
    &sides::LEVEL,
    &shot::LEVEL,
];

/// A level is finished by this many right answers in a row, with no help.
pub const RUN: usize = 3;

pub struct Level {
    /// The name that `--practice` and links use.
    pub name: &'static str,
    pub title: Phrase,
    /// The points that a problem gives, by their letters. V is the velocity.
    pub uses: &'static str,
    pub task: Phrase,
    /// The method, which is always on show.
    pub formulas: &'static [Phrase],
    /// What is asked for. The second argument has the student's numbers, one for each part.
    pub parts: fn(&Problem, &[Option<Root>]) -> Vec<Part>,
    /// The full working, a line at a time.
    pub working: fn(&Problem, Lang) -> Vec<String>,
    /// Why a problem from a link has no answer, if it has none.
    pub check: fn(&Problem) -> Result<(), Message>,
    /// Draws the figure. With `figure.hides_answers`, it draws only what the problem gives.
    draw: fn(&mut Figure<'_>, &Problem),
}

impl Level {
    /// Its place in [`LEVELS`].
    pub fn index(&self) -> usize {
        LEVELS.iter().take_while(|&&other| other != self).count()
    }

    /// The given points as text, such as "A(1, 2),  B(4, 6)".
    pub fn givens(&self, problem: &Problem, lang: Lang) -> String {
        let given = |name| match name {
            'V' => fill!(
                lang,
                "velocity {vector}",
                vector = problem.velocity.exact(lang)
            ),
            _ => format!("{name}{}", problem.point(name).exact(lang)),
        };
        let givens: Vec<String> = self.uses.chars().map(given).collect();
        givens.join(",  ").replace('-', "−")
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Level {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.name)
    }
}

/// The points of one problem. Those that its level does not use are (0, 0).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Problem {
    pub corners: [Point; 3],
    pub p: Point,
    pub velocity: Point,
}

impl Problem {
    /// The largest size of a coordinate. It keeps a shot within the game's largest field.
    pub const LIMIT: f32 = 100_000.0;

    /// Takes A, B, C, P and the velocity, and keeps those that the level uses.
    pub fn new(level: &Level, mut points: [Point; 5]) -> Self {
        for (name, point) in "ABCPV".chars().zip(&mut points) {
            if !level.uses.contains(name) {
                *point = Point::default();
            }
        }
        let [a, b, c, p, velocity] = points;
        Self {
            corners: [a, b, c],
            p,
            velocity,
        }
    }

    /// A short number that tells this problem from others. Browsers store it, so it must not change.
    pub fn checksum(&self) -> u32 {
        let points = self.corners.iter().chain([&self.p, &self.velocity]);
        let text: String = points
            .map(|point| format!("{},{};", point.x, point.y))
            .collect();
        let mix = |sum: u64, byte: u8| SplitMix64(sum ^ u64::from(byte)).next_u64();
        text.bytes().fold(0, mix) as u32
    }

    fn point(&self, name: char) -> &Point {
        let corner = "ABC".find(name);
        corner.map_or(&self.p, |index| &self.corners[index])
    }
}

/// The student's numbers for `N` parts from `first` on, if each has been given.
pub fn their_numbers<const N: usize>(theirs: &[Option<Root>], first: usize) -> Option<[Number; N]> {
    let numbers = theirs.get(first..first + N)?.iter();
    let numbers: Option<Vec<Number>> = numbers
        .map(|root| Some(root.as_ref()?.approximate()))
        .collect();
    numbers?.try_into().ok()
}
