//! The figure and the working of the `area` lesson.

use crate::geometry::{distance_to_edges, has_equal_corners};
use crate::paper::{self, AreaWorking, Areas, Number, Root, equals};
use crate::teach::lessons::shared::numbers::Given;
use crate::teach::lessons::shared::setup::{Choice, Setup};
use crate::teach::lessons::shared::sheet::Sheet;
use crate::teach::lessons::shared::slider::{Slider, round_numbers};
use crate::teach::practice::marking::Part;
use crate::teach::practice::{areas, projection, their_numbers};
use crate::view::area_figure::{self, SmallTriangle};
use crate::view::area_words::{self, CONSTRUCTION};
use crate::view::block::{Block, span};
use crate::view::figure::Figure;
use crate::view::theme::DARK;
use crate::words::{Lang, Phrase, phrase};
use segitiga::math::{AreaTest, Bounds, Location, Triangle, Vec2, orientation, vec2};

const HALO: Phrase = phrase("Halo: any point here would count as a hit");
const SPECKS: Phrase = phrase("Specks: rounding would miss any point here");
const CONTACT: Phrase = phrase("P is the point of contact, rounded.");
const WHY_CONTACT_IS_OFF: Phrase = phrase(
    "The swept test found where the bullet first touched the edge. Rounding that point to f32 can move it a hair to either side.",
);

pub fn start(given: &Given) -> Setup {
    let mut setup = Setup::new(given.or(
        [vec2(1.0, 1.0), vec2(10.0, 2.0), vec2(4.0, 9.0)],
        vec2(4.0, 4.0),
    ));
    let usual = AreaTest::USUAL_TOLERANCE;
    let area = setup
        .triangle()
        .area_test(setup.points[3], usual)
        .red
        .area
        .max(1e-6);
    let mut stops = round_numbers(&[1, 2, 5], (area * 1e-8).min(usual), area.max(usual));
    stops.insert(0, 0.0);
    let value = given.tolerance.clone().unwrap_or(usual.into());
    setup.slider = Some(Slider {
        name: phrase("Tolerance"),
        value,
        stops,
        allowed: 0.0..=f32::MAX,
    });
    setup.choice = Some(Choice {
        name: CONSTRUCTION,
        options: &SmallTriangle::OPTION_NAMES,
        chosen: 0,
    });
    setup
}

pub fn describe(sheet: &mut Sheet<'_>, setup: &Setup) {
    let Sheet { lang, theme, .. } = *sheet;
    let (triangle, tolerance) = (setup.triangle(), setup.slider_value());
    let test = triangle.area_test(setup.points[3], tolerance);
    let (corners, p) = (setup.on_paper(), setup.paper_point(3));
    let Areas {
        parts: [red, parts @ ..],
        sum,
        ..
    } = Areas::new(&corners, &p);
    let truth = paper::locate(&corners, &p);

    sheet.note_if_degenerate(corners.each_ref());
    if tolerance > 0.0 && !has_equal_corners(triangle) {
        sheet.key(theme.magenta, HALO);
    }
    if has_specks(triangle, tolerance) {
        sheet.key(theme.text, SPECKS);
    }

    if let Some(part) = SmallTriangle::OPTIONS[setup.chosen()] {
        sheet.working.extend(area_words::construction(
            part,
            &parts[part as usize],
            lang,
            theme,
        ));
        sheet.gap();
    }
    for (part, working) in SmallTriangle::ALL.into_iter().zip(&parts) {
        sheet.row(
            part.colour(theme),
            area_words::area(part.name(), working, lang),
        );
    }
    sheet.row(theme.red, area_words::area("ABC", &red, lang));
    let areas = parts.each_ref().map(|working| working.area.shown(lang));
    let sum = sum.shown(lang);
    let sign = equals(&[&areas[0], &areas[1], &areas[2], &sum]);
    sheet
        .working
        .push(Block::Row(area_words::sum(&areas, sign, &sum, theme)));
    sheet.working.push(area_words::bars(&test));

    sheet.meets = [
        parts.iter().any(|part| part.area.is_zero()) && !red.area.is_zero(),
        test.hit && truth == Location::Outside && !red.area.is_zero(),
        !test.hit && truth == Location::Inside,
    ];
    conclude(sheet, setup, &test, truth);
}

/// Writes the verdict on paper and in `f32`, and the reasons for any difference.
fn conclude(sheet: &mut Sheet<'_>, setup: &Setup, test: &AreaTest, truth: Location) {
    let Sheet { lang, theme, .. } = *sheet;
    let in_f32 = area_words::verdict(test, lang, theme);
    // A bullet that started inside the triangle has its contact there, and nothing was rounded.
    if sheet.is_contact && is_near_an_edge(setup.triangle(), setup.points[3]) {
        let words = format!("{}\nf32: {}", lang.say(CONTACT), in_f32.text);
        sheet.verdict = Some(span(in_f32.colour, words));
        return sheet
            .remarks
            .push(span(theme.quiet, lang.say(WHY_CONTACT_IS_OFF)));
    }
    sheet.conclude_both_ways(truth, in_f32);
    let colour = if truth.is_hit() == test.hit {
        theme.quiet
    } else {
        theme.magenta
    };
    let [[ax, ay], [bx, by], [cx, cy], typed_p] = [0, 1, 2, 3].map(|handle| setup.as_typed(handle));
    if let Some(slider) = &setup.slider {
        for reason in
            crate::teach::working::reasons(&[ax, ay, bx, by, cx, cy], &typed_p, &slider.value)
        {
            sheet.remarks.push(span(colour, reason.text(lang)));
        }
    }
}

/// Whether P is no further from an edge than rounding could have moved it.
fn is_near_an_edge(triangle: Triangle, p: Vec2) -> bool {
    let size = triangle
        .corners()
        .map(Vec2::length)
        .into_iter()
        .fold(0.0, f32::max);
    distance_to_edges(triangle, p) <= size * 1e-5
}

pub fn draw(figure: &mut Figure<'_>, setup: &Setup) {
    let (triangle, p, tolerance) = (setup.triangle(), setup.points[3], setup.slider_value());
    if !figure.hides_answers {
        draw_halo(figure, triangle, tolerance);
    }
    area_figure::draw(
        figure,
        &triangle.area_test(p, tolerance),
        p,
        SmallTriangle::OPTIONS[setup.chosen()],
    );
    if !figure.hides_answers && has_specks(triangle, tolerance) {
        draw_specks(figure, triangle, tolerance);
    }
}

/// The outer edge of the halo, where the three areas exceed the whole by just the tolerance.
///
/// Past an edge the excess is twice the small triangle on that edge. So the halo ends where each
/// edge, made longer at both ends by the share `tolerance / (2 × area)`, ends: a hexagon.
pub fn halo(triangle: Triangle, tolerance: f32) -> [Vec2; 6] {
    let Triangle { a, b, c } = triangle;
    // Further than this is out of any view.
    let share = (f64::from(tolerance) / orientation(a, b, c).abs()).min(1e4) as f32;
    [(a, b), (a, c), (b, c), (b, a), (c, a), (c, b)]
        .map(|(corner, from)| corner + (corner - from) * share)
}

fn draw_halo(figure: &mut Figure<'_>, triangle: Triangle, tolerance: f32) {
    if tolerance == 0.0 || has_equal_corners(triangle) {
        return;
    }
    let fill = DARK.magenta.faded(0.55);
    if triangle.is_degenerate() {
        // On one line, the three areas add up to the longest edge times P's distance from it.
        let edges = triangle.edges().map(|(from, to)| to - from);
        let longest = edges
            .into_iter()
            .max_by(|u, v| u.length().total_cmp(&v.length()))
            .unwrap_or_default();
        let reach = figure.reach(triangle.a);
        let way = longest.try_normalize().unwrap_or_default();
        let (along, across) = (
            way * reach,
            way.perp() * (tolerance / longest.length()).min(reach),
        );
        let band = [
            -along - across,
            along - across,
            along + across,
            across - along,
        ]
        .map(|offset| triangle.a + offset);
        figure.fill(&band, fill);
        return figure.outline(&band, 1.2, figure.theme.magenta);
    }
    let rim = halo(triangle, tolerance);
    for (index, (corner, next)) in triangle.edges().into_iter().enumerate() {
        let [before, at_corner, at_next] = [0, 1, 2].map(|offset| rim[(2 * index + offset) % 6]);
        figure.fill(&[corner, before, at_corner, at_next, next], fill);
    }
    figure.outline(&rim, 1.2, figure.theme.magenta);
}

fn is_missed(triangle: Triangle, p: Vec2, tolerance: f32) -> bool {
    triangle.exact_test(p).is_hit() && !triangle.area_test(p, tolerance).hit
}

/// Whether the area test misses any of some hundreds of points spread over the triangle.
fn has_specks(triangle: Triangle, tolerance: f32) -> bool {
    let Triangle { a, b, c } = triangle;
    let point = |index: u16| {
        a.lerp(b, f32::from(index % 23) / 23.0)
            .lerp(c, f32::from(index / 23) / 23.0)
    };
    !triangle.is_degenerate()
        && (0..23 * 23).any(|index| is_missed(triangle, point(index), tolerance))
}

/// Runs the real test at every few pixels, and marks where it misses a point that is inside.
fn draw_specks(figure: &mut Figure<'_>, triangle: Triangle, tolerance: f32) {
    const SPACING: f32 = 5.0;
    let frame = figure.frame;
    for row in 0..(frame.size().y / SPACING) as u32 {
        for column in 0..(frame.size().x / SPACING) as u32 {
            let at = frame.min + vec2(column as f32 + 0.5, row as f32 + 0.5) * SPACING;
            if is_missed(triangle, figure.camera.to_world(at), tolerance) {
                figure.gl.fill(Bounds::square(at, 2.0), figure.theme.text);
            }
        }
    }
}

// The steps.

pub fn outline(figure: &mut Figure<'_>, setup: &Setup) {
    figure.triangle(setup.triangle(), figure.theme.red);
}

pub fn three_triangles(figure: &mut Figure<'_>, setup: &Setup) {
    let p = setup.points[3];
    area_figure::draw(figure, &setup.triangle().area_test(p, 0.0), p, None);
}

pub fn green_height(figure: &mut Figure<'_>, setup: &Setup) {
    let p = setup.points[3];
    let green = setup.triangle().area_test(p, 0.0).green;
    let foot = green.origin + green.projection;
    figure.right_angle(foot, -green.projection, green.height);
    figure.dashed_line(foot, p, 2.5, figure.theme.text);
}

pub fn halo_and_triangles(figure: &mut Figure<'_>, setup: &Setup) {
    draw_halo(figure, setup.triangle(), setup.slider_value());
    three_triangles(figure, setup);
}

/// The sum beside the whole, and where P is.
fn sum_and_place(setup: &Setup, lang: Lang) -> (String, Location) {
    let (corners, p) = (setup.on_paper(), setup.paper_point(3));
    let Areas { parts, sum, .. } = Areas::new(&corners, &p);
    let [red, blue, green, yellow] = parts.map(|part| part.area.shown(lang));
    let sum = sum.shown(lang);
    let sign = equals(&[&blue, &green, &yellow, &sum]);
    let text = format!("{blue} + {green} + {yellow} {sign} {sum};  ABC = {red}");
    (text, paper::locate(&corners, &p))
}

pub fn is_outside(setup: &Setup, lang: Lang) -> (String, bool) {
    let (text, place) = sum_and_place(setup, lang);
    (text, place == Location::Outside)
}

pub fn is_on_an_edge(setup: &Setup, lang: Lang) -> (String, bool) {
    let (text, place) = sum_and_place(setup, lang);
    (text, place == Location::Boundary)
}

pub fn is_a_false_hit(setup: &Setup, lang: Lang) -> (String, bool) {
    let test = setup
        .triangle()
        .area_test(setup.points[3], setup.slider_value());
    let (_, is_outside) = is_outside(setup, lang);
    (
        area_words::verdict(&test, lang, DARK).text,
        is_outside && test.hit,
    )
}

pub fn blue_area(setup: &Setup, _: &[Option<Root>]) -> Vec<Part> {
    let [a, b, _, p] = setup.on_paper();
    vec![areas::area(phrase("Area ABP"), [&a, &b, &p])]
}

pub fn green_area(setup: &Setup, theirs: &[Option<Root>]) -> Vec<Part> {
    const BY_LENGTH: Phrase =
        phrase("Dividing by the length of BC gives {number}. Divide by its square, BC · BC.");
    const WHOLE_SIDE: Phrase = phrase(
        "Measuring all of BP gives {number}. Take the projection from BP first, and measure what is left.",
    );
    let [_, b, c, p] = setup.on_paper();
    let AreaWorking {
        base,
        side,
        dot,
        scale,
        height,
        ..
    } = AreaWorking::new(&b, &c, &p);
    let their_height = their_numbers(theirs, 0).map(|[scale]| (&side - &(&base * &scale)).length());
    let half_base = (&base * &Number::from(1).half()).length();
    let their_area = theirs
        .get(1)
        .and_then(Option::as_ref)
        .map(|height| height.times(&half_base));
    let mut scale = Part::new(phrase("Scale"), &scale.unwrap_or_default())
        .slips(Root::from(&dot).divided_by(&base.length()), BY_LENGTH);
    for (dot, reason) in projection::wrong_dots(&side, &base) {
        scale = scale.slips(&dot.divided_by(&base.dot(&base)), reason);
    }
    vec![
        scale,
        Part::new(phrase("Height"), height.length())
            .following(their_height)
            .slip(side.length(), WHOLE_SIDE),
        areas::area(phrase("Area BCP"), [&b, &c, &p]).following(their_area),
    ]
}
