//! A marked table as HTML. The templates escape every value, so a name stays text.

use maud::{Markup, html};

use super::Marking;
use crate::teach::marking::class::Class;
use crate::teach::marking::{Grouping, Score, Scores};
use crate::teach::worksheet::MOST_PROBLEMS;
use crate::web::html::message;
use crate::words::typed::excerpt;
use crate::words::{Lang, Phrase, fill, location_name, phrase};

const MOST_HARD_PROBLEMS: usize = 5;
/// More scores than this are only saved.
const MOST_SCORES: usize = 1_000;

const OLDER_ENCODING: Phrase = phrase(
    "Some letters in the names cannot be shown, because the table is in an older encoding. Save it as “CSV UTF-8”, and open it again. The scores are not affected.",
);

pub fn progress(marking: &Marking, lang: Lang) -> Markup {
    let doing = fill!(lang, "Marking {name}…", name = excerpt(&marking.name));
    html! { label { (doing) " " progress value=(marking.class.progress()) {} } }
}

pub fn results(marking: &Marking, lang: Lang) -> Markup {
    let Marking { name, class, .. } = marking;
    let scores = class.scores(marking.grouping);
    html! {
        p role="status" { b { (excerpt(name)) ": " (scores.overall.in_words().text(lang)) } }
        (warnings(marking, &scores, lang))
        div.controls {
            button.main.save type="button" value="marked" { (lang.say(phrase("Save the marked table"))) }
            button.save type="button" value="scores" { (lang.say(phrase("Save the scores"))) }
        }
        @if scores.overall.wrong() > 0 { (what_went_wrong(class, lang)) }
        h2 { (lang.say(phrase("Scores"))) }
        (menu_of_groupings(marking, lang))
        table {
            (head(lang))
            tbody {
                @for score in scores.list.iter().take(MOST_SCORES) { (row(&scores.owner(score, lang), score, lang)) }
            }
        }
        @if scores.list.len() > MOST_SCORES {
            p { (lang.say(phrase("Only the first 1,000 are shown. Save the scores to have them all."))) }
        }
    }
}

fn warnings(Marking { name, class, .. }: &Marking, scores: &Scores, lang: Lang) -> Markup {
    let (unread, refusals) = class.unread();
    let (missing, notices) = (scores.empty(), class.notices());
    let mut counts = Vec::new();
    if unread > 0 {
        counts.push(fill!(
            lang,
            "Rows that could not be read: {unread}. Mend them, and open the table again.",
            unread
        ));
    }
    if missing > 0 {
        counts.push(fill!(
            lang,
            "Scores that were left empty: {missing}. Each has a note that says what to mend.",
            missing
        ));
    }
    let details = refusals.into_iter().chain(&notices);
    let mut lines =
        Vec::from_iter(details.map(|detail| detail.in_file(name).text(lang).to_owned()));
    if scores.has_unreadable_letters() {
        lines.push(lang.say(OLDER_ENCODING).into());
    }
    html! {
        @if !counts.is_empty() || !lines.is_empty() {
            div.warnings role="alert" {
                @for count in &counts { p.count { (count) } }
                @for line in &lines { p { (message(line)) } }
            }
        }
    }
}

fn menu_of_groupings(marking: &Marking, lang: Lang) -> Markup {
    let groupings = marking.class.groupings();
    let may_hold_names = |at| {
        groupings
            .iter()
            .any(|it| it.0 == Grouping::Students(Some(at)))
    };
    html! {
        label.controls {
            (lang.say(phrase("Scores by")))
            select {
                @for (grouping, column) in &groupings {
                    option selected[*grouping == marking.grouping] {
                        @match *grouping {
                            Grouping::Students(None) => (lang.say(phrase("student"))),
                            Grouping::Totals(at) if may_hold_names(at) => (fill!(lang, "{column}, as totals", column)),
                            _ => (column),
                        }
                    }
                }
            }
        }
    }
}

fn what_went_wrong(class: &Class, lang: Lang) -> Markup {
    html! {
        h2.mistakes { (lang.say(phrase("What went wrong most"))) }
        @for (truth, count) in class.by_truth().into_iter().filter(|(_, count)| count.answered > 0) {
            p.mistakes { (fill!(lang, "When the answer is “{truth}”: {wrong} wrong of {answered}.",
                truth = lang.say(location_name(truth)), wrong = count.wrong(), answered = count.answered)) }
        }
        ol.mistakes {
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

fn head(lang: Lang) -> Markup {
    let names = [phrase("Correct"), phrase("Answered"), phrase("Problems")];
    html! { thead { tr { td {} @for name in names { th { (lang.say(name)) } } th { "%" } } } }
}

fn row(owner: &str, Score { count, marks, .. }: &Score, lang: Lang) -> Markup {
    let sign = |mark: &Option<bool>| mark.map_or('·', |is_right| if is_right { '✓' } else { '✗' });
    let signs: String = marks.iter().take(MOST_PROBLEMS).map(sign).collect();
    html! {
        @match count {
            Ok(count) => {
                tr { th scope="row" { (owner) } @for number in count.numbers() { td { (number) } } }
                tr.signs { td colspan="5" { (signs) @if marks.len() > MOST_PROBLEMS { "…" } } }
            }
            Err(note) => {
                tr { th scope="row" { (owner) } td colspan="4" { (lang.say(phrase("no score"))) } }
                tr.note { td colspan="5" { (message(note.text(lang))) } }
            }
        }
    }
}
