//! The page round a lesson: its text and working, with the controls that every lesson has.

use super::LessonScreen;
use crate::screens::Screen;
use crate::screens::command::{Command, Field, LessonCommand, LessonField};
use crate::screens::common;
use crate::screens::form::Form;
use crate::screens::page::{Control, Item, Layout, Page, Pick, Widget};
use crate::teach::lessons::{Given, LESSONS, Numbers, Sheet};
use crate::view::block::{Block, span};
use crate::words::{fill, phrase};

impl LessonScreen {
    /// `way_on` leads to what comes after this lesson, once it is done.
    pub(in crate::screens) fn page(&self, way_on: Option<Item>, form: Form<'_>) -> Page {
        if let Some(step) = self.board().step {
            return self.step_page(step, form);
        }
        let Form { lang, theme, .. } = form;
        let mut sheet = Sheet::new(lang, theme, self.sprite.as_ref());
        self.board().describe(&mut sheet);
        sheet.explain_exponents();

        let board = self.board();
        let selected = match (board.lesson.handles.get(board.selected), board.slider()) {
            (Some(name), _) => name,
            (None, slider) => slider.map_or("", |slider| lang.say(slider.name)),
        };
        let mut page = Page {
            layout: Layout::Lesson,
            title: lang.say(board.lesson.title).into(),
            tabs: self.tabs(form),
            hints: fill!(lang, "Space: select     Arrows: move {selected}", selected),
            tools: self.tools(form),
            bar: self.bar(form),
            ..Page::default()
        };
        if let Some(way_on) = way_on {
            let done = span(
                theme.green,
                lang.say(phrase("✓ Lesson done. Go on, or explore its whole figure.")),
            );
            page.panel.extend([Item::Words(Block::Prose(done)), way_on]);
        }
        if let Some(step) = self.skipped_step() {
            let words = fill!(
                lang,
                "This lesson is not done yet: step {step} is still to do.",
                step = (step + 1)
            );
            let back = form.button(
                phrase("Do that step"),
                Command::ShowStep(board.lesson, step),
            );
            page.panel
                .push(Item::Words(Block::Prose(span(theme.yellow, words))));
            page.panel.push(Item::Controls(vec![back]));
        }
        page.panel.push(Item::Words(Block::Prose(span(
            theme.text,
            lang.say(board.lesson.about),
        ))));
        let steps = form.button(phrase("Step by step"), Command::ShowStep(board.lesson, 0));
        page.panel.push(Item::Controls(vec![steps]));
        // These come before the working, whose height changes as they are moved.
        page.panel.extend(self.own_controls(form));
        if self.is_covered() {
            page.verdict = Some(span(
                theme.quiet,
                lang.say(phrase("The answer is hidden. What do you think?")),
            ));
            page.panel.push(Item::Controls(vec![
                form.button(phrase("Show the answer"), LessonCommand::Reveal),
            ]));
        } else {
            page.verdict = sheet.verdict;
            page.panel.push(Item::Working(sheet.working));
            page.panel.extend(
                sheet
                    .remarks
                    .into_iter()
                    .map(|remark| Item::Words(Block::Prose(remark))),
            );
            page.panel.extend(sheet.legend.into_iter().map(Item::Words));
        }
        page.panel.extend(self.goals(form));
        page.panel.push(form.heading(phrase("Points")));
        for (handle, name) in board.lesson.handles.iter().enumerate() {
            let field =
                |axis| Field::Lesson(board.lesson, LessonField::Coordinate { handle, axis });
            let texts = board.setup.as_typed(handle).map(|typed| typed.text(lang));
            page.panel.push(form.coordinates(name, field, texts));
        }
        let mut others = Vec::new();
        if board.lesson.has_triangle() {
            others.push(form.button(
                phrase("Use in every triangle lesson"),
                LessonCommand::CarryTriangle,
            ));
        }
        if board.start != Numbers::of(board.lesson, &Given::default()) {
            others.push(form.button(phrase("The lesson's own figure"), LessonCommand::OwnFigure));
        }
        page.panel
            .extend((!others.is_empty()).then_some(Item::Controls(others)));
        page
    }

    /// The one control of an embedded figure, if its answer is hidden. It stays once the answer is
    /// on show, or the figure would change size in the middle of the next drag.
    pub(in crate::screens) fn embedded_tools(&self, form: Form<'_>) -> Vec<Control> {
        Vec::from_iter(self.hides_answers.then(|| Control {
            is_enabled: self.is_covered(),
            ..form.button(phrase("Show the answer"), LessonCommand::Reveal)
        }))
    }

    fn tools(&self, form: Form<'_>) -> Vec<Control> {
        let mut tools = common::undo_and_redo(form);
        tools.push(form.button(phrase("Fit"), LessonCommand::Fit));
        tools.push(common::reset(form));
        tools
    }

    fn tabs(&self, form: Form<'_>) -> Vec<Control> {
        let mut groups: Vec<(String, Vec<Pick>)> = Vec::new();
        for (index, lesson) in LESSONS.iter().enumerate() {
            let pick = form.pick(
                lesson.tab,
                index == self.current,
                Command::Show(Screen::Lesson(lesson)),
            );
            let group = form.lang.say(lesson.group);
            match groups.last_mut() {
                Some((name, picks)) if name == group => picks.push(pick),
                _ => groups.push((group.into(), vec![pick])),
            }
        }
        vec![form.control(phrase("Lesson"), None, Widget::Menu(groups))]
    }

    pub(super) fn previous_and_next(form: Form<'_>) -> Vec<Control> {
        // PgUp and PgDn do the same from a whole figure, and Tab would be too long to show.
        let without_key = |control| Control {
            key: None,
            ..control
        };
        vec![
            without_key(form.button(phrase("Previous"), Command::PreviousLesson)),
            without_key(form.button(phrase("Next"), Command::NextLesson)),
        ]
    }

    fn bar(&self, form: Form<'_>) -> Vec<Control> {
        let mut bar = Self::previous_and_next(form);
        if self.board().has_grid() {
            bar.push(form.button(phrase("Zoom out"), LessonCommand::ZoomOut));
            bar.push(form.button(phrase("Zoom in"), LessonCommand::ZoomIn));
        }
        bar.push(form.checkbox(
            phrase("Hide answers"),
            self.hides_answers,
            LessonCommand::HideAnswers,
        ));
        bar
    }

    /// The lesson's slider, its choice, and its pause if it moves.
    pub(super) fn own_controls(&self, form: Form<'_>) -> Vec<Item> {
        let board = self.board();
        let mut items = Vec::new();
        if let Some(choice) = board.choice() {
            let picks = choice.options.iter().enumerate().map(|(option, &name)| {
                form.pick(name, option == choice.chosen, LessonCommand::Choose(option))
            });
            let next = Command::Lesson(LessonCommand::NextChoice);
            items.push(Item::Controls(vec![form.choice(
                choice.name,
                Some(next),
                picks,
            )]));
        }
        if let Some(slider) = board.slider() {
            let place = (slider.position() as u64, slider.stops.len() as u64 - 1);
            let text = slider.value.text(form.lang);
            items.push(form.slider(
                Field::Lesson(board.lesson, LessonField::Slider),
                slider.name,
                text,
                place,
                Vec::new(),
            ));
        }
        if board.is_animated() {
            items.push(Item::Controls(
                common::time_controls(form, self.is_paused).into(),
            ));
        }
        items
    }

    fn goals(&self, form: Form<'_>) -> Vec<Item> {
        let board = self.board();
        let mut items = vec![form.heading(phrase("Goals"))];
        // One button gives the next hint, so that the list stays short.
        let mut next_hint = None;
        for (index, goal) in board.lesson.goals.iter().enumerate() {
            let is_met = board.goals_met[index];
            let note = match (is_met, board.hints_shown[index]) {
                (true, _) => Some(goal.why),
                (false, true) => Some(goal.hint),
                (false, false) => None,
            };
            if note.is_none() {
                next_hint.get_or_insert(index);
            }
            let note = note.map(|note| form.lang.say(note).into());
            items.push(Item::Words(Block::Goal {
                task: form.lang.say(goal.task).into(),
                is_met,
                note,
            }));
        }
        if let Some(goal) = next_hint {
            items.push(Item::Controls(vec![
                form.button(phrase("Hint"), LessonCommand::Hint(goal)),
            ]));
        }
        items
    }
}
