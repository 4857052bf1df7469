//! A triangle's height from vector projection, and its area from that.

use super::shared::numbers::Given;
use super::shared::setup::Setup;
use super::shared::sheet::Sheet;
use super::{Goal, Lesson, VECTORS};
use crate::math::{AreaWorking, vec2};
use crate::paper::{self, Number, equals};
use crate::view::area_words;
use crate::view::figure::Figure;
use crate::view::theme::{DARK, Theme};
use crate::words::phrase;

pub const LESSON: Lesson = Lesson {
    name: "projection",
    indonesian_name: "proyeksi",
    group: VECTORS,
    tab: phrase("Projection"),
    title: phrase("Height by projection"),
    about: phrase(
        "An area needs a height, but a game knows only corners. The projection is the shadow of AP on the base AB. Take it away from AP, and what is left stands square on the base: the height.",
    ),
    handles: &["A", "B", "P"],
    goals: &[
        Goal {
            task: phrase(
                "Slide P along its dashed line until its shadow passes B. Watch the area.",
            ),
            hint: phrase("The shadow is past B when the scale is more than 1."),
            why: phrase(
                "That line is parallel to the base. So along it the height stays the same, and the area too.",
            ),
        },
        Goal {
            task: phrase("Make the area 0, with the three points apart."),
            hint: phrase("Put P halfway from A to B."),
            why: phrase("On the line of the base, AP is its own shadow, so no height is left."),
        },
    ],
    start,
    describe,
    draw,
};

fn start(given: &Given) -> Setup {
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

fn describe(sheet: &mut Sheet<'_>, setup: &Setup) {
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
    let [a, b, p] = setup.triangle().corners();
    let AreaWorking {
        base,
        projection,
        height,
        ..
    } = AreaWorking::new(a, b, p);
    let foot = a + projection;

    figure.fill(&[a, b, p], DARK.blue.faded(0.2));
    figure.line(b, p, 1.5, blue.faded(0.6));
    figure.guide(a, base, quiet.faded(0.6));
    figure.guide(p, base, green.faded(0.8));
    figure.right_angle(foot, -projection, height);
    figure.arrow(a, b, 3.5, blue);
    figure.arrow(a, p, 3.5, magenta);
    figure.arrow(a, foot, 6.0, yellow);
    figure.arrow(foot, p, 4.0, green);
    figure.label(
        a.lerp(foot, 0.55),
        -height,
        yellow,
        lang.say(phrase("projection")),
    );
    figure.label(
        foot.lerp(p, 0.5),
        projection,
        green,
        lang.say(phrase("height")),
    );
    figure.label(
        a.lerp(b, 0.8),
        -height,
        blue,
        format!("{} AB", lang.say(phrase("base"))),
    );
    figure.label(a.lerp(p, 0.5), height - projection, magenta, "AP");
}
