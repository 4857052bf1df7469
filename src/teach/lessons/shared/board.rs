//! A lesson in use: its points, the view of them, and what can be done to both.

use super::grid;
use super::setup::{Backdrop, Choice, Given, Setup};
use super::sheet::Sheet;
use super::slider::Slider;
use super::view::{View, WORLD};
use crate::draw::{Camera, Immediate};
use crate::math::{Bounds, Vec2, vec2};
use crate::paper::{Number, Point};
use crate::teach::lessons::{Lesson, MAX_GOALS};
use crate::view::figure::Figure;
use crate::view::theme::Theme;
use crate::words::typed::Typed;
use crate::words::{Lang, Message, fill, message};

/// A dragged point keeps to its guide while it is within this many logical pixels of it.
const GUIDE_PULL: f32 = 24.0;

pub struct Board {
    pub lesson: &'static Lesson,
    given: Given,
    pub setup: Setup,
    view: View,
    /// The part of the canvas that the figure has.
    pub frame: Bounds,
    /// The handle that the keys move. The slider is the handle after the last point.
    pub selected: usize,
    pub goals_met: [bool; MAX_GOALS],
    pub hints_shown: [bool; MAX_GOALS],
    /// How often the figure has been changed since it started.
    pub changes: u64,
}

impl Board {
    pub fn new(lesson: &'static Lesson, given: Given, frame: Bounds) -> Self {
        let mut setup = (lesson.start)(&given);
        // A lesson takes the given numbers in an order of its own, so each is found by its value.
        let given_points: Vec<&Typed> = given.coordinates().collect();
        for (handle, point) in setup.points.iter().enumerate() {
            let is_it = |[x, y]: &&[&Typed; 2]| vec2(x.machine(), y.machine()) == *point;
            let pairs = given_points.as_chunks::<2>().0;
            if let Some(pair) = pairs
                .get(handle)
                .filter(is_it)
                .or(pairs.iter().rfind(is_it))
            {
                setup.typed[handle] = pair.map(|typed| Some(typed.clone()));
            }
        }
        Self {
            lesson,
            given,
            view: View::of(&setup),
            frame,
            selected: setup.points.len() - 1,
            setup,
            goals_met: [false; MAX_GOALS],
            hints_shown: [false; MAX_GOALS],
            changes: 0,
        }
    }

    /// Starts again from these numbers. Goals that were met stay met.
    pub fn start_from(&mut self, given: Given) {
        *self = Self {
            goals_met: self.goals_met,
            ..Self::new(self.lesson, given, self.frame)
        };
    }

    /// Shows these numbers, but a reset still goes back to the lesson's own.
    pub fn visit(&mut self, figure: Given) {
        let own = self.given.clone();
        self.start_from(figure);
        self.given = own;
    }

    pub fn reset(&mut self) {
        self.start_from(self.given.clone());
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

    fn backdrop(&self) -> Backdrop {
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
        let near = (0..self.setup.points.len()).filter(|&handle| gap(handle) <= radius);
        near.min_by(|&first, &second| gap(first).total_cmp(&gap(second)))
    }

    /// Moves a handle, which was picked up at `start`, to a place on the canvas. It stays in view,
    /// and snaps to the grid unless it moves `freely`.
    pub fn drag(&mut self, handle: usize, start: &Point, to: Vec2, freely: bool) {
        let camera = self.camera();
        let target = camera.to_world(self.frame.grow(-14.0).clamp(to));
        let step = match (self.has_grid(), freely) {
            (true, false) => grid::snap_step(camera),
            (true, true) => camera.round_step(1.0),
            (false, _) => 1.0,
        };
        let is_guided = self.setup.has_guide && !freely && handle + 1 == self.setup.points.len();
        let on_guide = if is_guided {
            self.on_guide(start, target)
        } else {
            None
        };
        self.move_point(handle, on_guide.unwrap_or(target.snapped(step)));
    }

    /// The point near `target` that is a round share of AB along from `start`, if there is one.
    fn on_guide(&self, start: &Point, target: Vec2) -> Option<Vec2> {
        let machine = |point: &Point| vec2(point.x.to_f32(), point.y.to_f32());
        let [a, b] = self.setup.on_paper();
        let base = &b - &a;
        let share = (target - machine(start)).projection_scale(machine(&base));
        let twentieths =
            Number::as_read(Some((share * 20.0).round()).filter(|share| share.is_finite())?);
        // On paper, so that the point is exactly on the line.
        let point = machine(&(start + &(&base * &twentieths.divided_by(&Number::from(20))?)));
        (point.distance(target) * self.camera().scale < GUIDE_PULL).then_some(point)
    }

    pub fn select_next(&mut self) {
        let handles = self.setup.points.len() + usize::from(self.setup.slider.is_some());
        self.selected = (self.selected + 1) % handles;
    }

    /// Moves the selected handle by one step of the grid, or with `finely` a tenth of one.
    pub fn nudge(&mut self, x: i8, y: i8, finely: bool) {
        let Some(&point) = self.setup.points.get(self.selected) else {
            let position = self.slider().map_or(0, Slider::position);
            return self.slide_to(position.saturating_add_signed((x + y).into()));
        };
        let step = grid::snap_step(self.camera()) / if finely { 10.0 } else { 1.0 };
        let moved = (point + vec2(x.into(), y.into()) * step as f32).snapped(step);
        // The other coordinate may have been typed, and must not snap.
        let to = if x == 0 {
            vec2(point.x, moved.y)
        } else {
            vec2(moved.x, point.y)
        };
        self.move_point(self.selected, to);
        self.keep_in_view(self.selected);
    }

    pub fn type_coordinate(
        &mut self,
        handle: usize,
        axis: usize,
        typed: Typed,
    ) -> Result<(), Message> {
        check_range(typed.machine(), -Given::LIMIT, Given::LIMIT)?;
        let Some(point) = self.setup.points.get(handle) else {
            return Ok(());
        };
        self.move_point(handle, point.with_axis(axis, typed.machine()));
        self.setup.typed[handle][axis] = Some(typed);
        self.keep_in_view(handle);
        Ok(())
    }

    /// Puts any of the handles exactly where a link says, all at once, and takes them into view.
    pub fn place(&mut self, places: Vec<Option<[Typed; 2]>>) {
        for (handle, place) in places.into_iter().enumerate() {
            if let Some([x, y]) = place {
                self.setup.points[handle] = vec2(x.machine(), y.machine());
                self.setup.typed[handle] = [Some(x), Some(y)];
            }
        }
        self.constrain(&self.setup.points.clone());
        self.view = View::of(&self.setup);
    }

    pub fn type_slider(&mut self, typed: Typed) -> Result<(), Message> {
        if let Some(slider) = &mut self.setup.slider {
            check_range(
                typed.machine(),
                *slider.allowed.start(),
                *slider.allowed.end(),
            )?;
            slider.value = typed;
            self.changes += 1;
        }
        Ok(())
    }

    pub fn slide_to(&mut self, position: usize) {
        if let Some(slider) = &mut self.setup.slider {
            slider.slide_to(position);
            self.changes += 1;
        }
    }

    /// Past the last option it goes round to the first.
    pub fn choose(&mut self, option: usize) {
        if let Some(choice) = &mut self.setup.choice {
            choice.chosen = option % choice.options.len();
            self.changes += 1;
        }
    }

    fn move_point(&mut self, handle: usize, to: Vec2) {
        let before = self.setup.points.clone();
        self.setup.points[handle] = Bounds::square(Vec2::ZERO, 2.0 * Given::LIMIT).clamp(to);
        self.constrain(&before);
        self.changes += 1;
    }

    /// Keeps the points to the lesson's own rule, and within the world.
    fn constrain(&mut self, before: &[Vec2]) {
        (self.setup.constrain)(before, &mut self.setup.points);
        for point in &mut self.setup.points {
            *point = WORLD.clamp(*point);
        }
    }

    fn keep_in_view(&mut self, handle: usize) {
        let at = self.camera().to_canvas(self.setup.points[handle]);
        if self.has_grid() && !self.frame.grow(-10.0).contains(at) {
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
        (self.lesson.describe)(sheet, &self.setup);
    }

    /// `lit` is the handle that the pointer is on.
    pub fn draw(
        &self,
        gl: &mut Immediate,
        lit: Option<usize>,
        hides_answers: bool,
        lang: Lang,
        theme: Theme,
    ) {
        gl.fill(self.frame, theme.paper);
        let mut figure = Figure::new(gl, self.camera(), self.frame, theme, lang);
        figure.hides_answers = hides_answers;
        for &point in &self.setup.points {
            figure.keep_clear(Bounds::square(figure.camera.to_canvas(point), 25.0));
        }
        if self.has_grid() {
            grid::draw_lines(&mut figure);
        }
        (self.lesson.draw)(&mut figure, &self.setup);
        if self.has_grid() {
            grid::draw_numbers(&mut figure);
        }
        if self.backdrop() != Backdrop::Bare {
            self.draw_handles(&mut figure, lit);
        }
        figure.finish();
    }

    fn draw_handles(&self, figure: &mut Figure<'_>, lit: Option<usize>) {
        let Theme {
            accent,
            paper,
            text,
            ..
        } = figure.theme;
        let points = &self.setup.points;
        let middle =
            points.iter().fold(Vec2::ZERO, |sum, &point| sum + point) / points.len() as f32;
        for (handle, (&point, name)) in points.iter().zip(self.lesson.handles).enumerate().rev() {
            if !figure.shows(point) {
                continue;
            }
            let at = figure.camera.to_canvas(point);
            if lit == Some(handle) {
                figure.gl.disc(at, 22.0, accent.faded(0.35));
            }
            figure.gl.disc(at, 8.7, paper);
            figure
                .gl
                .disc(at, 6.7, if lit == Some(handle) { accent } else { text });
            let (width, colour) = if handle == self.selected {
                (2.7, accent)
            } else {
                (1.3, text.faded(0.5))
            };
            figure.gl.ring(at, 11.3, width, colour);

            let place = self.setup.paper_point(handle).shown(figure.lang);
            let label = match (self.has_grid(), place.is_exact) {
                (true, true) => format!("{name}{place}"),
                (true, false) => format!("{name} ≈ {place}"),
                (false, _) => name.to_string(),
            };
            figure.first_label(point, point - middle, text, label);
        }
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
