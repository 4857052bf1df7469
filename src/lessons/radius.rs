//! Distance against radius.

use super::page::Page;
use super::{Given, Lesson, Setup};
use crate::draw::{Align, Style};
use crate::math::{Bounds, Circle, Vec2, vec2};
use crate::view::theme::{BLUE, GREEN, MAGENTA, TEXT, YELLOW};
use crate::words::{Phrase, phrase};

pub const LESSON: Lesson = Lesson {
    name: "radius",
    tab: phrase("Radius", "Radius"),
    title: phrase("Distance against radius", "Jarak dibanding radius"),
    about: phrase(
        "The simplest test treats an object as a circle. The length of the vector from its centre A to P comes from Pythagoras. If that distance is at most the radius, it is a hit.",
        "Uji yang paling sederhana menganggap objek sebagai lingkaran. Panjang vektor dari pusat A ke P dihitung dengan rumus Pythagoras. Jika jarak itu tidak melebihi radius, terjadi tabrakan.",
    ),
    try_this: phrase(
        "Put P exactly on the rim, at whole numbers. With a radius of 5 there are twelve such places.",
        "Letakkan P tepat di keliling lingkaran, pada bilangan bulat. Untuk radius 5 ada dua belas titik seperti itu.",
    ),
    handles: &["A", "R", "P"],
    start,
    draw,
};

const DISTANCE: Phrase = phrase("distance", "jarak");
const RADIUS: Phrase = phrase("radius", "radius");
const NO_RADIUS: Phrase = phrase(
    "The radius is 0, so the circle holds only its centre. Drag R away from A.",
    "Radiusnya 0, jadi lingkaran hanya memuat pusatnya. Seret R menjauhi A.",
);

fn start(given: Given) -> Setup {
    let [a, rim, _, p] = given.or([Vec2::ZERO, vec2(-4.0, 3.0), Vec2::ZERO], vec2(5.0, 3.0));
    let also_show = Bounds::square(a, 1.7 * a.distance(rim)).corners().to_vec();
    // The rim's handle goes with the centre.
    Setup {
        also_show,
        constrain: |before, points| points[1] += points[0] - before[0],
        ..Setup::new([a, rim, p])
    }
}

fn draw(page: &mut Page<'_>, setup: &Setup) {
    let ([a, rim, p], lang) = (setup.triangle().corners(), page.lang);
    let circle = Circle::new(a, a.distance(rim));
    let test = circle.radius_test(p);
    let [x, y, distance, radius] = [
        test.to_point.x,
        test.to_point.y,
        test.distance,
        circle.radius,
    ]
    .map(|n| lang.number(n).to_string());
    let (distance_name, radius_name) = (lang.say(DISTANCE), lang.say(RADIUS));
    if a == rim {
        page.note(TEXT, NO_RADIUS);
    }

    let outline: Vec<Vec2> = (0..360)
        .map(|degrees| rim.rotate_about(a, degrees as f32))
        .collect();
    let elbow = vec2(p.x, a.y);
    page.figure.fill(&outline, BLUE.faded(0.18));
    page.figure.outline(&outline, 4.0, BLUE);
    page.figure.line(a, rim, 5.0, BLUE);
    page.right_angle(elbow, a - elbow, p - elbow);
    page.figure.dashed_line(a, elbow, 4.0, GREEN);
    page.figure.dashed_line(elbow, p, 4.0, MAGENTA);
    page.figure.arrow(a, p, 6.0, YELLOW);
    page.figure.label(
        a.lerp(p, 0.5),
        vec2(-test.to_point.x, test.to_point.y * 2.0),
        YELLOW,
        format!("{distance_name} {distance}"),
    );
    page.figure.label(
        a.lerp(rim, 0.5),
        (rim - a).perp(),
        BLUE,
        format!("{radius_name} {radius}"),
    );
    page.figure
        .label(a.lerp(elbow, 0.6), elbow - p, GREEN, format!("x = {x}"));
    page.figure
        .label(elbow.lerp(p, 0.5), elbow - a, MAGENTA, format!("y = {y}"));

    let plain = |text: &str| (text.to_owned(), TEXT);
    let squared = |number: &str, colour| {
        (
            if number.starts_with('−') {
                format!("({number})²")
            } else {
                format!("{number}²")
            },
            colour,
        )
    };
    page.row(TEXT, format!("AP = P − A = {}", lang.point(test.to_point)));
    page.spans(&[
        (distance_name.to_owned(), YELLOW),
        plain(" = √("),
        squared("x", GREEN),
        plain(" + "),
        squared("y", MAGENTA),
        plain(")"),
    ]);
    page.spans(&[
        plain("      = √("),
        squared(&x, GREEN),
        plain(" + "),
        squared(&y, MAGENTA),
        plain(") = "),
        (distance.clone(), YELLOW),
    ]);
    page.row(BLUE, format!("{radius_name} = |AR| = {radius}"));
    for (name, length, colour) in [
        (distance_name, test.distance, YELLOW),
        (radius_name, circle.radius, BLUE),
    ] {
        let place = page.space(50.0);
        page.figure.list.text(
            place.min + vec2(0.0, 15.0),
            Align::Left,
            Style::new(32, colour),
            name,
        );
        let start = place.min + vec2(130.0, 0.0);
        let width = (place.max.x - start.x) * length
            / test.distance.max(circle.radius).max(f32::MIN_POSITIVE);
        page.figure
            .list
            .fill(Bounds::new(start, start + vec2(width, 30.0)), colour);
    }
    page.space(30.0);
    let (sign, verdict) = (
        if test.hit { '≤' } else { '>' },
        lang.verdict(test.hit).to_uppercase(),
    );
    page.verdict(
        test.hit,
        format!("{distance_name} {distance} {sign} {radius_name} {radius}: {verdict}"),
    );
}
