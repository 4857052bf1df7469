//! The figure and the working of the `angle` lesson.

use super::LESSON;
use crate::paper::{Number, locate};
use crate::teach::lessons::shared::numbers::Given;
use crate::teach::lessons::shared::setup::Setup;
use crate::teach::lessons::shared::sheet::Sheet;
use crate::view::block::{Block, span};
use crate::view::figure::Figure;
use crate::view::theme::Theme;
use crate::words::{Lang, fill, rounded};
use segitiga::draw::Colour;
use segitiga::math::{AngleTest, Vec2, orientation, vec2};

pub fn start(given: &Given) -> Setup {
    Setup::new(given.or(
        [vec2(1.0, 1.0), vec2(10.0, 1.0), vec2(4.0, 8.0)],
        vec2(5.0, 4.0),
    ))
}

fn test(setup: &Setup) -> AngleTest {
    setup
        .triangle()
        .angle_test(setup.points[3], AngleTest::USUAL_TOLERANCE)
}

pub fn describe(sheet: &mut Sheet<'_>, setup: &Setup) {
    let Sheet { lang, theme, .. } = *sheet;
    let test = test(setup);
    sheet.note_if_degenerate(setup.on_paper().each_ref());
    let row = |indent: &str, [first, second, whole]: [String; 3], sign: &str, mark: &str| {
        Block::Row(vec![
            span(theme.blue, format!("{indent}{first}")),
            span(theme.text, " + "),
            span(theme.yellow, second),
            span(theme.text, format!(" {sign} ")),
            span(theme.red, whole),
            span(theme.text, mark),
        ])
    };

    for (index, angles) in test.corners.into_iter().enumerate() {
        let [name, next, previous] = [0, 1, 2].map(|offset| LESSON.handles[(index + offset) % 3]);
        let mark = if angles.adds_up { "   ✓" } else { "   ✗" };
        if let Some(words) = why_no_sum(setup, index, lang) {
            sheet.row(theme.text, words + mark);
        } else {
            let names = [
                format!("∠{next}{name}P"),
                format!("∠P{name}{previous}"),
                format!("∠{name}"),
            ];
            let (degrees, sign) = sum(on_paper(setup, index), angles.adds_up, lang);
            sheet.working.extend([
                row("", names, if angles.adds_up { "=" } else { "≠" }, ""),
                row("      ", degrees, sign, mark),
            ]);
        }
        sheet.gap();
    }
    sheet.row(
        theme.quiet,
        fill!(
            lang,
            "tolerance {degrees}°",
            degrees = lang.number(AngleTest::USUAL_TOLERANCE)
        ),
    );

    let count = count(&test);
    let colour = if test.hit { theme.accent } else { theme.text };
    let truth = locate(&setup.on_paper(), &setup.paper_point(3));
    sheet.conclude_both_ways(truth, span(colour, verdict(&test, lang)));
    if !setup.triangle().is_degenerate() {
        sheet.meets = [count == 1, count == 0, false];
    }
}

/// The two parts of a corner's angle and the whole, in degrees. They come from the numbers as typed,
/// since `f32` would give a point on an edge an angle a little above 0.
fn on_paper(setup: &Setup, index: usize) -> [f32; 3] {
    let [corner, next, previous] = [0, 1, 2].map(|offset| setup.paper_point((index + offset) % 3));
    let p = setup.paper_point(3);
    [(&next, &p), (&p, &previous), (&next, &previous)].map(|(from, to)| {
        let (from, to) = (from - &corner, to - &corner);
        let (across, along) = (from.cross(&to).abs(), from.dot(&to));
        // Only their ratio counts, and those of a tiny figure would be 0 as an `f32`.
        let size = &across + &along.abs();
        let share = |part: Number| part.divided_by(&size).unwrap_or_default().to_f32();
        share(across).atan2(share(along)).to_degrees()
    })
}

/// The two parts and the whole angle as they are shown, and the sign that is true of those numbers.
fn sum(angles: [f32; 3], adds_up: bool, lang: Lang) -> ([String; 3], &'static str) {
    // Angles are shown rounded, and a student will add up what is shown.
    let shown = angles.map(rounded);
    let [first, second, whole] = shown.map(Number::as_read);
    let sign = match (adds_up, &first + &second == whole) {
        (true, true) => "=",
        (true, false) | (false, true) => "≈",
        (false, false) => "≠",
    };
    (
        shown.map(|angle| format!("{}°", lang.unrounded(angle))),
        sign,
    )
}

/// Why a corner has no angles to add, if it has none: a line of no length makes no angle.
fn why_no_sum(setup: &Setup, index: usize, lang: Lang) -> Option<String> {
    let [corner, next, previous] = [0, 1, 2].map(|offset| setup.points[(index + offset) % 3]);
    let name = LESSON.handles[index];
    if corner == next || corner == previous {
        Some(fill!(lang, "There is no angle at {name}", name))
    } else {
        (corner == setup.points[3]).then(|| {
            fill!(
                lang,
                "P is on {name}, which counts as within its angle",
                name
            )
        })
    }
}

fn count(test: &AngleTest) -> usize {
    test.corners.iter().filter(|corner| corner.adds_up).count()
}

fn verdict(test: &AngleTest, lang: Lang) -> String {
    fill!(
        lang,
        "{count} of 3 corners add up: {verdict}",
        count = count(test),
        verdict = lang.verdict(test.hit)
    )
}

pub fn draw(figure: &mut Figure<'_>, setup: &Setup) {
    draw_corners(figure, setup, 3, !figure.hides_answers);
}

/// Draws the triangle, with arcs at the first `count` corners.
fn draw_corners(figure: &mut Figure<'_>, setup: &Setup, count: usize, has_degrees: bool) {
    let Theme {
        blue,
        yellow,
        red,
        text,
        quiet,
        ..
    } = figure.theme;
    let p = setup.points[3];
    let size = if figure.is_small() { 0.6 } else { 1.0 };
    figure.triangle(setup.triangle(), quiet);
    for index in 0..count {
        let [corner, next, previous] = [0, 1, 2].map(|offset| setup.points[(index + offset) % 3]);
        figure.dashed_line(corner, p, 1.7, text);
        if why_no_sum(setup, index, figure.lang).is_some() {
            continue;
        }
        let [first, second, whole] = on_paper(setup, index);
        for (from, to, angle, radius, colour) in [
            (next, p, first, 61.0, blue),
            (p, previous, second, 69.0, yellow),
        ] {
            let middle = arc(figure, [corner, from, to], angle, radius * size, colour);
            if let Some(middle) = middle.filter(|_| has_degrees) {
                figure.label(
                    middle,
                    middle - corner,
                    colour,
                    format!("{}°", figure.lang.number(angle)),
                );
            }
        }
        arc(figure, [corner, next, previous], whole, 37.0 * size, red);
    }
}

/// Draws the angle at `corner` between the lines to two points, and returns the arc's middle.
fn arc(
    figure: &mut Figure<'_>,
    [corner, from, to]: [Vec2; 3],
    degrees: f32,
    radius: f32,
    colour: Colour,
) -> Option<Vec2> {
    let start = corner + (from - corner).try_normalize()? * figure.units(radius);
    let turn = degrees * orientation(corner, from, to).signum() as f32;
    let points: Vec<Vec2> = (0..=24)
        .map(|step| start.rotate_about(corner, turn * step as f32 / 24.0))
        .collect();
    figure.fill(&[&[corner], &points[..]].concat(), colour.faded(0.2));
    for &[from, to] in points.array_windows() {
        figure.line(from, to, 3.3, colour);
    }
    Some(points[12])
}

// The steps.

pub fn first_corner(figure: &mut Figure<'_>, setup: &Setup) {
    draw_corners(figure, setup, 1, false);
}

pub fn all_arcs(figure: &mut Figure<'_>, setup: &Setup) {
    draw_corners(figure, setup, 3, false);
}

pub fn is_out_of_the_first_angle(setup: &Setup, lang: Lang) -> (String, bool) {
    let angles = test(setup).corners[0];
    let ([first, second, whole], sign) = sum(on_paper(setup, 0), angles.adds_up, lang);
    let words = why_no_sum(setup, 0, lang).unwrap_or(format!("{first} + {second} {sign} {whole}"));
    (words, !angles.adds_up)
}

pub fn hits(setup: &Setup, lang: Lang) -> (String, bool) {
    let test = test(setup);
    (verdict(&test, lang), test.hit)
}
