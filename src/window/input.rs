//! The keys, the mouse and the time, as a frame sees them.

use std::collections::HashSet;
use std::time::Instant;

use winit::event::WindowEvent;
use winit::keyboard::{NamedKey, PhysicalKey};

/// A mouse button, such as `Button::Left`.
#[doc(no_inline)]
pub use winit::event::MouseButton as Button;
/// A key, named by its place on an English keyboard, such as `Key::KeyW`, `Key::Space` or `Key::ArrowUp`.
#[doc(no_inline)]
pub use winit::keyboard::KeyCode as Key;

use crate::draw::Immediate;
use crate::math::Vec2;

/// The longest [`Input::delta`], in seconds.
const MAX_DELTA: f32 = 0.25;

/// A key or a mouse button has gone down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    /// A key. Holding it down does not repeat the press.
    Key(Key),
    /// A mouse button, and where the pointer was, in the view's coordinates.
    Click(Button, Vec2),
}

/// The keys, the mouse and the time, for one frame.
pub struct Input {
    filter: KeyFilter,
    keys_down: HashSet<Key>,
    presses: Vec<Press>,
    /// Where the pointer was last seen, in pixels from the window's upper left corner.
    pointer_pixel: Option<(f32, f32)>,
    pointer: Vec2,
    first_frame: Option<Instant>,
    seconds: f64,
    delta: f32,
    is_closing: bool,
}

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

    /// Every key and mouse button that has gone down since the last frame, in order.
    #[doc(alias("glutKeyboardFunc", "glutSpecialFunc", "glutMouseFunc"))]
    #[must_use]
    pub fn presses(&self) -> &[Press] {
        &self.presses
    }

    /// Where the mouse points, in the coordinates of the view that is on screen. It is (0, 0) until
    /// the mouse has been over the window.
    #[doc(alias = "glutPassiveMotionFunc")]
    #[must_use]
    pub fn pointer(&self) -> Vec2 {
        self.pointer
    }

    /// The seconds since the first frame.
    #[doc(alias = "GLUT_ELAPSED_TIME")]
    #[must_use]
    pub fn seconds(&self) -> f32 {
        self.seconds as f32
    }

    /// The seconds since the last frame. Multiply a speed by it, to move at the same pace on any
    /// screen. It is at most 0.25, so that nothing jumps after a stall or while the window is hidden.
    #[doc(alias = "glutTimerFunc")]
    #[must_use]
    pub fn delta(&self) -> f32 {
        self.delta
    }

    pub(super) fn new() -> Self {
        Self {
            filter: KeyFilter::default(),
            keys_down: HashSet::new(),
            presses: Vec::new(),
            pointer_pixel: None,
            pointer: Vec2::ZERO,
            first_frame: None,
            seconds: 0.0,
            delta: 0.0,
            is_closing: false,
        }
    }

    /// Takes in one of winit's events. `gl` still has the view of the frame that is on screen.
    pub(super) fn follow(&mut self, event: &WindowEvent, gl: &Immediate) {
        if !self.filter.lets_through(event) {
            return;
        }
        match event {
            WindowEvent::KeyboardInput { event, .. } => {
                let is_pressed = event.state.is_pressed();
                // Esc is known by its meaning, because some people move it to another key.
                self.is_closing |= is_pressed && event.logical_key == NamedKey::Escape;
                let PhysicalKey::Code(key) = event.physical_key else {
                    return;
                };
                if !is_pressed {
                    self.keys_down.remove(&key);
                } else if self.keys_down.insert(key) {
                    self.presses.push(Press::Key(key));
                }
            }
            // The keys' releases will go to another window.
            WindowEvent::Focused(false) => self.keys_down.clear(),
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer_pixel = Some((*position).into());
                self.place_pointer(gl);
            }
            WindowEvent::MouseInput { state, button, .. } if state.is_pressed() => {
                self.presses.push(Press::Click(*button, self.pointer));
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.is_closing = true,
            _ => {}
        }
    }

    /// Whether the window has been closed, or Esc has been pressed.
    pub(super) fn is_closing(&self) -> bool {
        self.is_closing
    }

    pub(super) fn start_frame(&mut self, now: Instant) {
        let seconds = (now - *self.first_frame.get_or_insert(now)).as_secs_f64();
        self.delta = ((seconds - self.seconds) as f32).min(MAX_DELTA);
        self.seconds = seconds;
    }

    pub(super) fn end_frame(&mut self, gl: &Immediate) {
        self.presses.clear();
        // The view may have changed under a pointer that has not moved.
        self.place_pointer(gl);
    }

    fn place_pointer(&mut self, gl: &Immediate) {
        if let Some((across, down)) = self.pointer_pixel {
            self.pointer = gl.unproject(across, down);
        }
    }
}

/// Drops key presses that were meant for another window.
///
/// Without it, holding Esc to close one window would close the one behind it too: X11 goes on
/// repeating the key, and the first repeat looks like a new press.
#[derive(Debug, Default)]
pub struct KeyFilter {
    /// Whether Esc was already down when the window got the focus, and still is.
    is_esc_stale: bool,
}

impl KeyFilter {
    /// Give it every event of the window. It returns `false` for those that should be ignored.
    pub fn lets_through(&mut self, event: &WindowEvent) -> bool {
        let WindowEvent::KeyboardInput {
            event,
            is_synthetic,
            ..
        } = event
        else {
            self.is_esc_stale &= *event != WindowEvent::Focused(false);
            return true;
        };
        // When the focus comes, winit makes up a "synthetic" press for each key that is down.
        let is_pressed = event.state.is_pressed();
        let mut is_stale = is_pressed && *is_synthetic;
        // Only Esc stays stale, because a key pressed just after the focus came looks the same.
        if event.logical_key == NamedKey::Escape {
            is_stale |= is_pressed && self.is_esc_stale;
            self.is_esc_stale = is_stale;
        }
        !is_stale
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn losing_the_focus_releases_every_key() {
        let mut input = Input::new();
        input.keys_down.insert(Key::ArrowLeft);
        input.follow(&WindowEvent::Focused(false), &Immediate::default());
        assert!(!input.is_down(Key::ArrowLeft));
    }

    #[test]
    fn the_deltas_of_a_second_add_up_to_a_second_on_any_screen() {
        for hertz in [30, 60, 144] {
            let (mut input, start) = (Input::new(), Instant::now());
            let deltas = (0..=hertz).map(|frame| {
                input.start_frame(start + Duration::from_secs(1) * frame / hertz);
                input.delta()
            });
            assert!((deltas.sum::<f32>() - 1.0).abs() < 1e-4);

            input.start_frame(start + Duration::from_secs(60));
            assert_eq!((input.seconds(), input.delta()), (60.0, 0.25));
        }
    }
}
