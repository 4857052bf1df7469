//! The figure and the working of the `rectangle` lesson.

use crate::paper::{AreaWorking, Number, Point, equals};
use crate::teach::lessons::radius::figure::ROUNDS_OTHERWISE;
use crate::teach::lessons::shared::numbers::Given;
use crate::teach::lessons::shared::setup::Setup;
use crate::teach::lessons::shared::sheet::Sheet;
use crate::view::block::span;
use crate::view::figure::Figure;
use crate::view::theme::Theme;
use crate::words::{Lang, Phrase, fill, phrase};
use segitiga::draw::Colour;
use segitiga::math::{Rectangle, vec2};

const NOT_SQUARE: Phrase =
    phrase("AD is not square to AB, so the rectangle uses AD', the part of it that is.");
const NO_SIDE: Phrase =
    phrase("A side has no length, so its scale would divide by zero. Drag its end away from A.");

pub fn start(given: &Given) -> Setup {
    let mut setup = Setup::new(given.or(
        [vec2(3.0, 1.0), vec2(11.0, 5.0), vec2(1.0, 5.0)],
        vec2(7.0, 6.0),
    ));
    let Rectangle { origin, sides } = rectangle(&setup);
    setup.also_show = vec![origin + sides[1], origin + sides[0] + sides[1]];
    setup
}

/// AB, and the part of AD that is square to it. D itself stays where it was put.
fn sides(setup: &Setup) -> [Point; 2] {
    let [a, b, d] = setup.on_paper();
    let working = AreaWorking::new(&a, &b, &d);
    [working.base, working.height]
}

fn rectangle(setup: &Setup) -> Rectangle {
    let [along, across] = sides(setup);
    Rectangle::new(setup.points[0], along.to_f32(), across.to_f32())
}

pub fn describe(sheet: &mut Sheet<'_>, setup: &Setup) {
    let Sheet { lang, theme, .. } = *sheet;
    let [a, b, d, p] = setup.on_paper();
    let to_p = &p - &a;
    let [along, across] = sides(setup);
    let is_square = across == &d - &a;
    if a == b || across == Point::default() {
        sheet.note(theme.text, NO_SIDE);
    } else if !is_square {
        sheet.note(theme.quiet, NOT_SQUARE);
    }
    let second_name = if is_square { "AD" } else { "AD'" };
    sheet.value(theme.magenta, "AP = P − A", &to_p.shown(lang));
    let scales = [
        ("AB", along, theme.blue),
        (second_name, across, theme.yellow),
    ]
    .map(|(name, side, colour)| {
        let dot = to_p.dot(&side);
        sheet.gap();
        sheet.value(colour, name, &side.shown(lang));
        sheet.products(
            colour,
            &format!("AP·{name}"),
            [&to_p.x, &side.x, &to_p.y, &side.y],
            '+',
            &dot,
        );
        sheet.quotient(
            colour,
            format!("{} = AP·{name} / |{name}|²", lang.say(phrase("scale"))),
            &dot,
            &side.dot(&side),
        )
    });

    let both =
        |holds: fn(&Number) -> bool| scales.iter().all(|scale| scale.as_ref().is_some_and(holds));
    let hit = both(is_within);
    if rectangle(setup).projection_test(setup.points[3]).hit != hit {
        sheet
            .remarks
            .push(span(theme.magenta, lang.say(ROUNDS_OTHERWISE)));
    }
    let verdict = lang.verdict(hit);
    let conclusion = if hit {
        fill!(lang, "both are from 0 to 1: {verdict}", verdict)
    } else {
        fill!(lang, "not both from 0 to 1: {verdict}", verdict)
    };
    sheet.conclude(hit, conclusion);
    sheet.meets[0] = both(|scale| *scale == Number::from(1).half());
    sheet.meets[1] = both(Number::is_negative);
}

pub fn draw(figure: &mut Figure<'_>, setup: &Setup) {
    let Theme {
        blue,
        yellow,
        magenta,
        quiet,
        ..
    } = figure.theme;
    let lang = figure.lang;
    let rectangle = rectangle(setup);
    let Rectangle { origin: a, sides } = rectangle;
    let (d, p) = (setup.points[2], setup.points[3]);
    let test = rectangle.projection_test(p);

    let corners = [a, a + sides[0], a + sides[0] + sides[1], a + sides[1]];
    figure.fill(&corners, quiet.faded(0.16));
    figure.outline(&corners, 1.7, quiet);
    if d.distance(corners[3]) > figure.units(12.0) {
        figure.dashed_line(d, corners[3], 1.7, quiet);
        figure.label(corners[3], sides[1] - sides[0], yellow, "D'");
    }
    for (index, colour) in [blue, yellow].into_iter().enumerate() {
        let (side, scale) = (sides[index], test.scales[index]);
        let shadow = a + side * scale;
        figure.guide(a, side, colour.faded(0.4));
        figure.dashed_line(p, shadow, 2.0, colour);
        figure.right_angle(shadow, a - shadow, p - shadow);
        figure.arrow(a, a + side, 2.0, colour);
        figure.line(a, shadow, 6.7, colour);
        figure.dot(shadow, 6.0, colour);
        let text = figure.with_value(lang.say(phrase("scale")), lang.number(scale));
        figure.label(shadow, -sides[1 - index], colour, text);
    }
    figure.arrow(a, p, 3.5, magenta);
    figure.label(a.lerp(p, 0.5), test.to_point.perp(), magenta, "AP");
}

// The steps.

pub fn strip(figure: &mut Figure<'_>, setup: &Setup) {
    draw_strip(figure, setup, 0, figure.theme.blue);
}

pub fn second_strip(figure: &mut Figure<'_>, setup: &Setup) {
    draw_strip(figure, setup, 1, figure.theme.yellow);
}

pub fn first_shadow(figure: &mut Figure<'_>, setup: &Setup) {
    draw_shadow(figure, setup, 0, figure.theme.blue);
}

pub fn both_shadows(figure: &mut Figure<'_>, setup: &Setup) {
    first_shadow(figure, setup);
    draw_shadow(figure, setup, 1, figure.theme.yellow);
}

/// Shades the points whose scale along side 0, AB, or side 1, AD, is from 0 to 1.
fn draw_strip(figure: &mut Figure<'_>, setup: &Setup, side: usize, colour: Colour) {
    let (a, end) = (setup.points[0], setup.points[1 + side]);
    let across = (end - a).perp() * figure.reach(a);
    figure.fill(
        &[a - across, end - across, end + across, a + across],
        colour.faded(0.18),
    );
    figure.guide(a, end - a, colour.faded(0.4));
    figure.arrow(a, end, 2.0, colour);
}

fn draw_shadow(figure: &mut Figure<'_>, setup: &Setup, side: usize, colour: Colour) {
    let (a, end, p) = (setup.points[0], setup.points[1 + side], setup.points[3]);
    let shadow = a + (p - a).project_onto(end - a);
    figure.dashed_line(p, shadow, 2.0, colour);
    figure.right_angle(shadow, a - shadow, p - shadow);
    figure.dot(shadow, 5.0, colour);
}

/// P's scales along AB and along AD.
fn scales(setup: &Setup) -> [Number; 2] {
    let to_p = &setup.paper_point(3) - &setup.paper_point(0);
    sides(setup).map(|side| {
        to_p.dot(&side)
            .divided_by(&side.dot(&side))
            .unwrap_or_default()
    })
}

fn is_within(scale: &Number) -> bool {
    !scale.is_negative() && *scale <= Number::from(1)
}

pub fn is_in_the_strip(setup: &Setup, lang: Lang) -> (String, bool) {
    let [scale, _] = scales(setup);
    let (name, shown) = (lang.say(phrase("scale")), scale.shown(lang));
    (
        format!("{name} {} {shown}", equals(&[&shown])),
        is_within(&scale),
    )
}

pub fn hits(setup: &Setup, lang: Lang) -> (String, bool) {
    let scales = scales(setup);
    let [along, across] = scales.each_ref().map(|scale| {
        let shown = scale.shown(lang);
        format!("{} {shown}", equals(&[&shown]))
    });
    (
        fill!(lang, "scale on AB {along};  on AD {across}", along, across),
        scales.iter().all(is_within),
    )
}
