//! The figure and the working of the `projection` lesson.

use crate::paper::{self, Number, Root, equals};
use crate::teach::lessons::shared::numbers::Given;
use crate::teach::lessons::shared::setup::Setup;
use crate::teach::lessons::shared::sheet::Sheet;
use crate::teach::practice::marking::{Answer, Part};
use crate::teach::practice::{areas, projection};
use crate::view::area_words;
use crate::view::figure::Figure;
use crate::view::theme::DARK;
use crate::words::{Lang, phrase};
use segitiga::math::{AreaWorking, Vec2, vec2};

pub fn start(given: &Given) -> Setup {
    let [a, b, c] = given
        .corners()
        .unwrap_or([vec2(1.0, 1.0), vec2(9.0, 3.0), vec2(4.0, 6.0)]);
    let p = given.p().unwrap_or(c);
    let mut setup = Setup::new([a, b, p]);
    let working = AreaWorking::new(a, b, p);
    if working.projection.is_finite() {
        // With room to slide P past B.
        setup.also_show = vec![
            a + working.projection,
            b + working.height + working.base * 0.15,
        ];
    }
    setup.has_guide = true;
    setup
}

pub fn describe(sheet: &mut Sheet<'_>, setup: &Setup) {
    let Sheet { lang, theme, .. } = *sheet;
    let [base_name, scale_name, projection_name, height_name] = [
        phrase("base"),
        phrase("scale"),
        phrase("projection"),
        phrase("height"),
    ]
    .map(|name| lang.say(name));
    let [a, b, p] = setup.on_paper();
    let working = paper::AreaWorking::new(&a, &b, &p);
    let (base, side) = (&working.base, &working.side);
    sheet.note_if_degenerate([&a, &b, &p]);

    sheet.value(
        theme.blue,
        format!("{base_name} AB = B − A"),
        &base.shown(lang),
    );
    sheet.value(theme.magenta, "AP = P − A", &side.shown(lang));
    sheet.products(
        theme.text,
        "AP·AB",
        [&side.x, &base.x, &side.y, &base.y],
        '+',
        &working.dot,
    );
    let name = format!("{scale_name} = AP·AB / |AB|²");
    if let Some(scale) = sheet.quotient(theme.text, name, &working.dot, &base.dot(base)) {
        let (shown, projection) = (scale.shown(lang), working.projection.shown(lang));
        let (first, second) = (equals(&[&shown]), equals(&[&shown, &projection]));
        sheet.row(
            theme.yellow,
            format!("{projection_name} {first} {shown} × AB {second} {projection}"),
        );
        sheet.value(
            theme.green,
            format!("{height_name} = AP − {projection_name}"),
            &working.height.shown(lang),
        );
        sheet.gap();
        sheet.value(theme.blue, "|AB|", &base.dot(base).root_shown(lang));
        sheet.value(
            theme.green,
            format!("|{height_name}|"),
            &working.height.dot(&working.height).root_shown(lang),
        );
        sheet.meets[0] = scale > Number::from(1) && !working.area.is_zero();
        sheet.meets[1] = working.area.is_zero() && p != a && p != b;
    }
    sheet.conclude(
        true,
        area_words::area(lang.say(phrase("area")), &working, lang),
    );
}

pub fn draw(figure: &mut Figure<'_>, setup: &Setup) {
    for part in [triangle, parallel, base_and_side, shadow, upright] {
        part(figure, setup);
    }
    let (
        [a, b, p],
        AreaWorking {
            projection, height, ..
        },
    ) = construction(setup);
    let base = format!("{} AB", figure.lang.say(phrase("base")));
    figure.label(a.lerp(b, 0.8), -height, figure.theme.blue, base);
    figure.label(
        a.lerp(p, 0.5),
        height - projection,
        figure.theme.magenta,
        "AP",
    );
}

fn construction(setup: &Setup) -> ([Vec2; 3], AreaWorking) {
    let [a, b, p] = setup.triangle().corners();
    ([a, b, p], AreaWorking::new(a, b, p))
}

pub fn triangle(figure: &mut Figure<'_>, setup: &Setup) {
    let [a, b, p] = setup.triangle().corners();
    figure.fill(&[a, b, p], DARK.blue.faded(0.2));
    figure.line(b, p, 1.5, figure.theme.blue.faded(0.6));
}

pub fn parallel(figure: &mut Figure<'_>, setup: &Setup) {
    let [a, b, p] = setup.triangle().corners();
    figure.guide(p, b - a, figure.theme.green.faded(0.8));
}

pub fn base_and_side(figure: &mut Figure<'_>, setup: &Setup) {
    let ([a, b, p], theme) = (setup.triangle().corners(), figure.theme);
    figure.guide(a, b - a, theme.quiet.faded(0.6));
    figure.arrow(a, b, 3.5, theme.blue);
    figure.arrow(a, p, 3.5, theme.magenta);
}

pub fn shadow(figure: &mut Figure<'_>, setup: &Setup) {
    let (
        [a, _, p],
        AreaWorking {
            projection, height, ..
        },
    ) = construction(setup);
    let (foot, yellow) = (a + projection, figure.theme.yellow);
    figure.dashed_line(p, foot, 1.5, yellow);
    figure.right_angle(foot, -projection, height);
    figure.arrow(a, foot, 6.0, yellow);
    figure.label(
        a.lerp(foot, 0.55),
        -height,
        yellow,
        figure.lang.say(phrase("projection")),
    );
}

pub fn upright(figure: &mut Figure<'_>, setup: &Setup) {
    let ([a, _, p], AreaWorking { projection, .. }) = construction(setup);
    let (foot, green) = (a + projection, figure.theme.green);
    figure.arrow(foot, p, 4.0, green);
    figure.label(
        foot.lerp(p, 0.5),
        projection,
        green,
        figure.lang.say(phrase("height")),
    );
}

// The steps.

pub fn passes_b(setup: &Setup, lang: Lang) -> (String, bool) {
    let [a, b, p] = setup.on_paper();
    let scale = paper::AreaWorking::new(&a, &b, &p)
        .scale
        .unwrap_or_default();
    let (name, shown) = (lang.say(phrase("projection")), scale.shown(lang));
    (
        format!("{name} {} {shown} × AB", equals(&[&shown])),
        scale > Number::from(1),
    )
}

/// The parts for a step whose task states the earlier numbers, so that each goes on from the right ones.
fn parts(setup: &Setup) -> [Part; 5] {
    let points = setup.on_paper();
    let stated = projection::parts(points.each_ref(), &[]).map(|part| match part.right {
        Answer::Number(number) => Some(number),
        Answer::Place(_) | Answer::Never => None,
    });
    projection::parts(points.each_ref(), &stated)
}

pub fn dot_and_scale(setup: &Setup, theirs: &[Option<Root>]) -> Vec<Part> {
    let [dot, scale, ..] = projection::parts(setup.on_paper().each_ref(), theirs);
    vec![dot, scale]
}

pub fn components(setup: &Setup, _: &[Option<Root>]) -> Vec<Part> {
    let [_, _, x, y, _] = parts(setup);
    vec![x, y]
}

pub fn height(setup: &Setup, _: &[Option<Root>]) -> Vec<Part> {
    let [.., height] = parts(setup);
    vec![height]
}

pub fn area(setup: &Setup, _: &[Option<Root>]) -> Vec<Part> {
    vec![areas::area(phrase("Area ABP"), setup.on_paper().each_ref())]
}
