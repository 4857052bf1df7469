//! The room that the controls leave for the picture, and the pointer's events that fall in it.

use egui::{Event, MouseWheelUnit, Order, PointerButton, Pos2, Rect};

use crate::paint::Canvas;
use crate::screens::command::{Button, Command, PointerCommand};

/// How much one notch of a wheel zooms, and how many logical pixels of a trackpad count as one.
const ZOOM_PER_NOTCH: f32 = 1.25;
const NOTCH: f32 = 40.0;

pub struct Stage {
    pub place: Rect,
    /// Where the pointer is, while it is over the picture or dragging from it.
    pointer: Option<Pos2>,
    /// While a button is held, whether it was pressed on the picture. A drag belongs to the place
    /// where it began.
    is_pressed_here: Option<bool>,
}

impl Default for Stage {
    fn default() -> Self {
        Self {
            place: Rect::NOTHING,
            pointer: None,
            is_pressed_here: None,
        }
    }
}

impl Stage {
    pub fn commands(
        &mut self,
        context: &egui::Context,
        events: &[Event],
        canvas: Canvas,
    ) -> Vec<Command> {
        let place = self.place;
        let is_on_picture = |at: Pos2| {
            let is_covered = context
                .layer_id_at(at)
                .is_some_and(|layer| layer.order != Order::Background);
            place.contains(at) && !is_covered && !context.any_popup_open()
        };
        let on_canvas = |at: Pos2| canvas.point(at.x, at.y);
        // egui-winit sends a finger as a touch and then as the left button.
        let is_touched = events
            .iter()
            .any(|event| matches!(event, Event::Touch { .. }));

        let mut commands = Vec::new();
        for event in events {
            let pointer_before = self.pointer;
            match *event {
                Event::PointerMoved(at) => {
                    self.pointer = self
                        .is_pressed_here
                        .unwrap_or_else(|| is_on_picture(at))
                        .then_some(at);
                }
                Event::PointerGone => self.pointer = None,
                Event::PointerButton {
                    pos,
                    button,
                    pressed: true,
                    ..
                } => {
                    let is_here = is_on_picture(pos);
                    self.is_pressed_here = Some(is_here);
                    let button = match button {
                        PointerButton::Primary if is_touched => Button::Finger,
                        PointerButton::Primary => Button::Left,
                        PointerButton::Secondary => Button::Right,
                        _ => continue,
                    };
                    if is_here {
                        commands.push(PointerCommand::Press(on_canvas(pos), button));
                    }
                }
                Event::PointerButton { pressed: false, .. } => {
                    let is_here = self.is_pressed_here.take() == Some(true);
                    commands.extend(is_here.then_some(PointerCommand::Lift));
                }
                Event::MouseWheel { unit, delta, .. } => {
                    let notches = if unit == MouseWheelUnit::Point {
                        delta.y / NOTCH
                    } else {
                        delta.y
                    };
                    let zoom =
                        |at| PointerCommand::Zoom(ZOOM_PER_NOTCH.powf(notches), on_canvas(at));
                    commands.extend(self.pointer.map(zoom));
                }
                Event::Zoom(factor) => commands.extend(
                    self.pointer
                        .map(|at| PointerCommand::Zoom(factor, on_canvas(at))),
                ),
                _ => {}
            }
            if self.pointer != pointer_before {
                commands.push(PointerCommand::MoveTo(self.pointer.map(on_canvas)));
            }
        }
        commands.into_iter().map(Command::Pointer).collect()
    }

    pub fn pinch(&self, context: &egui::Context, canvas: Canvas) -> Vec<Command> {
        let Some(pinch) = context
            .multi_touch()
            .filter(|pinch| self.place.contains(pinch.start_pos))
        else {
            return Vec::new();
        };
        let [before, now] = [pinch.center_pos - pinch.translation_delta, pinch.center_pos]
            .map(|at| canvas.point(at.x, at.y));
        vec![
            PointerCommand::Pan(now - before).into(),
            PointerCommand::Zoom(pinch.zoom_delta, now).into(),
        ]
    }
}
