//! What is on show, to and from a link. A link is stored data: no key may ever change its meaning.
//! Each screen has its own keys, in the `link.rs` of its folder.

use super::event::Origin;
use super::keys::Shell;
use super::{Screen, Screens};
use crate::files::link::{Link, not_one_of, one_of};
use crate::files::nearest;
use crate::teach::lessons::{self, AREA_LESSON, LESSONS, Lesson};
use crate::teach::practice::LEVELS;
use crate::view::theme::{DARK, LIGHT};
use crate::words::{Lang, Message, message};

impl Screens {
    /// The link to all that is on show, apart from the language and the theme.
    pub fn link(&self) -> Link {
        let mut link = Link::default();
        match self.screen {
            Screen::Game => link = self.game.link(),
            Screen::Lesson(_) | Screen::Steps(_) => link = self.lessons.link(),
            Screen::Practice(level) => link = self.practice.link(level),
            Screen::Path | Screen::Teacher => link.add_flag(&self.screen.name(), true),
        }
        link.add_flag("embed", self.is_embedded());
        link
    }

    /// The link for the address bar. It has the language and the theme if someone chose them, and
    /// otherwise leaves them to the system of whoever opens it.
    pub fn address(&self) -> Link {
        let mut link = self.link();
        if let Some(lang) = self.lang.asked_for() {
            link.add("lang", lang.code());
        }
        if let Some(theme) = self.theme.asked_for() {
            link.add("theme", theme.name);
        }
        link
    }

    /// The link for someone else, once [`Command::Share`](super::command::Command::Share) has run.
    /// A scene from a file has none. A figure that was made for a bright room stays light.
    pub fn link_to_share(&self) -> Option<Link> {
        let has_link = match self.screen {
            Screen::Game => self.game.is_built_in(),
            Screen::Practice(level) => self.practice.is_in_series(level),
            Screen::Path | Screen::Lesson(_) | Screen::Steps(_) | Screen::Teacher => true,
        };
        let mut link = self.address();
        if self.theme() == LIGHT {
            link.add("theme", LIGHT.name);
        }
        has_link.then_some(link)
    }

    /// Shows what a link's fragment describes, and returns what was wrong with it. The rest applies.
    pub(super) fn follow(&mut self, fragment: &str, origin: Origin) -> Vec<Message> {
        let mut link = match Link::read(fragment) {
            Ok(link) => link,
            Err(why) => return vec![why],
        };
        let languages = Lang::ALL.map(|lang| (lang.code(), lang));
        let lang = link.take("lang", |name| one_of(name, &languages));
        self.lang.linked = lang.or(self.lang.linked);
        let themes = [DARK, LIGHT].map(|theme| (theme.name, theme));
        let theme = link.take("theme", |name| one_of(name, &themes));
        self.theme.linked = theme.or(self.theme.linked);
        self.muted |= link.take_flag("mute");
        // A link that names no screen, such as `lang=id`, leaves the one on show alone.
        if link.keys().next().is_none() {
            return link.into_problems();
        }

        let is_the_game_on_show = link == self.game.link();
        self.stop_embedding();
        let screen = self.take_screen(&mut link);
        if matches!(screen, Screen::Lesson(_)) && link.take_flag("embed") {
            self.start_embedding();
        }
        let recalled_problems = std::mem::take(&mut self.problems);
        // A step's link may give the whole figure too.
        self.show(screen.lesson().map_or(screen, Screen::Lesson));
        let is_recalled = origin == Origin::Reload && !self.is_embedded();
        match screen {
            _ if is_recalled => link.clear(),
            Screen::Lesson(_) | Screen::Steps(_) => self.lessons.follow(&mut link, origin),
            Screen::Practice(level) => self.practice.follow(level, &mut link),
            // A link to the game that is being played must not start it again.
            Screen::Game if is_the_game_on_show => link.clear(),
            Screen::Game => {
                self.lessons.hides_answers |= link.take_flag("hide-answers");
                self.game.follow(&mut link);
            }
            Screen::Path | Screen::Teacher => {}
        }
        if is_recalled && let Screen::Lesson(lesson) = screen {
            self.lessons.follows_steps = self.lessons.is_at_last_step(lesson);
        }
        if self.screen != screen {
            self.show(screen);
        }
        if is_recalled && screen == Screen::Game {
            return recalled_problems;
        }
        link.into_problems()
    }

    fn take_screen(&mut self, link: &mut Link) -> Screen {
        if link.take_flag("learn") {
            return Screen::Path;
        }
        if link.take_flag("teacher") && self.shell == Shell::Browser {
            return Screen::Teacher;
        }
        let is_practice = link.keys().any(|key| key == "practice");
        let levels = LEVELS.map(|level| (level.name, level));
        let level = link.take("practice", |name| one_of(name, &levels));
        if is_practice {
            if level.is_none() {
                link.clear();
            }
            return level.map_or(Screen::Path, Screen::Practice);
        }
        let Some(lesson) = take_lesson(link) else {
            return Screen::Game;
        };
        let steps = lesson.steps.len() + 1;
        let step = link.take("step", |text| {
            let step = text.parse().ok().filter(|step| (1..=steps).contains(step));
            step.ok_or_else(|| {
                message!(
                    "Give a whole number from {least} to {most}",
                    least = 1,
                    most = steps
                )
            })
        });
        if step == Some(steps) {
            // The whole figure is the last step here, so a page back leads to the one before it.
            self.lessons.go_to_step(lesson, steps - 2);
            self.lessons.turn_to(lesson, true);
        }
        self.lessons.go_to_step(lesson, step.unwrap_or(steps) - 1)
    }
}

/// Takes the link's lesson. A misspelt name is reported, and opens the nearest lesson, so that the
/// rest of the link still applies.
fn take_lesson(link: &mut Link) -> Option<&'static Lesson> {
    let has_figure = link.keys().any(|key| key == "triangle" || key == "point");
    let names = LESSONS.map(|lesson| lesson.name);
    let mut guess = None;
    let named = link.take("lesson", |name| {
        guess = nearest(name, names).and_then(lessons::find);
        lessons::find(name).ok_or_else(|| not_one_of(name, names))
    });
    named.or(guess).or(has_figure.then_some(AREA_LESSON))
}
