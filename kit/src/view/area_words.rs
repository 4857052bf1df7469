//! The area test in words and bars, for the overlay and the lesson.

use super::area_figure::{HEIGHT, PROJECTION, SmallTriangle};
use super::block::{Bar, Block, Span, span};
use super::theme::{DARK, Theme};
use crate::paper::{AreaWorking, Shown, equals};
use crate::words::{Lang, Phrase, fill, phrase};
use segitiga::math::AreaTest;

pub const CONSTRUCTION: Phrase = phrase("Vectors");

/// "ABP: ½ × base × height = area". The sign is `≈` if any of the three was rounded.
pub fn area(name: &str, working: &AreaWorking, lang: Lang) -> String {
    let base = working.base.dot(&working.base).root_shown(lang);
    let height = working.height.dot(&working.height).root_shown(lang);
    let area = working.area.shown(lang);
    // Anything times 0 is 0, however it was rounded.
    let sign = if working.area.is_zero() {
        "="
    } else {
        equals(&[&base, &height, &area])
    };
    format!("{name}: ½ × {base} × {height} {sign} {area}")
}

/// The four vectors of one small triangle, by the article's names.
pub fn construction(
    part: SmallTriangle,
    working: &AreaWorking,
    lang: Lang,
    theme: Theme,
) -> Vec<Block> {
    let [base_name, side_name] = part.vector_names();
    let rows = [
        (base_name, &working.base, part.colour(theme)),
        (side_name, &working.side, theme.magenta),
        (PROJECTION, &working.projection, theme.accent),
        (HEIGHT, &working.height, theme.text),
    ]
    .map(|(name, vector, colour)| {
        let shown = vector.shown(lang);
        Block::Row(vec![span(
            colour,
            format!("{name} {} {shown}", equals(&[&shown])),
        )])
    });
    let whose = span(
        theme.quiet,
        lang.say(phrase("As the article's program names them:")),
    );
    [Block::Row(vec![whose])].into_iter().chain(rows).collect()
}

/// "blue + green + yellow = sum", each in its colour.
pub fn sum([blue, green, yellow]: &[Shown; 3], sign: &str, sum: &Shown, theme: Theme) -> Vec<Span> {
    vec![
        span(theme.blue, blue),
        span(theme.text, " + "),
        span(theme.green, green),
        span(theme.text, " + "),
        span(theme.yellow, yellow),
        span(theme.text, format!(" {sign} {sum}")),
    ]
}

/// The three areas end to end, above the red area, on one scale.
pub fn bars(test: &AreaTest) -> Block {
    let longest = test.sum.max(test.red.area);
    let bar = |name: &str, colour, area: f32| {
        let share = area / longest;
        Bar {
            name: name.into(),
            colour,
            share: if share.is_finite() { share } else { 0.0 },
        }
    };
    let parts =
        SmallTriangle::ALL.map(|part| bar(part.name(), part.colour(DARK), part.working(test).area));
    Block::Bars(vec![
        parts.to_vec(),
        vec![bar("ABC", DARK.red, test.red.area)],
    ])
}

pub fn verdict(test: &AreaTest, lang: Lang, theme: Theme) -> Span {
    let colour = if test.hit { theme.accent } else { theme.text };
    let verdict = lang.verdict(test.hit);
    let difference = (test.sum - test.red.area).abs();
    if !difference.is_finite() {
        return span(
            colour,
            fill!(lang, "no area can be worked out: {verdict}", verdict),
        );
    }
    let shown = crate::words::rounded(difference);
    // The test rounds `sum ± tolerance`, so it can differ from a plain comparison by a hair.
    let sign = match (test.hit, shown <= test.tolerance) {
        (true, true) => "≤",
        (false, false) => ">",
        (true, false) | (false, true) => "≈",
    };
    let (difference, tolerance) = (lang.unrounded(shown), lang.unrounded(test.tolerance));
    span(
        colour,
        fill!(
            lang,
            "difference {difference} {sign} tolerance {tolerance}: {verdict}",
            difference,
            sign,
            tolerance,
            verdict
        ),
    )
}
