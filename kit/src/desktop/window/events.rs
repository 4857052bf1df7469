//! Routes each of winit's events. The pointer goes to the panel, which passes on what falls on the
//! picture. Keys go to the screens, unless a control has the keyboard focus.

use std::time::{Duration, Instant};

use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::ActiveEventLoop;

use super::{App, input};
use crate::screens::command::{Command, PointerCommand, Request};
use crate::screens::event::SystemEvent;
use crate::screens::keys::Key;

impl App {
    pub(super) fn handle(&mut self, event_loop: &ActiveEventLoop, event: &WindowEvent) {
        // What a key means depends on the clicks and keys before it, so those are taken first.
        let is_key = matches!(
            event,
            WindowEvent::KeyboardInput { .. } | WindowEvent::ModifiersChanged(_)
        );
        if is_key && self.has_input_waiting {
            self.frame(event_loop);
        }
        // While the game is paused, no frames run. The time since the last one is handed over now,
        // or it would be played all at once if this event ended the pause.
        if self.screens.still_for() != Some(Duration::ZERO) {
            self.catch_up();
        }
        self.wanted_at = Some(Instant::now());

        let Some(screen) = &mut self.screen else {
            return;
        };
        screen.follow(event);
        match event {
            WindowEvent::Focused(_) => self.screens.handle(SystemEvent::ReleaseAll),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                self.screens.execute(Command::Pointer(PointerCommand::Shift(
                    self.modifiers.shift_key(),
                )));
            }
            WindowEvent::MouseInput { .. } | WindowEvent::Touch(_) => self.has_input_waiting = true,
            WindowEvent::DroppedFile(path) => return self.open_file(path),
            WindowEvent::KeyboardInput { event: key, .. } if !key.state.is_pressed() => {
                self.screens.release(input::stroke(key).position);
            }
            WindowEvent::KeyboardInput { event: key, .. } => {
                if !self.is_for_controls(key) {
                    return self.press(event_loop, key);
                }
                self.has_input_waiting = true;
            }
            _ => {}
        }
        if let Some(screen) = &mut self.screen {
            _ = screen.egui.on_window_event(screen.window.winit(), event);
        }
    }

    fn is_for_controls(&self, event: &KeyEvent) -> bool {
        let stroke = input::stroke(event);
        // While a number is being typed, Undo and Redo belong to its text field.
        if self.has_shortcut_key() && stroke.as_shortcut(false).is_some() {
            return self.screens.is_typing();
        }
        match stroke.typed {
            Some(
                Key::Undo | Key::Redo | Key::PageUp | Key::PageDown | Key::F6 | Key::F11 | Key::F12,
            ) => false,
            Some(Key::Char('+' | '=' | '-')) if self.has_shortcut_key() => false,
            Some(
                Key::Char(' ')
                | Key::Tab
                | Key::Enter
                | Key::Escape
                | Key::Left
                | Key::Right
                | Key::Up
                | Key::Down,
            ) => self.panel.has_focus(),
            Some(Key::Char(_)) | None => self.panel.is_typing(),
        }
    }

    /// Whether Ctrl is down, or Cmd on a Mac.
    fn has_shortcut_key(&self) -> bool {
        self.modifiers.control_key() || self.modifiers.super_key()
    }

    fn press(&mut self, event_loop: &ActiveEventLoop, event: &KeyEvent) {
        let stroke = input::stroke(event);
        // With Ctrl, Alt or the logo key, any other key is the desktop's and not ours.
        let request = match stroke.typed {
            Some(Key::Char('+' | '=')) if self.has_shortcut_key() => Some(Request::LargerText),
            Some(Key::Char('-')) if self.has_shortcut_key() => Some(Request::SmallerText),
            _ if self.modifiers.alt_key() => None,
            _ if self.has_shortcut_key() => {
                let shortcut = stroke.as_shortcut(self.modifiers.shift_key());
                shortcut.and_then(|stroke| self.screens.press(stroke))
            }
            _ => self.screens.press(stroke),
        };
        if let Some(request) = request {
            self.grant(event_loop, request);
        }
    }
}
