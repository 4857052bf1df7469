//! The angle test, with arcs at the three corners.

use super::page::Page;
use super::{Given, Lesson, Setup};
use crate::draw::Colour;
use crate::math::{AngleTest, Vec2, orientation, vec2};
use crate::view::theme::{BLUE, QUIET, RED, TEXT, YELLOW};
use crate::words::{Phrase, phrase, rounded};

pub const LESSON: Lesson = Lesson {
    name: "angle",
    tab: phrase("Angle", "Sudut"),
    title: phrase("Angles that add up", "Sudut yang jumlahnya pas"),
    about: phrase(
        "From each corner, draw a line to P. If the line runs between the two sides, it splits the corner's angle into two parts that add up to the whole. P is inside when that is true at all three corners.",
        "Tarik garis dari tiap titik sudut ke P. Jika garis itu berada di antara kedua sisi, sudutnya terbagi menjadi dua bagian yang jumlahnya sama dengan sudut utuh. P di dalam jika hal ini berlaku di ketiga sudut.",
    ),
    try_this: phrase(
        "Drag P out across BC. One corner still adds up: which, and why?",
        "Seret P keluar melewati BC. Satu sudut tetap pas: yang mana, dan mengapa?",
    ),
    handles: &["A", "B", "C", "P"],
    start,
    draw,
};

const TOLERANCE: Phrase = phrase("tolerance {}°", "toleransi {}°");
const ON_CORNER: Phrase = phrase(
    "      P is on {}, which counts   ✓",
    "      P berada di {}, jadi dianggap pas   ✓",
);
const ADDS_UP: Phrase = phrase("{} of 3 corners add up: {}", "{} dari 3 sudut pas: {}");

fn start(given: Given) -> Setup {
    Setup::new(given.or(
        [vec2(1.0, 1.0), vec2(10.0, 1.0), vec2(4.0, 8.0)],
        vec2(5.0, 4.0),
    ))
}

fn draw(page: &mut Page<'_>, setup: &Setup) {
    let (triangle, p, lang) = (setup.triangle(), setup.points[3], page.lang);
    let tolerance = AngleTest::USUAL_TOLERANCE;
    let test = triangle.angle_test(p, tolerance);
    page.note_if_degenerate(triangle);
    page.figure.triangle(triangle, QUIET);

    for (index, angles) in test.corners.into_iter().enumerate() {
        let [corner, next, previous] = [0, 1, 2].map(|offset| setup.points[(index + offset) % 3]);
        let [name, next_name, previous_name] =
            [0, 1, 2].map(|offset| LESSON.handles[(index + offset) % 3]);
        let degrees = |angle: f32| format!("{}°", lang.number(angle));
        page.figure.dashed_line(corner, p, 2.5, TEXT);
        for (from, to, angle, radius, colour) in [
            (next, p, angles.first, 92.0, BLUE),
            (p, previous, angles.second, 104.0, YELLOW),
        ] {
            if let Some(middle) = arc(page, [corner, from, to], angle, radius, colour) {
                page.figure
                    .label(middle, middle - corner, colour, degrees(angle));
            }
        }
        arc(page, [corner, next, previous], angles.whole, 56.0, RED);

        let row = |[first, second, whole]: [String; 3], sign: &str| {
            vec![
                (first, BLUE),
                (" + ".into(), TEXT),
                (second, YELLOW),
                (format!(" {sign} "), TEXT),
                (whole, RED),
            ]
        };
        let names = [
            format!("∠{next_name}{name}P"),
            format!("∠P{name}{previous_name}"),
            format!("∠{name}"),
        ];
        page.spans(&row(names, if angles.adds_up { "=" } else { "≠" }));
        if p == corner && angles.adds_up {
            page.row(TEXT, lang.fill(ON_CORNER, &[&name]));
        } else {
            // Angles are shown rounded, and a student will add up what is shown.
            let parts = [angles.first, angles.second, angles.whole];
            let [first, second, whole] = parts.map(rounded);
            let (sign, mark) = match (angles.adds_up, (first + second - whole).abs() < 1e-4) {
                (true, true) => ("=", "   ✓"),
                (true, false) => ("≈", "   ✓"),
                (false, _) => ("≠", "   ✗"),
            };
            page.spans(
                &[
                    vec![("      ".into(), TEXT)],
                    row(parts.map(degrees), sign),
                    vec![(mark.into(), TEXT)],
                ]
                .concat(),
            );
        }
        page.space(10.0);
    }
    let count = test.corners.iter().filter(|corner| corner.adds_up).count();
    page.row(QUIET, lang.fill(TOLERANCE, &[&lang.number(tolerance)]));
    page.verdict(
        test.hit,
        lang.fill(ADDS_UP, &[&count, &lang.verdict(test.hit).to_uppercase()]),
    );
}

/// Draws the angle at `corner` between the lines to two points, and returns the arc's middle.
fn arc(
    page: &mut Page<'_>,
    [corner, from, to]: [Vec2; 3],
    degrees: f32,
    radius: f32,
    colour: Colour,
) -> Option<Vec2> {
    let start = corner + (from - corner).try_normalize()? * page.figure.units(radius);
    let turn = degrees * orientation(corner, from, to).signum() as f32;
    let points: Vec<Vec2> = (0..=24)
        .map(|step| start.rotate_about(corner, turn * step as f32 / 24.0))
        .collect();
    page.figure
        .fill(&[&[corner], &points[..]].concat(), colour.faded(0.2));
    for &[from, to] in points.array_windows() {
        page.figure.line(from, to, 5.0, colour);
    }
    Some(points[12])
}
