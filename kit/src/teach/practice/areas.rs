//! The article's method: four areas, and where they show P to be.

use std::cmp::Ordering;

use super::marking::{PLACES, Part};
use super::projection::{HEIGHT, PROJECTION, SCALE};
use super::{Level, Problem, their_numbers};
use crate::paper::{AreaWorking, Areas, Number, Point, Root, locate};
use crate::teach::working::on_paper::{self, PARTS, conclusion, steps, sum};
use crate::view::area_figure;
use crate::view::figure::Figure;
use crate::words::{Lang, Phrase, phrase};
use segitiga::math::{Location, Triangle};

pub const LEVEL: Level = Level {
    name: "areas",
    title: phrase("Four areas"),
    uses: "ABCP",
    task: phrase(
        "Work out the four areas, and say where P is. It appears when all five are checked.",
    ),
    formulas: &[
        AREA,
        phrase("For ABP, and likewise the others:"),
        SCALE,
        PROJECTION,
        HEIGHT,
    ],
    parts,
    working,
    check: |_| Ok(()),
    draw,
};

pub const AREA: Phrase = phrase("area = ½ × base × height");
pub const WHERE: Phrase = phrase("Where is P?");
pub const ALL_ZERO: Phrase = phrase(
    "When every number is 0, the points are on one line. Look at whether P is between the corners.",
);

const NO_HALF: Phrase = phrase("Base × height gives {number}. A triangle has half of that.");
const NEGATIVE: Phrase = phrase("Keeping a minus sign gives {number}. An area is never negative.");
const SIDE_AS_HEIGHT: Phrase = phrase(
    "Taking a side for the height gives {number}. The height stands at a right angle to the base.",
);
const MISSED_EDGE: Phrase =
    phrase("The sum does not tell the whole story. Look at each of the three areas by itself.");

pub fn area(name: Phrase, [a, b, c]: [&Point; 3]) -> Part {
    let area = AreaWorking::new(a, b, c).area;
    let [ab, bc, ca] = [b - a, c - b, a - c].map(|side| side.length());
    let half = Root::from(&Number::from(1).half());
    let with_sides = [ab.times(&bc), bc.times(&ca), ca.times(&ab)].map(|both| both.times(&half));
    Part::new(name, &area)
        .slip(&(&area + &area), NO_HALF)
        .slip(&-&area, NEGATIVE)
        .slips(with_sides, SIDE_AS_HEIGHT)
}

fn parts(problem: &Problem, theirs: &[Option<Root>]) -> Vec<Part> {
    let Problem { corners, p, .. } = problem;
    let [a, b, c] = corners;
    let their_areas = their_numbers(theirs, 0);
    // The advice speaks of the areas that the student has in front of them.
    let true_areas = || Areas::new(corners, p).parts.map(|part| part.area);
    let areas = their_areas.clone().unwrap_or_else(true_areas);
    let is_all_zero = areas.iter().all(Number::is_zero);
    let shows_an_edge = place_by_areas(areas) == Some(Location::Boundary);
    vec![
        area(phrase("Area ABC"), [a, b, c]),
        area(phrase("Area ABP"), [a, b, p]),
        area(phrase("Area BCP"), [b, c, p]),
        area(phrase("Area CAP"), [c, a, p]),
        Part::new(WHERE, locate(corners, p))
            .following(their_areas.and_then(place_by_areas))
            .slips(shows_an_edge.then_some(Location::Inside), MISSED_EDGE)
            .slips(PLACES.into_iter().filter(|_| is_all_zero), ALL_ZERO),
    ]
}

/// Where these areas put P. They do not say if the sum is less than the whole, which cannot be, or if all are 0.
fn place_by_areas([whole, parts @ ..]: [Number; 4]) -> Option<Location> {
    match (&(&parts[0] + &parts[1]) + &parts[2]).cmp(&whole) {
        Ordering::Less => None,
        Ordering::Greater => Some(Location::Outside),
        Ordering::Equal if whole.is_zero() => None,
        Ordering::Equal if parts.iter().any(Number::is_zero) => Some(Location::Boundary),
        Ordering::Equal => Some(Location::Inside),
    }
}

fn working(problem: &Problem, lang: Lang) -> Vec<String> {
    let areas = Areas::new(&problem.corners, &problem.p);
    let mut lines = Vec::new();
    let [a, b, c] = &problem.corners;
    let is_plain = |working: &AreaWorking| working.base.x.is_zero() || working.base.y.is_zero();
    for (index, (part, working)) in PARTS.iter().zip(&areas.parts).enumerate() {
        // A level or upright base needs no projection, and any side of ABC can be its base.
        let mut bases = vec![(part.base, working.clone())];
        if index == 0 {
            bases.extend([
                ("AB", AreaWorking::new(a, b, c)),
                ("CA", AreaWorking::new(c, a, b)),
            ]);
        }
        let title = |base| format!("{}, {} {base}", part.name, lang.say(phrase("base")));
        if let Some((base, plain)) = bases.iter().find(|(_, working)| is_plain(working)) {
            lines.push(format!("{}: {}", title(*base), on_paper::area(plain, lang)));
        } else {
            lines.push(title(part.base));
            let line = |(label, step)| format!("{}: {step}", lang.say(label));
            lines.extend(steps(part, working, lang).into_iter().map(line));
        }
        lines.push(String::new());
    }
    lines.push(format!("ABP + BCP + CAP = {}", sum(&areas, lang)));
    lines.push(conclusion(
        &areas,
        locate(&problem.corners, &problem.p),
        lang,
    ));
    lines
}

fn draw(figure: &mut Figure<'_>, problem: &Problem) {
    let [a, b, c] = problem.corners.each_ref().map(Point::to_f32);
    let (triangle, p) = (Triangle::new(a, b, c), problem.p.to_f32());
    if figure.hides_answers {
        figure.triangle(triangle, figure.theme.red);
    } else {
        area_figure::draw(figure, &triangle.area_test(p, 0.0), p, None);
    }
}
