//! What a person does, as the browser tells of it, turned into commands.

use wasm_bindgen::prelude::wasm_bindgen;

use super::App;
use crate::screens::command::{self, Command, Field, PointerCommand};
use crate::screens::event::SystemEvent;
use crate::screens::keys::{Key, Stroke};
use crate::screens::page::{Control, Item, Page, Widget};

#[wasm_bindgen]
pub enum Button {
    Left,
    Right,
    Finger,
}

/// Places are in logical pixels from the canvas's top left corner.
#[wasm_bindgen]
impl App {
    /// Uses the control with this id. `value` is the text of a field, the position of a slider,
    /// the place of an option, or `down` or `up` for a trigger.
    pub fn operate(&mut self, id: &str, value: &str) {
        let control = controls(&self.page).find(|control| control.id == id);
        let is_slider =
            control.is_some_and(|control| matches!(control.widget, Widget::Slider { .. }));
        if let Some(command) = control.and_then(|control| command_of(&control.widget, value)) {
            self.execute(command);
        } else if value == "up" {
            // The trigger has left the page while it was down.
            self.release_all();
        }
        // The browser has already changed the control, perhaps in a way that was refused, so all
        // is sent again. A slider's position is never refused.
        if !is_slider {
            self.shown.clear();
        }
    }

    /// A field has this text so far. Without text, it has its number back.
    pub fn type_in(&mut self, id: &str, text: Option<String>) {
        if let Some(field) = self.field(id) {
            self.execute(text.map_or(Command::Discard(field), |text| Command::Type(field, text)));
        }
    }

    pub fn has_refused(&self, id: &str) -> bool {
        self.field(id)
            .is_some_and(|field| self.screens.has_refused(field))
    }

    fn field(&self, id: &str) -> Option<Field> {
        match controls(&self.page)
            .find(|control| control.id == id)?
            .widget
        {
            Widget::Number { field, .. } => Some(field),
            _ => None,
        }
    }

    /// A field or a slider has been left. Its text may not be its number, so all is sent again.
    pub fn commit(&mut self) {
        self.execute(Command::Commit);
        self.shown.clear();
    }

    pub fn is_typing(&self) -> bool {
        self.screens.is_typing()
    }

    /// As `press_key`, with Ctrl or Cmd down.
    pub fn press_shortcut(&mut self, typed: &str, code: &str, shift: bool) -> bool {
        let stroke = Stroke {
            typed: key_typed(typed),
            position: key_at(code),
            is_repeat: false,
        };
        let shortcut = stroke.as_shortcut(shift);
        self.request = shortcut.and_then(|stroke| self.screens.press(stroke));
        shortcut.is_some()
    }

    /// Whether the key is one of ours, which the browser should then leave alone.
    pub fn press_key(&mut self, typed: &str, code: &str, is_repeat: bool) -> bool {
        let stroke = Stroke {
            typed: key_typed(typed),
            position: key_at(code),
            is_repeat,
        };
        self.request = self.screens.press(stroke);
        // A held Space does nothing more, but it must not scroll the page.
        self.screens
            .command_for(Stroke {
                is_repeat: false,
                ..stroke
            })
            .is_some()
    }

    pub fn release_key(&mut self, code: &str) {
        self.screens.release(key_at(code));
    }

    pub fn release_all(&mut self) {
        self.screens.handle(SystemEvent::ReleaseAll);
    }

    pub fn shift(&mut self, is_down: bool) {
        self.point(PointerCommand::Shift(is_down));
    }

    pub fn press(&mut self, across: f32, down: f32, button: Button) {
        let button = match button {
            Button::Left => command::Button::Left,
            Button::Right => command::Button::Right,
            Button::Finger => command::Button::Finger,
        };
        self.point(PointerCommand::Press(
            self.gl.canvas().point(across, down),
            button,
        ));
    }

    pub fn move_to(&mut self, across: f32, down: f32) {
        self.point(PointerCommand::MoveTo(Some(
            self.gl.canvas().point(across, down),
        )));
    }

    pub fn zoom(&mut self, factor: f32, across: f32, down: f32) {
        self.point(PointerCommand::Zoom(
            factor,
            self.gl.canvas().point(across, down),
        ));
    }

    pub fn pan(&mut self, across: f32, down: f32) {
        self.point(PointerCommand::Pan(segitiga::math::vec2(across, -down)));
    }

    /// Whether the latest press has taken hold of something in a lesson.
    pub fn is_dragging(&self) -> bool {
        self.screens.lessons.is_dragging()
    }

    pub fn lift(&mut self) {
        self.point(PointerCommand::Lift);
    }

    pub fn leave(&mut self) {
        self.point(PointerCommand::MoveTo(None));
    }

    /// The browser has closed the help's dialog by itself, as it does on Esc.
    pub fn close_help(&mut self) {
        if self.screens.shows_help() {
            self.execute(Command::Escape);
        }
    }

    fn point(&mut self, command: PointerCommand) {
        self.execute(Command::Pointer(command));
    }
}

fn controls(page: &Page) -> impl Iterator<Item = &Control> {
    let items = page.overlay.iter().chain(&page.panel).chain(&page.help);
    let among_words = items.flat_map(|item| match item {
        Item::Controls(row) => row.as_slice(),
        Item::Words(_) | Item::Reply(_) | Item::Working(_) | Item::Keys(_) => &[],
    });
    page.tabs
        .iter()
        .chain(&page.tools)
        .chain(&page.bar)
        .chain(among_words)
}

fn command_of(widget: &Widget, value: &str) -> Option<Command> {
    let command = match widget {
        Widget::Button(command) | Widget::Checkbox { command, .. } => command.clone(),
        Widget::Trigger { press, .. } if value == "down" => press.clone(),
        Widget::Trigger { release, .. } => release.clone(),
        Widget::Choice(picks) => picks.get(value.parse::<usize>().ok()?)?.command.clone(),
        Widget::Menu(groups) => {
            let mut picks = groups.iter().flat_map(|(_, picks)| picks);
            picks.nth(value.parse().ok()?)?.command.clone()
        }
        Widget::Slider { field, .. } => Command::Slide(*field, value.parse().ok()?),
        Widget::Number { field, .. } => Command::Enter(*field, value.into()),
    };
    Some(command)
}

/// The key that an event's `key` names. Tab, Enter, Esc and the F keys stay the browser's.
fn key_typed(name: &str) -> Option<Key> {
    match name {
        "ArrowLeft" => Some(Key::Left),
        "ArrowRight" => Some(Key::Right),
        "ArrowUp" => Some(Key::Up),
        "ArrowDown" => Some(Key::Down),
        "PageUp" => Some(Key::PageUp),
        "PageDown" => Some(Key::PageDown),
        _ => name.to_lowercase().parse().ok().map(Key::Char),
    }
}

/// The key that an English keyboard has in the place that an event's `code` names.
fn key_at(code: &str) -> Option<Key> {
    match code {
        "Space" => Some(Key::Char(' ')),
        "Comma" => Some(Key::Char(',')),
        "Period" => Some(Key::Char('.')),
        "Minus" => Some(Key::Char('-')),
        "Equal" => Some(Key::Char('=')),
        _ => key_typed(code.strip_prefix("Key").unwrap_or(code)),
    }
}
