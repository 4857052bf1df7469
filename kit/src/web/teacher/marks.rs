//! A marked table as HTML. The templates escape every value, so a name stays text.

use maud::{Markup, html};

use super::Marking;
use crate::teach::marking::Count;
use crate::teach::marking::class::Class;
use crate::web::html::message;
use crate::words::typed::excerpt;
use crate::words::{Lang, Message, fill, location_name, phrase};

const MOST_HARD_PROBLEMS: usize = 5;
/// More scores than this are only saved.
const MOST_SCORES: usize = 1_000;
/// As many as a worksheet can have.
const MOST_MARKS: usize = 100;

pub fn progress(marking: &Marking, lang: Lang) -> Markup {
    let doing = fill!(lang, "Marking {name}…", name = excerpt(&marking.name));
    html! { label { (doing) " " progress value=(marking.class.progress()) {} } }
}

pub fn results(
    Marking {
        name,
        class,
        column,
        ..
    }: &Marking,
    lang: Lang,
) -> Markup {
    let scores = column.map(|column| class.scores(column));
    let (unread, refusals) = class.unread();
    let mut warnings: Vec<Message> = refusals
        .iter()
        .map(|refusal| refusal.in_file(name))
        .collect();
    warnings.extend(class.notices().iter().map(|notice| notice.in_file(name)));
    warnings.extend(scores.as_ref().and_then(|(scores, _)| scores.notice()));
    html! {
        p role="status" { b { (excerpt(name)) ": " (class.count().in_words().text(lang)) } }
        @if !warnings.is_empty() {
            div.warnings role="alert" {
                @if unread > 0 {
                    p { (fill!(lang, "Rows that could not be read: {unread}. Mend them, and open the table again.", unread)) }
                }
                @for warning in &warnings { p { (message(warning.text(lang))) } }
            }
        }
        div.controls {
            button.main.save type="button" value="marked" { (lang.say(phrase("Save the marked table"))) }
            @if scores.is_some() { button.save type="button" value="scores" { (lang.say(phrase("Save the scores"))) } }
        }
        (what_went_wrong(class, lang))
        @if let Some((scores, marks)) = &scores {
            h2 { (lang.say(phrase("Scores"))) }
            label.controls {
                (lang.say(phrase("Scores by")))
                select name="column" {
                    @for (at, name) in class.score_columns() {
                        option value=(at) selected[Some(at) == *column] { (excerpt(&name)) }
                    }
                }
            }
            table {
                (head(lang))
                tbody {
                    @for (score, marks) in scores.list.iter().zip(marks).take(MOST_SCORES) {
                        (row(&excerpt(&score.value()), score.count, marks))
                    }
                }
            }
            @if scores.list.len() > MOST_SCORES {
                p { (lang.say(phrase("Only the first 1,000 are shown. Save the scores to have them all."))) }
            }
        }
    }
}

fn what_went_wrong(class: &Class, lang: Lang) -> Markup {
    html! {
        @if class.count().wrong() > 0 {
            h2 { (lang.say(phrase("What went wrong most"))) }
            @for (truth, count) in class.by_truth().into_iter().filter(|(_, count)| count.answered > 0) {
                p { (fill!(lang, "When the answer is “{truth}”: {wrong} wrong of {answered}.",
                    truth = lang.say(location_name(truth)), wrong = count.wrong(), answered = count.answered)) }
            }
            ol {
                @for hard in class.hardest(MOST_HARD_PROBLEMS) {
                    @let which = match &hard.version_and_number {
                        Some([version, number]) => fill!(lang, "Version {version}, problem {number}", version, number),
                        None => fill!(lang, "Line {line}", line = hard.line),
                    };
                    li {
                        (fill!(lang, "{which}: {wrong} wrong of {answered}.", which, wrong = hard.count.wrong(), answered = hard.count.answered))
                        " " span.quiet { (hard.points) ": " (lang.say(location_name(hard.truth))) }
                    }
                }
            }
        }
    }
}

fn head(lang: Lang) -> Markup {
    let names = [phrase("Correct"), phrase("Answered"), phrase("Problems")];
    html! { thead { tr { td {} @for name in names { th { (lang.say(name)) } } th { "%" } } } }
}

fn row(name: &str, count: Count, marks: &[Option<bool>]) -> Markup {
    let numbers = [count.right, count.answered, count.problems, count.percent()];
    let sign = |mark: &Option<bool>| mark.map_or('·', |is_right| if is_right { '✓' } else { '✗' });
    let signs: String = marks.iter().take(MOST_MARKS).map(sign).collect();
    html! {
        tr { th scope="row" { (name) } @for number in numbers { td { (number) } } }
        tr.signs { td colspan="5" { (signs) @if marks.len() > MOST_MARKS { "…" } } }
    }
}
