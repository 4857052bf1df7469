//! Draws a board: the grid, the lesson's own figure, and the handles on top.

use super::board::Board;
use super::grid;
use super::setup::Backdrop;
use crate::paint::Painter;
use crate::view::figure::Figure;
use crate::view::theme::Theme;
use crate::words::Lang;
use segitiga::math::{Bounds, Vec2};

impl Board {
    /// Draws the board. `lit` is the handle that the pointer is on.
    pub fn draw(
        &self,
        gl: &mut Painter,
        lit: Option<usize>,
        hides_answers: bool,
        lang: Lang,
        theme: Theme,
    ) {
        gl.fill(self.frame, theme.paper);
        let mut figure = Figure::new(gl, self.camera(), self.frame, theme, lang);
        figure.hides_answers = hides_answers;
        for (handle, &point) in self.setup.points.iter().enumerate() {
            let size = if self.can_move(handle) { 25.0 } else { 12.0 };
            if self.shows(handle) {
                figure.keep_clear(Bounds::square(figure.camera.to_canvas(point), size));
            }
        }
        let spacing = self
            .step
            .map_or(grid::USUAL, |_| grid::for_counting(figure.camera));
        if self.has_grid() {
            grid::draw_lines(&mut figure, spacing);
        }
        let whole = [self.lesson.draw];
        for draw in self.step.map_or(&whole[..], |step| step.draws) {
            draw(&mut figure, &self.setup);
        }
        if self.has_grid() {
            grid::draw_numbers(&mut figure, spacing);
        }
        if self.backdrop() != Backdrop::Bare {
            self.draw_handles(&mut figure, lit);
        }
        figure.finish();
    }

    pub fn shows(&self, handle: usize) -> bool {
        let name = self.lesson.handles[handle];
        self.step
            .is_none_or(|step| step.sketch.shows.contains(name))
    }

    fn draw_handles(&self, figure: &mut Figure<'_>, lit: Option<usize>) {
        let text = figure.theme.text;
        let points = &self.setup.points;
        let middle =
            points.iter().fold(Vec2::ZERO, |sum, &point| sum + point) / points.len() as f32;
        for (handle, (&point, name)) in points.iter().zip(self.lesson.handles).enumerate().rev() {
            if !figure.shows(point) || !self.shows(handle) {
                continue;
            }
            if self.can_move(handle) {
                draw_handle(figure, point, lit == Some(handle), handle == self.selected);
            } else {
                figure.dot(point, 4.5, text);
            }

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

fn draw_handle(figure: &mut Figure<'_>, point: Vec2, is_lit: bool, is_selected: bool) {
    let Theme {
        accent,
        paper,
        text,
        ..
    } = figure.theme;
    let at = figure.camera.to_canvas(point);
    if is_lit {
        figure.gl.disc(at, 22.0, accent.faded(0.35));
    }
    figure.gl.disc(at, 8.7, paper);
    figure.gl.disc(at, 6.7, if is_lit { accent } else { text });
    let (width, colour) = if is_selected {
        (2.7, accent)
    } else {
        (1.3, text.faded(0.5))
    };
    figure.gl.ring(at, 11.3, width, colour);
}
