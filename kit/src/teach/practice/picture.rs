//! Draws a problem on a grid, and a shot as far as it has flown.

use super::shot::{self, Flown};
use super::{Level, Problem};
use crate::files::art::{BONUS, BONUS_HIT, BULLET};
use crate::paint::Painter;
use crate::teach::lessons::{View, grid};
use crate::view::figure::Figure;
use crate::view::game::bonus_corners;
use crate::view::theme::Theme;
use crate::words::Lang;
use segitiga::math::{Bounds, Vec2};

impl Level {
    /// The figure of a problem, ready for [`Self::paint`]. It takes in what is hidden too, so that
    /// it stands still when that appears.
    pub fn figure<'a>(
        &self,
        gl: &'a mut Painter,
        problem: &Problem,
        (frame, theme, lang): (Bounds, Theme, Lang),
    ) -> Figure<'a> {
        let place = |name| match name {
            'V' => shot::end(problem),
            _ => problem.point(name).to_f32(),
        };
        let mut points: Vec<Vec2> = self.uses.chars().map(place).collect();
        if self.uses == "ABP" {
            points.push(points[0] + (points[2] - points[0]).project_onto(points[1] - points[0]));
        }
        gl.fill(frame, theme.paper);
        Figure::new(gl, View::around(&points).camera(frame), frame, theme, lang)
    }

    /// Draws the problem. `flight` has a shot, and how many of its ticks are on show.
    pub fn paint(
        &self,
        mut figure: Figure<'_>,
        problem: &Problem,
        flight: Option<(&Flown, usize)>,
    ) {
        let hides_p = figure.hides_answers && self.uses == "ABCP";
        let is_drawn = |&name: &char| name != 'V' && !(name == 'P' && hides_p);
        let names: Vec<char> = self.uses.chars().filter(is_drawn).collect();
        let places = Vec::from_iter(names.iter().map(|&name| problem.point(name).to_f32()));
        for &place in &places {
            figure.keep_clear(Bounds::square(figure.camera.to_canvas(place), 14.0));
        }
        let spacing = grid::for_counting(figure.camera);
        grid::draw_lines(&mut figure, spacing);
        if let Some((flown, ticks)) = flight {
            draw_bonus(
                &mut figure,
                problem,
                flown.has_hit && ticks >= flown.positions.len(),
            );
        }
        (self.draw)(&mut figure, problem);
        grid::draw_numbers(&mut figure, spacing);

        let middle =
            places.iter().fold(Vec2::ZERO, |sum, &place| sum + place) / places.len() as f32;
        for (name, place) in names.into_iter().zip(places) {
            figure.dot(place, 5.0, figure.theme.text);
            figure.first_label(place, place - middle, figure.theme.text, name);
        }
        if let Some((flown, ticks)) = flight {
            draw_bullet(
                &mut figure,
                &flown.positions[..ticks.min(flown.positions.len())],
                problem,
            );
        }
        figure.finish();
    }
}

fn draw_bonus(figure: &mut Figure<'_>, problem: &Problem, is_hit: bool) {
    let on_canvas = shot::triangle(problem).map(|corner| figure.camera.to_canvas(corner));
    figure.gl.masked(
        if is_hit { BONUS_HIT } else { BONUS },
        bonus_corners(on_canvas),
    );
}

/// Draws the path so far, a numbered dot for each tick, and the bullet. Any part of the triangle that
/// the bullet has jumped over is marked.
fn draw_bullet(figure: &mut Figure<'_>, positions: &[Vec2], problem: &Problem) {
    let (velocity, yellow) = (problem.velocity.to_f32(), figure.theme.yellow);
    let numbered_every = (figure.units(24.0) / velocity.length()).ceil().max(1.0) as usize;
    if let [first, .., last] = positions {
        figure.dashed_line(*first, *last, 1.7, yellow);
        let has_passed = |point: Vec2| (*last - point).dot(velocity) > 0.0;
        if let Some([enters, leaves]) =
            shot::part_jumped(problem).filter(|&[_, leaves]| has_passed(leaves))
        {
            figure.line(enters, leaves, 5.0, figure.theme.magenta);
        }
    }
    for (tick, &at) in positions.iter().enumerate() {
        if tick + 1 == positions.len() {
            let square = Bounds::square(figure.camera.to_canvas(at), 34.0);
            figure.gl.masked(BULLET, square.corners());
        } else if tick % numbered_every != 0 {
            continue;
        }
        figure.dot(at, 4.0, yellow);
        figure.first_label(at, -velocity.perp(), yellow, tick);
    }
}
