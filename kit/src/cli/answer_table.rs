//! The table that `segitiga check` writes. It is for programs, so it is always in English.

use std::io::{self, Write};

use crate::paper::{Areas, F32Figure, TypedFigure};
use crate::teach::answers::location_word;
use crate::words::decimal::Decimal;
use crate::words::typed::Typed;
use segitiga::math::{AngleTest, AreaTest, Location};

/// A number that is not finite leaves its cell empty.
fn cell(value: f32) -> String {
    Decimal::of(value).map_or(String::new(), |number| number.written(9))
}

pub fn write_header(out: &mut impl Write, has_steps: bool) -> io::Result<()> {
    let swept = if has_steps { ",swept,t" } else { "" };
    writeln!(
        out,
        "line,red,blue,green,yellow,area,angle,exact{swept},paper"
    )
}

/// Writes the results in `f32`, and then `paper`, which is `None` for a number that is too long.
pub fn write_row(
    out: &mut impl Write,
    line: u64,
    figure: &TypedFigure,
    tolerance: &Typed,
    paper: Option<Location>,
) -> io::Result<()> {
    let in_f32 = figure.to_f32();
    let test = in_f32.triangle.area_test(in_f32.p, tolerance.to_f32());
    write!(out, "{line},")?;
    for part in [test.red, test.blue, test.green, test.yellow] {
        write!(out, "{},", cell(part.area))?;
    }
    write_verdicts(out, in_f32, &test, in_f32.location())?;
    match in_f32.q.map(|q| in_f32.triangle.swept_test(in_f32.p, q)) {
        Some(Some(contact)) => write!(out, ",hit,{}", cell(contact.t))?,
        Some(None) => write!(out, ",miss,")?,
        None => {}
    }
    writeln!(out, ",{}", paper.map_or("", location_word))
}

/// Writes the same columns for `--paper`. All but `area` and `angle` come from the numbers as typed.
pub fn write_paper_row(
    out: &mut impl Write,
    line: u64,
    figure: &TypedFigure,
    tolerance: &Typed,
) -> io::Result<()> {
    let (in_f32, paper) = (figure.to_f32(), figure.paper());
    write!(out, "{line},")?;
    for part in Areas::new(&paper.corners, &paper.p).parts {
        // Half a sum of products of decimals always ends.
        write!(
            out,
            "{},",
            part.area.decimal().unwrap_or_default().in_full()
        )?;
    }
    let test = in_f32.triangle.area_test(in_f32.p, tolerance.to_f32());
    let location = paper.location();
    write_verdicts(out, in_f32, &test, location)?;
    match paper.contact() {
        Some(t) => {
            let t = t.decimal().unwrap_or_else(|| t.rounded(17));
            write!(out, ",hit,{}", t.in_full())?;
        }
        None if paper.q.is_some() => write!(out, ",miss,")?,
        None => {}
    }
    writeln!(out, ",{}", location_word(location))
}

fn write_verdicts(
    out: &mut impl Write,
    in_f32: F32Figure,
    area: &AreaTest,
    exact: Location,
) -> io::Result<()> {
    let angle = in_f32
        .triangle
        .angle_test(in_f32.p, AngleTest::USUAL_TOLERANCE);
    let [area, angle] = [area.hit, angle.hit].map(|hit| if hit { "hit" } else { "miss" });
    write!(out, "{area},{angle},{}", location_word(exact))
}
