//! What the pointer does on a lesson's figure: it drags a point or the grid, and zooms.

use super::{Author, LessonScreen};
use crate::paper::Point;
use crate::screens::command::{Button, PointerCommand};
use crate::screens::grip::Grip;
use segitiga::math::Vec2;

pub enum Drag {
    /// A point's handle, with where it was picked up, on the canvas and on paper.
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
    pub(in crate::screens) fn point(&mut self, command: PointerCommand, shift: bool) {
        match command {
            PointerCommand::MoveTo(at) => {
                self.pointer = at;
                if let Some(at) = at {
                    self.drag_to(at, shift);
                }
            }
            PointerCommand::Press(_, Button::Right) | PointerCommand::Shift(_) => {}
            PointerCommand::Press(at, button) => self.press(at, button),
            PointerCommand::Lift => self.end_gesture(),
            PointerCommand::Zoom(..) | PointerCommand::Pan(_) if self.has_fixed_view() => {
                self.give_way_to_pinch()
            }
            PointerCommand::Zoom(factor, about) => {
                self.give_way_to_pinch();
                self.board_mut().zoom(factor, Some(about));
            }
            PointerCommand::Pan(by) => {
                self.give_way_to_pinch();
                let board = self.board_mut();
                board.pan(board.camera().focus, board.frame.centre() + by);
            }
        }
    }

    /// Whether the pointer moves only the handles. A step and an embedded figure have no Fit button
    /// in sight, so a figure that left the view would be lost.
    pub(in crate::screens) fn has_fixed_view(&self) -> bool {
        self.is_in_steps || self.is_embedded || !self.board().has_grid()
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    fn press(&mut self, at: Vec2, button: Button) {
        let camera = self.board().camera();
        self.drag = (!self.has_fixed_view()).then(|| Drag::Grid(camera.to_world(at)));
        let grip = Grip::new(at, button);
        let grip = if self.is_in_steps {
            grip.without_lift()
        } else {
            grip
        };
        let board = self.board_mut();
        if let Some(handle) = board.handle_at(at, Grip::radius(button)) {
            board.selected = handle;
            self.drag = Some(Drag::Handle {
                handle,
                grip,
                from: camera.to_canvas(board.setup.points[handle]),
                start: board.setup.paper_point(handle),
            });
        }
    }

    fn drag_to(&mut self, at: Vec2, freely: bool) {
        let mut drag = self.drag.take();
        match &mut drag {
            Some(Drag::Handle {
                handle,
                grip,
                from,
                start,
            }) => {
                if let Some(travel) = grip.travel_to(at) {
                    self.edit(self.board().lesson, Author::Gesture, |board| {
                        board.drag(*handle, start, *from + travel, freely);
                    });
                }
            }
            Some(Drag::Grid(held)) => self.board_mut().pan(*held, at),
            None => {}
        }
        self.drag = drag;
    }

    /// Ends a drag because a pinch has begun. Two fingers never land at once, so what the first did
    /// by itself in that moment is taken back.
    fn give_way_to_pinch(&mut self) {
        if let Some(Drag::Handle { grip, .. }) = self.drag.take()
            && grip.may_be_half_a_pinch()
            && let Some(before) = self.board_mut().history.cancel_gesture()
        {
            self.board_mut().show(&before);
            self.unjudged = None;
        }
        self.end_gesture();
    }

    /// The handle that is being dragged, or that the pointer is on.
    pub(super) fn lit_handle(&self) -> Option<usize> {
        match self.drag {
            Some(Drag::Handle { handle, .. }) => Some(handle),
            Some(Drag::Grid(_)) => None,
            None => self
                .board()
                .handle_at(self.pointer?, Grip::radius(Button::Left)),
        }
    }
}
