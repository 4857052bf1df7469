//! The parts of a page that the game and the lessons share: the settings, and the help.

use super::Screen;
use super::command::{Command, Request, TimeCommand};
use super::form::Form;
use super::keys::{BINDINGS, Place, Shell};
use super::lesson::LessonScreen;
use super::page::{Control, Item, Layout, Page};
use crate::view::theme::LIGHT;
use crate::words::phrase;

/// Pause, step back and step.
pub fn time_controls(form: Form<'_>, is_paused: bool) -> [Control; 3] {
    let mut pause = form.button(phrase("Pause"), TimeCommand::Pause);
    if is_paused {
        pause.label = form.lang.say(phrase("Play")).into();
    }
    [
        pause,
        form.button(phrase("Step back"), TimeCommand::StepBack),
        form.button(phrase("Step"), TimeCommand::Step),
    ]
}

pub fn undo_and_redo(form: Form<'_>) -> Vec<Control> {
    vec![
        form.button(phrase("Undo"), Command::Undo),
        form.button(phrase("Redo"), Command::Redo),
    ]
}

/// The way back to the path, and to the game. A phone has room at the top for only one of them.
pub fn add_ways_back(page: &mut Page, form: Form<'_>) {
    page.tabs
        .insert(0, form.button(phrase("Learn"), Screen::Path));
    let row = if form.shell == Shell::Desktop {
        &mut page.tabs
    } else {
        &mut page.bar
    };
    row.insert(0, form.button(phrase("Game"), Screen::Game));
}

pub fn reset(form: Form<'_>) -> Control {
    form.button(phrase("Reset"), TimeCommand::Reset)
}

/// Adds what every screen has: the language, the help and the settings.
pub fn add_to(page: &mut Page, form: Form<'_>, muted: bool) {
    page.theme = form.theme;
    page.bar
        .push(form.button(phrase("Indonesia"), Command::SwitchLanguage));
    // A phone has no keys to be told of.
    if page.welcome.is_none() || form.shell == Shell::Desktop {
        page.bar.push(form.button(phrase("Help"), Command::Help));
    }
    if !page.panel.is_empty() && page.layout != Layout::Step {
        page.panel.extend([
            form.heading(phrase("Screen and sound")),
            settings(form, muted, page.layout != Layout::Words),
        ]);
    }
}

fn settings(form: Form<'_>, muted: bool, has_picture: bool) -> Item {
    let mut controls = vec![
        form.checkbox(
            phrase("Light theme"),
            form.theme == LIGHT,
            Command::SwitchTheme,
        ),
        form.checkbox(phrase("Mute"), muted, Command::Mute),
        form.button(phrase("Full screen"), Request::FullScreen),
    ];
    controls
        .extend(has_picture.then(|| form.button(phrase("Save a picture"), Request::Screenshot)));
    // A browser sizes its own text.
    if form.shell == Shell::Desktop {
        for (label, request, key) in [
            (phrase("Larger text"), Request::LargerText, "Ctrl +"),
            (phrase("Smaller text"), Request::SmallerText, "Ctrl −"),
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

/// The help for the screen on show. In a lesson, it leaves out the ways to zoom that do nothing.
pub fn help(form: Form<'_>, lessons: &LessonScreen) -> Vec<Item> {
    let can_zoom = lessons.board().has_grid();
    let here = if form.place == Place::Game {
        phrase("In the game")
    } else {
        phrase("In a lesson")
    };
    let mut items = Vec::new();
    if form.shell == Shell::Browser && form.place != Place::Anywhere {
        let by_touch = match (form.place, !lessons.has_fixed_view()) {
            (Place::Game, _) => phrase(
                "Tap to fly, and hold Fire. Tick Aim to fire where you tap. Drag a bonus by its middle or by a corner.",
            ),
            (_, true) => phrase(
                "Drag a point or the grid. Pinch to zoom, and use Fit to find the figure again.",
            ),
            (_, false) => {
                phrase("Drag a point, or move the slider. This picture has a fixed size.")
            }
        };
        items.extend([form.heading(phrase("By touch")), form.remark(by_touch)]);
    }
    let own = Some((form.place, here)).filter(|_| form.place != Place::Anywhere);
    for (place, title) in own
        .into_iter()
        .chain([(Place::Anywhere, phrase("Anywhere"))])
    {
        let mut rows = Vec::new();
        for binding in BINDINGS {
            if binding.place == place
                && binding.works_in(form.shell)
                && (can_zoom || !binding.zooms())
            {
                rows.push((
                    form.lang.say(binding.name).into(),
                    form.lang.say(binding.does).into(),
                ));
            }
        }
        items.extend([form.heading(title), Item::Keys(rows)]);
    }
    items.extend([
        form.remark(phrase("The game and its maths follow two Indonesian articles, whose authors sign as Heriady and exavolt")),
        Item::Controls(vec![form.button(phrase("Close"), Command::Help)]),
    ]);
    items
}
