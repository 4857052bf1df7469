//! Where the articles start: a vector from two points, its length, and the dot product.

use super::shared::numbers::Given;
use super::shared::setup::Setup;
use super::shared::sheet::{Sheet, unit_vector};
use super::{Goal, Lesson, VECTORS};
use crate::math::{Bounds, vec2};
use crate::paper::{Number, equals};
use crate::view::block::span;
use crate::view::figure::Figure;
use crate::view::theme::{DARK, Theme};
use crate::words::{Phrase, phrase};

pub const LESSON: Lesson = Lesson {
    name: "vectors",
    indonesian_name: "vektor",
    group: VECTORS,
    tab: phrase("Vectors"),
    title: phrase("From two points to a vector"),
    about: phrase(
        "A vector is a step: its end minus its start. Add one vector to all four corners of a quad, and the quad moves, as a bullet does. The dot product says how far two vectors point the same way.",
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
    start,
    describe,
    draw,
};

const DIFFERENCE: Phrase = phrase(
    "A schoolbook's scalar projection is the length of a's shadow on b. The article's projection scale is that shadow as a share of b: 0 at A, and 1 at B.",
);

fn start(given: &Given) -> Setup {
    let [a, b, c] = given
        .corners()
        .unwrap_or([vec2(1.0, 1.0), vec2(9.0, 7.0), vec2(2.0, 6.0)]);
    let mut setup = Setup::new([a, b, given.p().unwrap_or(c)]);
    // With room for P to cross the line where the dot product is 0.
    setup.also_show = vec![a + (b - a).perp() * 0.4];
    setup
}

fn describe(sheet: &mut Sheet<'_>, setup: &Setup) {
    let Sheet { lang, theme, .. } = *sheet;
    let [start, end, p] = setup.on_paper();
    let (a, b) = (&p - &start, &end - &start);
    let (dot, square) = (a.dot(&b), b.dot(&b));
    let length = square.root_shown(lang);

    sheet.value(theme.blue, "b = B − A", &b.shown(lang));
    let square_shown = square.shown(lang);
    let (first, second) = (equals(&[&square_shown]), equals(&[&square_shown, &length]));
    sheet.row(
        theme.blue,
        format!("|b| = √(x² + y²) {first} √{square_shown} {second} {length}"),
    );
    if let Some(unit) = unit_vector(&b, lang) {
        sheet.value(
            theme.green,
            format!("{} = b / |b|", lang.say(phrase("unit vector"))),
            &unit,
        );
    }
    sheet.gap();
    sheet.value(theme.magenta, "a = P − A", &a.shown(lang));
    sheet.products(theme.text, "a·b", [&a.x, &b.x, &a.y, &b.y], '+', &dot);
    let (root, is_exact) = square.root();
    if let (Some(scale), Some(scalar)) = (dot.divided_by(&square), dot.divided_by(&root)) {
        let mut scalar = scalar.shown(lang);
        scalar.is_exact &= is_exact;
        sheet.value(
            theme.yellow,
            format!("{} = a·b / |b|", lang.say(phrase("scalar projection"))),
            &scalar,
        );
        sheet.value(
            theme.yellow,
            format!("{} = a·b / |b|²", lang.say(phrase("projection scale"))),
            &scale.shown(lang),
        );
        sheet.remarks.push(span(theme.quiet, lang.say(DIFFERENCE)));
    }

    let has_angle = p != start && end != start;
    let verdict = match (has_angle, dot.is_positive(), dot.is_negative()) {
        (false, ..) => phrase("A vector of length 0 has no direction"),
        (true, true, _) => phrase("a·b > 0: the angle is less than 90°"),
        (true, _, true) => phrase("a·b < 0: the angle is more than 90°"),
        (true, false, false) => phrase("a·b = 0: a right angle"),
    };
    sheet.conclude(has_angle, lang.say(verdict));
    sheet.meets = [
        has_angle && dot.is_zero(),
        dot.is_negative(),
        square == Number::from(1) && !dot.is_zero(),
    ];
}

fn draw(figure: &mut Figure<'_>, setup: &Setup) {
    let Theme {
        blue,
        green,
        yellow,
        magenta,
        quiet,
        ..
    } = figure.theme;
    let lang = figure.lang;
    let [start, end, p] = setup.triangle().corners();
    let (a, b) = (p - start, end - start);

    let quad = Bounds::square(start, figure.units(64.0));
    figure.outline(&quad.corners(), 1.5, quiet);
    figure.fill(&quad.translate(b).corners(), DARK.blue.faded(0.3));
    figure.outline(&quad.translate(b).corners(), 2.0, blue);
    for corner in quad.corners() {
        figure.dashed_line(corner, corner + b, 1.0, blue.faded(0.5));
    }
    figure.label(
        quad.translate(b).corners()[1],
        vec2(0.3, -1.0),
        blue,
        lang.say(phrase("quad + b")),
    );

    // The dot product is 0 all along this line.
    figure.guide(start, b.perp(), quiet);
    figure.arrow(start, end, 3.5, blue);
    figure.arrow(start, p, 3.5, magenta);
    figure.label(start.lerp(end, 0.7), -b.perp(), blue, "b");
    figure.label(start.lerp(p, 0.6), a.perp(), magenta, "a");
    if let Some(unit) = b.try_normalize() {
        let foot = start + a.project_onto(b);
        figure.dashed_line(p, foot, 2.0, yellow);
        figure.right_angle(foot, start - foot, p - foot);
        figure.line(start, foot, 7.0, yellow);
        figure.arrow(start, start + unit, 4.5, green);
        figure.label(
            start + unit,
            -b.perp(),
            green,
            lang.say(phrase("unit vector")),
        );
    }
}
