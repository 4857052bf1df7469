//! A triangle's height from vector projection, and its area from that.

use super::page::Page;
use super::{Given, Lesson, Setup};
use crate::math::{AreaWorking, vec2};
use crate::view::theme::{BLUE, GREEN, MAGENTA, QUIET, TEXT, YELLOW};
use crate::words::{Phrase, phrase};

pub const LESSON: Lesson = Lesson {
    name: "projection",
    tab: phrase("Projection", "Proyeksi"),
    title: phrase("Height by projection", "Tinggi dari proyeksi vektor"),
    about: phrase(
        "An area needs a height, but a game knows only corners. The projection is the shadow of AP on the base AB. Take it away from AP, and what is left stands square on the base: the height.",
        "Luas memerlukan tinggi, padahal game hanya tahu titik sudut. Proyeksi adalah bayangan AP pada alas AB. Kurangi AP dengan proyeksinya; sisanya tegak lurus pada alas: itulah vektor tinggi.",
    ),
    try_this: phrase(
        "Slide P parallel to the base, even past B. The projection changes; does the area?",
        "Geser P sejajar alas, bahkan sampai melewati B. Proyeksinya berubah; apakah luasnya juga?",
    ),
    handles: &["A", "B", "P"],
    start,
    draw,
};

const BASE: Phrase = phrase("base", "alas");
const SCALE: Phrase = phrase("scale", "skala");
const PROJECTION: Phrase = phrase("projection", "proyeksi");
const HEIGHT: Phrase = phrase("height", "tinggi");
const AREA: Phrase = phrase("area", "luas");

fn start(given: Given) -> Setup {
    let [a, b, c] = given.triangle.map_or(
        [vec2(1.0, 1.0), vec2(9.0, 3.0), vec2(4.0, 6.0)],
        |triangle| triangle.corners(),
    );
    let p = given.point.unwrap_or(c);
    let foot = a + AreaWorking::new(a, b, p).projection;
    Setup {
        also_show: foot.is_finite().then_some(foot).into_iter().collect(),
        ..Setup::new([a, b, p])
    }
}

fn draw(page: &mut Page<'_>, setup: &Setup) {
    let (triangle, lang) = (setup.triangle(), page.lang);
    let [a, b, p] = triangle.corners();
    let AreaWorking {
        base,
        side,
        projection,
        height,
        area,
        ..
    } = AreaWorking::new(a, b, p);
    let [
        base_name,
        scale_name,
        projection_name,
        height_name,
        area_name,
    ] = [BASE, SCALE, PROJECTION, HEIGHT, AREA].map(|name| lang.say(name));
    let foot = a + projection;
    page.note_if_degenerate(triangle);

    page.figure.fill(&[a, b, p], BLUE.faded(0.2));
    page.figure.line(b, p, 2.0, BLUE.faded(0.6));
    page.figure
        .dashed_line(a - base * 40.0, b + base * 40.0, 2.0, QUIET.faded(0.6));
    page.right_angle(foot, -projection, height);
    page.figure.arrow(a, b, 5.0, BLUE);
    page.figure.arrow(a, p, 5.0, MAGENTA);
    page.figure.arrow(a, foot, 9.0, YELLOW);
    page.figure.arrow(foot, p, 6.0, GREEN);
    page.figure
        .label(a.lerp(foot, 0.55), -height, YELLOW, projection_name);
    page.figure
        .label(foot.lerp(p, 0.5), projection, GREEN, height_name);
    page.figure
        .label(a.lerp(b, 0.8), -height, BLUE, format!("{base_name} AB"));
    page.figure
        .label(a.lerp(p, 0.5), height - projection, MAGENTA, "AP");

    let number = |value: f32| lang.number(value).to_string();
    page.row(
        BLUE,
        format!("{base_name} AB = B − A = {}", lang.point(base)),
    );
    page.row(MAGENTA, format!("AP = P − A = {}", lang.point(side)));
    let (dot, square, scale) = (side.dot(base), base.dot(base), side.projection_scale(base));
    page.row(
        TEXT,
        format!(
            "{scale_name} = AP·AB / |AB|² = {} / {} = {}",
            number(dot),
            number(square),
            number(scale)
        ),
    );
    page.row(
        YELLOW,
        format!(
            "{projection_name} = {} × AB = {}",
            number(scale),
            lang.point(projection)
        ),
    );
    page.row(
        GREEN,
        format!(
            "{height_name} = AP − {projection_name} = {}",
            lang.point(height)
        ),
    );
    page.space(30.0);
    let (base_length, height_length) = (number(base.length()), number(height.length()));
    page.spans(&[
        (format!("|AB| = {base_length}      "), BLUE),
        (format!("|{height_name}| = {height_length}"), GREEN),
    ]);
    page.verdict(
        true,
        format!(
            "{area_name} = ½ × {base_length} × {height_length} = {}",
            number(area)
        ),
    );
}
