//! The figure and the working of the `weights` lesson.

use crate::paper::{self, Number, Root, equals};
pub use crate::teach::lessons::area::figure::three_triangles;
use crate::teach::lessons::shared::numbers::Given;
use crate::teach::lessons::shared::setup::Setup;
use crate::teach::lessons::shared::sheet::Sheet;
use crate::teach::practice::marking::Part;
use crate::view::block::{Block, span};
use crate::view::figure::Figure;
use crate::view::theme::DARK;
use crate::words::{Lang, Phrase, fill, phrase};
use segitiga::draw::{Colour, Mode, Texture};
use segitiga::math::{Bounds, Triangle, Vec2, vec2};

const NO_WEIGHTS: Phrase = phrase("with no area to divide by, there are no weights");

/// The colours of A, B and C. Each has the colour of the small triangle opposite it.
const CORNER_COLOURS: [Colour; 3] = [DARK.green, DARK.yellow, DARK.blue];

pub fn start(given: &Given) -> Setup {
    let mut setup = Setup::new(given.or(
        [vec2(0.0, 0.0), vec2(6.0, 0.0), vec2(3.0, 6.0)],
        vec2(2.0, 1.5),
    ));
    let triangle = setup.triangle();
    setup.also_show = triangle
        .corners()
        .map(|corner| corner + beside(triangle))
        .to_vec();
    setup
}

/// The offset from the triangle to its coloured copy.
fn beside(triangle: Triangle) -> Vec2 {
    let Bounds { min, max } = triangle.bounds();
    vec2((max.x - min.x) * 1.15, (max.y - min.y) * 0.35)
}

pub fn describe(sheet: &mut Sheet<'_>, setup: &Setup) {
    let Sheet { lang, theme, .. } = *sheet;
    let corners = setup.on_paper();
    sheet.note_if_degenerate(corners.each_ref());
    let [ab, bc, ca] = paper::sides(&corners, &setup.paper_point(3));
    let twice_whole = &(&ab + &bc) + &ca;
    // Whichever way round the corners go, an area on the inside is positive.
    let area = |twice: &Number| {
        if twice_whole.is_negative() {
            (-twice).half()
        } else {
            twice.half()
        }
    };

    let mut weights = Vec::new();
    for (corner, name, twice, colour) in [
        ("A", "BCP", bc, theme.green),
        ("B", "CAP", ca, theme.yellow),
        ("C", "ABP", ab, theme.blue),
    ] {
        let name = format!(
            "{} = {name} / ABC",
            fill!(lang, "weight of {corner}", corner)
        );
        weights.extend(sheet.quotient(colour, name, &area(&twice), &area(&twice_whole)));
    }
    let [a, b, c] = &weights[..] else {
        return sheet.conclude(false, lang.say(NO_WEIGHTS));
    };
    let shown = [a, b, c].map(|weight| weight.shown(lang));
    let [first, second, third] = shown
        .each_ref()
        .map(crate::teach::lessons::shared::sheet::bracketed);
    sheet.working.push(Block::Row(vec![
        span(theme.green, first),
        span(theme.text, " + "),
        span(theme.yellow, second),
        span(theme.text, " + "),
        span(theme.blue, third),
        span(theme.text, format!(" {} 1", equals(&shown.each_ref()))),
    ]));

    let negatives = weights.iter().filter(|weight| weight.is_negative()).count();
    let hit = negatives == 0;
    if hit {
        let rgb = |Colour([red, green, blue, _]): Colour| format!("({red}, {green}, {blue})");
        sheet.gap();
        for (name, colour) in ["A", "B", "C"].into_iter().zip(CORNER_COLOURS) {
            sheet.working.push(Block::Swatch(
                span(theme.text, format!("{name}: {}", rgb(colour))),
                colour,
            ));
        }
        let colour = mix([a, b, c].map(Number::to_f32));
        sheet.working.push(Block::Swatch(
            span(
                theme.text,
                format!("{} ≈ {}", lang.say(phrase("their mix")), rgb(colour)),
            ),
            colour,
        ));
    }
    let verdict = lang.verdict(hit);
    let conclusion = if hit {
        fill!(lang, "no weight is negative: {verdict}", verdict)
    } else {
        fill!(lang, "a weight is negative: {verdict}", verdict)
    };
    sheet.conclude(hit, conclusion);
    sheet.meets = [a == b && b == c, negatives == 1, negatives == 2];
}

fn mix(weights: [f32; 3]) -> Colour {
    Colour([0, 1, 2, 3].map(|channel| {
        let mut level = 0.0;
        for (weight, colour) in weights.into_iter().zip(CORNER_COLOURS) {
            level += weight * f32::from(colour.0[channel]);
        }
        level.round() as u8
    }))
}

pub fn draw(figure: &mut Figure<'_>, setup: &Setup) {
    let (triangle, p) = (setup.triangle(), setup.points[3]);
    let shift = beside(triangle);
    let copy = triangle.map(|corner| corner + shift);

    draw_mixed(figure, copy);
    let at = figure.camera.to_canvas(p + shift);
    figure.gl.ring(at, 12.0, 5.0, DARK.paper);
    figure.gl.ring(at, 12.0, 2.0, Colour::WHITE);
    let middle = copy.a.lerp(copy.b, 0.6);
    figure.label(
        middle,
        middle - copy.centroid(),
        figure.theme.quiet,
        figure.lang.say(phrase("filled by OpenGL")),
    );

    three_triangles(figure, setup);
}

fn draw_mixed(figure: &mut Figure<'_>, triangle: Triangle) {
    // Only the corners are given a colour. All the rest is OpenGL's own mixing.
    let on_canvas = triangle.map(|corner| figure.camera.to_canvas(corner));
    let mut shape = figure.gl.begin_translucent(Mode::Triangles, Texture::WHITE);
    for (corner, colour) in on_canvas.corners().into_iter().zip(CORNER_COLOURS) {
        shape.colour(colour).vertex(corner);
    }
    shape.end();
    figure.outline(&triangle.corners(), 1.5, figure.theme.text);
    for (corner, colour) in triangle.corners().into_iter().zip(CORNER_COLOURS) {
        figure.dot(corner, 7.0, colour);
    }
}

// The steps.

pub fn mixed(figure: &mut Figure<'_>, setup: &Setup) {
    draw_mixed(figure, setup.triangle());
    // The handles' own dots are drawn on top, so these are large enough to show round them.
    for (corner, colour) in setup.triangle().corners().into_iter().zip(CORNER_COLOURS) {
        figure.dot(corner, 11.0, colour);
    }
    let weights = weights(setup);
    if !weights.iter().any(Number::is_negative) {
        figure.dot(
            setup.points[3],
            24.0,
            mix(weights.each_ref().map(Number::to_f32)),
        );
    }
}

/// The weights of A, B and C.
fn weights(setup: &Setup) -> [Number; 3] {
    let [ab, bc, ca] = paper::sides(&setup.on_paper(), &setup.paper_point(3));
    let whole = &(&ab + &bc) + &ca;
    [bc, ca, ab].map(|part| part.divided_by(&whole).unwrap_or_default())
}

pub fn weight_of_c(setup: &Setup, _: &[Option<Root>]) -> Vec<Part> {
    vec![Part::new(phrase("Weight"), &weights(setup)[2])]
}

pub fn is_all_c(setup: &Setup, lang: Lang) -> (String, bool) {
    let weights = weights(setup);
    let [a, b, c] = weights.each_ref().map(|weight| {
        let shown = weight.shown(lang);
        format!("{} {shown}", equals(&[&shown]))
    });
    let words = if weights.iter().any(Number::is_negative) {
        lang.say(phrase("P is outside, so it gets no colour"))
            .into()
    } else {
        format!(
            "{}\nA {a};  B {b};  C {c}",
            lang.say(phrase("The weights at P"))
        )
    };
    (words, setup.paper_point(3) == setup.paper_point(2))
}
