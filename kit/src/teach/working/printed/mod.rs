//! The worked answer that `segitiga check` prints for one point.

mod in_f32;
mod on_paper;
mod other_tests;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display, Write};

use super::reasons::Case;
use crate::paper::{Point, TypedFigure};
use crate::words::typed::Typed;
use crate::words::{Lang, fill, location_name, pair, phrase, test_name, verdict_name};
use segitiga::sim::Collision;

/// The working on paper, what `f32` makes of the same, every verdict, and why any of them differ.
pub fn worked(figure: &TypedFigure, tolerance: &Typed, lang: Lang) -> impl Display {
    fmt::from_fn(move |out| {
        let case = Case::new(figure, tolerance);
        let [a, b, c] = case
            .paper
            .corners
            .each_ref()
            .map(|corner| corner.exact(lang));
        let p = case.paper.p.exact(lang);
        writeln!(
            out,
            "{}\n",
            fill!(
                lang,
                "Triangle A = {a}, B = {b}, C = {c}; point P = {p}",
                a,
                b,
                c,
                p
            )
        )?;
        on_paper::write(out, &case.paper, &case.areas, lang)?;
        writeln!(out)?;
        in_f32::write(out, &case, lang)?;
        writeln!(out)?;
        verdicts(out, &case, lang)?;
        for reason in case.all_reasons() {
            writeln!(out, "\n{}", reason.text(lang))?;
        }
        Ok(())
    })
}

fn verdicts(out: &mut impl Write, case: &Case, lang: Lang) -> fmt::Result {
    writeln!(out, "{}", lang.say(phrase("Verdicts")))?;
    let mut row = |name, verdict: &str| writeln!(out, "  {:7} {verdict}", lang.say(name));
    let exact = location_name(case.in_f32.location());
    row(
        test_name(Collision::Area),
        lang.say(verdict_name(case.area_test.hit)),
    )?;
    row(
        test_name(Collision::Angle),
        lang.say(verdict_name(case.angle_test().hit)),
    )?;
    row(test_name(Collision::Exact), lang.say(exact))?;
    if let Some(q) = &case.paper.q {
        row(test_name(Collision::Swept), &swept(case, q, lang))?;
    }
    row(
        phrase("paper"),
        lang.say(location_name(case.paper.location())),
    )
}

fn swept(case: &Case, q: &Point, lang: Lang) -> String {
    let in_f32 = case.in_f32;
    let Some(contact) = in_f32
        .q
        .and_then(|q| in_f32.triangle.swept_test(in_f32.p, q))
    else {
        return lang.say(verdict_name(false)).to_owned();
    };
    let is_exact = in_f32::as_printed(contact.t) == case.paper.contact();
    let sign = if is_exact { "=" } else { "≈" };
    let [t, x, y] = [contact.t, contact.point.x, contact.point.y].map(|n| in_f32::text(n, lang));
    fill!(
        lang,
        "hit, at t {sign} {t} of the way to Q = {q}, at {point}",
        sign,
        t,
        q = q.exact(lang),
        point = pair(&x, &y)
    )
}
