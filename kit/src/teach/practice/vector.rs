//! The vector from A to B, and its length.

use super::marking::Part;
use super::{Level, Problem, their_numbers};
use crate::paper::{Number, Point, Root};
use crate::teach::working::on_paper::{factor, measured};
use crate::view::figure::Figure;
use crate::words::{Lang, Phrase, phrase, verbatim};
use segitiga::math::vec2;

pub const LEVEL: Level = Level {
    name: "vector",
    title: phrase("A vector and its length"),
    uses: "AB",
    task: phrase("Work out the vector AB, and its length."),
    formulas: &[DIFFERENCE, LENGTH],
    parts: |problem, theirs| parts(&problem.corners[0], &problem.corners[1], theirs).into(),
    working,
    check: |_| Ok(()),
    draw,
};

pub const DIFFERENCE: Phrase = verbatim("AB = B − A");
pub const LENGTH: Phrase = verbatim("|AB| = √(x² + y²)");

const REVERSED: Phrase =
    phrase("A − B gives {number}, and points back. Take the end minus the start.");
const ADDED: Phrase =
    phrase("A + B gives {number}. A vector is a difference: the end minus the start.");
const NO_ROOT: Phrase = phrase("x² + y² gives {number}. The length is its square root.");
const TWO_SIDES: Phrase =
    phrase("Adding the two sides gives {number}. The straight way is shorter: use Pythagoras.");

pub fn parts(a: &Point, b: &Point, theirs: &[Option<Root>]) -> [Part; 3] {
    let component = |name, a: &Number, b: &Number| {
        Part::new(verbatim(name), &(b - a))
            .slip(&(a - b), REVERSED)
            .slip(&(a + b), ADDED)
    };
    let ab = b - a;
    let their_length = their_numbers(theirs, 0).map(|[x, y]| Point::new(x, y).length());
    let length = Part::new(phrase("Length"), ab.length())
        .following(their_length)
        .slip(&ab.dot(&ab), NO_ROOT)
        .slip(&(&ab.x.abs() + &ab.y.abs()), TWO_SIDES);
    [
        component("AB x", &a.x, &b.x),
        component("AB y", &a.y, &b.y),
        length,
    ]
}

fn working(problem: &Problem, lang: Lang) -> Vec<String> {
    let [a, b, _] = &problem.corners;
    let ab = b - a;
    let difference = |end: &Number, start| format!("{} − {}", end.exact(lang), factor(start, lang));
    vec![
        format!("AB x = {} = {}", difference(&b.x, &a.x), ab.x.exact(lang)),
        format!("AB y = {} = {}", difference(&b.y, &a.y), ab.y.exact(lang)),
        format!(
            "|AB| = √({}² + {}²) = {}",
            factor(&ab.x, lang),
            factor(&ab.y, lang),
            measured(&ab, lang)
        ),
    ]
}

fn draw(figure: &mut Figure<'_>, problem: &Problem) {
    let [a, b, _] = problem.corners.each_ref().map(Point::to_f32);
    if !figure.hides_answers {
        let elbow = vec2(b.x, a.y);
        figure.right_angle(elbow, a - elbow, b - elbow);
        figure.dashed_line(a, elbow, 2.7, figure.theme.green);
        figure.dashed_line(elbow, b, 2.7, figure.theme.magenta);
    }
    figure.arrow(a, b, 3.5, figure.theme.blue);
}
