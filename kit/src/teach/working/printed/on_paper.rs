//! Prints the working on paper.

use std::fmt::{self, Write};

use crate::paper::{Areas, Paper};
use crate::teach::working::on_paper::{DOT_PRODUCT, PARTS, conclusion, steps, sum};
use crate::words::{Lang, Phrase, fill, phrase};

/// The article's colours for the four triangles, in the order of [`PARTS`].
pub const COLOURS: [Phrase; 4] = [
    phrase("Red"),
    phrase("Blue"),
    phrase("Green"),
    phrase("Yellow"),
];

pub fn write(out: &mut impl Write, paper: &Paper, areas: &Areas, lang: Lang) -> fmt::Result {
    writeln!(
        out,
        "{}",
        lang.say(phrase("On paper, with the numbers as typed"))
    )?;
    for ((part, colour), working) in PARTS.iter().zip(COLOURS).zip(&areas.parts) {
        let colour = lang.say(colour);
        let title = fill!(
            lang,
            "{colour} triangle {name}, on base {base}",
            colour,
            name = part.name,
            base = part.base
        );
        writeln!(out, "\n{title}")?;
        let width = lang.say(DOT_PRODUCT).len();
        for (label, step) in steps(part, working, lang) {
            writeln!(out, "  {:width$}  {step}", lang.say(label))?;
        }
    }
    let (red, excess) = (areas.red().exact(lang), areas.excess.exact(lang));
    writeln!(
        out,
        "\n{}",
        fill!(
            lang,
            "Blue + green + yellow = {sum}",
            sum = sum(areas, lang)
        )
    )?;
    writeln!(
        out,
        "{}",
        fill!(lang, "Red = {red}; difference {excess}", red, excess)
    )?;
    writeln!(out, "{}", conclusion(areas, paper.location(), lang))?;

    let Some(q) = &paper.q else { return Ok(()) };
    let Some(t) = paper.contact() else {
        return writeln!(
            out,
            "{}",
            fill!(
                lang,
                "The step from P to Q = {q} does not touch the triangle.",
                q = q.exact(lang)
            )
        );
    };
    let point = &paper.p + &(&(q - &paper.p) * &t);
    let (q, t, point) = (q.exact(lang), t.exact(lang), point.exact(lang));
    writeln!(
        out,
        "{}",
        fill!(
            lang,
            "The step from P to Q = {q} first touches the triangle at t = {t} of the way, at {point}.",
            q,
            t,
            point
        )
    )
}
