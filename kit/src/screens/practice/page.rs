//! The page round a practice problem.

use super::{LevelState, PracticeScreen};
use crate::screens::command::Command;
use crate::screens::form::Form;
use crate::screens::page::{Control, Item, Layout, Page};
use crate::teach::practice::{Level, RUN, shot};
use crate::view::block::{Block, Span, span};
use crate::words::{fill, phrase};

impl PracticeScreen {
    /// `way_on` leads to what comes after this level, once it is finished.
    pub(in crate::screens) fn page(
        &self,
        level: &Level,
        way_on: Option<Item>,
        form: Form<'_>,
    ) -> Page {
        let Form { lang, theme, .. } = form;
        let Some(state @ LevelState { sheet, .. }) = self.state(level) else {
            return Page::default();
        };
        let mut panel = vec![
            Item::Words(Block::Prose(span(
                theme.accent,
                level.givens(&sheet.problem, lang),
            ))),
            Item::Words(Block::Prose(span(theme.text, lang.say(level.task)))),
        ];
        let question = |theirs: &[_]| (level.parts)(&sheet.problem, theirs);
        for (controls, reading) in form.answers(&question, &sheet.attempt) {
            panel.push(Item::Controls(controls));
            panel.extend(reading);
        }
        let with_weight = |is_main, control| Control { is_main, ..control };
        let is_finished = self.is_finished(level);
        panel.push(Item::Controls(vec![
            with_weight(
                !sheet.is_solved,
                form.button(phrase("Check"), Command::Check),
            ),
            form.button(phrase("Show the steps"), Command::ShowWorking),
            with_weight(
                sheet.is_solved && !is_finished,
                form.button(phrase("Another"), Command::Another),
            ),
        ]));
        panel.extend(summary(state, is_finished, form).map(Item::Reply));
        if state.run > 0 && !sheet.is_solved && !is_finished {
            panel.push(form.remark(phrase("Seeing the steps starts your count again.")));
        }
        panel.extend(way_on.filter(|_| sheet.is_solved));
        if sheet
            .flight
            .as_ref()
            .is_some_and(|(flown, _)| !flown.agrees_with_paper)
        {
            panel.push(form.remark(phrase(
                "The answer is worked on paper. The game rounds these numbers, so its bullet does otherwise.",
            )));
        }
        if sheet.shows_working {
            let row = |line: String| match line.as_str() {
                "" => Block::Gap,
                line => Block::Row(vec![span(theme.text, with_minus_signs(line))]),
            };
            panel.push(Item::Reply(span(
                theme.accent,
                lang.say(phrase("The working")),
            )));
            let lines = (level.working)(&sheet.problem, lang);
            panel.push(Item::Working(lines.into_iter().map(row).collect()));
        }
        panel.push(form.heading(phrase("Remember")));
        panel.extend(form.formulas(level.formulas));
        // A tick is a whole number.
        if level != &shot::LEVEL {
            panel.push(form.remark(phrase(
                "Write 2.5, -3/2 or sqrt(13), or round to two decimals at the end.",
            )));
        }
        panel.push(form.remark(phrase("Three in a row with no help finish the level.")));

        let run = match is_finished {
            true => lang.say(phrase("Practice: done ✓")).into(),
            false => fill!(lang, "Practice: {run} of {all}", run = state.run, all = RUN),
        };
        Page {
            layout: Layout::Step,
            title: lang.say(level.title).into(),
            status: vec![form.quiet(run)],
            verdict: flight_so_far(state, form),
            panel,
            ..Page::default()
        }
    }
}

/// The working is shared with `segitiga check`, which writes a hyphen for a minus. A hyphen within a word stays.
fn with_minus_signs(line: &str) -> String {
    line.replace(" -", " −").replace("(-", "(−")
}

/// One line on the result of the last Check, under the feedback for each part.
fn summary(
    state: &LevelState,
    is_finished: bool,
    Form { lang, theme, .. }: Form<'_>,
) -> Option<Span> {
    if !state.sheet.attempt.is_checked() {
        return None;
    }
    let marks = state.marks();
    let right = marks
        .iter()
        .flatten()
        .filter(|mark| mark.is_right())
        .count();
    if marks.iter().all(Option::is_none) {
        return Some(span(
            theme.yellow,
            lang.say(phrase("Fill in each empty field, and check again.")),
        ));
    }
    if right < marks.len() {
        // With only one part, its own feedback says it all.
        let text = fill!(
            lang,
            "{right} of {all} parts are right so far.",
            right,
            all = marks.len()
        );
        return (marks.len() > 1).then(|| span(theme.yellow, text));
    }
    let say = |words| lang.say(words).to_owned();
    let text = if state.run >= RUN && !state.sheet.is_repeat {
        fill!(
            lang,
            "All right! With {run} in a row, this level is done.",
            run = state.run
        )
    } else if is_finished {
        say(phrase("All right! This level is done already."))
    } else if state.sheet.had_help {
        say(phrase(
            "All right now. Try another, and get it the first time.",
        ))
    } else if state.sheet.is_repeat {
        say(phrase(
            "All right. You have had this problem before, so it does not count. Try another.",
        ))
    } else {
        fill!(
            lang,
            "All right! {left} more in a row will finish the level.",
            left = (RUN - state.run)
        )
    };
    Some(span(theme.green, text))
}

fn flight_so_far(
    LevelState { sheet, .. }: &LevelState,
    Form { lang, theme, .. }: Form<'_>,
) -> Option<Span> {
    let (flown, _) = sheet.flight.as_ref()?;
    let tick = sheet.ticks_flown().saturating_sub(1);
    let text = match (sheet.is_flying(), flown.has_hit) {
        (true, _) => format!("{} {tick}…", lang.say(phrase("Tick"))),
        (false, true) => fill!(lang, "It hits in tick {tick}.", tick),
        (false, false) => shot::why_missed(&sheet.problem, lang),
    };
    Some(span(theme.text, text))
}
