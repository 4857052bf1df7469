//! A lesson in steps. Each step has a figure of its own, so the whole figure stays as it was left.

use super::LessonScreen;
use crate::screens::command::{Command, Field, LessonCommand, LessonField};
use crate::screens::form::Form;
use crate::screens::page::{Control, Item, Layout, Page};
use crate::screens::{FIRST_STAGE, Screen};
use crate::teach::lessons::{Action, Board, Lesson, Step};
use crate::teach::practice::Attempt;
use crate::teach::practice::marking::Mark;
use crate::view::block::{Block, span};
use crate::words::{Lang, fill, phrase};

/// A student's progress through the steps of one lesson.
#[derive(Default)]
pub struct StepProgress {
    /// The step that they are on, from 0.
    pub at: usize,
    /// Whether the task of every step has been done. It is never taken back.
    pub is_done: bool,
    /// One for each step, once the lesson has been begun.
    pub stages: Vec<Stage>,
}

/// One step's figure and answers.
pub struct Stage {
    pub board: Board,
    /// For a choice, the text is the number of the option.
    pub attempt: Attempt,
    /// Whether the task has ever been done. It stays so when the figure or the answer is changed.
    pub is_done: bool,
}

impl Stage {
    /// Whether the figure and the answers do the step's task as they are now.
    fn does_task(&self) -> bool {
        let setup = &self.board.setup;
        self.board.step.is_some_and(|step| match step.action {
            Action::Move(_, watch) => watch(setup, Lang::English).1,
            Action::Work(parts) => self.attempt.is_right(&|theirs| parts(setup, theirs)),
            Action::Choose(options) => self
                .chosen()
                .and_then(|index| options.get(index))
                .is_some_and(|(_, why_not)| why_not.is_none()),
        })
    }

    fn chosen(&self) -> Option<usize> {
        self.attempt.text(0).parse().ok()
    }
}

impl StepProgress {
    pub fn begin(&mut self, lesson: &'static Lesson) {
        if self.stages.is_empty() {
            let stage = |step| Stage {
                board: Board::of_step(lesson, step, FIRST_STAGE),
                attempt: Attempt::default(),
                is_done: false,
            };
            self.stages = lesson.steps.iter().map(stage).collect();
        }
    }

    /// Ticks a step if its task is done, and the lesson once every step is ticked.
    pub fn judge(&mut self, step: usize) {
        if let Some(stage) = self.stages.get_mut(step) {
            stage.is_done = stage.is_done || stage.does_task();
            self.is_done |= self.stages.iter().all(|stage| stage.is_done);
        }
    }
}

impl LessonScreen {
    /// Whether the student has done every step, or met every goal of the whole figure.
    pub(in crate::screens) fn is_done(&self, lesson: &Lesson) -> bool {
        let goals = &self.boards[lesson.index()].goals_met[..lesson.goals.len()];
        self.progress[lesson.index()].is_done || goals.iter().all(|&is_met| is_met)
    }

    /// The step that the student is on and the number of steps, once they are past the first.
    pub(in crate::screens) fn progress(&self, lesson: &Lesson) -> Option<(usize, usize)> {
        let at = self.progress[lesson.index()].at;
        (at > 0).then_some((at + 1, lesson.steps.len() + 1))
    }

    /// The first step that the student has gone past without doing it, in a lesson that is not done.
    pub(super) fn skipped_step(&self) -> Option<usize> {
        let progress = &self.progress[self.current];
        let step = progress.stages.iter().position(|stage| !stage.is_done)?;
        (progress.at > 0 && !self.is_done(self.board().lesson)).then_some(step)
    }

    /// The step on show, counted from 0.
    pub fn step(&self) -> Option<usize> {
        self.is_in_steps.then_some(self.progress[self.current].at)
    }

    /// Goes to a step, and returns the screen that shows it. The step after the last is the whole figure.
    pub(in crate::screens) fn go_to_step(
        &mut self,
        lesson: &'static Lesson,
        step: usize,
    ) -> Screen {
        if step >= lesson.steps.len() {
            return Screen::Lesson(lesson);
        }
        self.progress[lesson.index()].at = step;
        Screen::Steps(lesson)
    }

    /// Goes one step on, or back. Returns the screen to show.
    pub(in crate::screens) fn turn_step(&mut self, forward: bool) -> Screen {
        let (lesson, progress) = (self.board().lesson, &self.progress[self.current]);
        let step = if forward {
            progress.at + 1
        } else {
            progress.at.saturating_sub(1)
        };
        self.go_to_step(lesson, step)
    }

    pub(in crate::screens) fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        let progress = &mut self.progress[self.current];
        Some(&mut progress.stages.get_mut(progress.at)?.attempt)
    }

    pub(in crate::screens) fn is_attempt_full(&self) -> bool {
        let progress = &self.progress[self.current];
        let Stage { board, attempt, .. } = &progress.stages[progress.at];
        matches!(board.lesson.steps[progress.at].action, Action::Work(parts) if attempt.is_full(&|theirs| parts(&board.setup, theirs)))
    }

    /// Fills in the answers of the step on show.
    pub(in crate::screens) fn show_answer(&mut self, lang: Lang) {
        let progress = &mut self.progress[self.current];
        let Stage { board, attempt, .. } = &mut progress.stages[progress.at];
        if let Action::Work(parts) = board.lesson.steps[progress.at].action {
            for (index, part) in parts(&board.setup, &[]).iter().enumerate() {
                attempt.write(index, &part.right.text(lang));
            }
            attempt.check();
        }
    }

    pub(super) fn step_page(&self, step: &Step, form: Form<'_>) -> Page {
        let Form { lang, theme, .. } = form;
        let (board, at) = (self.board(), self.progress[self.current].at);
        let lesson = board.lesson;
        let place = fill!(
            lang,
            "{lesson}, {step} of {steps}",
            lesson = lang.say(lesson.tab),
            step = (at + 1),
            steps = (lesson.steps.len() + 1)
        );
        let mut page = Page {
            layout: Layout::Step,
            title: lang.say(lesson.title).into(),
            status: vec![form.quiet(place)],
            tools: vec![
                form.button(phrase("Undo"), Command::Undo),
                form.button(phrase("Fit"), LessonCommand::Fit),
            ],
            bar: Self::previous_and_next(form),
            panel: vec![Item::Words(Block::Prose(span(
                theme.text,
                lang.say(step.says),
            )))],
            ..Page::default()
        };
        page.panel.extend(form.formulas(step.formulas));
        page.panel.push(Item::Words(Block::Prose(span(
            theme.accent,
            lang.say(step.task),
        ))));
        let is_done = self.add_action(&mut page, step, form);
        page.panel
            .extend(is_done.then(|| form.reply(true, step.then)));
        page.panel.push(Item::Controls(vec![
            Control {
                is_enabled: at > 0,
                ..form.button(phrase("Back"), Command::TurnPage { forward: false })
            },
            form.button(phrase("Explore"), Screen::Lesson(lesson)),
            Control {
                is_main: is_done,
                ..form.button(phrase("Continue"), Command::TurnPage { forward: true })
            },
        ]));

        // The coordinates can be typed too, for a student who cannot drag.
        if let Some(handle) = step.handle(lesson)
            && let Some(&name) = lesson.handles.get(handle)
        {
            let field = |axis| Field::Lesson(lesson, LessonField::Coordinate { handle, axis });
            let texts = board.setup.as_typed(handle).map(|typed| typed.text(lang));
            page.panel.push(form.coordinates(name, field, texts));
            page.hints = fill!(lang, "Arrows: move {name}", name);
        }
        page
    }

    /// Adds what the student acts with, and returns whether the task is done.
    fn add_action(&self, page: &mut Page, step: &Step, form: Form<'_>) -> bool {
        let progress = &self.progress[self.current];
        let stage @ Stage { board, attempt, .. } = &progress.stages[progress.at];
        match step.action {
            Action::Move(_, watch) => {
                let (reading, is_done) = watch(&board.setup, form.lang);
                page.verdict = Some(span(
                    if is_done {
                        form.theme.green
                    } else {
                        form.theme.text
                    },
                    reading,
                ));
                if board.can_move(board.lesson.handles.len()) {
                    page.panel.extend(self.own_controls(form));
                }
                is_done
            }
            Action::Work(parts) => {
                let question = |theirs: &[_]| parts(&board.setup, theirs);
                let (rows, readings): (Vec<_>, Vec<_>) =
                    form.answers(&question, attempt).into_iter().unzip();
                let mut row = rows.concat();
                let is_done = attempt.is_right(&question);
                row.push(Control {
                    is_main: !is_done,
                    ..form.button(phrase("Check"), Command::Check)
                });
                page.panel.push(Item::Controls(row));
                page.panel.extend(readings.into_iter().flatten());
                if attempt
                    .marks(&question)
                    .iter()
                    .flatten()
                    .any(|mark| !mark.is_right())
                {
                    let button = form.button(phrase("Show the answer"), Command::ShowWorking);
                    page.panel.push(Item::Controls(vec![button]));
                }
                if attempt.is_checked() && !attempt.is_full(&question) {
                    page.panel.push(
                        form.reply(false, phrase("Fill in each empty field, and check again.")),
                    );
                }
                is_done
            }
            Action::Choose(options) => {
                let chosen = stage.chosen();
                let picks = options.iter().enumerate().map(|(index, &(option, _))| {
                    form.pick(
                        option,
                        chosen == Some(index),
                        Command::Answer(0, index.to_string()),
                    )
                });
                let mark = chosen.and_then(|index| options.get(index));
                let mark = mark.map(|&(_, why_not)| Mark::of_option(why_not));
                page.panel.push(Item::Controls(vec![Control {
                    is_main: true,
                    feedback: mark.as_ref().map(|mark| form.feedback(mark)),
                    ..form.choice(phrase("Choose"), None, picks)
                }]));
                mark.is_some_and(|mark| mark.is_right())
            }
        }
    }
}
