//! `segitiga check`: homework, one point or a table of them.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::{stdout_failure, values};
use crate::desktop::{Failure, say};
use crate::files::Refusal;
use crate::files::table::Table;
use crate::paper::TypedFigure;
use crate::teach::answers;
use crate::teach::marking::{Marker, marked_header, marked_row};
use crate::teach::working::worked;
use crate::words::typed::{Mark, Typed};
use crate::words::{Lang, Message, Phrase, fill, phrase};

const USAGE: Phrase = phrase(
    "check needs a table, or both --triangle and --point: segitiga check --triangle \"0,0,4,0,0,3\" --point \"1,1\"",
);
const ONE_DIFFERS: Phrase = phrase(
    "1 row has another verdict on paper, because an f32 cannot hold its numbers; --paper works them as typed",
);

// The numbers are kept as text here, because only `--lang` tells which language to refuse them in.
#[derive(Args)]
#[command(
    override_usage = "segitiga check --triangle AX,AY,BX,BY,CX,CY --point X,Y [--to X,Y] [OPTIONS]\n       segitiga check FILE.csv [--paper | --mark COLUMN] [OPTIONS]"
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
    /// The table's decimal mark, for when a number such as 1.234 could be read two ways
    #[arg(long, value_name = "MARK", ignore_case = true, value_parser = values::one_of([("point", Mark::Point), ("comma", Mark::Comma)]))]
    decimal: Option<Mark>,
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
            let mut table = source.open(self.decimal)?;
            let outcome = match &self.mark {
                Some(column) => source.mark(&mut table, column, &mut out),
                None => source.answer(&mut table, &tolerance, self.paper, &mut out),
            };
            let flushed = out.flush().map_err(stdout_failure);
            for notice in table.notices() {
                say(source.text(&notice));
            }
            flushed.and(outcome)
        } else {
            let figure = self.figure(lang)?;
            values::report_guesses(figure.numbers(), lang);
            write!(out, "{}", worked(&figure, &tolerance, lang)).map_err(stdout_failure)?;
            out.flush().map_err(stdout_failure)
        }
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

/// A table's file, and the language in which to speak of it.
struct Source<'a> {
    path: &'a Path,
    lang: Lang,
}

impl Source<'_> {
    fn is_standard_input(&self) -> bool {
        self.path == Path::new("-")
    }

    fn open(&self, decimal: Option<Mark>) -> Result<Table<'static>, Failure> {
        let file: Box<dyn Read> = if self.is_standard_input() {
            Box::new(io::stdin().lock())
        } else {
            Box::new(self.or_stop(File::open(self.path).map_err(Refusal::from))?)
        };
        self.or_stop(Table::open(file, decimal))
    }

    fn text(&self, refusal: &Refusal) -> String {
        let message = if self.is_standard_input() {
            refusal.in_file(self.lang.say(phrase("standard input")))
        } else {
            refusal.in_file(self.path.display())
        };
        message.text(self.lang).to_owned()
    }

    fn or_stop<T>(&self, result: Result<T, Refusal>) -> Result<T, Failure> {
        result.map_err(|refusal| Failure::Input(self.text(&refusal)))
    }

    /// Writes every test's verdict for each row, and stops at a row that cannot be read.
    fn answer(
        &self,
        table: &mut Table,
        tolerance: &Typed,
        on_paper: bool,
        out: &mut impl Write,
    ) -> Result<(), Failure> {
        answers::write_header(out, table.header.has_steps()).map_err(stdout_failure)?;
        let mut differing: u64 = 0;
        while let Some(row) = self.or_stop(table.next_row())? {
            if let Some(doubt) = table.take_doubt() {
                return self.or_stop(Err(doubt));
            }
            let line = row.line();
            let written = if on_paper {
                answers::write_paper_row(out, line, self.or_stop(row.for_paper())?, tolerance)
            } else {
                differing += u64::from(row.for_paper().is_ok_and(TypedFigure::differs_on_paper));
                answers::write_row(out, line, &self.or_stop(row.figure)?, tolerance)
            };
            written.map_err(stdout_failure)?;
        }
        out.flush().map_err(stdout_failure)?;
        match differing {
            0 => {}
            1 => say(self.lang.say(ONE_DIFFERS)),
            _ => say(fill!(
                self.lang,
                "{count} rows have another verdict on paper, because an f32 cannot hold their numbers; --paper works them as typed",
                count = differing
            )),
        }
        Ok(())
    }

    /// Writes every row back with its marks. One student's slip does not stop the rest.
    fn mark(&self, table: &mut Table, column: &str, out: &mut impl Write) -> Result<(), Failure> {
        let mut marker = self.or_stop(Marker::new(table, column))?;
        let mut out = csv::WriterBuilder::new().flexible(true).from_writer(out);
        out.write_record(&marked_header(table))
            .map_err(csv_failure)?;
        let mut unread: u64 = 0;
        let mut report = |refusal: Refusal| {
            say(self.text(&refusal));
            unread += 1;
        };
        while let Some(row) = self.or_stop(table.next_row())? {
            if let Some(doubt) = table.take_doubt() {
                report(doubt);
            }
            let marks = marker.mark(table, &row).map_err(&mut report);
            let marked = marked_row(table, &row, marks.unwrap_or_default());
            out.write_record(&marked).map_err(csv_failure)?;
        }
        out.flush().map_err(stdout_failure)?;
        say(marker.count().text(self.lang));
        if unread > 0 {
            return Err(Failure::Input(fill!(
                self.lang,
                "could not read {count} of the rows; mend the lines named above, and mark again",
                count = unread
            )));
        }
        Ok(())
    }
}

/// Keeps the kind of the error, by which a closed pipe is known.
fn csv_failure(error: csv::Error) -> Failure {
    match error.kind() {
        csv::ErrorKind::Io(cause) => stdout_failure(io::Error::new(cause.kind(), error)),
        _ => stdout_failure(error.into()),
    }
}
