//! A lesson in use: its points, the view of them, and what the pointer and the keys do to both.

use super::page::{self, FORMULA, FRAME, Page};
use super::slider::TRACK;
use super::{Given, Lesson, Setup, grid};
use crate::draw::{Art, CANVAS, Camera, Immediate};
use crate::math::{Bounds, Vec2, vec2};
use crate::view::figure::Figure;
use crate::view::theme::{ACCENT, PAPER, RULE, TEXT};
use crate::words::Lang;

/// How near a handle the pointer must be, in canvas units.
const GRAB_RADIUS: f32 = 34.0;
const ZOOM_RANGE: (f32, f32) = (1.0 / 16.0, 4096.0);
/// Points stay within this, so that no lesson's squares overflow.
const WORLD: Bounds = Bounds::new(
    vec2(-8.0 * Given::LIMIT, -8.0 * Given::LIMIT),
    vec2(8.0 * Given::LIMIT, 8.0 * Given::LIMIT),
);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Drag {
    /// A point's index. The slider is the handle after the last point.
    Handle(usize),
    /// The grid, held by this point of the world.
    Paper(Vec2),
}

pub struct Board {
    lesson: &'static Lesson,
    given: Given,
    pub(super) setup: Setup,
    pub(super) camera: Camera,
    first_scale: f32,
    /// The handle that the keys move.
    selected: usize,
    drag: Option<Drag>,
    /// For a lesson that moves: 30 a second.
    pub ticks: u64,
}

impl Board {
    pub fn new(lesson: &'static Lesson, given: Given) -> Self {
        let setup = (lesson.start)(given);
        let camera = if setup.has_grid {
            first_view(&setup)
        } else {
            Camera::IDENTITY
        };
        let selected = setup.points.len() - 1;
        Self {
            lesson,
            given,
            setup,
            camera,
            first_scale: camera.scale,
            selected,
            drag: None,
            ticks: 0,
        }
    }

    pub fn reset(&mut self) {
        *self = Self::new(self.lesson, self.given);
    }

    pub fn is_animated(&self) -> bool {
        self.setup.is_animated
    }

    pub fn grab(&mut self, pointer: Vec2) {
        if let Some(handle) = self.handle_at(pointer) {
            (self.selected, self.drag) = (handle, Some(Drag::Handle(handle)));
            // A click on the slider's track moves it. A click on a point only selects it.
            if handle == self.setup.points.len() {
                self.drag_to(pointer, false);
            }
        } else if self.setup.has_grid && FRAME.contains(pointer) {
            self.drag = Some(Drag::Paper(self.camera.to_world(pointer)));
        }
    }

    /// With `freely`, a point does not snap to the grid.
    pub fn drag_to(&mut self, pointer: Vec2, freely: bool) {
        match (self.drag, &mut self.setup.slider) {
            (Some(Drag::Handle(handle)), Some(slider)) if handle == self.setup.points.len() => {
                slider.drag_to(pointer)
            }
            (Some(Drag::Handle(handle)), _) => {
                self.move_point(handle, self.camera.to_world(pointer), freely)
            }
            (Some(Drag::Paper(held)), _) => self.pin(held, pointer),
            (None, _) => {}
        }
    }

    pub fn let_go(&mut self) {
        self.drag = None;
    }

    pub fn select_next(&mut self) {
        self.selected = (self.selected + 1)
            % (self.setup.points.len() + usize::from(self.setup.slider.is_some()));
    }

    /// Moves the selected handle by one step of the grid, or with `finely` a tenth of one.
    pub fn nudge(&mut self, x: i8, y: i8, finely: bool) {
        match (self.setup.points.get(self.selected), &mut self.setup.slider) {
            (Some(&point), _) => {
                let step = grid::snap_step(self.camera) * if finely { 0.1 } else { 1.0 };
                self.move_point(
                    self.selected,
                    point + vec2(x.into(), y.into()) * step,
                    finely,
                );
            }
            (None, Some(slider)) => slider.step((x + y).into()),
            (None, None) => {}
        }
    }

    /// Zooms about a point of the canvas, or else about the selected handle.
    pub fn zoom(&mut self, factor: f32, about: Option<Vec2>) {
        if !self.setup.has_grid {
            return;
        }
        let selected = self
            .setup
            .points
            .get(self.selected)
            .or(self.setup.points.last())
            .map(|&point| self.camera.to_canvas(point));
        let about = [about, selected]
            .into_iter()
            .flatten()
            .find(|&point| FRAME.contains(point))
            .unwrap_or(FRAME.centre());
        let held = self.camera.to_world(about);
        let scale = (self.camera.scale * factor).clamp(
            self.first_scale * ZOOM_RANGE.0,
            self.first_scale * ZOOM_RANGE.1,
        );
        self.camera.scale = scale.min(finest_scale(held));
        self.pin(held, about);
    }

    /// Moves the view so that a point of the world is at a point of the canvas.
    fn pin(&mut self, held: Vec2, at: Vec2) {
        self.camera.focus = WORLD.clamp(held - (at - self.camera.anchor) / self.camera.scale);
    }

    fn move_point(&mut self, handle: usize, target: Vec2, freely: bool) {
        let inner = FRAME.grow(-30.0);
        let target = target.clamp(
            self.camera.to_world(inner.min),
            self.camera.to_world(inner.max),
        );
        let target = if freely || !self.setup.has_grid {
            target
        } else {
            grid::snap(self.camera, target)
        };
        let before = self.setup.points.clone();
        self.setup.points[handle] = WORLD.clamp(target);
        (self.setup.constrain)(&before, &mut self.setup.points);
    }

    /// Of handles in one place, the selected one is on top.
    fn handle_at(&self, pointer: Vec2) -> Option<usize> {
        if self.setup.slider.is_some() && TRACK.grow(GRAB_RADIUS).contains(pointer) {
            return Some(self.setup.points.len());
        }
        let gap = |handle: usize| {
            self.camera
                .to_canvas(self.setup.points[handle])
                .distance(pointer)
                - f32::from(handle == self.selected)
        };
        let near = (0..self.setup.points.len())
            .filter(|&handle| FRAME.contains(pointer) && gap(handle) <= GRAB_RADIUS);
        near.min_by(|&first, &second| gap(first).total_cmp(&gap(second)))
    }

    pub fn draw(&self, list: &mut Immediate, pointer: Option<Vec2>, bitmaps: &Art, lang: Lang) {
        list.fill(CANVAS, PAPER);
        if self.setup.has_grid {
            grid::draw(list, self.camera, lang);
            list.line_loop(FRAME.corners(), RULE);
        }
        page::draw_prose(list, self.lesson, lang);
        let mut figure = Figure::new(list, self.camera, FRAME);
        for &point in &self.setup.points {
            figure.keep_clear(Bounds::square(self.camera.to_canvas(point), 38.0));
        }
        let mut page = Page {
            figure,
            lang,
            ticks: self.ticks,
            bitmaps,
            row_top: FORMULA.max.y,
            notes: Vec::new(),
        };
        (self.lesson.draw)(&mut page, &self.setup);
        page.draw_notes();
        self.draw_handles(&mut page.figure, pointer, lang);
        page.figure.finish();
    }

    fn draw_handles(&self, figure: &mut Figure<'_>, pointer: Option<Vec2>, lang: Lang) {
        let lit = match self.drag {
            Some(Drag::Handle(handle)) => Some(handle),
            _ => pointer.and_then(|pointer| self.handle_at(pointer)),
        };
        let draw_handle = |list: &mut Immediate, handle: usize, at: Vec2| {
            if lit == Some(handle) {
                list.disc(at, 28.0, ACCENT.faded(0.35));
            }
            list.disc(at, 13.0, PAPER);
            list.disc(at, 10.0, if lit == Some(handle) { ACCENT } else { TEXT });
            let (width, colour) = if handle == self.selected {
                (4.0, ACCENT)
            } else {
                (2.0, TEXT.faded(0.5))
            };
            list.ring(at, 17.0, width, colour);
        };
        let points = &self.setup.points;
        let middle =
            points.iter().fold(Vec2::ZERO, |sum, &point| sum + point) / points.len() as f32;
        for (handle, (&point, name)) in points.iter().zip(self.lesson.handles).enumerate().rev() {
            if figure.shows(point) {
                draw_handle(figure.list, handle, self.camera.to_canvas(point));
                let text = if self.setup.has_grid {
                    format!("{name} {}", self.coordinates(point, lang))
                } else {
                    name.to_string()
                };
                figure.first_label(point, point - middle, TEXT, text);
            }
        }
        if let Some(slider) = &self.setup.slider {
            slider.draw(figure.list, FORMULA.min.x - 12.0, lang);
            draw_handle(figure.list, points.len(), slider.knob());
        }
    }

    /// To the nearest tenth of a canvas unit, so that more digits show as the view zooms in.
    fn coordinates(&self, point: Vec2, lang: Lang) -> String {
        let unit = 10_f64
            .powi(self.camera.scale.log10().ceil() as i32 + 1)
            .max(1.0);
        let shown =
            |number: f32| lang.unrounded(((f64::from(number) * unit).round() / unit) as f32);
        lang.pair(shown(point.x), shown(point.y))
    }
}

/// Fits the figure, with room round it for labels.
fn first_view(setup: &Setup) -> Camera {
    let first = Bounds::new(setup.points[0], setup.points[0]);
    let bounds = setup
        .points
        .iter()
        .chain(&setup.also_show)
        .fold(first, |bounds, &point| bounds.including(point));
    let fit = Camera::fit(bounds, FRAME.grow(-150.0));
    let scale = if fit.scale.is_finite() {
        fit.scale
    } else {
        80.0
    };
    Camera {
        scale: scale.min(finest_scale(fit.focus)),
        ..fit
    }
}

/// Any closer, and an `f32` near this point could not tell one grid line from the next.
fn finest_scale(near: Vec2) -> f32 {
    4e6 / near.x.abs().max(near.y.abs()).max(1e-3)
}
