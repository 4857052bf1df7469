//! The parts of a page that the game and the lessons share: the settings, and the help.

use super::command::{Command, Request, TimeCommand};
use super::form::Form;
use super::keys::{BINDINGS, Place, Shell};
use super::page::{Control, Item, Page};
use crate::view::theme::LIGHT;
use crate::words::{Phrase, phrase};

const PAUSE: Phrase = phrase("Pause");
const PLAY: Phrase = phrase("Play");
const STEP: Phrase = phrase("Step");
const STEP_BACK: Phrase = phrase("Step back");
const RESET: Phrase = phrase("Reset");
const LANGUAGE: Phrase = phrase("Indonesia");
const HELP: Phrase = phrase("Help");
const SETTINGS: Phrase = phrase("Screen and sound");
const LIGHT_THEME: Phrase = phrase("Light theme");
const MUTE: Phrase = phrase("Mute");
const FULL_SCREEN: Phrase = phrase("Full screen");
const PICTURE: Phrase = phrase("Save a picture");
const LARGER: Phrase = phrase("Larger text");
const SMALLER: Phrase = phrase("Smaller text");
const CLOSE: Phrase = phrase("Close");
const CREDIT: Phrase = phrase("After articles by Heriady and exavolt");

/// Pause, step back and step.
pub fn time_controls(form: Form<'_>, is_paused: bool) -> [Control; 3] {
    let mut pause = form.button(PAUSE, TimeCommand::Pause);
    if is_paused {
        pause.label = form.lang.say(PLAY).into();
    }
    [
        pause,
        form.button(STEP_BACK, TimeCommand::StepBack),
        form.button(STEP, TimeCommand::Step),
    ]
}

pub fn reset(form: Form<'_>) -> Control {
    form.button(RESET, TimeCommand::Reset)
}

pub fn add_to(page: &mut Page, form: Form<'_>, muted: bool, shows_help: bool) {
    page.theme = form.theme;
    page.bar
        .push(form.button(LANGUAGE, Command::SwitchLanguage));
    page.bar.push(form.button(HELP, Command::Help));
    if !page.panel.is_empty() {
        page.panel
            .extend([form.heading(SETTINGS), settings(form, muted)]);
    }
    if shows_help {
        page.help = help(form);
    }
}

fn settings(form: Form<'_>, muted: bool) -> Item {
    let mut controls = vec![
        form.checkbox(LIGHT_THEME, form.theme == LIGHT, Command::SwitchTheme),
        form.checkbox(MUTE, muted, Command::Mute),
        form.button(FULL_SCREEN, Request::FullScreen),
        form.button(PICTURE, Request::Screenshot),
    ];
    // A browser sizes its own text.
    if form.shell == Shell::Desktop {
        for (label, request, key) in [
            (LARGER, Request::LargerText, "Ctrl +"),
            (SMALLER, Request::SmallerText, "Ctrl −"),
        ] {
            let key = Some(key.into());
            controls.push(Control {
                key,
                ..form.button(label, request)
            });
        }
    }
    Item::Controls(controls)
}

fn help(form: Form<'_>) -> Vec<Item> {
    const IN_GAME: Phrase = phrase("In the game");
    const IN_LESSON: Phrase = phrase("In a lesson");
    const ANYWHERE: Phrase = phrase("Anywhere");

    let here = if form.place == Place::Game {
        IN_GAME
    } else {
        IN_LESSON
    };
    let mut items = Vec::new();
    for (place, title) in [(form.place, here), (Place::Anywhere, ANYWHERE)] {
        let mut rows = Vec::new();
        for binding in BINDINGS {
            if binding.place == place && binding.works_in(form.shell) {
                rows.push((
                    form.lang.say(binding.name).into(),
                    form.lang.say(binding.does).into(),
                ));
            }
        }
        items.extend([form.heading(title), Item::Keys(rows)]);
    }
    items.extend([
        form.remark(CREDIT),
        Item::Controls(vec![form.button(CLOSE, Command::Help)]),
    ]);
    items
}
