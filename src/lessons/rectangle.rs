//! The projection-scale test, on a rectangle that can be turned.

use super::page::Page;
use super::{Given, Lesson, Setup};
use crate::math::{Rectangle, Vec2, vec2};
use crate::view::theme::{BLUE, MAGENTA, QUIET, TEXT, YELLOW};
use crate::words::{Phrase, phrase};

pub const LESSON: Lesson = Lesson {
    name: "rectangle",
    tab: phrase("Rectangle", "Persegi panjang"),
    title: phrase("Two projection scales", "Dua skala proyeksi"),
    about: phrase(
        "The projection scale says where P's shadow falls along a side: 0 at A, and 1 at the far end. P is in the rectangle when both scales are from 0 to 1. This is how the game knows that a bullet has left the field.",
        "Skala proyeksi menunjukkan letak bayangan P pada sebuah sisi: 0 di A, dan 1 di ujungnya. P ada di dalam persegi panjang jika kedua skala bernilai 0 sampai 1. Dengan cara ini game tahu peluru keluar dari area tembak.",
    ),
    try_this: phrase(
        "Drag B to turn the rectangle: the test needs no change. Can you make both scales negative?",
        "Seret B untuk memutar persegi panjang: ujinya tetap sama. Bisakah kedua skala dibuat negatif?",
    ),
    handles: &["A", "B", "D", "P"],
    start,
    draw,
};

const SCALE: Phrase = phrase("scale", "skala");
const BOTH: Phrase = phrase("both are from 0 to 1: {}", "keduanya dari 0 sampai 1: {}");
const NOT_BOTH: Phrase = phrase(
    "not both from 0 to 1: {}",
    "ada skala di luar 0 sampai 1: {}",
);
const NO_SIDE: Phrase = phrase(
    "A side has no length, so its scale would divide by zero. Drag its end away from A.",
    "Ada sisi sepanjang 0, jadi skalanya akan dibagi nol. Seret ujungnya menjauhi A.",
);

fn start(given: Given) -> Setup {
    let mut points = given.or(
        [vec2(3.0, 1.0), vec2(11.0, 5.0), vec2(1.0, 5.0)],
        vec2(7.0, 6.0),
    );
    keep_square(&points.clone(), &mut points);
    Setup {
        also_show: vec![points[1] + points[2] - points[0]],
        constrain: keep_square,
        ..Setup::new(points)
    }
}

/// D stays square to AB. When A or B moves, the rectangle keeps its width.
fn keep_square(before: &[Vec2], points: &mut [Vec2]) {
    let across = |points: &[Vec2]| (points[1] - points[0]).perp().try_normalize();
    let Some(way) = across(points) else { return };
    let offset = points[2] - before[0];
    let d = points[0] + way * across(before).map_or(offset.length(), |old_way| offset.dot(old_way));
    // If it is square already, rounding must not spoil its round numbers.
    if d.distance(points[2]) > offset.length() * 1e-5 {
        points[2] = d;
    }
}

fn draw(page: &mut Page<'_>, setup: &Setup) {
    let ([a, b, d], p, lang) = (setup.triangle().corners(), setup.points[3], page.lang);
    let rectangle = Rectangle::new(a, b - a, d - a);
    let test = rectangle.projection_test(p);
    let corners = [a, b, b + d - a, d];
    if a == b || a == d {
        page.note(TEXT, NO_SIDE);
    }
    page.figure.fill(&corners, QUIET.faded(0.16));
    page.figure.outline(&corners, 2.5, QUIET);
    page.row(
        MAGENTA,
        format!("AP = P − A = {}", lang.point(test.to_point)),
    );

    for (index, (name, colour)) in [("AB", BLUE), ("AD", YELLOW)].into_iter().enumerate() {
        let (side, outward, scale) = (
            rectangle.sides[index],
            -rectangle.sides[1 - index],
            test.scales[index],
        );
        let (shadow, shown) = (a + side * scale, lang.number(scale));
        page.figure
            .dashed_line(a - side * 40.0, a + side * 40.0, 2.0, colour.faded(0.4));
        page.figure.dashed_line(p, shadow, 3.0, colour);
        page.right_angle(shadow, a - shadow, p - shadow);
        page.figure.arrow(a, a + side, 3.0, colour);
        page.figure.line(a, shadow, 10.0, colour);
        page.figure.dot(shadow, 9.0, colour);
        page.figure.label(
            shadow,
            outward,
            colour,
            format!("{} {shown}", lang.say(SCALE)),
        );

        page.space(10.0);
        page.row(colour, format!("{name} = {}", lang.point(side)));
        page.row(
            colour,
            format!("{} {name} = AP·{name} / |{name}|²", lang.say(SCALE)),
        );
        let mark = if (0.0..=1.0).contains(&scale) {
            '✓'
        } else {
            '✗'
        };
        page.row(
            colour,
            format!(
                "      = {} / {} = {shown}   {mark}",
                lang.number(test.to_point.dot(side)),
                lang.number(side.dot(side))
            ),
        );
    }
    page.figure.arrow(a, p, 5.0, MAGENTA);
    page.figure
        .label(a.lerp(p, 0.5), test.to_point.perp(), MAGENTA, "AP");
    page.space(18.0);
    page.verdict(
        test.hit,
        lang.fill(
            if test.hit { BOTH } else { NOT_BOTH },
            &[&lang.verdict(test.hit).to_uppercase()],
        ),
    );
}
