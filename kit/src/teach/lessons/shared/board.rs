//! A lesson in use: its points, the view of them, and what can be done to both.

use super::grid;
use super::history::History;
use super::numbers::{Given, Numbers, to_vec2, typed};
use super::setup::{Backdrop, Choice, Setup};
use super::sheet::Sheet;
use super::slider::Slider;
use super::step::Step;
use super::view::View;
use crate::geometry::snapped;
use crate::paint::Camera;
use crate::paper::{Number, Point};
use crate::teach::lessons::{Lesson, MAX_GOALS};
use crate::words::typed::Typed;
use crate::words::{Message, fill, message};
use segitiga::math::{Bounds, Vec2, vec2};

/// A dragged point snaps to its guide line while it is within this many logical pixels of it.
const GUIDE_PULL: f32 = 24.0;
/// Points that are all within this many logical pixels of each other cannot be told apart.
const CLUMP: f32 = 45.0;

pub struct Board {
    pub lesson: &'static Lesson,
    /// The step that this board belongs to, or `None` for the whole figure.
    pub step: Option<&'static Step>,
    pub setup: Setup,
    /// What Reset goes back to: the lesson's own figure, or the one that a link or an option gave.
    pub start: Numbers,
    pub history: History<Numbers>,
    /// The figure that the game last gave, if its P was the swept test's point of contact.
    pub contact: Option<Numbers>,
    view: View,
    /// The part of the canvas that the figure has.
    pub frame: Bounds,
    /// The handle that the keys move. The slider is the handle after the last point.
    pub selected: usize,
    pub goals_met: [bool; MAX_GOALS],
    pub hints_shown: [bool; MAX_GOALS],
}

impl Board {
    pub fn new(lesson: &'static Lesson, given: &Given, frame: Bounds) -> Self {
        let start = Numbers::of(lesson, given);
        let setup = Setup::with_numbers(lesson, &start);
        Self {
            lesson,
            step: None,
            view: View::of(&setup),
            frame,
            selected: setup.points.len() - 1,
            setup,
            start,
            history: History::new(Vec::new()),
            contact: None,
            goals_met: [false; MAX_GOALS],
            hints_shown: [false; MAX_GOALS],
        }
    }

    pub fn of_step(lesson: &'static Lesson, step: &'static Step, frame: Bounds) -> Self {
        let mut board = Self::new(lesson, &Given::default(), frame);
        board.step = Some(step);
        board.start = step.numbers(lesson);
        board.reset();
        board
    }

    pub fn reset(&mut self) {
        let in_step = self.step.and_then(|step| step.handle(self.lesson));
        self.selected = in_step.unwrap_or(self.start.points.len() - 1);
        self.hints_shown.fill(false);
        self.fit(&self.start.clone());
    }

    /// Whether a handle can be moved. In a step, only the one that its task names can.
    pub fn can_move(&self, handle: usize) -> bool {
        self.step
            .is_none_or(|step| step.handle(self.lesson) == Some(handle))
    }

    /// Shows these numbers. The view stays, if they can be seen well in it.
    pub fn show(&mut self, numbers: &Numbers) {
        self.set_up(numbers);
        self.keep_in_view(0..numbers.points.len());
    }

    /// Shows these numbers as large as they fit, with a slider that suits their size.
    pub fn fit(&mut self, numbers: &Numbers) {
        self.set_up(numbers);
        self.view = View::of(&self.setup);
    }

    fn set_up(&mut self, numbers: &Numbers) {
        self.setup = Setup {
            choice: self.setup.choice,
            ..Setup::with_numbers(self.lesson, numbers)
        };
        if let Some(step) = self.step {
            step.simplify(&mut self.setup);
        }
    }

    pub fn is_animated(&self) -> bool {
        self.setup.ticks.is_some()
    }

    pub fn has_grid(&self) -> bool {
        self.backdrop() == Backdrop::Grid
    }

    pub fn slider(&self) -> Option<&Slider> {
        self.setup.slider.as_ref()
    }

    pub fn choice(&self) -> Option<Choice> {
        self.setup.choice
    }

    pub fn camera(&self) -> Camera {
        self.view.camera(self.frame)
    }

    pub(super) fn backdrop(&self) -> Backdrop {
        (self.setup.backdrop)(&self.setup)
    }

    /// The nearest handle within `radius` of a place. Of two in one place, the selected one is on top.
    pub fn handle_at(&self, at: Vec2, radius: f32) -> Option<usize> {
        if self.backdrop() == Backdrop::Bare {
            return None;
        }
        let camera = self.camera();
        let gap = |handle: usize| {
            let advantage = if handle == self.selected { 1.0 } else { 0.0 };
            camera.to_canvas(self.setup.points[handle]).distance(at) - advantage
        };
        let near = (0..self.setup.points.len())
            .filter(|&handle| self.can_move(handle) && gap(handle) <= radius);
        near.min_by(|&first, &second| gap(first).total_cmp(&gap(second)))
    }

    /// Moves a handle, which was picked up at `start`, to a place on the canvas. It stays in view,
    /// and snaps to the grid unless it moves `freely`.
    pub fn drag(&mut self, handle: usize, start: &Point, to: Vec2, freely: bool) {
        let camera = self.camera();
        let target = camera.to_world(self.frame.grow(-14.0).clamp(to));
        let step = match (self.has_grid(), freely) {
            (true, false) => self.snap_step(),
            (true, true) => camera.round_step(1.0),
            (false, _) => 1.0,
        };
        let is_guided = self.setup.has_guide && !freely && handle + 1 == self.setup.points.len();
        let on_guide = if is_guided {
            self.on_guide(start, target)
        } else {
            None
        };
        self.move_point(
            handle,
            typed(on_guide.unwrap_or(snapped(target, step))),
            true,
        );
    }

    /// The spacing that a dragged point snaps to. In a step it is 1.
    fn snap_step(&self) -> f64 {
        self.step.map_or(grid::snap_step(self.camera()), |_| 1.0)
    }

    /// The point near `target` that is a round share of AB along from `start`, if there is one.
    fn on_guide(&self, start: &Point, target: Vec2) -> Option<Vec2> {
        let [a, b] = self.setup.on_paper();
        let base = &b - &a;
        let share = (target - start.to_f32()).projection_scale(base.to_f32());
        let twentieths =
            Number::as_read(Some((share * 20.0).round()).filter(|share| share.is_finite())?);
        // This is worked in fractions, so that the point is exactly on the line.
        let point = (start + &(&base * &twentieths.divided_by(&Number::from(20))?)).to_f32();
        (point.distance(target) * self.camera().scale < GUIDE_PULL).then_some(point)
    }

    pub fn select_next(&mut self) {
        let handles = self.setup.points.len() + usize::from(self.setup.slider.is_some());
        if self.step.is_none() {
            self.selected = (self.selected + 1) % handles;
        }
    }

    /// Moves the selected handle by one step of the grid, or with `finely` a tenth of one.
    pub fn nudge(&mut self, x: i8, y: i8, finely: bool) {
        if !self.can_move(self.selected) {
            return;
        }
        let Some(&point) = self.setup.points.get(self.selected) else {
            let position = self.slider().map_or(0, Slider::position);
            return self.slide_to(position.saturating_add_signed((x + y).into()));
        };
        let step = self.snap_step() / if finely { 10.0 } else { 1.0 };
        let moved = snapped(point + vec2(x.into(), y.into()) * step as f32, step);
        // The other coordinate may have been typed, and must not snap.
        let axis = usize::from(x == 0);
        let mut to = self.setup.as_typed(self.selected);
        to[axis] = typed(moved)[axis].clone();
        self.move_point(self.selected, to, true);
        self.keep_in_view([self.selected]);
    }

    pub fn type_coordinate(
        &mut self,
        handle: usize,
        axis: usize,
        number: Typed,
    ) -> Result<(), Message> {
        let Some(&range) = self.setup.ranges.get(handle) else {
            return Ok(());
        };
        let [least, most] = [range.min, range.max].map(|end| [end.x, end.y][axis]);
        check_range(
            number.to_f32(),
            least.max(-Given::LIMIT),
            most.min(Given::LIMIT),
        )?;
        let mut to = self.setup.as_typed(handle);
        to[axis] = number;
        self.move_point(handle, to, false);
        self.keep_in_view([handle]);
        Ok(())
    }

    pub fn type_slider(&mut self, number: Typed) -> Result<(), Message> {
        if let Some(slider) = &mut self.setup.slider {
            slider.check(&number)?;
            slider.value = number;
        }
        Ok(())
    }

    pub fn slide_to(&mut self, position: usize) {
        if let Some(slider) = &mut self.setup.slider {
            slider.slide_to(position);
        }
    }

    /// Chooses an option. A number past the last wraps round to the first.
    pub fn choose(&mut self, option: usize) {
        if let Some(choice) = &mut self.setup.choice {
            choice.chosen = option % choice.options.len();
        }
    }

    fn move_point(&mut self, handle: usize, mut to: [Typed; 2], is_by_hand: bool) {
        let within = Bounds::square(Vec2::ZERO, 2.0 * Given::LIMIT).clamp(to_vec2(&to));
        if is_by_hand && within != to_vec2(&to) {
            to = typed(within);
        }
        let setup = &mut self.setup;
        let Some(usual) = setup.second_follows.filter(|_| handle == 0) else {
            return setup.place(handle, to);
        };
        let offset = &setup.paper_point(1) - &setup.paper_point(0);
        setup.place(0, to);
        if is_by_hand || offset == Point::as_read(usual) {
            let Point { x, y } = &setup.paper_point(0) + &offset;
            setup.place(1, [x.typed(), y.typed()]);
        }
    }

    /// Fits the view to the figure if one of these handles is out of view, or all are too close to tell apart.
    fn keep_in_view(&mut self, handles: impl IntoIterator<Item = usize>) {
        let camera = self.camera();
        let on_canvas = |handle: usize| camera.to_canvas(self.setup.points[handle]);
        let room = self.frame.grow(-10.0);
        let is_lost = handles
            .into_iter()
            .any(|handle| !room.contains(on_canvas(handle)));
        let is_clump = (1..self.setup.points.len())
            .all(|handle| on_canvas(handle).distance(on_canvas(0)) < CLUMP);
        if self.has_grid() && (is_lost || is_clump) {
            self.setup.also_show.clear();
            self.view = View::of(&self.setup);
        }
    }

    /// Zooms about a place on the canvas, or else about the selected handle.
    pub fn zoom(&mut self, factor: f32, about: Option<Vec2>) {
        let selected = self.setup.points[self.selected.min(self.setup.points.len() - 1)];
        let about = about.unwrap_or(self.camera().to_canvas(selected));
        let about = if self.frame.contains(about) {
            about
        } else {
            self.frame.centre()
        };
        if self.has_grid() && factor.is_finite() {
            self.view.zoom(factor, about, self.frame);
        }
    }

    /// Moves the view so that a point of the world is at a place on the canvas.
    pub fn pan(&mut self, held: Vec2, at: Vec2) {
        if self.has_grid() {
            self.view.pin(held, at, self.frame);
        }
    }

    pub fn describe(&self, sheet: &mut Sheet<'_>) {
        let is_on_show = |numbers: &Numbers| numbers.points == self.setup.typed;
        sheet.is_contact = self.contact.as_ref().is_some_and(is_on_show);
        (self.lesson.describe)(sheet, &self.setup);
    }
}

pub fn check_range(number: f32, least: f32, most: f32) -> Result<(), Message> {
    if (least..=most).contains(&number) {
        return Ok(());
    }
    if most == f32::MAX {
        return Err(message!("Give a number that is {least} or more", least));
    }
    Err(Message::new(|lang| {
        fill!(
            lang,
            "Give a number from {least} to {most}",
            least = lang.unrounded(least),
            most = lang.unrounded(most)
        )
    }))
}
