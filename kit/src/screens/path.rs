//! The path: the lessons and the practice in the order to take them, and how far the student is.

use super::command::Command;
use super::form::Form;
use super::keys::Shell;
use super::page::{Control, Item, Layout, Page};
use super::{Screen, Screens};
use crate::words::{Lang, Phrase, fill, phrase};

/// Each stage, with its screens by name.
const PATH: [(Phrase, &[&str]); 3] = [
    (
        phrase("1. Inside or outside? Ask the areas"),
        &[
            "steps-vectors",
            "practice-vector",
            "steps-projection",
            "practice-projection",
            "steps-area",
            "practice-areas",
        ],
    ),
    (
        phrase("2. Where that fails, and what mends it"),
        &[
            "steps-sides",
            "practice-sides",
            "steps-tunnelling",
            "practice-shot",
        ],
    ),
    (
        phrase("3. More"),
        &[
            "steps-movement",
            "steps-radius",
            "steps-rectangle",
            "steps-angle",
            "steps-weights",
            "steps-masking",
        ],
    ),
];

fn stops() -> impl Iterator<Item = Screen> {
    PATH.iter()
        .flat_map(|(_, names)| *names)
        .map(|name| Screen::named(name))
}

fn title(stop: Screen, lang: Lang) -> String {
    match (stop, stop.lesson()) {
        (Screen::Practice(level), _) => {
            fill!(lang, "Practice: {level}", level = lang.say(level.title))
        }
        (_, lesson) => lesson.map_or("", |lesson| lang.say(lesson.tab)).into(),
    }
}

impl Screens {
    fn is_done(&self, stop: Screen) -> bool {
        match stop {
            Screen::Practice(level) => self.practice.is_finished(level),
            _ => stop
                .lesson()
                .is_some_and(|lesson| self.lessons.is_done(lesson)),
        }
    }

    /// On a finished lesson or level, the button to the next unfinished one, or else to the path.
    pub(super) fn way_on(&self, form: Form<'_>) -> Option<Item> {
        let here = self.screen.lesson().map_or(self.screen, Screen::Steps);
        if !self.is_done(here) {
            return None;
        }
        let mut later = stops().skip_while(|&stop| stop != here);
        let button = match later.find(|&stop| !self.is_done(stop)) {
            Some(stop) => go_on(stop, form),
            None => form.button(phrase("See what is done"), Screen::Path),
        };
        Some(Item::Controls(vec![button]))
    }

    pub(super) fn path_page(&self, form: Form<'_>) -> Page {
        let lang = form.lang;
        let done = stops().filter(|&stop| self.is_done(stop)).count();
        let mut panel = vec![form.remark(phrase(
            "How does the game know that a bullet has hit? To find out, you need only know coordinates.",
        ))];
        panel.push(match stops().find(|&stop| !self.is_done(stop)) {
            Some(stop) => Item::Controls(vec![go_on(stop, form)]),
            None => form.reply(true, phrase("You have done it all!")),
        });
        for (stage, names) in PATH {
            panel.push(form.heading(stage));
            for stop in names.iter().map(|name| Screen::named(name)) {
                let label = match (self.is_done(stop), self.progress(stop)) {
                    (true, _) => format!("✓ {}", title(stop, lang)),
                    (false, Some((at, of))) => format!("{} ({at}/{of})", title(stop, lang)),
                    (false, None) => title(stop, lang),
                };
                panel.push(Item::Controls(vec![Control {
                    id: stop.name(),
                    label,
                    ..form.button(stage, stop)
                }]));
            }
        }
        let mut bar = Vec::new();
        if form.shell == Shell::Browser {
            bar.push(form.button(phrase("For teachers"), Screen::Teacher));
        }
        Page {
            layout: Layout::Words,
            title: lang.say(phrase("Learn")).into(),
            tabs: vec![form.button(phrase("Game"), Screen::Game)],
            status: vec![form.quiet(fill!(
                lang,
                "{done} of {all} done",
                done,
                all = stops().count()
            ))],
            panel,
            bar,
            ..Page::default()
        }
    }

    /// How far the student is in a lesson or level, and out of how many, once they have begun it.
    fn progress(&self, stop: Screen) -> Option<(usize, usize)> {
        match stop {
            Screen::Practice(level) => self.practice.progress(level),
            _ => self.lessons.progress(stop.lesson()?),
        }
    }

    /// The frame of the teacher's page. The browser adds its forms.
    pub(super) fn teacher_page(form: Form<'_>) -> Page {
        Page {
            layout: Layout::Words,
            title: form.lang.say(phrase("For teachers")).into(),
            tabs: vec![
                form.button(phrase("Game"), Screen::Game),
                form.button(phrase("Learn"), Screen::Path),
            ],
            ..Page::default()
        }
    }
}

fn go_on(stop: Screen, form: Form<'_>) -> Control {
    const GO_ON: Phrase = phrase("Go on to {stop}");
    Control {
        label: form.lang.fill(GO_ON, &[("stop", &title(stop, form.lang))]),
        is_main: true,
        ..form.button(GO_ON, Command::Show(stop))
    }
}
