//! What the pointer does on the field: it flies, aims, and drags bonuses.

use super::GameScreen;
use crate::geometry::{distance_to_edges, snapped};
use crate::screens::command::{Button, PointerCommand, Tool};
use crate::screens::grip::Grip;
use segitiga::math::{Bounds, Triangle, Vec2};
use segitiga::sim::Action;
use segitiga::sim::limits;

/// A press that has not acted yet. It may turn out to be a tap, a drag or half of a pinch.
#[derive(Clone, Copy)]
pub struct Press {
    grip: Grip,
    /// What it does if it is a tap, and where in the world.
    tap: (Tool, Vec2),
    held: Option<Held>,
}

/// The bonus that a press would drag.
#[derive(Clone, Copy)]
struct Held {
    index: usize,
    /// Which corner, or `None` for the whole bonus.
    corner: Option<usize>,
    /// The bonus as it was.
    bonus: Triangle,
}

impl GameScreen {
    /// After a lift, the caller ends the gesture.
    pub(in crate::screens) fn point(&mut self, command: PointerCommand, shift: bool) {
        match command {
            PointerCommand::MoveTo(at) => {
                self.pointer = at;
                if let Some(at) = at {
                    self.drag_to(at);
                }
            }
            PointerCommand::Press(at, button) => {
                self.pointer = Some(at);
                self.press(at, button, shift);
            }
            PointerCommand::Lift => {
                if let Some(press) = self.press.filter(|press| !press.grip.has_moved()) {
                    self.use_tool(press.tap.0, press.tap.1);
                }
            }
            PointerCommand::Zoom(..) | PointerCommand::Pan(_) => {
                // Two fingers never land at once. What the first did in that moment is taken back.
                if self
                    .press
                    .is_some_and(|press| press.grip.may_be_half_a_pinch())
                {
                    self.cancel_gesture();
                }
                self.end_gesture();
            }
            PointerCommand::Shift(_) => {}
        }
    }

    fn press(&mut self, at: Vec2, button: Button, shift: bool) {
        let tool = match button {
            Button::Right => Tool::Aim,
            Button::Left | Button::Finger if shift => Tool::Waypoint,
            Button::Left | Button::Finger => self.tool,
        };
        let point = self.in_world(at);
        let under = self.bonus_at(at, Grip::radius(button) * 0.7);
        let held = under.filter(|_| tool == Tool::Fly).map(|(index, corner)| {
            self.play.chosen_bonus = index;
            let bonus = self.shown().bonuses()[index];
            Held {
                index,
                corner,
                bonus,
            }
        });
        if held.is_none() && button != Button::Finger {
            return self.use_tool(tool, point);
        }
        self.press = Some(Press {
            grip: Grip::new(at, button),
            tap: (tool, point),
            held,
        });
    }

    pub(super) fn use_tool(&mut self, tool: Tool, point: Vec2) {
        self.act(match tool {
            Tool::Fly => Action::MoveTo(point),
            Tool::Waypoint => Action::AddWaypoint(point),
            Tool::Aim => Action::FireAt(point),
        });
    }

    /// The index of the bonus at a place on the canvas, and the corner if it is near one.
    pub(super) fn bonus_at(&self, at: Vec2, radius: f32) -> Option<(usize, Option<usize>)> {
        let camera = self.camera();
        // The chosen one comes first, so that it can be pulled off another.
        let bonuses = self.shown().bonuses();
        for index in [self.play.chosen_bonus].into_iter().chain(0..bonuses.len()) {
            let on_canvas = bonuses.get(index)?.map(|corner| camera.to_canvas(corner));
            let is_near = |corner: &Vec2| corner.distance(at) <= radius;
            // On a phone a finger covers a whole bonus, so a corner must be much nearer than the middle.
            let is_meant =
                |corner: &Vec2| corner.distance(at) < 0.6 * on_canvas.centroid().distance(at);
            let corners = on_canvas.corners();
            let corner = corners
                .iter()
                .position(|corner| is_near(corner) && is_meant(corner));
            let is_on_edge = distance_to_edges(on_canvas, at) <= radius / 3.0;
            if corner.is_some() || is_on_edge || on_canvas.exact_test(at).is_hit() {
                return Some((index, corner));
            }
        }
        None
    }

    fn drag_to(&mut self, at: Vec2) {
        let (camera, field) = (self.camera(), self.shown().scene().field);
        let Some(press) = &mut self.press else {
            return;
        };
        let (Some(travel), Some(drag)) = (press.grip.travel_to(at), press.held) else {
            return;
        };
        // In round steps of about a pixel, so that round corners stay round.
        let shift = snapped(travel / camera.scale, camera.round_step(3.0));
        // It stops at the field's edge, or it would be out of reach.
        let mut corners = drag.bonus.corners();
        let Bounds { min, max } = drag.corner.map_or(drag.bonus.bounds(), |held| {
            Bounds::new(corners[held], corners[held])
        });
        let shift = Bounds::new(
            (field.min - min).min(Vec2::ZERO),
            (field.max - max).max(Vec2::ZERO),
        )
        .clamp(shift);

        for (index, corner) in corners.iter_mut().enumerate() {
            if drag.corner.is_none_or(|held| held == index) {
                *corner += shift;
            }
        }
        // While the corners pass through one line, the bonus stays as it last was.
        _ = self.set_bonus(
            drag.index,
            Triangle::new(corners[0], corners[1], corners[2]),
        );
    }

    /// The point of the world at a place on the canvas. It is rounded to less than a pixel, since
    /// more digits would be noise, and kept within the limit that a recording has on coordinates.
    pub(super) fn in_world(&self, at: Vec2) -> Vec2 {
        let camera = self.camera();
        let point = snapped(camera.to_world(at), camera.round_step(0.5));
        limits::POINT.clamp(point)
    }

    /// The bonus of a drag that has begun, as it was before.
    pub(super) fn dragged(&self) -> Option<Triangle> {
        Some(self.press?.held?.bonus)
    }
}
