//! The game's picture: the field, the overlay's figure, and a bonus's handles.

use super::GameScreen;
use super::time::latest_hit;
use crate::paint::{Camera, Painter};
use crate::screens::command::Tool;
use crate::screens::keys::Shell;
use crate::teach::lessons::Given;
use crate::view::figure::Figure;
use crate::view::game::{self, GameView};
use crate::view::masking::Masking;
use crate::view::overlay::{Source, Subject};
use crate::view::theme::DARK;
use crate::words::Lang;
use segitiga::math::{Bounds, Vec2, vec2};
use segitiga::sim::Collision;

/// About the room that the overlay's words take where they float, with the bar below them.
const OVERLAY_ROOM: Vec2 = vec2(500.0, 400.0);

impl GameScreen {
    pub(in crate::screens) fn paint(&mut self, gl: &mut Painter, stage: Bounds, lang: Lang) {
        self.stage = stage;
        let world = self.shown();
        let camera = self.camera();
        let usual_masking = if self.is_swarm() {
            Masking::OnePass
        } else {
            Masking::TwoPass
        };
        // Numbers on screen are those of a tick, so the picture must be too.
        let shows_numbers = self.play.is_paused || self.explain;
        let view = GameView {
            world,
            stage,
            camera,
            between: if shows_numbers {
                1.0
            } else {
                self.play.between
            },
            masking: self.masking.unwrap_or(usual_masking),
            outlines: self.outlines,
        };
        view.draw(gl);

        // The starfield is dark in either theme.
        let mut figure = Figure::new(gl, camera, stage, DARK, lang);
        let explained = if self.explain { self.subject() } else { None };
        if let Some(subject) = explained {
            subject.draw(&mut figure, world, self.construction);
        }
        for index in self.bonuses_with_handles() {
            let bonus = world.bonuses()[index];
            let is_named = explained.is_some_and(|subject| subject.bonus == index);
            // The letters are those of the panel's fields.
            let is_in_panel = self.shows_panel && index == self.play.chosen_bonus;
            for (name, corner) in ["A", "B", "C"].into_iter().zip(bonus.corners()) {
                figure.dot(corner, 4.5, DARK.text);
                figure
                    .gl
                    .ring(camera.to_canvas(corner), 10.0, 2.0, DARK.accent);
                if is_in_panel && !is_named {
                    figure.label(corner, corner - bonus.centroid(), DARK.text, name);
                }
            }
        }
        figure.finish();
    }

    /// Whether the overlay's words float over the picture, rather than stand beside it.
    fn overlay_floats(&self) -> bool {
        self.shell == Shell::Desktop && !self.shows_panel
    }

    /// The bonus that the panel or a drag would change, and another that is under the pointer.
    fn bonuses_with_handles(&self) -> impl Iterator<Item = usize> {
        let is_dragging = self.dragged().is_some();
        let chosen = Some(self.play.chosen_bonus).filter(|&index| {
            index < self.shown().bonuses().len() && (self.shows_panel || is_dragging)
        });
        let hovered = self
            .pointer
            .filter(|_| self.tool == Tool::Fly && !is_dragging)
            .and_then(|at| self.bonus_at(at, 15.0))
            .map(|(index, _)| index);
        chosen
            .into_iter()
            .chain(hovered.filter(|_| hovered != chosen))
    }

    pub(super) fn camera(&self) -> Camera {
        let world = self.shown();
        let zoomed_bonus = self.zoomed_bonus().map(|index| world.bonuses()[index]);
        let Some(bonus) = zoomed_bonus else {
            return game::camera(world, self.stage);
        };

        // The view stands still under a bonus that is being dragged.
        let Bounds { min, max } = self.dragged().unwrap_or(bonus).bounds();
        let mut frame = self.stage;
        if self.overlay_floats() && frame.size().x > frame.size().y {
            frame.max.x -= OVERLAY_ROOM.x.min(frame.size().x / 2.0);
        } else if self.overlay_floats() {
            frame.min.y += OVERLAY_ROOM.y.min(frame.size().y / 2.0);
        }
        let margin = frame.size().x.min(frame.size().y) * 0.16;
        Camera::fit(Bounds::new(min, max), frame.grow(-margin))
    }

    /// The bonus that Zoom fills the picture with. It does not follow the pointer, or
    /// the view would move the pointer and the pointer the view.
    fn zoomed_bonus(&self) -> Option<usize> {
        if !(self.explain && self.is_zoomed) || self.shown().bonuses().is_empty() {
            return None;
        }
        let shot = self
            .shot()
            .filter(|_| self.dragged().is_none() && !self.is_swarm());
        Some(shot.map_or(self.play.chosen_bonus, |subject| subject.bonus))
    }

    /// The hit that is on show, or else the bullet nearest a bonus.
    fn shot(&self) -> Option<Subject> {
        self.play
            .hit_on_show
            .map(Subject::from)
            .or_else(|| Subject::nearest_bullet(self.shown()))
    }

    /// What the overlay explains. It is `None` only in a scene with no bonus.
    pub(super) fn subject(&self) -> Option<Subject> {
        let world = self.shown();
        let zoomed = self.zoomed_bonus();
        if let Some(shot) = self
            .shot()
            .filter(|shot| zoomed.is_none_or(|bonus| bonus == shot.bonus))
        {
            return Some(shot);
        }
        // With the pointer away on the controls, the latest hit is of more interest than the fighter.
        let (p, source) = match (self.pointer, latest_hit(world)) {
            (Some(at), _) => (self.in_world(at), Source::Pointer),
            (None, Some(hit)) if zoomed.is_none_or(|bonus| bonus == hit.bonus) => {
                return Some(hit.into());
            }
            (None, _) => (world.fighter_position(), Source::Fighter),
        };
        match zoomed {
            Some(bonus) => Some(Subject { bonus, p, source }),
            None => Subject::nearest(world, [p], source),
        }
    }

    /// Whether the overlay's words would cover less at the upper left than at the lower right.
    pub(super) fn overlay_steps_aside(&self, subject: Subject) -> bool {
        let world = self.shown();
        let camera = self.camera();
        let Bounds { min, max } = self.stage;
        let mut points = world.bonuses()[subject.bonus].corners().to_vec();
        // They must not run from a pointer that is on its way to their buttons.
        if subject.source != Source::Pointer {
            points.push(subject.p);
        }
        let covered = |place: Bounds| {
            points
                .iter()
                .filter(|&&point| place.contains(camera.to_canvas(point)))
                .count()
        };
        let lower_right = Bounds::new(
            vec2(max.x - OVERLAY_ROOM.x, min.y),
            vec2(max.x, min.y + OVERLAY_ROOM.y),
        );
        let upper_left = Bounds::new(
            vec2(min.x, max.y - OVERLAY_ROOM.y),
            vec2(min.x + OVERLAY_ROOM.x, max.y),
        );
        self.zoomed_bonus().is_none() && covered(upper_left) < covered(lower_right)
    }

    /// The overlay's bonus, point and tolerance, for the area lesson, and whether that point is the
    /// swept test's point of contact.
    pub(in crate::screens) fn figure(&self) -> Option<(Given, bool)> {
        let world = self.shown();
        let mut subject = self.subject()?;
        // With no overlay, nobody was shown the pointer as P.
        if !self.explain && subject.source == Source::Pointer {
            subject = latest_hit(world).map_or(subject, Subject::from);
        }
        let [a, b, c] = world.bonuses()[subject.bonus].corners();
        let p = Bounds::square(Vec2::ZERO, 2.0 * Given::LIMIT).clamp(subject.p);
        let is_hit = matches!(subject.source, Source::Hit { .. });
        let given = Given {
            triangle: Some([a.x, a.y, b.x, b.y, c.x, c.y].map(Into::into)),
            point: Some([p.x.into(), p.y.into()]),
            tolerance: Some(world.rules().tolerance.into()),
        };
        Some((given, is_hit && world.rules().collision == Collision::Swept))
    }
}
