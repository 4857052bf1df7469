//! The projection of AP on AB, and the height that is left.

use super::marking::Part;
use super::{Level, Problem, rounding};
use crate::paper::{AreaWorking, Number, Point, Root};
use crate::teach::working::on_paper::{PARTS, steps};
use crate::view::figure::Figure;
use crate::words::{Lang, Message, Phrase, phrase, verbatim};

pub const LEVEL: Level = Level {
    name: "projection",
    title: phrase("A projection and a height"),
    uses: "ABP",
    task: phrase(
        "Project AP on AB. Work out AP · AB, the scale, the projection vector, and the length of the height.",
    ),
    formulas: &[DOT, SCALE, PROJECTION, HEIGHT],
    parts: |problem, theirs| {
        let [a, b, _] = &problem.corners;
        parts([a, b, &problem.p], theirs).into()
    },
    working,
    check,
    draw,
};

pub const DOT: Phrase = verbatim("(a, b) · (c, d) = a × c + b × d");
pub const SCALE: Phrase = phrase("scale = (AP · AB) / (AB · AB)");
pub const PROJECTION: Phrase = phrase("projection = scale × AB");
pub const HEIGHT: Phrase = phrase("height = |AP − projection|");

const P_FOR_AP: Phrase =
    phrase("Using the point P in place of AP gives {number}. The vector AP is P − A.");
const B_FOR_AB: Phrase =
    phrase("Using the point B in place of AB gives {number}. The vector AB is B − A.");
const BOTH_POINTS: Phrase =
    phrase("Using the points P and B gives {number}. Take A from each first, to get AP and AB.");
const CROSSED: Phrase =
    phrase("Crossing the products gives {number}. Multiply x by x and y by y, and then add.");
const CROSSED_AND_SUBTRACTED: Phrase = phrase(
    "Multiplying each x by the other y and subtracting gives {number}. Multiply x by x and y by y, and then add.",
);
const BY_LENGTH: Phrase =
    phrase("Dividing by the length of AB gives {number}. Divide by its square, AB · AB.");
const WHOLE_SIDE: Phrase = phrase(
    "Measuring all of AP gives {number}. Take the projection from AP first, and measure what is left.",
);

/// Each x times the other y, added. It is a slip for both the dot product and the cross product.
pub fn crossed_sum(one: &Point, other: &Point) -> Number {
    &(&one.x * &other.y) + &(&one.y * &other.x)
}

/// What the slips in multiplying give for a dot product.
pub fn wrong_dots(side: &Point, base: &Point) -> [(Number, Phrase); 3] {
    [
        (crossed_sum(side, base), CROSSED),
        (side.cross(base), CROSSED_AND_SUBTRACTED),
        (base.cross(side), CROSSED_AND_SUBTRACTED),
    ]
}

/// One way to work a projection, with or without a slip.
#[derive(Clone)]
struct Method<'a> {
    side: &'a Point,
    base: &'a Point,
    dot: Number,
    /// What the dot product is divided by.
    divisor: Root,
}

impl<'a> Method<'a> {
    fn new(side: &'a Point, base: &'a Point) -> Self {
        let (dot, divisor) = (side.dot(base), Root::from(&base.dot(base)));
        Self {
            side,
            base,
            dot,
            divisor,
        }
    }

    /// The result for each part, going on from the student's numbers where there are any. There are two
    /// lists, since a student who writes a rounded number may go on from it, or from all its digits.
    fn results(&self, theirs: &[Option<Root>]) -> [Vec<Root>; 2] {
        [false, true].map(|keeps_digits| {
            self.work(&|part, own| {
                let stands_for_own = |their: &Root| {
                    keeps_digits && rounding::agree(&their.approximate(), &own.approximate())
                };
                let their = theirs.get(part).and_then(Option::as_ref);
                their
                    .filter(|their| !stands_for_own(their))
                    .unwrap_or(own)
                    .clone()
            })
        })
    }

    /// `carry` takes a part and its result, and gives the number to go on from. A division by 0 ends the list.
    fn work(&self, carry: &dyn Fn(usize, &Root) -> Root) -> Vec<Root> {
        let dot = Root::from(&self.dot);
        let Some(scale) = carry(0, &dot).divided_by(&self.divisor) else {
            return vec![dot];
        };
        let share = carry(1, &scale);
        let [x, y] = [&self.base.x, &self.base.y].map(|whole| share.times(&whole.into()));
        let projection = Point::new(carry(2, &x).approximate(), carry(3, &y).approximate());
        vec![dot, scale, x, y, (self.side - &projection).length()]
    }
}

pub fn parts([a, b, p]: [&Point; 3], theirs: &[Option<Root>]) -> [Part; 5] {
    let right = AreaWorking::new(a, b, p);
    let (ab, ap) = (&right.base, &right.side);
    let method = Method::new(ap, ab);
    let mut slips = vec![
        (Method::new(p, ab), P_FOR_AP),
        (Method::new(ap, b), B_FOR_AB),
        (Method::new(p, b), BOTH_POINTS),
        (
            Method {
                divisor: ab.length(),
                ..method.clone()
            },
            BY_LENGTH,
        ),
    ];
    for (dot, reason) in wrong_dots(ap, ab) {
        slips.push((
            Method {
                dot,
                ..method.clone()
            },
            reason,
        ));
    }

    let mut parts = [
        Part::new(phrase("Dot product"), &right.dot),
        Part::new(phrase("Scale"), &right.scale.clone().unwrap_or_default()),
        Part::new(phrase("Projection x"), &right.projection.x),
        Part::new(phrase("Projection y"), &right.projection.y),
        Part::new(phrase("Height"), right.height.length()).slip(ap.length(), WHOLE_SIDE),
    ];
    for results in method.results(theirs) {
        for (part, result) in parts.iter_mut().zip(results) {
            part.follows.push(result.into());
        }
    }
    for (method, reason) in slips {
        for results in method.results(theirs) {
            for (part, result) in parts.iter_mut().zip(results) {
                part.slips.push((result.into(), reason));
            }
        }
    }
    parts
}

fn working(problem: &Problem, lang: Lang) -> Vec<String> {
    let [a, b, _] = &problem.corners;
    let working = AreaWorking::new(a, b, &problem.p);
    let line = |(label, step)| format!("{}: {step}", lang.say(label));
    let mut lines: Vec<String> = steps(&PARTS[1], &working, lang)
        .into_iter()
        .map(line)
        .collect();
    // The last step is the area, which is not asked for.
    lines.pop();
    let scale = working.scale.unwrap_or_default().exact(lang);
    lines.insert(3, format!("{} = {scale}", lang.say(SCALE)));
    lines
}

fn check(problem: &Problem) -> Result<(), Message> {
    if problem.corners[0] == problem.corners[1] {
        return Err(phrase(
            "A and B are in one place, so there is no base to project on; move one",
        )
        .into());
    }
    Ok(())
}

fn draw(figure: &mut Figure<'_>, problem: &Problem) {
    let [a, b, _] = problem.corners.each_ref().map(Point::to_f32);
    let (p, theme) = (problem.p.to_f32(), figure.theme);
    figure.arrow(a, b, 3.5, theme.blue);
    figure.arrow(a, p, 3.5, theme.magenta);
    if !figure.hides_answers {
        let foot = a + (p - a).project_onto(b - a);
        figure.guide(a, b - a, theme.quiet.faded(0.6));
        figure.right_angle(foot, a - foot, p - foot);
        figure.arrow(a, foot, 6.0, theme.yellow);
        figure.arrow(foot, p, 4.0, theme.green);
    }
}
