//! Converts winit's keys to those of `screens::keys`.

use winit::event::KeyEvent;
use winit::keyboard::{self, KeyCode, NamedKey, PhysicalKey};

use crate::screens::keys::{Key, Stroke};

pub fn stroke(event: &KeyEvent) -> Stroke {
    let position = position(event.physical_key);
    let typed = typed(&event.logical_key);
    // Keys such as Esc have no position in our table, so their meaning stands for it.
    Stroke {
        typed,
        position: position.or(typed),
        is_repeat: event.repeat,
    }
}

fn typed(key: &keyboard::Key) -> Option<Key> {
    Some(match key {
        keyboard::Key::Character(text) => Key::Char(text.chars().next()?.to_ascii_lowercase()),
        keyboard::Key::Named(NamedKey::Space) => Key::Char(' '),
        keyboard::Key::Named(NamedKey::ArrowLeft) => Key::Left,
        keyboard::Key::Named(NamedKey::ArrowRight) => Key::Right,
        keyboard::Key::Named(NamedKey::ArrowUp) => Key::Up,
        keyboard::Key::Named(NamedKey::ArrowDown) => Key::Down,
        keyboard::Key::Named(NamedKey::Tab) => Key::Tab,
        keyboard::Key::Named(NamedKey::PageUp) => Key::PageUp,
        keyboard::Key::Named(NamedKey::PageDown) => Key::PageDown,
        keyboard::Key::Named(NamedKey::Enter) => Key::Enter,
        keyboard::Key::Named(NamedKey::F6) => Key::F6,
        keyboard::Key::Named(NamedKey::F11) => Key::F11,
        keyboard::Key::Named(NamedKey::F12) => Key::F12,
        keyboard::Key::Named(NamedKey::Escape) => Key::Escape,
        _ => return None,
    })
}

/// What an English keyboard types in this place.
fn position(key: PhysicalKey) -> Option<Key> {
    use KeyCode::*;
    #[rustfmt::skip]
    const CODES: [KeyCode; 30] = [
        KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, Minus, Equal,
        KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL,
        KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period,
    ];
    const LETTERS: &str = "qwertyuiop-=asdfghjklzxcvbnm,.";
    let index = CODES.iter().position(|&code| key == code)?;
    LETTERS.chars().nth(index).map(Key::Char)
}
