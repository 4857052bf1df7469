//! `segitiga check`: homework, one point or a table of them.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;

use super::source::Source;
use super::{answer_table, mark, stdout_failure, values};
use crate::desktop::{Failure, say};
use crate::files::Refusal;
use crate::files::table::Table;
use crate::paper::TypedFigure;
use crate::teach::answers;
use crate::teach::marking::{Grouping, Marker};
use crate::teach::working::worked;
use crate::words::typed::{DecimalMark, Typed};
use crate::words::{Lang, Message, Phrase, fill, phrase};

const USAGE: Phrase = phrase(
    "check needs a table, or both --triangle and --point: segitiga check --triangle \"0,0,4,0,0,3\" --point \"1,1\"",
);

// The numbers are kept as text here, because only `--lang` tells which language to refuse them in.
#[derive(Args)]
#[command(
    override_usage = "segitiga check --triangle AX,AY,BX,BY,CX,CY --point X,Y [--to X,Y] [OPTIONS]\n       segitiga check FILE.csv [--paper | --mark COLUMN [--scores [COLUMN] | --totals COLUMN] [--out FILE]] [OPTIONS]"
)]
pub struct Check {
    /// A table with the columns ax,ay,bx,by,cx,cy,px,py and perhaps qx,qy; - is standard input
    #[arg(value_name = "FILE.csv", conflicts_with_all = ["triangle", "point", "to"])]
    table: Option<PathBuf>,
    /// The triangle ABC
    #[arg(long, value_name = "AX,AY,BX,BY,CX,CY", allow_hyphen_values = true)]
    triangle: Option<String>,
    /// The point P
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    point: Option<String>,
    /// Also sweep from P to this point Q
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    to: Option<String>,
    /// The area test's tolerance, in square units
    #[arg(
        long,
        value_name = "T",
        default_value = "0.5",
        allow_hyphen_values = true
    )]
    tolerance: String,
    /// Work a table's numbers as they were typed, with no rounding to f32
    #[arg(long)]
    paper: bool,
    /// Mark the answers in this column of the table
    #[arg(long, value_name = "COLUMN", conflicts_with_all = ["triangle", "point", "to"])]
    mark: Option<String>,
    /// In place of the marked rows, give a score for each student. COLUMN may say where the names are
    #[arg(long, value_name = "COLUMN", requires = "mark", conflicts_with_all = ["triangle", "point", "to"])]
    scores: Option<Option<String>>,
    /// In place of the marked rows, give a total for each value of this column, such as a class
    #[arg(long, value_name = "COLUMN", requires = "mark", conflicts_with_all = ["triangle", "point", "to", "scores"])]
    totals: Option<String>,
    /// Save the marks or the scores here, with the table's own title, separator and encoding
    #[arg(long, value_name = "FILE", requires = "mark", conflicts_with_all = ["triangle", "point", "to"])]
    out: Option<PathBuf>,
    /// The table's decimal mark, for when a number such as 1.234 could be read two ways
    #[arg(long, value_name = "MARK", ignore_case = true, value_parser = values::one_of([("point", DecimalMark::Point), ("comma", DecimalMark::Comma)]))]
    decimal: Option<DecimalMark>,
    /// The language of the working and of messages [default: the system's]
    #[arg(long, ignore_case = true, value_parser = values::lang())]
    lang: Option<Lang>,
}

impl Check {
    pub fn run(&self) -> Result<(), Failure> {
        let lang = self.lang.unwrap_or_else(values::system_lang);
        let tolerance = values::tolerance(&self.tolerance).map_err(bad("--tolerance", lang))?;
        values::report_guesses([&tolerance], lang);
        let mut out = BufWriter::new(io::stdout().lock());
        if let Some(path) = &self.table {
            let source = Source { path, lang };
            source.check_outputs(self.out.as_deref())?;
            let mut table = source.open(self.decimal)?;
            if let Some(answer) = &self.mark {
                let marker = source.or_stop(Marker::new(table, answer))?;
                let grouping = source.or_stop(self.grouping(&marker))?;
                return mark::run(&source, marker, grouping, self.out.as_deref());
            }
            let outcome = source.answer(&mut table, &tolerance, self.paper, &mut out);
            let flushed = out.flush().map_err(stdout_failure);
            table.notices().iter().for_each(|notice| source.say(notice));
            flushed.and(outcome)
        } else {
            let figure = self.figure(lang)?;
            values::report_guesses(figure.numbers(), lang);
            write!(out, "{}", worked(&figure, &tolerance, lang)).map_err(stdout_failure)?;
            out.flush().map_err(stdout_failure)
        }
    }

    /// How to add up the marks, if an option asks for that.
    fn grouping(&self, marker: &Marker) -> Result<Option<Grouping>, Refusal> {
        let column = |name| marker.table.header.column(name);
        Ok(match (&self.scores, &self.totals) {
            (Some(Some(name)), _) => Some(marker.scores_by(column(name)?)),
            (Some(None), _) => Some(Grouping::Students(None)),
            (None, Some(name)) => Some(Grouping::Totals(column(name)?)),
            (None, None) => None,
        })
    }

    fn figure(&self, lang: Lang) -> Result<TypedFigure, Failure> {
        let (Some(triangle), Some(p)) = (&self.triangle, &self.point) else {
            return Err(Failure::Input(lang.say(USAGE).into()));
        };
        let q = self.to.as_deref().map(values::point).transpose();
        Ok(TypedFigure {
            triangle: values::triangle(triangle).map_err(bad("--triangle", lang))?,
            p: values::point(p).map_err(bad("--point", lang))?,
            q: q.map_err(bad("--to", lang))?,
        })
    }
}

fn bad(option: &str, lang: Lang) -> impl Fn(Message) -> Failure {
    move |cause| Failure::Input(format!("{option}: {}", cause.text(lang)))
}

impl Source<'_> {
    /// Writes every test's verdict for each row, and stops at a row that cannot be read.
    fn answer(
        &self,
        table: &mut Table,
        tolerance: &Typed,
        on_paper: bool,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        answer_table::write_header(out, table.header.has_steps()).map_err(stdout_failure)?;
        let mut other_sweeps: u64 = 0;
        while let Some(row) = self.or_stop(table.next_row())? {
            if let Some(doubt) = table.take_doubt() {
                return self.or_stop(Err(doubt));
            }
            let line = row.line();
            let written = if on_paper {
                answer_table::write_paper_row(out, line, self.or_stop(row.for_paper())?, tolerance)
            } else {
                let figure = row.for_paper().ok();
                other_sweeps += u64::from(figure.is_some_and(sweeps_differently_on_paper));
                let paper = figure.map(answers::paper_location);
                answer_table::write_row(out, line, &self.or_stop(row.figure)?, tolerance, paper)
            };
            written.map_err(stdout_failure)?;
        }
        out.flush().map_err(stdout_failure)?;
        if other_sweeps > 0 {
            say(fill!(
                self.lang,
                "`swept` has another verdict on paper in {count} of the rows, because an f32 cannot hold their numbers; --paper works them as typed",
                count = other_sweeps
            ));
        }
        Ok(())
    }
}

/// The `paper` column shows where P is, but no column shows this.
fn sweeps_differently_on_paper(figure: &TypedFigure) -> bool {
    figure.q.is_some()
        && figure.differs_on_paper()
        && figure.paper().contact().is_some() != figure.to_f32().touches()
}
