//! Three ways to move to a point, side by side.

use super::page::Page;
use super::slider::Slider;
use super::{Given, Lesson, Setup};
use crate::draw::{Align, Colour, Style};
use crate::math::{Bounds, Mover, Vec2, vec2};
use crate::view::theme::{BLUE, GREEN, MAGENTA, QUIET, RULE, TEXT, YELLOW};
use crate::words::{Phrase, phrase};

pub const LESSON: Lesson = Lesson {
    name: "movement",
    tab: phrase("Movement", "Gerak"),
    title: phrase("Landing on a point", "Mendarat tepat di tujuan"),
    about: phrase(
        "The naive mover always takes a full step toward B, so it overshoots and jitters for ever. The one from exavolt's article counts the distance left, and lands when that runs out. The eased one also speeds up and brakes.",
        "Cara naif selalu melangkah penuh ke arah B, sehingga kelewatan lalu bolak-balik terus. Cara dari artikel exavolt menghitung sisa jarak, dan mendarat saat jarak itu habis. Cara halus menambahkan akselerasi dan deselerasi.",
    ),
    try_this: phrase(
        "Find a speed at which the naive mover lands too. Then move B a little.",
        "Cari kecepatan yang membuat cara naif ikut mendarat. Lalu geser B sedikit.",
    ),
    handles: &["A", "B"],
    start,
    draw,
};

const SPEED: Phrase = phrase("Speed", "Kecepatan");
const DISPLACEMENT: Phrase = phrase("displacement", "perpindahan");
const DIRECTION: Phrase = phrase("direction", "arah");
const LEFT: Phrase = phrase("distance left in tick {}:", "sisa jarak pada tick {}:");
const PLOT: Phrase = phrase("speed along AB, by tick", "kecepatan searah AB, per tick");
const ARRIVED: Phrase = phrase(
    "A is already at B. There is no direction to work out, so nothing moves.",
    "A sudah berada di B. Tidak ada arah yang bisa dihitung, jadi semuanya diam.",
);
const MOVERS: [(Phrase, Colour); 3] = [
    (phrase("naive", "naif"), MAGENTA),
    (phrase("article", "artikel"), YELLOW),
    (phrase("eased", "halus"), GREEN),
];

const MAX_TICKS: f32 = 200.0;
/// The eased mover takes this many ticks to reach its speed.
const RUN_UP: f32 = 4.0;

fn start(given: Given) -> Setup {
    let [a, b, ..] = given
        .triangle
        .map_or([vec2(0.0, 0.0), vec2(12.0, 5.0), Vec2::ZERO], |triangle| {
            triangle.corners()
        });
    let b = given.point.unwrap_or(b);
    let also_show = vec![
        a + (b - a).perp() * 0.35,
        b + (b - a).perp() * 0.35,
        b + (b - a) * 0.08,
    ];
    Setup {
        slider: Some(Slider::around(SPEED, a.distance(b) / 8.6)),
        also_show,
        is_animated: true,
        ..Setup::new([a, b])
    }
}

/// Where each mover is in each tick.
pub(super) fn paths(a: Vec2, b: Vec2, speed: f32) -> [Vec<Vec2>; 3] {
    let ticks = (a.distance(b) / speed + RUN_UP + 6.0).min(MAX_TICKS) as usize;
    // Even the naive mover stops if it happens to land on B, give or take rounding.
    let naive_step = |&at: &Vec2| {
        Some(if at.distance(b) < speed * 1e-3 {
            b
        } else {
            at + (b - at).try_normalize()? * speed
        })
    };
    let follow = |acceleration| {
        let mut mover = Mover::new(a, speed);
        mover.set_acceleration(acceleration);
        mover.move_to(b);
        let later = (0..ticks).map(|_| {
            mover.advance(1.0);
            mover.position()
        });
        [a].into_iter().chain(later).collect()
    };
    [
        std::iter::successors(Some(a), naive_step)
            .take(ticks + 1)
            .collect(),
        follow(None),
        follow(Some(speed / RUN_UP)),
    ]
}

fn draw(page: &mut Page<'_>, setup: &Setup) {
    let (a, b, speed, lang) = (
        setup.points[0],
        setup.points[1],
        setup.slider_value(),
        page.lang,
    );
    let paths = paths(a, b, speed);
    let direction = (b - a).try_normalize().unwrap_or_default();
    // It opens just as the first two movers reach B.
    let tick = (page.ticks as usize / 6 + (a.distance(b) / speed).ceil() as usize) % paths[0].len();
    if a == b {
        page.note(TEXT, ARRIVED);
    }

    let across = direction.perp() * page.figure.units(84.0);
    for end in [a, b] {
        page.figure.dashed_line(end, end + across * 3.6, 2.5, QUIET);
    }
    page.figure.arrow(a, b, 4.0, BLUE);
    page.figure.arrow(a, a + direction, 8.0, TEXT);
    page.figure
        .label(a.lerp(b, 0.6), -across, BLUE, lang.say(DISPLACEMENT));
    page.figure
        .label(a + direction, -across, TEXT, lang.say(DIRECTION));
    for ((path, (name, colour)), lane) in paths.iter().zip(MOVERS).zip([3.0, 2.0, 1.0]) {
        let shift = across * lane;
        page.figure
            .line(a + shift, b + shift, 2.0, colour.faded(0.5));
        path.iter()
            .for_each(|&position| page.figure.dot(position + shift, 5.0, colour));
        page.figure.dot(path[tick] + shift, 16.0, colour);
        page.figure
            .label(a.lerp(b, 0.3) + shift, across, colour, lang.say(name));
    }

    let distance = lang.number(a.distance(b));
    page.row(
        BLUE,
        format!("{} = B − A = {}", lang.say(DISPLACEMENT), lang.point(b - a)),
    );
    page.row(
        TEXT,
        format!(
            "{} = {} / {distance} = {}",
            lang.say(DIRECTION),
            lang.point(b - a),
            lang.point(direction)
        ),
    );
    page.row(QUIET, lang.fill(LEFT, &[&tick]));
    let left = |index: usize| lang.number((b - paths[index][tick]).dot(direction));
    page.spans(&[0, 1, 2].map(|index| {
        (
            format!("    {} {}", lang.say(MOVERS[index].0), left(index)),
            MOVERS[index].1,
        )
    }));
    draw_plot(page, &paths, direction / speed, tick);
}

/// `unit_step` turns a step into a share of the top speed.
fn draw_plot(page: &mut Page<'_>, paths: &[Vec<Vec2>; 3], unit_step: Vec2, now: usize) {
    let place = page.space(214.0);
    let plot = Bounds::new(place.min + vec2(26.0, 6.0), place.max - vec2(6.0, 54.0));
    let list = &mut *page.figure.list;
    let at = |tick: usize, speed: f32| {
        vec2(
            plot.min.x + plot.size().x * tick as f32 / (paths[0].len() - 1) as f32,
            plot.centre().y + speed.clamp(-1.0, 1.0) * plot.size().y / 2.0,
        )
    };
    list.line(at(0, 0.0), at(paths[0].len() - 1, 0.0), 2.0, RULE);
    list.line(at(now, -1.0), at(now, 1.0), 2.0, QUIET);
    list.text(
        at(0, 0.0) - vec2(8.0, 0.0),
        Align::Right,
        Style::new(28, QUIET),
        0,
    );
    list.text(
        at(0, 1.0) + vec2(0.0, 24.0),
        Align::Left,
        Style::new(28, QUIET),
        page.lang.say(PLOT),
    );
    // Each is thinner than the one beneath, so that all show where they coincide.
    for ((path, (_, colour)), width) in paths.iter().zip(MOVERS).zip([7.0, 4.0, 3.0]) {
        let mut from = at(0, 0.0);
        for (tick, &[before, after]) in path.array_windows().enumerate() {
            let speed = (after - before).dot(unit_step);
            for to in [at(tick, speed), at(tick + 1, speed)] {
                list.line(from, to, width, colour);
                from = to;
            }
        }
    }
}
