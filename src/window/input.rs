//! The keys, the mouse and the time, as a frame sees them. `input/events.rs` keeps them up to date.

mod events;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::time::Instant;

/// A mouse button, such as `Button::Left`.
#[doc(no_inline)]
pub use winit::event::MouseButton as Button;
/// A key, named by its place on an English keyboard, such as `Key::KeyW`, `Key::Space` or `Key::ArrowUp`.
#[doc(no_inline)]
pub use winit::keyboard::KeyCode as Key;

use super::KeyFilter;
use crate::math::Vec2;

/// A key or a mouse button has gone down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    /// A key. Holding it down does not repeat the press.
    Key(Key),
    /// A mouse button, and where the pointer was, in the view's coordinates.
    Click(Button, Vec2),
}

/// The keys, the mouse and the time, for one frame. On a touch screen, the first finger acts as the
/// mouse's left button.
#[derive(Debug)]
pub struct Input {
    filter: KeyFilter,
    keys_down: HashSet<Key>,
    buttons_down: Vec<Button>,
    /// The touch that stands for the mouse, while it lasts.
    finger: Option<u64>,
    /// Where the pointer was last seen, in fractions of the window from its upper left corner.
    pointer_place: Option<[f64; 2]>,
    pointer: Vec2,
    is_closing: bool,

    // What has happened since the last frame.
    presses: Vec<Press>,
    repeats: Vec<Key>,
    releases: Vec<Button>,
    typed: String,

    is_first_frame: bool,
    started: Option<Instant>,
    seconds: f64,
    delta: f32,
    /// The sum of every `delta`, at the last frame and at this one.
    played: [f64; 2],
}

/// The keys.
impl Input {
    /// Whether this key is being held down.
    #[must_use]
    pub fn is_down(&self, key: Key) -> bool {
        self.keys_down.contains(&key)
    }

    /// Whether this key has gone down since the last frame, even if it is already up again.
    #[must_use]
    pub fn was_pressed(&self, key: Key) -> bool {
        self.presses.contains(&Press::Key(key))
    }

    /// Like [`was_pressed`](Self::was_pressed), but a held key repeats, at the system's rate.
    #[doc(alias = "glutSpecialFunc")]
    #[must_use]
    pub fn was_pressed_or_repeated(&self, key: Key) -> bool {
        self.was_pressed(key) || self.repeats.contains(&key)
    }

    /// The characters that have been typed since the last frame. They follow the layout, Shift and
    /// the keypad, and a held key repeats. Enter is `\r`, and Backspace is `\u{8}`.
    #[doc(alias = "glutKeyboardFunc")]
    #[must_use]
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// Every key and mouse button that has gone down since the last frame, in order.
    #[doc(alias("glutMouseFunc", "GLUT_DOWN"))]
    #[must_use]
    pub fn presses(&self) -> &[Press] {
        &self.presses
    }
}

/// The mouse.
impl Input {
    /// Where the mouse points, in the coordinates of the view that is on screen. It is (0, 0) until
    /// the mouse has been over the window, and is outside the window only after a drag has left it.
    #[doc(alias = "glutPassiveMotionFunc")]
    #[must_use]
    pub fn pointer(&self) -> Vec2 {
        self.pointer
    }

    /// Whether this button is being held down. A drag goes on outside the window, and ends if the
    /// window loses the focus.
    #[doc(alias = "glutMotionFunc")]
    #[must_use]
    pub fn is_button_down(&self, button: Button) -> bool {
        self.buttons_down.contains(&button)
    }

    /// Whether this button has come up since the last frame, or its drag has been ended.
    #[doc(alias = "GLUT_UP")]
    #[must_use]
    pub fn was_button_released(&self, button: Button) -> bool {
        self.releases.contains(&button)
    }
}

/// The time.
impl Input {
    /// Whether this is the first frame. Under [`paint`](super::paint), draw a still picture in it.
    #[must_use]
    pub fn is_first_frame(&self) -> bool {
        self.is_first_frame
    }

    /// The seconds since the first frame.
    #[doc(alias = "GLUT_ELAPSED_TIME")]
    #[must_use]
    pub fn seconds(&self) -> f32 {
        self.seconds as f32
    }

    /// The seconds since the last frame. Multiply a speed by it, to move at the same pace on any
    /// screen. It is at most 0.25, so that nothing jumps after a stall or while the window is hidden.
    #[must_use]
    pub fn delta(&self) -> f32 {
        self.delta
    }

    /// How many steps of a timer fall in this frame, if it has this many in a second:
    /// `for _ in 0..input.ticks(30.0) { step() }`. Several rates can be used at once. A rate that is
    /// not a finite, positive number never ticks.
    #[doc(alias("glutTimerFunc", "glutIdleFunc"))]
    #[must_use]
    pub fn ticks(&self, per_second: f32) -> u32 {
        let [before, now] = self.steps_played(per_second);
        (now.floor() - before.floor()) as u32
    }

    /// How far this frame is past that timer's last step, from 0 to 1. Draw a thing that far from its
    /// previous place to its present one, and it moves smoothly on any screen.
    #[must_use]
    pub fn between_ticks(&self, per_second: f32) -> f32 {
        let [_, now] = self.steps_played(per_second);
        now.fract() as f32
    }

    fn steps_played(&self, per_second: f32) -> [f64; 2] {
        let is_running = per_second.is_finite() && per_second > 0.0;
        let rate = if is_running { per_second.into() } else { 0.0 };
        self.played.map(|seconds| seconds * rate)
    }
}
