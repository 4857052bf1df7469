//! What is on show, to and from a link. A link is stored data: no key may ever change its meaning.
//! Each screen has its own keys, in `game/link.rs` and `lesson/link.rs`.

use super::Screens;
use super::command::Origin;
use crate::files::link::{Link, not_one_of, one_of};
use crate::files::nearest;
use crate::teach::lessons::{self, AREA_LESSON, LESSONS, Lesson};
use crate::view::theme::{DARK, LIGHT};
use crate::words::{Lang, Message};

impl Screens {
    /// All that is on show, apart from the language and the theme.
    pub fn link(&self) -> Link {
        match self.lesson() {
            Some(_) => self.lessons.link(),
            None => self.game.link(),
        }
    }

    /// With the language and the theme, if someone asked for them. What nobody chose is left to the
    /// system of whoever opens it.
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

        let is_the_game_on_show = link.to_string() == self.game.link().to_string();
        let lesson = take_lesson(&mut link);
        let recalled_problems = std::mem::take(&mut self.problems);
        self.show(lesson);
        match (origin, lesson) {
            (Origin::Reload, None) => return recalled_problems,
            (Origin::Reload, Some(_)) => return Vec::new(),
            (_, Some(_)) => self.lessons.follow(&mut link, origin),
            // A link to the game that is being played must not start it again.
            (_, None) if is_the_game_on_show => link.clear(),
            (_, None) => {
                self.lessons.hides_answers |= link.take_flag("hide-answers");
                self.game.follow(&mut link);
            }
        }
        link.into_problems()
    }
}

/// A misspelt name is a problem, and opens the nearest lesson, so that the rest still means something.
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
