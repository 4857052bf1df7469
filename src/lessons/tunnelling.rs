//! A bullet that steps over a tip, and the swept test that catches it.

use super::page::Page;
use super::slider::Slider;
use super::{Given, Lesson, Setup};
use crate::math::{Triangle, Vec2, vec2};
use crate::view::theme::{GREEN, MAGENTA, QUIET, RED, TEXT, YELLOW};
use crate::words::{Phrase, phrase};

pub const LESSON: Lesson = Lesson {
    name: "tunnelling",
    tab: phrase("Tunnelling", "Menembus"),
    title: phrase("Stepping over a tip", "Peluru yang menembus"),
    about: phrase(
        "A bullet does not slide: it jumps once a tick, and is tested only where it lands. A fast one can jump right over a thin tip. The swept test asks about the whole step instead, and finds the first contact.",
        "Peluru tidak meluncur: ia melompat sekali tiap tick, dan hanya diuji di tempatnya mendarat. Peluru yang cepat bisa melompati ujung yang tipis. Uji sapuan memeriksa seluruh langkah, lalu mencari sentuhan pertama.",
    ),
    try_this: phrase(
        "Lower the speed until a position lands inside. Then drag P and Q nearer the tip. Is any speed safe?",
        "Turunkan kecepatan sampai ada posisi yang jatuh di dalam. Lalu seret P dan Q mendekati ujung. Adakah kecepatan yang aman?",
    ),
    handles: &["A", "B", "C", "P", "Q"],
    start,
    draw,
};

const SPEED: Phrase = phrase("Speed", "Kecepatan");
const STEP: Phrase = phrase(
    "step = {} a tick, from P toward Q",
    "langkah = {} per tick, dari P ke arah Q",
);
const POSITIONS: Phrase = phrase("Testing the {} positions", "Menguji {} posisi");
const LANDS: Phrase = phrase(
    "      position {} is in the triangle: HIT",
    "      posisi {} ada di segitiga: KENA",
);
const NONE_LANDS: Phrase = phrase(
    "      all are outside: MISS",
    "      semuanya di luar: TIDAK KENA",
);
const STEPS: Phrase = phrase(
    "Testing the steps between them (swept)",
    "Menguji langkah di antaranya (sapuan)",
);
const TOUCHES: Phrase = phrase(
    "      step {} → {} touches at t = {}: HIT",
    "      langkah {} → {} menyentuh di t = {}: KENA",
);
const NONE_TOUCHES: Phrase = phrase(
    "      no step touches: MISS",
    "      tidak ada yang menyentuh: TIDAK KENA",
);
const CONTACT: Phrase = phrase("contact", "sentuhan");
const TUNNELS: Phrase = phrase("The bullet tunnels through!", "Peluru menembus segitiga!");
const AGREE: Phrase = phrase("The two tests agree.", "Kedua uji sepakat.");
const NO_WAY: Phrase = phrase(
    "P and Q are in one place, so the bullet stands still.",
    "P dan Q berimpit, jadi peluru diam di tempat.",
);

const MAX_STEPS: f32 = 300.0;

fn start(given: Given) -> Setup {
    let Triangle { a, b, c } = given.triangle.unwrap_or(Triangle::new(
        vec2(4.0, 0.0),
        vec2(8.0, 0.0),
        vec2(6.0, 8.0),
    ));
    let slider = Slider::around(SPEED, a.distance(b) * 0.75);
    // Parallel to AB near the tip, with the tip halfway between two positions.
    let tip = a.lerp(b, 0.5).lerp(c, 0.75);
    let p = given.point.unwrap_or(
        tip - (b - a).try_normalize().unwrap_or(vec2(1.0, 0.0)) * (slider.value() * 1.5),
    );
    Setup {
        slider: Some(slider),
        ..Setup::new([a, b, c, p, tip + (tip - p)])
    }
}

fn draw(page: &mut Page<'_>, setup: &Setup) {
    let (triangle, p, q, speed, lang) = (
        setup.triangle(),
        setup.points[3],
        setup.points[4],
        setup.slider_value(),
        page.lang,
    );
    let velocity = (q - p).try_normalize().unwrap_or_default() * speed;
    let steps = (p.distance(q) / speed - 1e-3).ceil().clamp(1.0, MAX_STEPS) as usize;
    let positions: Vec<Vec2> = (0..=steps).map(|tick| p + velocity * tick as f32).collect();
    let landing = positions
        .iter()
        .position(|&position| triangle.exact_test(position).is_hit());
    let contact = (0..steps).find_map(|step| {
        Some((
            step,
            triangle.swept_test(positions[step], positions[step + 1])?,
        ))
    });
    page.note_if_degenerate(triangle);
    if p == q {
        page.note(TEXT, NO_WAY);
    }

    page.figure.triangle(triangle, RED);
    page.figure.dashed_line(p, positions[steps], 2.5, QUIET);
    if let Some((step, contact)) = contact {
        page.figure
            .line(positions[step], positions[step + 1], 7.0, GREEN);
        page.figure.dot(contact.point, 9.0, GREEN);
        page.figure.label(
            contact.point,
            velocity.perp() - velocity,
            GREEN,
            format!("{} {}", lang.say(CONTACT), lang.point(contact.point)),
        );
    }
    let numbered_every = (page.figure.units(64.0) / speed).ceil().max(1.0) as usize;
    for (tick, &position) in positions.iter().enumerate() {
        page.figure.dot(
            position,
            if landing == Some(tick) { 15.0 } else { 9.0 },
            YELLOW,
        );
        if tick % numbered_every == 0 || landing == Some(tick) {
            page.figure.label(position, -velocity.perp(), YELLOW, tick);
        }
    }

    page.row(TEXT, lang.fill(STEP, &[&lang.point(velocity)]));
    page.space(26.0);
    page.row(YELLOW, lang.fill(POSITIONS, &[&positions.len()]));
    match landing {
        Some(tick) => page.row(YELLOW, lang.fill(LANDS, &[&tick])),
        None => page.row(YELLOW, lang.say(NONE_LANDS)),
    }
    page.space(26.0);
    page.row(GREEN, lang.say(STEPS));
    match contact {
        Some((step, contact)) => page.row(
            GREEN,
            lang.fill(TOUCHES, &[&step, &(step + 1), &lang.number(contact.t)]),
        ),
        None => page.row(GREEN, lang.say(NONE_TOUCHES)),
    }
    page.space(40.0);
    let (colour, conclusion) = if contact.is_some() && landing.is_none() {
        (MAGENTA, TUNNELS)
    } else {
        (TEXT, AGREE)
    };
    page.row(colour, lang.say(conclusion));
}
