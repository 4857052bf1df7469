//! The sheet and the key, as HTML for A4 paper.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::drawing::Reader;
use super::problems::Problem;
use super::{Level, Set, Worksheet, drawing};
use crate::paper::{Areas, Paper};
use crate::teach::working::on_paper::{self, PARTS};
use crate::words::{Lang, Phrase, fill, location_name, phrase};
use segitiga::math::Location;

/// Ten problems then fill the two sides of one sheet.
const PROBLEMS_PER_PAGE: usize = 5;

const TASK: Phrase = phrase(
    "The edge near P is covered. Find the four areas, compare ABP + BCP + CAP with ABC, and tick where P is. A point exactly on an edge is on the boundary.",
);
const COLUMNS: [Phrase; 5] = [
    phrase("base"),
    phrase("side"),
    phrase("dot product"),
    phrase("side − projection"),
    phrase("area"),
];

/// The problems on one page, each with its number.
type Page<'a> = &'a [(usize, Problem)];

pub fn sheet(worksheet: &Worksheet, lang: Lang) -> Markup {
    let places = [Location::Inside, Location::Boundary, Location::Outside];
    let blanks = html! {
        p.blanks { (lang.say(phrase("Areas:"))) @for part in &PARTS { " " span { (part.name) " =" } } }
        p.choices {
            (lang.say(phrase("Where is P?")))
            @for place in places { " " span { (lang.say(location_name(place))) } }
        }
    };
    let title = phrase("Is the point in the triangle?");
    pages(worksheet, Reader::Student, title, lang, |page| {
        html! {
            p.blanks {
                span.wide { (lang.say(phrase("Name"))) } " "
                span { (lang.say(phrase("Class"))) } " "
                span { (lang.say(phrase("Date"))) }
            }
            p.task { (lang.say(TASK)) }
            @for &numbered in page { (article(numbered, worksheet.set.level, Reader::Student, &blanks, lang)) }
        }
    })
}

/// Each page of the key answers the same page of the sheet.
pub fn key(worksheet: &Worksheet, lang: Lang) -> Markup {
    pages(
        worksheet,
        Reader::Teacher,
        phrase("Answer key"),
        lang,
        |page| {
            html! {
                div.key {
                    p.answers {
                        @for (number, problem) in page {
                            span { (number) ". " b { (lang.say(location_name(problem.paper().location()))) } } " "
                        }
                    }
                    @for &(number, problem) in page {
                        (article((number, problem), worksheet.set.level, Reader::Teacher, &working(&problem.paper(), lang), lang))
                    }
                    // With the seed a student could make this key, so the sheet does not show it.
                    (settings(worksheet, lang))
                }
            }
        },
    )
}

/// What makes this set again: the fields of the web page, and then the command's options.
fn settings(worksheet: &Worksheet, lang: Lang) -> Markup {
    let Set {
        seed,
        level,
        problems,
    } = worksheet.set;
    let is_easy = level == Level::Easy;
    let tick = if is_easy {
        phrase("ticked")
    } else {
        phrase("not ticked")
    };
    html! {
        small {
            (lang.say(phrase("Problems"))) ": " (problems) " · "
            (lang.say(phrase("Versions"))) ": " (worksheet.versions.len()) " · "
            (lang.say(phrase("Seed"))) ": " (seed) " · "
            (lang.say(phrase("Easy numbers"))) ": " (lang.say(tick)) " · "
            "--seed " (seed) @if is_easy { " --level easy" } " --problems " (problems)
        }
    }
}

/// A whole file. Every page names its set and version, so that a loose one can find its key.
fn pages(
    worksheet: &Worksheet,
    reader: Reader,
    title: Phrase,
    lang: Lang,
    body: impl Fn(Page) -> Markup,
) -> Markup {
    let set = fill!(lang, "Set {code}", code = worksheet.set.code());
    html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            meta charset="utf-8";
            title { (lang.say(title)) " · " (set) }
            style { (PreEscaped(include_str!("print.css"))) }
            (drawing::grid(worksheet.set.level.square()))
            @for (version, problems) in (1..).zip(&worksheet.versions) {
                @let numbered = Vec::from_iter((1..).zip(problems.iter().copied()));
                @let count = numbered.len().div_ceil(PROBLEMS_PER_PAGE);
                @for (number, page) in (1..).zip(numbered.chunks(PROBLEMS_PER_PAGE)) {
                    section {
                        header {
                            h1 { (lang.say(title)) }
                            p {
                                b { (set) } " · "
                                b { (fill!(lang, "Version {version}", version)) } ", "
                                (fill!(lang, "page {number} of {count}", number, count))
                            }
                        }
                        (body(page))
                    }
                }
                // Printed on both sides, the next student's first page would be on the back of this one.
                @if reader == Reader::Student && count % 2 == 1 && worksheet.versions.len() > 1 {
                    section { p { (set) " · " (fill!(lang, "Version {version}: room for your working", version)) } }
                }
            }
        }
    }
}

/// A problem's figure and coordinates, with more below them.
fn article(
    (number, problem): (usize, Problem),
    level: Level,
    reader: Reader,
    more: &Markup,
    lang: Lang,
) -> Markup {
    let Paper { corners, p, .. } = problem.paper();
    let [a, b, c] = corners.map(|corner| corner.shown(lang));
    html! {
        article {
            (drawing::figure(problem, level.square(), reader))
            div { p { b { (number) "." } (format!(" A{a}, B{b}, C{c}; P{}", p.shown(lang))) } (more) }
        }
    }
}

/// The steps that `check` prints, with one row for each triangle.
fn working(paper: &Paper, lang: Lang) -> Markup {
    let areas = Areas::new(&paper.corners, &paper.p);
    html! {
        table {
            thead { tr { th {} @for column in COLUMNS { th { (lang.say(column)) } } } }
            tbody { @for (part, working) in PARTS.iter().zip(&areas.parts) {
                @let cells = [
                    format!("{} = {}", part.base, working.base.exact(lang)),
                    format!("{} = {}", part.side, working.side.exact(lang)),
                    working.dot.exact(lang),
                    working.height.exact(lang),
                    on_paper::area(working, lang),
                ];
                tr { th { (part.name) } @for cell in cells { td { (cell.replace('-', "−")) } } }
            } }
        }
        p { "ABP + BCP + CAP = " (on_paper::sum(&areas, lang)) }
        p { (on_paper::conclusion(&areas, paper.location(), lang)) }
    }
}
