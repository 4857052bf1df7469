//! The article's method, and a map of where it is wrong.

use super::page::{FRAME, Page};
use super::slider::{Slider, round_numbers};
use super::{Given, Lesson, Setup};
use crate::draw::Colour;
use crate::math::{AreaTest, Bounds, Triangle, vec2};
use crate::view::area_figure;
use crate::view::theme::{MAGENTA, QUIET, RED, TEXT};
use crate::words::location_name;
use crate::words::{Phrase, phrase};

pub const LESSON: Lesson = Lesson {
    name: "area",
    tab: phrase("Area", "Luas"),
    title: phrase("Three areas make a whole", "Tiga luas menjadi satu"),
    about: phrase(
        "Join P to the corners, and you have three triangles, each ½ × base × height. If P is inside, they cover ABC exactly; if it is outside, they cover more. Computers round, so the test forgives a small difference: the tolerance.",
        "Hubungkan P ke tiap titik sudut; terbentuk tiga segitiga seluas ½ × alas × tinggi. Jika P di dalam, ketiganya tepat menutupi ABC; jika di luar, jumlah luasnya lebih besar. Komputer membulatkan, jadi selisih kecil dimaklumi: itulah toleransi.",
    ),
    try_this: phrase(
        "Drag P across an edge. Then raise the tolerance to widen the halo, and lower it to 0 to see what rounding does.",
        "Seret P melewati sebuah sisi. Lalu naikkan toleransi agar halo melebar, dan turunkan ke 0 untuk melihat akibat pembulatan.",
    ),
    handles: &["A", "B", "C", "P"],
    start,
    draw,
};

const TOLERANCE: Phrase = phrase("Tolerance", "Toleransi");
const SUM: Phrase = phrase("sum", "jumlah");
const AGREES: Phrase = phrase("the exact test agrees: {}", "sesuai dengan uji eksak: {}");
const DISAGREES: Phrase = phrase(
    "wrong! the exact test says: {}",
    "keliru! menurut uji eksak: {}",
);
const HALO: Phrase = phrase(
    "■ Halo: outside, but counted as a hit",
    "■ Halo: di luar, tetapi dianggap kena",
);
const SPECKS: Phrase = phrase(
    "■ White specks: inside, but missed because of rounding",
    "■ Bintik putih: di dalam, tetapi meleset karena pembulatan",
);

fn start(given: Given) -> Setup {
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
    let stops = round_numbers(&[1, 2, 5], (area * 1e-8).min(usual), area.max(usual));
    setup.slider = Some(Slider::new(TOLERANCE, [vec![0.0], stops].concat(), usual));
    setup
}

fn draw(page: &mut Page<'_>, setup: &Setup) {
    let (triangle, p, tolerance, lang) = (
        setup.triangle(),
        setup.points[3],
        setup.slider_value(),
        page.lang,
    );
    let test = triangle.area_test(p, tolerance);
    page.note_if_degenerate(triangle);
    area_figure::draw_regions(&mut page.figure, &test, p);
    draw_mistakes(page, triangle, tolerance);

    let [blue, green, yellow] = area_figure::parts(&test);
    for (name, colour, working) in [blue, green, yellow, ("ABC", RED, test.red)] {
        let [base, height, area] =
            [working.base.length(), working.height.length(), working.area].map(|n| lang.number(n));
        page.row(colour, format!("{name} = ½ × {base} × {height} = {area}"));
    }
    let [blue, green, yellow] = [blue, green, yellow]
        .map(|(_, colour, working)| (lang.number(working.area).to_string(), colour));
    let plain = |text: &str| (text.to_owned(), TEXT);
    let (name, sum) = (
        format!("{} = ", lang.say(SUM)),
        format!(" = {}", lang.number(test.sum)),
    );
    page.spans(&[
        plain(&name),
        blue,
        plain(" + "),
        green,
        plain(" + "),
        yellow,
        plain(&sum),
    ]);
    let bars = page.space(88.0);
    area_figure::draw_bars(
        page.figure.list,
        &test,
        Bounds::around(bars.centre(), bars.size() - vec2(0.0, 18.0)),
    );
    page.verdict(test.hit, area_figure::verdict(&test, lang));
    let truth = triangle.exact_test(p);
    let (colour, comparison) = if truth.is_hit() == test.hit {
        (QUIET, AGREES)
    } else {
        (MAGENTA, DISAGREES)
    };
    page.row(
        colour,
        lang.fill(comparison, &[&lang.say(location_name(truth))]),
    );
}

/// Runs both tests at every few pixels, and paints where they differ.
fn draw_mistakes(page: &mut Page<'_>, triangle: Triangle, tolerance: f32) {
    const KINDS: [(Colour, Phrase); 2] = [(MAGENTA, HALO), (TEXT, SPECKS)];
    let (camera, pixel) = (page.figure.camera, page.figure.list.list.canvas.pixel());
    let cell = pixel * (2.0 / pixel).ceil();
    let corner = |column: usize, row: usize| FRAME.min + vec2(column as f32, row as f32) * cell;
    let mut seen = [false; 2];
    let mut mistakes = Vec::new();
    for row in 0..(FRAME.size().y / cell) as usize {
        mistakes.clear();
        mistakes.extend((0..(FRAME.size().x / cell) as usize).map(|column| {
            let p = camera.to_world(corner(column, row) + vec2(cell, cell) / 2.0);
            let truth = triangle.exact_test(p).is_hit();
            (triangle.area_test(p, tolerance).hit != truth).then_some(usize::from(truth))
        }));
        let mut column = 0;
        for run in mistakes.chunk_by(PartialEq::eq) {
            if let Some(kind) = run[0] {
                seen[kind] = true;
                page.figure.list.fill(
                    Bounds::new(corner(column, row), corner(column + run.len(), row + 1)),
                    KINDS[kind].0.faded(0.7),
                );
            }
            column += run.len();
        }
    }
    for ((colour, legend), _) in KINDS.into_iter().zip(seen).filter(|&(_, seen)| seen) {
        page.note(colour, legend);
    }
}
