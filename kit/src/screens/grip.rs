//! A pointer's hold on something, from the press until it lets go.

use super::command::Button;
use segitiga::math::{Vec2, vec2};

/// A hand shakes by this much in a click, and a finger slips by this much in a tap, in logical pixels.
const SHAKE: f32 = 4.0;
const SLIP: f32 = 10.0;
/// How far a dragged thing rises above the finger, so that the finger does not hide it.
const LIFT: f32 = 40.0;

#[derive(Clone, Copy, Debug)]
pub struct Grip {
    pub pressed_at: Vec2,
    is_finger: bool,
    lift: f32,
    /// The furthest that it has been from where it was pressed.
    furthest: f32,
}

impl Grip {
    pub fn new(pressed_at: Vec2, button: Button) -> Self {
        Self {
            pressed_at,
            is_finger: button == Button::Finger,
            lift: if button == Button::Finger { LIFT } else { 0.0 },
            furthest: 0.0,
        }
    }

    /// Keeps the dragged thing under the finger, for a task that says where to put it.
    pub fn without_lift(self) -> Self {
        Self { lift: 0.0, ..self }
    }

    /// How near a handle this button must be pressed.
    pub fn radius(button: Button) -> f32 {
        if button == Button::Finger { 30.0 } else { 22.0 }
    }

    pub fn has_moved(self) -> bool {
        self.furthest > if self.is_finger { SLIP } else { SHAKE }
    }

    /// Whether this finger has moved so little that it may be the first of a pinch.
    pub fn may_be_half_a_pinch(self) -> bool {
        self.is_finger && self.furthest < LIFT
    }

    /// How far the dragged thing has moved, once the pointer has gone further than in a click.
    pub fn travel_to(&mut self, at: Vec2) -> Option<Vec2> {
        self.furthest = self.furthest.max(at.distance(self.pressed_at));
        // It rises little by little, so that it never jumps.
        let lift = (self.furthest * 0.7).min(self.lift);
        self.has_moved()
            .then(|| at - self.pressed_at + vec2(0.0, lift))
    }
}
