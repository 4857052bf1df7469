//! The projection of AP on AB, and the height that is left.

use super::marking::Part;
use super::{Level, Problem, their_numbers};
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

const P_FOR_AP: Phrase = phrase("That uses the point P. Use the vector AP, which is P − A.");
const B_FOR_AB: Phrase = phrase("That uses the point B. Use the vector AB, which is B − A.");
const BOTH_POINTS: Phrase =
    phrase("That uses the points P and B. Take A from each first, to get AP and AB.");
const CROSSED: Phrase =
    phrase("That multiplies each x by the other y. Multiply x by x and y by y, and then add.");
const BY_LENGTH: Phrase =
    phrase("That divides by the length of AB. Divide by its square, AB · AB.");
const WHOLE_SIDE: Phrase = phrase(
    "That is the length of AP. Take the projection from AP first, and measure what is left.",
);

pub fn parts([a, b, p]: [&Point; 3], theirs: &[Option<Root>]) -> [Part; 5] {
    let right = AreaWorking::new(a, b, p);
    let (ab, ap) = (&right.base, &right.side);
    let their = |part: usize| theirs.get(part)?.as_ref();

    let mut dot = Part::new(phrase("Dot product"), &right.dot);
    let their_scale = their(0).and_then(|dot| dot.divided_by(&Root::from(&ab.dot(ab))));
    let mut scale = Part::new(phrase("Scale"), &right.scale.clone().unwrap_or_default())
        .following(0..1, their_scale);
    for (side, base, reason) in [(p, ab, P_FOR_AP), (ap, b, B_FOR_AB), (p, b, BOTH_POINTS)] {
        dot = dot.slip(&side.dot(base), reason);
        scale = scale.slips(&side.dot(base).divided_by(&base.dot(base)), reason);
    }
    let dot = dot.slips(&[ab.cross(ap), ap.cross(ab)], CROSSED);
    let scale = scale.slips(Root::from(&right.dot).divided_by(&ab.length()), BY_LENGTH);

    let component = |name, right: &Number, of_base: &Number| {
        Part::new(name, right).following(1..2, their(1).map(|scale| scale.times(&of_base.into())))
    };
    let their_height = their_numbers(theirs, 2).map(|[x, y]| (ap - &Point::new(x, y)).length());
    let height = Part::new(phrase("Height"), right.height.length())
        .following(2..4, their_height)
        .slip(ap.length(), WHOLE_SIDE);
    [
        dot,
        scale,
        component(phrase("Projection x"), &right.projection.x, &ab.x),
        component(phrase("Projection y"), &right.projection.y, &ab.y),
        height,
    ]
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
