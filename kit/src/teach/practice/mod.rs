//! Practice: endless problems, each marked part by part (docs/practice.md). A level is one file.
//! All the arithmetic is that of `paper`, which `segitiga check` uses too.

pub mod areas;
mod attempt;
mod made_up;
pub mod marking;
mod picture;
pub mod projection;
pub mod shot;
pub mod sides;
#[cfg(test)]
mod tests;
pub mod vector;
mod written;

pub use self::attempt::Attempt;
pub use self::made_up::made_up;
use self::marking::Part;
use crate::paper::{Number, Point, Root};
use crate::view::figure::Figure;
use crate::words::{Lang, Message, Phrase, fill};

/// In the order of the path.
pub const LEVELS: [&Level; 5] = [
    &vector::LEVEL,
    &projection::LEVEL,
    &areas::LEVEL,
    &sides::LEVEL,
    &shot::LEVEL,
];

/// So many right in a row, with no help, finish a level.
pub const RUN: usize = 3;

pub struct Level {
    /// For `--practice` and links.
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
    /// With `figure.hides_answers`, it draws only what the problem says.
    draw: fn(&mut Figure<'_>, &Problem),
}

impl Level {
    /// Its place in [`LEVELS`].
    pub fn index(&self) -> usize {
        LEVELS.iter().take_while(|&&other| other != self).count()
    }

    /// "A(1, 2), B(4, 6)"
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

/// What a level does not use is (0, 0).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Problem {
    pub corners: [Point; 3],
    pub p: Point,
    pub velocity: Point,
}

impl Problem {
    /// On each coordinate, either side of zero. It keeps a shot within the game's largest field.
    pub const LIMIT: f32 = 100_000.0;

    /// From A, B, C, P and the velocity. It keeps those that the level uses.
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

    fn point(&self, name: char) -> &Point {
        let corner = "ABC".find(name);
        corner.map_or(&self.p, |index| &self.corners[index])
    }
}

/// The student's numbers from `first` on, if each has been given and is a fraction.
fn fractions<const N: usize>(theirs: &[Option<Root>], first: usize) -> Option<[Number; N]> {
    let numbers = theirs.get(first..first + N)?.iter();
    let numbers: Option<Vec<Number>> = numbers.map(|root| root.as_ref()?.fraction()).collect();
    numbers?.try_into().ok()
}
