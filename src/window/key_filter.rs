//! Keeps a key that was held for another window from acting in this one.

use winit::event::WindowEvent;
use winit::keyboard::NamedKey;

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
