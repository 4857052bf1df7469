//! The figure and the working of the `radius` lesson.

use crate::paper::{Root, equals};
use crate::teach::lessons::shared::numbers::Given;
use crate::teach::lessons::shared::setup::Setup;
use crate::teach::lessons::shared::sheet::{Sheet, bracketed};
use crate::teach::practice::marking::Part;
use crate::teach::practice::vector;
use crate::view::block::{Bar, Block, span};
use crate::view::figure::Figure;
use crate::view::theme::{DARK, Theme};
use crate::words::{Lang, Phrase, phrase};
use segitiga::math::{Bounds, Circle, Vec2, vec2};

const NO_RADIUS: Phrase =
    phrase("The radius is 0, so the circle holds only its centre. Drag R away from A.");
pub const ROUNDS_OTHERWISE: Phrase = phrase(
    "That is the answer on paper. P is so near the edge that rounding in f32 gives the game the other answer.",
);

/// From A to R, at the start.
const RIM: Vec2 = vec2(-4.0, 3.0);

pub fn start(given: &Given) -> Setup {
    let [a, rim, _, p] = given.or([Vec2::ZERO, RIM, Vec2::ZERO], vec2(5.0, 3.0));
    let mut setup = Setup::new([a, rim, p]);
    setup.also_show = Bounds::square(a, 1.7 * a.distance(rim)).corners().to_vec();
    // The rim's handle goes with the centre.
    setup.second_follows = Some(RIM);
    setup
}

pub fn describe(sheet: &mut Sheet<'_>, setup: &Setup) {
    let Sheet { lang, theme, .. } = *sheet;
    let (distance_name, radius_name) = (lang.say(phrase("distance")), lang.say(phrase("radius")));
    let [a, rim, p] = setup.on_paper();
    let (to_p, to_rim) = (&p - &a, &rim - &a);
    // Squares have no root in them, so they compare exactly.
    let (distance_squared, radius_squared) = (to_p.dot(&to_p), to_rim.dot(&to_rim));
    let hit = distance_squared <= radius_squared;
    let (distance, radius) = (
        distance_squared.root_shown(lang),
        radius_squared.root_shown(lang),
    );
    let (x, y) = (to_p.x.shown(lang), to_p.y.shown(lang));
    if a == rim {
        sheet.note(theme.text, NO_RADIUS);
    }

    sheet.value(theme.text, "AP = P − A", &to_p.shown(lang));
    sheet.working.push(Block::Row(vec![
        span(theme.yellow, distance_name),
        span(theme.text, format!(" {} √(", equals(&[&x, &y]))),
        span(theme.green, format!("{}²", bracketed(&x))),
        span(theme.text, " + "),
        span(theme.magenta, format!("{}²", bracketed(&y))),
        span(theme.text, format!(") {} ", equals(&[&x, &y, &distance]))),
        span(theme.yellow, &distance),
    ]));
    sheet.value(theme.blue, format!("{radius_name} = |AR|"), &radius);

    let [a, rim, p] = setup.triangle().corners();
    let circle = Circle::new(a, a.distance(rim));
    let test = circle.radius_test(p);
    let longest = test.distance.max(circle.radius).max(f32::MIN_POSITIVE);
    let bar = |name: &str, colour, length: f32| {
        vec![Bar {
            name: name.into(),
            colour,
            share: length / longest,
        }]
    };
    let bars = vec![
        bar(distance_name, DARK.yellow, test.distance),
        bar(radius_name, DARK.blue, circle.radius),
    ];
    sheet.working.push(Block::Bars(bars));
    if test.hit != hit {
        sheet
            .remarks
            .push(span(theme.magenta, lang.say(ROUNDS_OTHERWISE)));
    }

    // Rounded, two lengths can look the same when they are not.
    let sign = if hit {
        '≤'
    } else if distance.text == radius.text {
        '≈'
    } else {
        '>'
    };
    let verdict = lang.verdict(hit);
    sheet.conclude(
        hit,
        format!("{distance_name} {distance} {sign} {radius_name} {radius}: {verdict}"),
    );
    sheet.meets[0] = distance_squared == radius_squared && !to_p.x.is_zero() && !to_p.y.is_zero();
    sheet.meets[1] =
        !hit && &to_p.x * &to_p.x < radius_squared && &to_p.y * &to_p.y < radius_squared;
}

pub fn draw(figure: &mut Figure<'_>, setup: &Setup) {
    let Theme {
        blue,
        green,
        yellow,
        magenta,
        ..
    } = figure.theme;
    let lang = figure.lang;
    let [a, rim, p] = setup.triangle().corners();
    let to_p = p - a;
    let elbow = vec2(p.x, a.y);

    circle(figure, setup);
    self::to_p(figure, setup);
    for (at, side, colour, name, value) in [
        (
            a.lerp(p, 0.5),
            vec2(-to_p.x, to_p.y * 2.0),
            yellow,
            lang.say(phrase("distance")),
            to_p.length(),
        ),
        (
            a.lerp(rim, 0.5),
            (rim - a).perp(),
            blue,
            lang.say(phrase("radius")),
            a.distance(rim),
        ),
        (a.lerp(elbow, 0.6), elbow - p, green, "x:", to_p.x),
        (elbow.lerp(p, 0.5), elbow - a, magenta, "y:", to_p.y),
    ] {
        let text = figure.with_value(name, lang.number(value));
        figure.label(at, side, colour, text.trim_end_matches(':'));
    }
}

pub fn circle(figure: &mut Figure<'_>, setup: &Setup) {
    let (a, rim, blue) = (setup.points[0], setup.points[1], figure.theme.blue);
    let outline: Vec<Vec2> = (0..360)
        .map(|degrees| rim.rotate_about(a, degrees as f32))
        .collect();
    figure.fill(&outline, DARK.blue.faded(0.18));
    figure.outline(&outline, 2.7, blue);
    figure.line(a, rim, 3.5, blue);
}

pub fn to_p(figure: &mut Figure<'_>, setup: &Setup) {
    let (a, p, theme) = (setup.points[0], setup.points[2], figure.theme);
    let elbow = vec2(p.x, a.y);
    figure.right_angle(elbow, a - elbow, p - elbow);
    figure.dashed_line(a, elbow, 2.7, theme.green);
    figure.dashed_line(elbow, p, 2.7, theme.magenta);
    figure.arrow(a, p, 4.0, theme.yellow);
}

// The steps.

pub fn distance(setup: &Setup, _: &[Option<Root>]) -> Vec<Part> {
    let [a, _, p] = setup.on_paper();
    let [.., mut length] = vector::parts(&a, &p, &[]);
    length.name = phrase("Distance");
    vec![length]
}

pub fn hits(setup: &Setup, lang: Lang) -> (String, bool) {
    let [a, rim, p] = setup.on_paper();
    (
        Sheet::verdict_of(describe, setup, lang),
        (&p - &a).length() <= (&rim - &a).length(),
    )
}
