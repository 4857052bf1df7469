//! What the game's own code makes of a figure, beside the areas on paper.

use std::fmt::{self, Write};

use super::Case;
use super::on_paper::COLOURS;
use crate::paper::Number;
use crate::words::typed::Typed;
use crate::words::{Lang, Phrase, fill, phrase};
use segitiga::math::AngleTest;

const COLUMNS: [Phrase; 4] = [
    phrase("base"),
    phrase("height"),
    phrase("area"),
    phrase("on paper"),
];
const ROUNDED: Phrase = phrase(
    "The last two columns differ because an f32 keeps only about 7 figures, and every step rounds.",
);
const NO_NUMBER: Phrase = phrase(
    "A ? is a number that f32 cannot work out: a base has no length, or a square does not fit.",
);

pub fn write(out: &mut impl Write, case: &Case, lang: Lang) -> fmt::Result {
    writeln!(
        out,
        "{}\n",
        lang.say(phrase("In f32, as the game works it out"))
    )?;
    areas(out, case, lang)?;
    writeln!(out)?;
    angles(out, case, lang)
}

/// With every digit that tells it from the next `f32`.
pub fn text(value: f32, lang: Lang) -> String {
    if value.is_finite() {
        Typed::from(value).text(lang)
    } else {
        "?".to_owned()
    }
}

/// The number that a reader of [`text`] sees.
pub fn as_printed(value: f32) -> Option<Number> {
    value.is_finite().then(|| Number::from(&Typed::from(value)))
}

fn areas(out: &mut impl Write, case: &Case, lang: Lang) -> fmt::Result {
    let test = &case.area_test;
    let mut rows = Vec::new();
    let workings = [test.red, test.blue, test.green, test.yellow];
    for ((colour, working), on_paper) in COLOURS.into_iter().zip(workings).zip(&case.areas.parts) {
        let lengths = Some([working.base.length(), working.height.length()]);
        rows.push((colour, lengths, working.area, &on_paper.area));
    }
    let difference = (test.sum - test.red.area).abs();
    let tolerance = Number::from(case.tolerance);
    rows.push((phrase("Sum of three"), None, test.sum, &case.areas.sum));
    rows.push((phrase("Difference"), None, difference, &case.areas.excess));
    rows.push((phrase("Tolerance"), None, test.tolerance, &tolerance));

    let [base, height, area, on_paper] = COLUMNS.map(|name| lang.say(name).to_owned());
    let mut table = vec![[String::new(), base, height, area, on_paper]];
    let (mut has_gap, mut has_rounding) = (false, false);
    for (name, lengths, area, on_paper) in rows {
        match as_printed(area) {
            Some(area) => has_rounding |= area != *on_paper,
            None => has_gap = true,
        }
        let lengths = lengths.map(|lengths| lengths.map(|length| text(length, lang)));
        let [base, height] = lengths.unwrap_or_default();
        let name = lang.say(name).to_owned();
        table.push([name, base, height, text(area, lang), on_paper.exact(lang)]);
    }
    write_table(out, &table)?;
    if has_gap {
        writeln!(out, "{}", lang.say(NO_NUMBER))?;
    } else if has_rounding {
        writeln!(out, "{}", lang.say(ROUNDED))?;
    }
    Ok(())
}

fn write_table(out: &mut impl Write, rows: &[[String; 5]]) -> fmt::Result {
    for row in rows {
        let mut line = String::new();
        for (column, cell) in row.iter().enumerate() {
            let width = rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
            write!(line, "  {cell:width$}")?;
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

fn angles(out: &mut impl Write, case: &Case, lang: Lang) -> fmt::Result {
    let tolerance = text(AngleTest::USUAL_TOLERANCE, lang);
    writeln!(
        out,
        "{}",
        fill!(
            lang,
            "Angles in degrees, with tolerance {tolerance}",
            tolerance
        )
    )?;
    let corners = case.in_f32.triangle.corners();
    for (index, name) in ["A", "B", "C"].into_iter().enumerate() {
        let angles = case.angle_test().corners[index];
        if corners[index] == case.in_f32.p && angles.adds_up {
            writeln!(
                out,
                "{}",
                fill!(lang, "  at {name}: P is on this corner, which counts", name)
            )?;
            continue;
        }
        let terms = [angles.first, angles.second, angles.first + angles.second];
        let sign = match terms.map(as_printed) {
            [Some(first), Some(second), Some(sum)] if &first + &second == sum => "=",
            _ => "≈",
        };
        let [first, second, sum] = terms.map(|angle| text(angle, lang));
        let whole = text(angles.whole, lang);
        writeln!(
            out,
            "{}",
            fill!(
                lang,
                "  at {name}: {first} + {second} {sign} {sum}, against {whole}",
                name,
                first,
                second,
                sign,
                sum,
                whole
            )
        )?;
    }
    Ok(())
}
