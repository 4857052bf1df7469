//! The lesson screen: a board for each lesson, and what the commands do to the one on show.

mod link;
mod page;
mod pointer;
mod steps;

use std::time::Duration;

use self::pointer::Drag;
use self::steps::StepProgress;
use super::clock::Clock;
use super::command::{LessonCommand, LessonField, TimeCommand};
use super::{FIRST_STAGE, Settings};
use crate::paint::{Bitmap, Painter};
use crate::teach::lessons::{AREA_LESSON, Board, Given, LESSONS, Lesson, Numbers, Sheet};
use crate::view::area_figure::SmallTriangle;
use crate::view::theme::{DARK, Theme};
use crate::words::typed::Typed;
use crate::words::{Lang, Message, Phrase, phrase};
use segitiga::math::{Bounds, Vec2};

pub const TICK_RATE: u32 = 30;
/// The movement lesson takes a step in this many ticks.
const TICKS_PER_STEP: u64 = 6;
const ZOOM_STEP: f32 = 1.5;

pub struct LessonScreen {
    /// The whole figures, in the order of [`LESSONS`].
    pub boards: [Board; LESSONS.len()],
    progress: [StepProgress; LESSONS.len()],
    current: usize,
    is_in_steps: bool,
    /// Whether the whole figure was reached from its steps, so that a page back returns to them.
    pub(super) follows_steps: bool,
    /// Whether the figure is in a frame of another site, whose page must scroll over it.
    is_embedded: bool,
    pub hides_answers: bool,
    /// Whether the answer to this very figure has been asked for.
    is_revealed: bool,
    /// The lesson whose figure the student has changed, until its goals have been looked at.
    unjudged: Option<&'static Lesson>,
    /// The picture whose pixels the masking lesson reads.
    pub(super) sprite: Option<Bitmap>,
    clock: Clock,
    is_paused: bool,
    /// Where the pointer is, on the canvas.
    pointer: Option<Vec2>,
    drag: Option<Drag>,
    pub(super) notice: Option<Phrase>,
}

/// Who changes a figure.
#[derive(Clone, Copy, PartialEq)]
enum Author {
    Student,
    /// The student, with a drag or a slider. The whole gesture is one step for Undo.
    Gesture,
    /// A link, the game or Reset. Such a figure meets no goal.
    Other,
}

impl LessonScreen {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            boards: LESSONS.map(|lesson| Board::new(lesson, &settings.given, FIRST_STAGE)),
            progress: Default::default(),
            current: settings.lesson.map_or(0, Lesson::index),
            is_in_steps: false,
            follows_steps: false,
            is_embedded: false,
            hides_answers: settings.hide_answers,
            is_revealed: false,
            unjudged: None,
            sprite: None,
            clock: Clock::new(TICK_RATE),
            is_paused: false,
            pointer: None,
            drag: None,
            notice: None,
        }
    }

    /// Fresh lessons for a frame in another site, with none of this viewer's work.
    pub(super) fn for_embedding(&self) -> Self {
        Self {
            sprite: self.sprite.clone(),
            is_embedded: true,
            ..Self::new(&Settings::default())
        }
    }

    /// The figure on show.
    pub fn board(&self) -> &Board {
        match self.step() {
            Some(step) => &self.progress[self.current].stages[step].board,
            None => &self.boards[self.current],
        }
    }

    fn board_mut(&mut self) -> &mut Board {
        self.board_of(LESSONS[self.current])
    }

    /// The lesson's whole figure, unless one of its steps is on show.
    fn board_of(&mut self, lesson: &Lesson) -> &mut Board {
        match self.step().filter(|_| lesson.index() == self.current) {
            Some(step) => &mut self.progress[self.current].stages[step].board,
            None => &mut self.boards[lesson.index()],
        }
    }

    pub(super) fn turn_to(&mut self, lesson: &'static Lesson, is_in_steps: bool) {
        self.follows_steps =
            self.current == lesson.index() && (self.is_in_steps || self.follows_steps);
        (self.current, self.is_in_steps) = (lesson.index(), is_in_steps);
        if is_in_steps {
            self.progress[self.current].begin(lesson);
        }
        self.is_revealed = false;
        self.pointer = None;
    }

    pub(super) fn is_at_last_step(&self, lesson: &Lesson) -> bool {
        self.progress[lesson.index()].at + 1 == lesson.steps.len()
    }

    /// Changes a figure. Every change comes through here, so that it can be undone.
    fn edit<T>(
        &mut self,
        lesson: &'static Lesson,
        author: Author,
        change: impl FnOnce(&mut Board) -> T,
    ) -> T {
        let board = self.board_of(lesson);
        let before = board.setup.numbers();
        let outcome = change(board);
        if board.setup.numbers() != before {
            board.history.note(before, author == Author::Gesture);
            self.unjudged = (author != Author::Other && board.step.is_none()).then_some(lesson);
            self.is_revealed = false;
        }
        outcome
    }

    /// Lets go of whatever is being dragged or slid.
    pub(super) fn end_gesture(&mut self) {
        self.drag = None;
        let board = self.board_mut();
        board.history.end_gesture(|_| board.setup.numbers());
    }

    /// Ticks the step or the goals that the student's own work does, once no drag is going on.
    /// A tick must not give a hidden answer away.
    pub(super) fn judge(&mut self) {
        if self.drag.is_some() || self.is_covered() {
            return;
        }
        if let Some(step) = self.step() {
            self.progress[self.current].judge(step);
        }
        let Some(lesson) = self.unjudged.take() else {
            return;
        };
        let mut sheet = Sheet::new(Lang::English, DARK, self.sprite.as_ref());
        let board = &mut self.boards[lesson.index()];
        board.describe(&mut sheet);
        for (is_met, meets) in board.goals_met.iter_mut().zip(sheet.meets) {
            if meets && !*is_met {
                *is_met = true;
                // On a small screen the goals are out of sight.
                self.notice = Some(phrase("✓ Goal met! The reason is under Goals"));
            }
        }
    }

    /// Gives the area lesson the game's figure.
    pub(super) fn visit_area_lesson(
        &mut self,
        figure: &Given,
        is_contact: bool,
        construction: Option<SmallTriangle>,
    ) {
        let option = SmallTriangle::OPTIONS
            .iter()
            .position(|&part| part == construction);
        self.turn_to(AREA_LESSON, false);
        self.edit(AREA_LESSON, Author::Other, |board| {
            board.choose(option.unwrap_or(0));
            board.fit(&Numbers::of(AREA_LESSON, figure));
            board.contact = is_contact.then(|| board.setup.numbers());
        });
    }

    pub(super) fn execute(&mut self, command: LessonCommand, shift: bool) {
        let board = self.board_mut();
        let lesson = board.lesson;
        match command {
            LessonCommand::NextHandle => board.select_next(),
            LessonCommand::Nudge(x, y) => {
                self.edit(lesson, Author::Student, |board| board.nudge(x, y, shift));
            }
            LessonCommand::ZoomIn => board.zoom(ZOOM_STEP, None),
            LessonCommand::ZoomOut => board.zoom(1.0 / ZOOM_STEP, None),
            LessonCommand::Fit => board.fit(&board.setup.numbers()),
            LessonCommand::Choose(option) => self.choose(option),
            LessonCommand::NextChoice => self.choose(self.board().setup.chosen() + 1),
            LessonCommand::HideAnswers => {
                self.hides_answers = !self.hides_answers;
                self.is_revealed = false;
            }
            LessonCommand::Reveal => self.is_revealed = true,
            LessonCommand::Hint(goal) => {
                if let Some(is_shown) = board.hints_shown.get_mut(goal) {
                    *is_shown = true;
                }
            }
            LessonCommand::OwnFigure => {
                board.start = Numbers::of(lesson, &Given::default());
                self.reset();
            }
            LessonCommand::CarryTriangle => self.carry_triangle(),
        }
    }

    fn choose(&mut self, option: usize) {
        self.board_mut().choose(option);
        self.is_revealed = false;
    }

    fn carry_triangle(&mut self) {
        let from = self.board().lesson;
        let ours = self.board().setup.numbers().points;
        let given = Given::from_points(from, &Vec::from_iter(ours.iter().cloned().map(Some)));
        for lesson in LESSONS
            .into_iter()
            .filter(|&to| to != from && to.has_triangle())
        {
            self.edit(lesson, Author::Other, |board| {
                board.fit(&Numbers::of(lesson, &given))
            });
        }
        self.notice = Some(phrase(
            "Every triangle lesson now has these points. In each, Undo brings back what it had",
        ));
    }

    /// Returns whether there was a step to undo, or with `forward` to redo.
    pub(super) fn undo(&mut self, forward: bool) -> bool {
        let board = self.board_mut();
        let Some(numbers) = board.history.step(forward, |_| board.setup.numbers()) else {
            return false;
        };
        board.show(&numbers);
        (self.is_revealed, self.unjudged) = (false, None);
        true
    }

    fn reset(&mut self) {
        self.choose(0);
        self.edit(self.board().lesson, Author::Other, Board::reset);
    }

    pub(super) fn change_time(&mut self, command: TimeCommand) {
        match (command, &mut self.board_mut().setup.ticks) {
            (TimeCommand::Reset, _) => self.reset(),
            (TimeCommand::Pause, Some(_)) => self.is_paused = !self.is_paused,
            (TimeCommand::Step, Some(ticks)) => {
                *ticks += TICKS_PER_STEP;
                self.is_paused = true;
            }
            (TimeCommand::StepBack, Some(ticks)) => {
                *ticks = ticks.saturating_sub(TICKS_PER_STEP);
                self.is_paused = true;
            }
            (TimeCommand::Pause | TimeCommand::Step | TimeCommand::StepBack, None) => {}
        }
    }

    /// The number that a field stands for.
    pub(super) fn number(&self, lesson: &Lesson, field: LessonField) -> Option<Typed> {
        let on_show = Some(self.board()).filter(|board| board.lesson == lesson);
        let Numbers { points, slider } = on_show
            .unwrap_or(&self.boards[lesson.index()])
            .setup
            .numbers();
        match field {
            LessonField::Coordinate { handle, axis } => Some(points.get(handle)?[axis].clone()),
            LessonField::Slider => slider,
        }
    }

    pub(super) fn enter(
        &mut self,
        lesson: &'static Lesson,
        field: LessonField,
        typed: Typed,
    ) -> Result<(), Message> {
        self.edit(lesson, Author::Student, |board| match field {
            LessonField::Coordinate { handle, axis } => board.type_coordinate(handle, axis, typed),
            LessonField::Slider => board.type_slider(typed),
        })
    }

    pub(super) fn slide(&mut self, lesson: &'static Lesson, position: u64) {
        self.edit(lesson, Author::Gesture, |board| {
            board.slide_to(position as usize)
        });
    }

    pub(super) fn pause(&mut self) {
        self.is_paused = true;
    }

    pub(super) fn is_running(&self) -> bool {
        self.board().is_animated() && !self.is_paused
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        for _ in 0..self.clock.advance(elapsed) {
            self.tick();
        }
    }

    pub(super) fn tick(&mut self) {
        if let Some(ticks) = &mut self.board_mut().setup.ticks {
            *ticks += 1;
        }
    }

    fn is_covered(&self) -> bool {
        self.hides_answers && !self.is_revealed && !self.is_in_steps
    }

    pub(super) fn paint(&mut self, gl: &mut Painter, stage: Bounds, lang: Lang, theme: Theme) {
        // The others too, so that a figure which is carried to them is judged by the real room.
        for board in &mut self.boards {
            board.frame = stage;
        }
        self.board_mut().frame = stage;
        self.board()
            .draw(gl, self.lit_handle(), self.is_covered(), lang, theme);
    }
}
