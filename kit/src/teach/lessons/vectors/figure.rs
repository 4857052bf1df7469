//! The figure and the working of the `vectors` lesson.

use crate::paper::{Number, Point, Root, equals};
use crate::teach::lessons::shared::numbers::Given;
use crate::teach::lessons::shared::setup::Setup;
use crate::teach::lessons::shared::sheet::{Sheet, unit_vector};
use crate::teach::practice::marking::Part;
use crate::teach::practice::{projection, vector};
use crate::view::block::span;
use crate::view::figure::Figure;
use crate::view::theme::{DARK, Theme};
use crate::words::{Lang, Phrase, phrase};
use segitiga::math::{Bounds, vec2};

const DIFFERENCE: Phrase = phrase(
    "Light that falls at a right angle to b casts a shadow of a on it: the thick yellow line. A schoolbook's scalar projection is the length of that shadow. The game's projection scale is the shadow as a share of b: 0 at A, and 1 at B.",
);

pub fn start(given: &Given) -> Setup {
    let [a, b, c] = given
        .corners()
        .unwrap_or([vec2(1.0, 1.0), vec2(9.0, 7.0), vec2(2.0, 6.0)]);
    let mut setup = Setup::new([a, b, given.p().unwrap_or(c)]);
    // With room for P to cross the line where the dot product is 0.
    setup.also_show = vec![a + (b - a).perp() * 0.4];
    setup
}

pub fn describe(sheet: &mut Sheet<'_>, setup: &Setup) {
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

pub fn draw(figure: &mut Figure<'_>, setup: &Setup) {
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
        lang.say(phrase("square + b")),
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

// The steps.

pub fn base(figure: &mut Figure<'_>, setup: &Setup) {
    figure.arrow(setup.points[0], setup.points[1], 3.5, figure.theme.blue);
}

pub fn side(figure: &mut Figure<'_>, setup: &Setup) {
    figure.arrow(setup.points[0], setup.points[2], 3.5, figure.theme.magenta);
}

pub fn legs(figure: &mut Figure<'_>, setup: &Setup) {
    let Theme { green, magenta, .. } = figure.theme;
    let (a, b) = (setup.points[0], setup.points[1]);
    let elbow = vec2(b.x, a.y);
    figure.right_angle(elbow, a - elbow, b - elbow);
    figure.dashed_line(a, elbow, 2.7, green);
    figure.dashed_line(elbow, b, 2.7, magenta);
    figure.label(a.lerp(elbow, 0.5), elbow - b, green, "x");
    figure.label(elbow.lerp(b, 0.5), elbow - a, magenta, "y");
}

pub fn angle(figure: &mut Figure<'_>, setup: &Setup) {
    let [a, b, p] = setup.triangle().corners();
    if (p - a).dot(b - a) == 0.0 {
        figure.right_angle(a, b - a, p - a);
    }
}

pub fn is_4_by_3(setup: &Setup, lang: Lang) -> (String, bool) {
    let [a, b] = setup.on_paper();
    let ab = &b - &a;
    let shown = ab.shown(lang);
    (
        format!("AB {} {shown}", equals(&[&shown])),
        ab == Point::new(4, 3),
    )
}

pub fn components(setup: &Setup, _: &[Option<Root>]) -> Vec<Part> {
    let [a, b] = setup.on_paper();
    let [x, y, _] = vector::parts(&a, &b, &[]);
    vec![x, y]
}

pub fn length(setup: &Setup, _: &[Option<Root>]) -> Vec<Part> {
    let [a, b] = setup.on_paper();
    let [.., length] = vector::parts(&a, &b, &[]);
    vec![length]
}

pub fn dot_product(setup: &Setup, _: &[Option<Root>]) -> Vec<Part> {
    let [dot, ..] = projection::parts(setup.on_paper().each_ref(), &[]);
    vec![dot]
}

pub fn is_square(setup: &Setup, lang: Lang) -> (String, bool) {
    let [a, b, p] = setup.on_paper();
    let (ap, ab) = (&p - &a, &b - &a);
    let dot = ap.dot(&ab);
    let [ap, ab, shown] = [ap.shown(lang), ab.shown(lang), dot.shown(lang)];
    let sign = equals(&[&ap, &ab, &shown]);
    (
        format!("AP · AB = {ap} · {ab} {sign} {shown}"),
        dot.is_zero() && p != a,
    )
}
