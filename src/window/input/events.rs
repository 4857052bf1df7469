//! Turns winit's events, and the passing of time, into the state of an [`Input`].

use std::collections::HashSet;
use std::time::Instant;

use winit::dpi::PhysicalPosition;
use winit::event::{KeyEvent, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{NamedKey, PhysicalKey};

use super::{Button, Input, KeyFilter, Press};
use crate::draw::Immediate;
use crate::math::Vec2;

/// The longest [`Input::delta`], in seconds.
const MAX_DELTA: f32 = 0.25;

impl Input {
    pub(crate) fn new() -> Self {
        Self {
            filter: KeyFilter::default(),
            keys_down: HashSet::new(),
            buttons_down: Vec::new(),
            finger: None,
            pointer_place: None,
            pointer: Vec2::ZERO,
            is_closing: false,
            presses: Vec::new(),
            repeats: Vec::new(),
            releases: Vec::new(),
            typed: String::new(),
            is_first_frame: true,
            started: None,
            seconds: 0.0,
            delta: 0.0,
            played: [0.0; 2],
        }
    }

    /// Takes in one event of a window of this size. `gl` still has the view of the last frame.
    pub(crate) fn follow(&mut self, event: &WindowEvent, size: (u32, u32), gl: &Immediate) {
        if !self.filter.lets_through(event) {
            return;
        }
        match *event {
            WindowEvent::KeyboardInput { ref event, .. } => self.follow_key(event),
            WindowEvent::CursorMoved { position, .. } => self.move_pointer(position, size, gl),
            WindowEvent::MouseInput { state, button, .. } => {
                self.set_button(button, state.is_pressed());
            }
            WindowEvent::Touch(touch) => self.follow_touch(touch, size, gl),
            // The releases will go to another window.
            WindowEvent::Focused(false) => {
                self.keys_down.clear();
                self.releases.append(&mut self.buttons_down);
                self.finger = None;
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.is_closing = true,
            _ => {}
        }
    }

    fn follow_key(&mut self, event: &KeyEvent) {
        let is_pressed = event.state.is_pressed();
        if is_pressed {
            // Esc is known by its meaning, because some people move it to another key.
            self.is_closing |= event.logical_key == NamedKey::Escape;
            self.typed += event.text.as_deref().unwrap_or_default();
        }
        let PhysicalKey::Code(key) = event.physical_key else {
            return;
        };
        if !is_pressed {
            self.keys_down.remove(&key);
        } else if self.keys_down.insert(key) {
            self.presses.push(Press::Key(key));
        } else {
            self.repeats.push(key);
        }
    }

    fn follow_touch(&mut self, touch: Touch, size: (u32, u32), gl: &Immediate) {
        if touch.phase == TouchPhase::Started {
            self.finger.get_or_insert(touch.id);
        }
        if self.finger != Some(touch.id) {
            return;
        }
        self.move_pointer(touch.location, size, gl);
        let is_down = matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved);
        self.set_button(Button::Left, is_down);
        if !is_down {
            self.finger = None;
        }
    }

    fn set_button(&mut self, button: Button, is_down: bool) {
        if is_down == self.is_button_down(button) {
            return;
        }
        if is_down {
            self.buttons_down.push(button);
            self.presses.push(Press::Click(button, self.pointer));
        } else {
            self.buttons_down.retain(|&other| other != button);
            self.releases.push(button);
        }
    }

    fn move_pointer(&mut self, to: PhysicalPosition<f64>, size: (u32, u32), gl: &Immediate) {
        let place = [(to.x, size.0), (to.y, size.1)].map(|(at, side)| at / f64::from(side.max(1)));
        // When the focus comes, X11 reports the pointer wherever on the screen it is.
        let is_inside = place.iter().all(|part| (0.0..1.0).contains(part));
        if is_inside || !self.buttons_down.is_empty() {
            self.pointer_place = Some(place);
            self.unproject_pointer(gl);
        }
    }

    fn unproject_pointer(&mut self, gl: &Immediate) {
        if let Some([across, down]) = self.pointer_place {
            let (width, height) = gl.list.size;
            let (across, down) = (across * f64::from(width), down * f64::from(height));
            self.pointer = gl.unproject(across as f32, down as f32);
        }
    }

    /// Whether the window has been closed, or Esc has been pressed.
    pub(crate) fn is_closing(&self) -> bool {
        self.is_closing
    }

    pub(crate) fn start_frame(&mut self, now: Instant) {
        let seconds = (now - *self.started.get_or_insert(now)).as_secs_f64();
        self.delta = ((seconds - self.seconds) as f32).min(MAX_DELTA);
        self.seconds = seconds;
        let [_, before] = self.played;
        self.played = [before, before + f64::from(self.delta)];
    }

    pub(crate) fn end_frame(&mut self, gl: &Immediate) {
        self.is_first_frame = false;
        self.presses.clear();
        self.repeats.clear();
        self.releases.clear();
        self.typed.clear();
        // The view may have changed under a pointer that has not moved.
        self.unproject_pointer(gl);
    }
}
