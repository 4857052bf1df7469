//! The exact test: three cross products, and where their signs show P to be.

use super::areas::{ALL_ZERO, WHERE};
use super::marking::{PLACES, Part};
use super::projection::crossed_sum;
use super::{Level, Problem, their_numbers};
use crate::paper::{self, Number, Point, Root, locate};
use crate::teach::working::on_paper::factor;
use crate::view::area_figure::SmallTriangle;
use crate::view::figure::Figure;
use crate::words::{Lang, Phrase, fill, phrase, place_name, verbatim};
use segitiga::math::{Location, Triangle};

pub const LEVEL: Level = Level {
    name: "sides",
    title: phrase("Three cross products"),
    uses: "ABCP",
    task: phrase(
        "Work out AB × AP, BC × BP and CA × CP, and say where P is. It appears when all four are checked.",
    ),
    formulas: &[CROSS],
    parts,
    working,
    check: |_| Ok(()),
    draw,
};

pub const CROSS: Phrase = verbatim("(a, b) × (c, d) = a × d − b × c");

const REVERSED: Phrase = phrase(
    "Reversing the order gives {number}. The edge comes first, and each vector is its end minus its start.",
);
const DOTTED: Phrase =
    phrase("The dot product gives {number}. Multiply each x by the other y, and then subtract.");
const ADDED: Phrase = phrase(
    "Adding in place of subtracting gives {number}. Take the second product from the first.",
);
pub const ALL_NEGATIVE: Phrase =
    phrase("Negative does not mean outside. What counts is whether the signs differ.");
const BEYOND_THE_END: Phrase =
    phrase("A 0 means only that P is in line with an edge. Look at the other two signs.");

pub fn cross(name: Phrase, [from, to, p]: [&Point; 3]) -> Part {
    let (edge, to_p) = (to - from, p - from);
    Part::new(name, &edge.cross(&to_p))
        .slip(&to_p.cross(&edge), REVERSED)
        .slip(&edge.dot(&to_p), DOTTED)
        .slip(&crossed_sum(&edge, &to_p), ADDED)
}

fn parts(problem: &Problem, theirs: &[Option<Root>]) -> Vec<Part> {
    let Problem { corners, p, .. } = problem;
    let [a, b, c] = corners;
    let their_sides: Option<[Number; 3]> = their_numbers(theirs, 0);
    // The advice speaks of the signs that the student has in front of them.
    let sides = their_sides
        .clone()
        .unwrap_or_else(|| paper::sides(corners, p));
    let [has_plus, has_minus, has_zero] =
        [Number::is_positive, Number::is_negative, Number::is_zero]
            .map(|sign| sides.iter().any(sign));
    vec![
        cross(phrase("Cross AB"), [a, b, p]),
        cross(phrase("Cross BC"), [b, c, p]),
        cross(phrase("Cross CA"), [c, a, p]),
        Part::new(WHERE, locate(corners, p))
            .following(their_sides.and_then(place_by_signs))
            .slips(
                (has_minus && !has_plus).then_some(Location::Outside),
                ALL_NEGATIVE,
            )
            .slips(
                (has_zero && has_plus && has_minus).then_some(Location::Boundary),
                BEYOND_THE_END,
            )
            .slips(
                PLACES.into_iter().filter(|_| !has_plus && !has_minus),
                ALL_ZERO,
            ),
    ]
}

/// Where these cross products put P. Three zeros, from a flat triangle, do not say.
fn place_by_signs(sides: [Number; 3]) -> Option<Location> {
    let any = |holds: fn(&Number) -> bool| sides.iter().any(holds);
    match (any(Number::is_positive), any(Number::is_negative)) {
        (true, true) => Some(Location::Outside),
        (false, false) => None,
        _ if any(Number::is_zero) => Some(Location::Boundary),
        _ => Some(Location::Inside),
    }
}

/// The signs of the three cross products, such as "+ − 0".
pub fn signs(corners: &[Point; 3], p: &Point) -> String {
    let sign = |side: Number| match (side.is_zero(), side.is_negative()) {
        (true, _) => "0",
        (_, true) => "−",
        (_, false) => "+",
    };
    paper::sides(corners, p).map(sign).join(" ")
}

/// The signs and what they show, such as "signs + − 0: P is outside".
pub fn verdict(corners: &[Point; 3], p: &Point, lang: Lang) -> String {
    fill!(
        lang,
        "signs {signs}: P is {place}",
        signs = signs(corners, p),
        place = lang.say(place_name(locate(corners, p)))
    )
}

fn working(Problem { corners, p, .. }: &Problem, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, name) in ["AB × AP", "BC × BP", "CA × CP"].into_iter().enumerate() {
        let edge = &corners[(index + 1) % 3] - &corners[index];
        let to_p = p - &corners[index];
        let [a, b, c, d] = [&edge.x, &edge.y, &to_p.x, &to_p.y].map(|part| factor(part, lang));
        let cross = edge.cross(&to_p).exact(lang);
        lines.push(format!(
            "{name} = {} × {}",
            edge.exact(lang),
            to_p.exact(lang)
        ));
        lines.push(format!("      = {a} × {d} − {b} × {c} = {cross}"));
    }
    lines.push(verdict(corners, p, lang));
    lines
}

fn draw(figure: &mut Figure<'_>, problem: &Problem) {
    let [a, b, c] = problem.corners.each_ref().map(Point::to_f32);
    for (part, (from, to)) in SmallTriangle::ALL
        .into_iter()
        .zip(Triangle::new(a, b, c).edges())
    {
        let colour = part.colour(figure.theme);
        figure.arrow(from, to, 3.5, colour);
        if !figure.hides_answers {
            figure.guide(from, to - from, colour.faded(0.7));
        }
    }
}
