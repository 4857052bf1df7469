//! `segitiga check`: homework, one point or a table of them.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::{stdout_failure, values};
use crate::desktop::Failure;
use crate::files::Refusal;
use crate::files::table::{Mark, Row, Table};
use crate::homework::{Figure, worked};
use crate::math::AngleTest;
use crate::words::Lang;
use crate::words::location_name;
use crate::words::typed::Typed;

#[derive(Args)]
#[command(
    override_usage = "segitiga check --triangle AX,AY,BX,BY,CX,CY --point X,Y [--to X,Y] [OPTIONS]\n       segitiga check FILE.csv [OPTIONS]"
)]
pub struct Check {
    /// A table with the columns ax,ay,bx,by,cx,cy,px,py and perhaps qx,qy; - is standard input
    #[arg(value_name = "FILE.csv", conflicts_with_all = ["triangle", "point", "to"])]
    table: Option<PathBuf>,
    /// The triangle ABC
    #[arg(long, value_name = "AX,AY,BX,BY,CX,CY", allow_hyphen_values = true, value_parser = values::triangle)]
    triangle: Option<[Typed; 6]>,
    /// The point P
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = values::point)]
    point: Option<[Typed; 2]>,
    /// Also sweep from P to this point Q
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = values::point)]
    to: Option<[Typed; 2]>,
    /// The area test's tolerance, in square units
    #[arg(long, value_name = "T", default_value = "0.5", allow_hyphen_values = true, value_parser = values::tolerance)]
    tolerance: Typed,
    /// The table's decimal mark, for when a number such as 1.234 could be read two ways
    #[arg(long, value_name = "MARK", ignore_case = true, value_parser = values::one_of([("point", Mark::Point), ("comma", Mark::Comma)]))]
    decimal: Option<Mark>,
    /// The language of the working [default: the system's]
    #[arg(long, ignore_case = true, value_parser = values::lang())]
    lang: Option<Lang>,
}

impl Check {
    pub fn run(&self) -> Result<(), Failure> {
        let mut out = BufWriter::new(io::stdout().lock());
        let lang = self.lang.unwrap_or_else(values::system_lang);
        let points = self.point.iter().chain(&self.to).flatten();
        let numbers = self.triangle.iter().flatten().chain(points);
        values::report_guesses(numbers.chain([&self.tolerance]), lang);
        match (&self.table, &self.triangle, &self.point) {
            (Some(path), ..) => self.check_table(path, &mut out)?,
            (None, Some(triangle), Some(p)) => {
                let figure = Figure {
                    triangle: triangle.clone(),
                    p: p.clone(),
                    q: self.to.clone(),
                };
                write!(out, "{}", worked(&figure, &self.tolerance, lang))
                    .map_err(stdout_failure)?;
            }
            _ => {
                let usage = "check needs a table, or both --triangle and --point: segitiga check --triangle 0,0,4,0,0,3 --point 1,1";
                return Err(Failure::Input(usage.into()));
            }
        }
        out.flush().map_err(stdout_failure)
    }

    fn check_table(&self, path: &Path, out: &mut impl Write) -> Result<(), Failure> {
        let is_stdin = path == Path::new("-");
        let refused = |refusal: Refusal| {
            Failure::Input(
                refusal
                    .in_file(
                        if is_stdin {
                            Path::new("standard input")
                        } else {
                            path
                        }
                        .display(),
                    )
                    .to_string(),
            )
        };
        let source: Box<dyn Read> = if is_stdin {
            Box::new(io::stdin().lock())
        } else {
            Box::new(File::open(path).map_err(|error| refused(error.into()))?)
        };
        let mut table = Table::open(source, self.decimal).map_err(refused)?;
        writeln!(
            out,
            "line,red,blue,green,yellow,area,angle,exact{}",
            if table.has_segments() { ",swept,t" } else { "" }
        )
        .map_err(stdout_failure)?;
        while let Some(row) = table.next_row().map_err(refused)? {
            write_row(out, &row, self.tolerance.machine()).map_err(stdout_failure)?;
        }
        Ok(())
    }
}

/// Tables are for programs, so they are always in English.
fn write_row(out: &mut impl Write, row: &Row, tolerance: f32) -> io::Result<()> {
    let Row {
        line,
        triangle,
        p,
        q,
    } = *row;
    let (lang, test) = (Lang::English, triangle.area_test(p, tolerance));
    write!(out, "{line},")?;
    for area in [
        test.red.area,
        test.blue.area,
        test.green.area,
        test.yellow.area,
    ] {
        if area.is_finite() {
            write!(out, "{}", lang.exact(area))?;
        }
        out.write_all(b",")?;
    }
    write!(
        out,
        "{},{},{}",
        lang.verdict(test.hit),
        lang.verdict(triangle.angle_test(p, AngleTest::USUAL_TOLERANCE).hit),
        lang.say(location_name(triangle.exact_test(p)))
    )?;
    match q.map(|q| triangle.swept_test(p, q)) {
        Some(Some(contact)) => writeln!(out, ",hit,{}", lang.exact(contact.t)),
        Some(None) => writeln!(out, ",miss,"),
        None => writeln!(out),
    }
}
