//! The figure and the working of the `sides` lesson.

use super::LESSON;
use std::cmp::Ordering;

use crate::paper::{self, Number, Root};
use crate::teach::lessons::shared::numbers::Given;
use crate::teach::lessons::shared::setup::{Backdrop, Choice, Setup};
use crate::teach::lessons::shared::sheet::Sheet;
use crate::teach::lessons::shared::slider::Slider;
use crate::teach::practice::marking::Part;
use crate::teach::practice::sides;
use crate::view::area_figure::SmallTriangle;
use crate::view::block::span;
use crate::view::figure::Figure;
use crate::view::theme::DARK;
use crate::words::{Lang, Phrase, fill, pair, phrase};
use segitiga::draw::{Colour, Mode, Texture};
use segitiga::math::{Bounds, Location, Triangle, Vec2, orientation, vec2};

const VIEWS: [Phrase; 2] = [phrase("Triangle"), phrase("Microscope")];
const KEY: [Phrase; 3] = [
    phrase("■ left of AB"),
    phrase("■ on its line"),
    phrase("■ right of AB"),
];
const ABOUT_CELLS: Phrase =
    phrase("Each cell is one point that f32 can hold. There is none between two cells.");

/// The microscope shows this many points each way.
const CELLS: usize = 40;

pub fn start(given: &Given) -> Setup {
    let mut setup = Setup::new(given.or(
        [vec2(-7.0, -4.0), vec2(8.0, 5.0), vec2(-3.0, 8.0)],
        vec2(-1.0, 3.0),
    ));
    let stops = (0..=50_u8).map(|step| f32::from(step) / 50.0).collect();
    setup.slider = Some(Slider {
        name: phrase("Its place on AB"),
        value: 0.52.into(),
        stops,
        allowed: 0.0..=1.0,
    });
    setup.choice = Some(Choice {
        name: phrase("Show"),
        options: &VIEWS,
        chosen: 0,
    });
    setup.backdrop = |setup| {
        if is_microscope(setup) {
            Backdrop::Bare
        } else {
            Backdrop::Grid
        }
    };
    setup
}

fn is_microscope(setup: &Setup) -> bool {
    setup.chosen() == 1
}

pub fn describe(sheet: &mut Sheet<'_>, setup: &Setup) {
    if is_microscope(setup) {
        return describe_microscope(sheet, setup);
    }
    let Sheet { lang, theme, .. } = *sheet;
    let (corners, p) = (setup.on_paper(), setup.paper_point(3));
    let sides = paper::sides(&corners, &p);
    sheet.note_if_degenerate(corners.each_ref());
    sheet.row(theme.quiet, lang.say(sides::CROSS));
    for (index, part) in SmallTriangle::ALL.into_iter().enumerate() {
        let next = (index + 1) % 3;
        let (edge, to_p) = (&corners[next] - &corners[index], &p - &corners[index]);
        let (from, to) = (LESSON.handles[index], LESSON.handles[next]);
        let name = format!("{from}{to} × {from}P");
        sheet.products(
            part.colour(theme),
            &name,
            [&edge.x, &to_p.y, &edge.y, &to_p.x],
            '−',
            &sides[index],
        );
    }

    let location = paper::locate(&corners, &p);
    sheet.conclude(location.is_hit(), sides::verdict(&corners, &p, lang));
    sheet.meets[0] = sides.iter().all(Number::is_negative);
    // Three zeros, from a flat triangle, are not what this goal explains.
    let zeros = sides.iter().filter(|side| side.is_zero()).count();
    sheet.meets[1] = location == Location::Outside && zeros == 1;
}

pub fn draw(figure: &mut Figure<'_>, setup: &Setup) {
    if is_microscope(setup) {
        return draw_microscope(figure, setup);
    }
    edges(figure, setup);
    let triangle = setup.triangle();
    for (part, corner) in SmallTriangle::ALL.into_iter().zip(triangle.corners()) {
        figure.dashed_line(corner, setup.points[3], 1.2, part.colour(figure.theme));
    }
    let Triangle { a, b, c } = triangle;
    let outward = (a - b).perp() * orientation(a, b, c).signum() as f32;
    let lens = Bounds::square(centre(setup), figure.units(14.0));
    figure.outline(&lens.corners(), 2.0, figure.theme.text);
    figure.label(
        lens.centre(),
        outward,
        figure.theme.quiet,
        figure.lang.say(VIEWS[1]),
    );
}

pub fn edges(figure: &mut Figure<'_>, setup: &Setup) {
    let triangle = setup.triangle();
    let inward = orientation(triangle.a, triangle.b, triangle.c).signum() as f32;
    for (part, (from, to)) in SmallTriangle::ALL.into_iter().zip(triangle.edges()) {
        let Some(way) = (to - from).try_normalize() else {
            continue;
        };
        let (left, colour) = (way.perp(), part.colour(figure.theme));
        // The half-plane on the triangle's side. The triangle is where all three overlap.
        let along = way * figure.reach(from);
        let across = along.perp() * inward;
        let half_plane = [
            from - along,
            from + along,
            from + along + across,
            from - along + across,
        ];
        figure.fill(&half_plane, part.colour(DARK).faded(0.14));
        figure.guide(from, way, colour.faded(0.7));
        figure.label(from.lerp(to, 0.3), left, colour, "+");
        figure.label(from.lerp(to, 0.3), -left, colour, "−");
    }
    for (part, (from, to)) in SmallTriangle::ALL.into_iter().zip(triangle.edges()) {
        figure.arrow(from, to, 3.5, part.colour(figure.theme));
    }
}

/// Where the microscope is. Worked in `f64`, or it would be several cells off the edge.
fn centre(setup: &Setup) -> Vec2 {
    let [[ax, ay], [bx, by]] = [0, 1].map(|end| <[f32; 2]>::from(setup.points[end]).map(f64::from));
    let share = f64::from(setup.slider_value());
    vec2(
        (ax + (bx - ax) * share) as f32,
        (ay + (by - ay) * share) as f32,
    )
}

/// Neighbouring `f32` values, with `middle` in the middle.
fn neighbours(middle: f32) -> [f32; CELLS] {
    let mut values = [middle; CELLS];
    for index in (0..CELLS / 2).rev() {
        values[index] = values[index + 1].next_down();
    }
    for index in CELLS / 2 + 1..CELLS {
        values[index] = values[index - 1].next_up();
    }
    values
}

/// For each cell, row by row from the bottom: the plain formula's sign, and the exact one.
pub fn signs(setup: &Setup) -> Vec<[Ordering; 2]> {
    let (a, b) = (setup.points[0], setup.points[1]);
    let mut signs = Vec::new();
    for y in neighbours(centre(setup).y) {
        for x in neighbours(centre(setup).x) {
            let plain = (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
            let exact = orientation(a, b, vec2(x, y));
            signs.push(
                [plain.into(), exact]
                    .map(|side: f64| side.partial_cmp(&0.0).unwrap_or(Ordering::Equal)),
            );
        }
    }
    signs
}

fn describe_microscope(sheet: &mut Sheet<'_>, setup: &Setup) {
    let Sheet { lang, theme, .. } = *sheet;
    let Vec2 { x, y } = centre(setup);
    sheet.row(
        theme.text,
        fill!(
            lang,
            "centre: {point}",
            point = pair(&lang.unrounded(x), &lang.unrounded(y))
        ),
    );
    sheet.row(
        theme.text,
        fill!(
            lang,
            "one cell: about {width} by {height}",
            width = lang.number(x.next_up() - x),
            height = lang.number(y.next_up() - y)
        ),
    );
    sheet.gap();
    for (words, colour) in KEY.into_iter().zip([theme.blue, theme.yellow, theme.red]) {
        sheet.row(colour, lang.say(words));
    }
    sheet.remarks.push(span(theme.quiet, lang.say(ABOUT_CELLS)));
    let wrong = signs(setup)
        .iter()
        .filter(|[plain, exact]| plain != exact)
        .count();
    sheet.conclude(
        false,
        fill!(
            lang,
            "the plain formula is wrong at {wrong} of {all} points",
            wrong,
            all = (CELLS * CELLS)
        ),
    );
    sheet.meets[2] = wrong > 0;
}

/// Two squares of cells, side by side or one above the other, whichever makes them larger.
fn draw_microscope(figure: &mut Figure<'_>, setup: &Setup) {
    const CAPTION: f32 = 30.0;
    let room = figure.frame.grow(-8.0).size();
    let side_by_side = (room.x / 2.0 - 6.0).min(room.y - CAPTION);
    let stacked = room.x.min(room.y / 2.0 - CAPTION);
    let side = side_by_side.max(stacked);
    let apart = if side_by_side >= stacked {
        vec2(side + 12.0, 0.0)
    } else {
        vec2(0.0, -side - CAPTION)
    };
    let cell = side / CELLS as f32;
    // Where there is room, a gap shows each cell by itself.
    let gap = if cell > 6.0 { 0.5 } else { 0.0 };

    let signs = signs(setup);
    for (method, (name, offset)) in [(phrase("plain f32"), -0.5), (phrase("exact"), 0.5)]
        .into_iter()
        .enumerate()
    {
        let square = Bounds::square(
            figure.frame.centre() + apart * offset - vec2(0.0, CAPTION / 2.0),
            side,
        );
        let mut cells = figure.gl.begin_translucent(Mode::Quads, Texture::WHITE);
        for (index, signs) in signs.iter().enumerate() {
            let corner = square.min + vec2((index % CELLS) as f32, (index / CELLS) as f32) * cell;
            let bounds = Bounds::new(corner, corner + vec2(cell, cell)).grow(-gap);
            cells.colour(colour(signs[method]));
            for corner in bounds.corners() {
                cells.vertex(corner);
            }
        }
        cells.end();
        let style = figure.style(figure.theme.text).bold();
        let above = vec2(square.centre().x, square.max.y + CAPTION / 2.0);
        figure.gl.label(above, style, figure.lang.say(name));
    }
}

fn colour(sign: Ordering) -> Colour {
    match sign {
        Ordering::Greater => DARK.blue,
        Ordering::Equal => DARK.yellow,
        Ordering::Less => DARK.red,
    }
}

// The steps.

pub fn first_edge(figure: &mut Figure<'_>, setup: &Setup) {
    figure.arrow(setup.points[0], setup.points[1], 3.5, figure.theme.blue);
    figure.arrow(setup.points[0], setup.points[3], 3.5, figure.theme.magenta);
}

pub fn first_signs(figure: &mut Figure<'_>, setup: &Setup) {
    let (a, b, blue) = (setup.points[0], setup.points[1], figure.theme.blue);
    figure.guide(a, b - a, blue.faded(0.7));
    figure.label(a.lerp(b, 0.6), (b - a).perp(), blue, "+");
    figure.label(a.lerp(b, 0.6), (a - b).perp(), blue, "−");
}

pub fn cross_product(setup: &Setup, _: &[Option<Root>]) -> Vec<Part> {
    let [a, b, _, p] = setup.on_paper();
    vec![sides::cross(phrase("Cross AB"), [&a, &b, &p])]
}

pub fn is_on_the_right(setup: &Setup, lang: Lang) -> (String, bool) {
    let [cross, ..] = paper::sides(&setup.on_paper(), &setup.paper_point(3));
    let shown = cross.shown(lang);
    (
        format!("AB × AP {} {shown}", paper::equals(&[&shown])),
        cross.is_negative(),
    )
}

pub fn has_one_sign(setup: &Setup, lang: Lang) -> (String, bool) {
    let (corners, p) = (setup.on_paper(), setup.paper_point(3));
    (
        sides::verdict(&corners, &p, lang),
        paper::locate(&corners, &p) == Location::Inside,
    )
}

pub fn is_beyond_an_edge(setup: &Setup, lang: Lang) -> (String, bool) {
    let (corners, p) = (setup.on_paper(), setup.paper_point(3));
    let has_zero = paper::sides(&corners, &p).iter().any(Number::is_zero);
    (
        sides::verdict(&corners, &p, lang),
        has_zero && !paper::locate(&corners, &p).is_hit(),
    )
}
