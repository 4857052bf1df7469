//! The lesson screen: a board for each lesson, and what the commands do to the one on show.

mod link;
mod page;

use std::time::Duration;

use super::clock::Clock;
use super::command::{Button, LessonCommand, LessonField, PointerCommand, TimeCommand};
use super::grip::Grip;
use super::{FIRST_STAGE, Settings};
use crate::draw::Immediate;
use crate::math::{Bounds, Vec2};
use crate::paper::Point;
use crate::teach::lessons::{AREA_LESSON, Board, Given, LESSONS, Lesson};
use crate::view::area_figure::SmallTriangle;
use crate::view::theme::Theme;
use crate::words::typed::Typed;
use crate::words::{Lang, Message};

pub const TICK_RATE: u32 = 30;
/// The movement lesson takes a step in this many ticks.
const TICKS_PER_STEP: u64 = 6;
const ZOOM_STEP: f32 = 1.5;

pub struct LessonScreen {
    /// In the order of [`LESSONS`].
    pub boards: [Board; LESSONS.len()],
    current: usize,
    pub hides_answers: bool,
    /// The figure whose answer was asked for, known by its board's count of changes.
    revealed: Option<u64>,
    clock: Clock,
    is_paused: bool,
    /// On the canvas.
    pointer: Option<Vec2>,
    drag: Option<Drag>,
}

enum Drag {
    /// With where it was picked up, on the canvas and on paper.
    Handle {
        handle: usize,
        grip: Grip,
        from: Vec2,
        start: Point,
    },
    /// The grid, held by this point of the world.
    Grid(Vec2),
}

impl LessonScreen {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            boards: LESSONS.map(|lesson| Board::new(lesson, settings.given.clone(), FIRST_STAGE)),
            current: settings.lesson.map_or(0, Lesson::index),
            hides_answers: settings.hide_answers,
            revealed: None,
            clock: Clock::new(TICK_RATE),
            is_paused: false,
            pointer: None,
            drag: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.boards[self.current]
    }

    fn board_mut(&mut self) -> &mut Board {
        &mut self.boards[self.current]
    }

    pub(super) fn turn_to(&mut self, lesson: &Lesson) {
        self.current = lesson.index();
        self.revealed = None;
        self.pointer = None;
    }

    /// Gives the area lesson this figure until its next reset.
    pub(super) fn visit_area_lesson(&mut self, figure: Given, construction: Option<SmallTriangle>) {
        let board = &mut self.boards[AREA_LESSON.index()];
        board.visit(figure);
        if let Some(option) = SmallTriangle::OPTIONS
            .iter()
            .position(|&part| part == construction)
        {
            board.choose(option);
        }
        // The figure is the game's, so it has met no goal yet.
        board.changes = 0;
    }

    pub(super) fn execute(&mut self, command: LessonCommand, shift: bool) {
        let board = &mut self.boards[self.current];
        match command {
            LessonCommand::NextHandle => board.select_next(),
            LessonCommand::Nudge(x, y) => board.nudge(x, y, shift),
            LessonCommand::ZoomIn => board.zoom(ZOOM_STEP, None),
            LessonCommand::ZoomOut => board.zoom(1.0 / ZOOM_STEP, None),
            LessonCommand::Choose(option) => board.choose(option),
            LessonCommand::NextChoice => board.choose(board.setup.chosen() + 1),
            LessonCommand::HideAnswers => {
                self.hides_answers = !self.hides_answers;
                self.revealed = None;
            }
            LessonCommand::Reveal => self.revealed = Some(board.changes),
            LessonCommand::Hint(goal) => {
                if let Some(is_shown) = board.hints_shown.get_mut(goal) {
                    *is_shown = true;
                }
            }
        }
    }

    pub(super) fn change_time(&mut self, command: TimeCommand) {
        let board = &mut self.boards[self.current];
        match (command, &mut board.setup.ticks) {
            (TimeCommand::Reset, _) => {
                board.reset();
                self.revealed = None;
            }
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

    pub(super) fn point(&mut self, command: PointerCommand, shift: bool) {
        let board = &mut self.boards[self.current];
        match command {
            PointerCommand::MoveTo(at) => {
                self.pointer = at;
                match (at, &mut self.drag) {
                    (
                        Some(at),
                        Some(Drag::Handle {
                            handle,
                            grip,
                            from,
                            start,
                        }),
                    ) => {
                        if let Some(travel) = grip.travel_to(at) {
                            board.drag(*handle, start, *from + travel, shift);
                        }
                    }
                    (Some(at), Some(Drag::Grid(held))) => board.pan(*held, at),
                    (None, _) | (_, None) => {}
                }
            }
            PointerCommand::Press(_, Button::Right) | PointerCommand::Shift(_) => {}
            PointerCommand::Press(at, button @ (Button::Left | Button::Finger)) => {
                let camera = board.camera();
                self.drag = Some(Drag::Grid(camera.to_world(at)));
                if let Some(handle) = board.handle_at(at, Grip::radius(button)) {
                    board.selected = handle;
                    let from = camera.to_canvas(board.setup.points[handle]);
                    let start = board.setup.paper_point(handle);
                    self.drag = Some(Drag::Handle {
                        handle,
                        grip: Grip::new(at, button),
                        from,
                        start,
                    });
                }
            }
            PointerCommand::Lift => self.drag = None,
            PointerCommand::Zoom(factor, about) => {
                self.drag = None;
                board.zoom(factor, Some(about));
            }
        }
    }

    pub(super) fn enter(&mut self, field: LessonField, typed: Typed) -> Result<(), Message> {
        match field {
            LessonField::Coordinate { handle, axis } => {
                self.board_mut().type_coordinate(handle, axis, typed)
            }
            LessonField::Slider => self.board_mut().type_slider(typed),
        }
    }

    pub(super) fn slide(&mut self, position: u64) {
        self.board_mut().slide_to(position as usize);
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
        self.hides_answers && self.revealed != Some(self.board().changes)
    }

    pub(super) fn paint(&mut self, gl: &mut Immediate, stage: Bounds, lang: Lang, theme: Theme) {
        self.board_mut().frame = stage;
        let board = self.board();
        let lit = match self.drag {
            Some(Drag::Handle { handle, .. }) => Some(handle),
            Some(Drag::Grid(_)) => None,
            None => self
                .pointer
                .and_then(|at| board.handle_at(at, Grip::radius(Button::Left))),
        };
        board.draw(gl, lit, self.is_covered(), lang, theme);
    }
}
