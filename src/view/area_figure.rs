//! The article's figure and its bar chart, for the overlay and the lesson. Both are drawn from the
//! working that the test returned: nothing here works out an area.

use super::figure::Figure;
use super::theme::{BLUE, GREEN, PAPER, RED, YELLOW};
use crate::draw::{Align, Colour, Immediate, Style};
use crate::math::{AreaTest, AreaWorking, Bounds, Triangle, Vec2, vec2};
use crate::words::{Lang, Phrase, phrase};

const DIFFERENCE: Phrase = phrase(
    "difference {} {} tolerance {}: {}",
    "selisih {} {} toleransi {}: {}",
);
const NO_AREA: Phrase = phrase(
    "a base has no length, so no area: {}",
    "ada alas sepanjang 0, luas tak terhitung: {}",
);

/// The three small triangles, with their names and colours.
pub fn parts(test: &AreaTest) -> [(&'static str, Colour, AreaWorking); 3] {
    [
        ("ABP", BLUE, test.blue),
        ("BCP", GREEN, test.green),
        ("CAP", YELLOW, test.yellow),
    ]
}

pub fn draw_regions(figure: &mut Figure<'_>, test: &AreaTest, p: Vec2) {
    let whole = Triangle::new(test.blue.origin, test.green.origin, test.yellow.origin);
    for ((name, colour, working), (from, to)) in parts(test).into_iter().zip(whole.edges()) {
        figure.fill(&[from, to, p], colour.faded(0.5));
        figure.line(from, p, 2.5, Colour::WHITE.faded(0.8));
        if working.height.length() > figure.units(110.0) {
            figure.label(
                Triangle::new(from, to, p).centroid(),
                Vec2::ZERO,
                colour,
                name,
            );
        } else {
            // Too thin to hold its name, so that goes beside its base.
            let middle = from.lerp(to, 0.5);
            figure.label(
                middle,
                (middle - whole.centroid()).project_onto(working.base.perp()),
                colour,
                name,
            );
        }
    }
    figure.outline(&whole.corners(), 3.5, RED);
}

/// The three areas end to end, above the red area, on one scale.
pub fn draw_bars(list: &mut Immediate, test: &AreaTest, place: Bounds) {
    let scale = place.size().x / test.sum.max(test.red.area);
    let height = place.size().y / 2.0 - 2.0;
    let mut bar = |corner: Vec2, name: &str, colour: Colour, area: f32| {
        let width = if (area * scale).is_finite() {
            area * scale
        } else {
            0.0
        };
        let (bar, style) = (
            Bounds::new(corner, corner + vec2(width, height)),
            Style::new(height as u16 - 4, PAPER).bold(),
        );
        list.fill(bar, colour);
        if style.width(name) + 6.0 < width {
            list.text(bar.centre(), Align::Centre, style, name);
        }
        corner + vec2(width, 0.0)
    };
    bar(place.min, "ABC", RED, test.red.area);
    let start = vec2(place.min.x, place.max.y - height);
    parts(test)
        .into_iter()
        .fold(start, |corner, (name, colour, working)| {
            bar(corner, name, colour, working.area)
        });
}

pub fn verdict(test: &AreaTest, lang: Lang) -> String {
    let (difference, verdict) = (
        (test.sum - test.red.area).abs(),
        lang.verdict(test.hit).to_uppercase(),
    );
    if !difference.is_finite() {
        return lang.fill(NO_AREA, &[&verdict]).to_string();
    }
    // The test rounds `sum ± tolerance`, so it can differ from a plain comparison by a hair.
    let sign = if test.hit != (difference <= test.tolerance) {
        "≈"
    } else if test.hit {
        "≤"
    } else {
        ">"
    };
    lang.fill(
        DIFFERENCE,
        &[
            &lang.number(difference),
            &sign,
            &lang.number(test.tolerance),
            &verdict,
        ],
    )
    .to_string()
}
