//! From winit's keys and buttons to the demo's.

use winit::event::{KeyEvent, MouseButton, MouseScrollDelta};
use winit::keyboard::{self, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::demo::Key;

/// Without Shift or Caps Lock, so that a release always matches its press.
pub fn key(event: &KeyEvent) -> Option<Key> {
    Some(match (event.key_without_modifiers(), event.physical_key) {
        (keyboard::Key::Character(text), _) if text.is_ascii() => {
            Key::Char(text.chars().next()?.to_ascii_lowercase())
        }
        // On a keyboard with another alphabet, the letter that an English one has in that place.
        (keyboard::Key::Character(_), PhysicalKey::Code(code)) => Key::Char(
            format!("{code:?}")
                .strip_prefix("Key")?
                .chars()
                .next()?
                .to_ascii_lowercase(),
        ),
        (keyboard::Key::Named(name), _) => match name {
            NamedKey::Space => Key::Char(' '),
            NamedKey::ArrowLeft => Key::Left,
            NamedKey::ArrowRight => Key::Right,
            NamedKey::ArrowUp => Key::Up,
            NamedKey::ArrowDown => Key::Down,
            NamedKey::Tab => Key::Tab,
            NamedKey::F11 => Key::F11,
            NamedKey::F12 => Key::F12,
            NamedKey::Escape => Key::Escape,
            _ => return None,
        },
        _ => return None,
    })
}

pub fn button(button: MouseButton) -> Option<Key> {
    match button {
        MouseButton::Left => Some(Key::LeftClick),
        MouseButton::Right => Some(Key::RightClick),
        _ => None,
    }
}

pub fn notches(delta: MouseScrollDelta) -> f32 {
    match delta {
        MouseScrollDelta::LineDelta(_, lines) => lines,
        MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / 40.0,
    }
}
