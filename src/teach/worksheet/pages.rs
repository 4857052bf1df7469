//! The sheet and the key, as HTML for A4 paper. Neither holds any text that a user wrote.

use std::fmt::{self, Formatter, Write};

use super::drawing::Reader;
use super::problems::Problem;
use super::{Worksheet, drawing};
use crate::math::Location;
use crate::paper::{Areas, Paper};
use crate::teach::working::on_paper::{self, PARTS};
use crate::words::{Lang, Phrase, location_name, phrase};

/// Ten problems then fill the two sides of one sheet.
const PROBLEMS_PER_PAGE: usize = 5;

const TITLE: Phrase = phrase(
    "Is the point in the triangle?",
    "Apakah titik di dalam segitiga?",
);
const KEY: Phrase = phrase("Answer key", "Kunci jawaban");
const PLACE: Phrase = phrase(
    "<b>Version {}</b>, page {} of {}",
    "<b>Paket {}</b>, halaman {} dari {}",
);
const LANGUAGE_CODE: Phrase = phrase("en", "id");
const NAME: Phrase = phrase("Name", "Nama");
const CLASS: Phrase = phrase("Class", "Kelas");
const DATE: Phrase = phrase("Date", "Tanggal");
const TASK: Phrase = phrase(
    "The edge near P is covered. Find the four areas, compare ABP + BCP + CAP with ABC, and tick where P is. A point exactly on an edge is on the boundary.",
    "Sisi segitiga di dekat P sengaja ditutup. Hitung keempat luas, bandingkan ABP + BCP + CAP dengan ABC, lalu centang letak titik P.",
);
const AREAS: Phrase = phrase("Areas:", "Luas:");
const P_IS: Phrase = phrase("Where is P?", "Letak titik P:");
const COLUMNS: [Phrase; 5] = [
    phrase("base", "alas"),
    phrase("side", "sisi"),
    phrase("dot product", "perkalian titik"),
    phrase("side − projection", "sisi − proyeksi"),
    phrase("area", "luas"),
];

/// The problems on one page, each with its number.
type Page<'a> = &'a [(usize, Problem)];

pub fn write_sheet(out: &mut Formatter, worksheet: &Worksheet, lang: Lang) -> fmt::Result {
    write_pages(out, worksheet, TITLE, lang, |out, page| {
        let [name, class, date, task] = [NAME, CLASS, DATE, TASK].map(|words| lang.say(words));
        write!(
            out,
            r#"<p class="blanks"><span class="wide">{name}</span> "#
        )?;
        writeln!(out, "<span>{class}</span> <span>{date}</span></p>")?;
        writeln!(out, r#"<p class="task">{task}</p>"#)?;
        for &(number, problem) in page {
            write_problem(out, number, problem, lang, Reader::Student)?;
            write_blanks(out, lang)?;
            writeln!(out, "</div></article>")?;
        }
        Ok(())
    })
}

/// Each page of the key answers the same page of the sheet.
pub fn write_key(out: &mut Formatter, worksheet: &Worksheet, lang: Lang) -> fmt::Result {
    write_pages(out, worksheet, KEY, lang, |out, page| {
        write!(out, r#"<div class="key"><p class="answers">"#)?;
        for (number, problem) in page {
            let answer = lang.say(location_name(problem.paper().location()));
            write!(out, "<span>{number}. <b>{answer}</b></span> ")?;
        }
        writeln!(out, "</p>")?;
        for &(number, problem) in page {
            write_problem(out, number, problem, lang, Reader::Teacher)?;
            write_working(out, &problem.paper(), lang)?;
            writeln!(out, "</div></article>")?;
        }
        // With the seed a student could make this key, so the sheet does not show it.
        writeln!(out, "<small>--seed {}</small></div>", worksheet.seed)
    })
}

/// A whole file. Every page names its version, so that a loose one can find its key.
fn write_pages(
    out: &mut Formatter,
    worksheet: &Worksheet,
    title: Phrase,
    lang: Lang,
    write_page: impl Fn(&mut Formatter, Page) -> fmt::Result,
) -> fmt::Result {
    let (title, code) = (lang.say(title), lang.say(LANGUAGE_CODE));
    writeln!(out, r#"<!doctype html><html lang="{code}">"#)?;
    writeln!(out, r#"<meta charset="utf-8"><title>{title}</title>"#)?;
    writeln!(out, "<style>\n{}</style>", include_str!("print.css"))?;
    drawing::write_grid(out)?;
    for (version, problems) in (1..).zip(&worksheet.versions) {
        let numbered: Vec<(usize, Problem)> = (1..).zip(problems.iter().copied()).collect();
        let pages = numbered.chunks(PROBLEMS_PER_PAGE);
        let count = pages.len();
        for (number, page) in (1..).zip(pages) {
            let place = lang.fill(PLACE, &[&version, &number, &count]).to_string();
            writeln!(
                out,
                "<section><header><h1>{title}</h1><p>{place}</p></header>"
            )?;
            write_page(out, page)?;
            writeln!(out, "</section>")?;
        }
    }
    writeln!(out, "</html>")
}

/// The figure and the coordinates. The caller adds to it, and closes it.
fn write_problem(
    out: &mut impl Write,
    number: usize,
    problem: Problem,
    lang: Lang,
    reader: Reader,
) -> fmt::Result {
    write!(out, "<article>")?;
    drawing::write_figure(out, problem, reader)?;
    let Paper { corners, p, .. } = problem.paper();
    let [a, b, c] = corners.map(|corner| corner.shown(lang));
    let p = p.shown(lang);
    writeln!(out, "<div><p><b>{number}.</b> A{a}, B{b}, C{c}; P{p}</p>")
}

fn write_blanks(out: &mut impl Write, lang: Lang) -> fmt::Result {
    write!(out, r#"<p class="blanks">{}"#, lang.say(AREAS))?;
    for part in &PARTS {
        write!(out, " <span>{} =</span>", part.name)?;
    }
    write!(out, r#"</p><p class="choices">{}"#, lang.say(P_IS))?;
    for location in [Location::Inside, Location::Boundary, Location::Outside] {
        write!(out, " <span>{}</span>", lang.say(location_name(location)))?;
    }
    writeln!(out, "</p>")
}

/// The steps that `check` prints, with one row for each triangle.
fn write_working(out: &mut impl Write, paper: &Paper, lang: Lang) -> fmt::Result {
    let areas = Areas::new(&paper.corners, &paper.p);
    write!(out, "<table><thead><tr><th>")?;
    for column in COLUMNS {
        write!(out, "<th>{}", lang.say(column))?;
    }
    writeln!(out, "<tbody>")?;
    for (part, working) in PARTS.iter().zip(&areas.parts) {
        let cells = [
            format!("{} = {}", part.base, working.base.exact(lang)),
            format!("{} = {}", part.side, working.side.exact(lang)),
            working.dot.exact(lang),
            working.height.exact(lang),
            on_paper::area(working, lang),
        ];
        let cells = cells.join("<td>").replace('-', "−");
        writeln!(out, "<tr><th>{}<td>{cells}", part.name)?;
    }
    let sum = on_paper::sum(&areas, lang);
    let conclusion = on_paper::conclusion(&areas, paper.location(), lang);
    writeln!(
        out,
        "</table><p>ABP + BCP + CAP = {sum}</p><p>{conclusion}</p>"
    )
}
