//! What is on show, to and from a link. A link is stored data: no key may ever change its meaning.
//! Each screen has its own keys, in `game/link.rs` and `lesson/link.rs`.

use super::Screens;
use crate::files::link::{Link, not_one_of, one_of};
use crate::teach::lessons::{self, AREA_LESSON, LESSONS, Lesson};
use crate::view::theme::{DARK, LIGHT};
use crate::words::{Lang, Message};

impl Screens {
    /// All that is on show, apart from the language and the theme.
    pub fn link(&self) -> Link {
        let mut link = self.link_to_screen();
        if self.shows_game {
            self.game.add_to(&mut link);
        } else {
            self.lessons.add_to(&mut link);
        }
        link
    }

    /// Only the name of the lesson or the scene.
    pub fn link_to_screen(&self) -> Link {
        let mut link = Link::default();
        match self.lesson() {
            Some(lesson) => link.add("lesson", lesson.name),
            None => self.game.name_scene_in(&mut link),
        }
        link
    }

    /// Shows what a link's fragment describes, and returns what was wrong with it. The rest applies.
    pub fn follow(&mut self, fragment: &str) -> Vec<Message> {
        let mut link = match Link::read(fragment) {
            Ok(link) => link,
            Err(why) => return vec![why],
        };
        let languages = Lang::ALL.map(|lang| (lang.code(), lang));
        if let Some(lang) = link.take("lang", |name| one_of(name, &languages)) {
            self.lang = lang;
        }
        let themes = [DARK, LIGHT].map(|theme| (theme.name, theme));
        if let Some(theme) = link.take("theme", |name| one_of(name, &themes)) {
            self.theme = theme;
        }
        self.muted |= link.take_flag("mute");
        self.problem = None;

        let wanted = link.to_string();
        let has_figure = link.keys().any(|key| key == "triangle" || key == "point");
        let lesson = link.take("lesson", find_lesson);
        self.show(lesson.or(has_figure.then_some(AREA_LESSON)));
        // Going back to a screen that has not changed must not start it again.
        if self.link().to_string() == wanted {
            link.clear();
        } else if self.shows_game {
            self.game.follow(&mut link);
            self.hear_game();
        } else {
            self.lessons.follow(&mut link);
        }
        link.into_problems()
    }
}

fn find_lesson(name: &str) -> Result<&'static Lesson, Message> {
    lessons::find(name).ok_or_else(|| not_one_of(name, LESSONS.map(|lesson| lesson.name)))
}
