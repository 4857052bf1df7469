//! The screens that can be on show. A browser's history remembers only this.

use crate::teach::lessons::{LESSONS, Lesson};
use crate::teach::practice::{LEVELS, Level};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Game,
    /// What there is to learn, and what is done.
    Path,
    /// A lesson's whole figure.
    Lesson(&'static Lesson),
    /// A lesson, at the step where it was left.
    Steps(&'static Lesson),
    Practice(&'static Level),
    /// Worksheets and marks, which only a browser shows. The desktop has commands for the same jobs.
    Teacher,
}

impl Screen {
    pub fn lesson(self) -> Option<&'static Lesson> {
        match self {
            Self::Lesson(lesson) | Self::Steps(lesson) => Some(lesson),
            Self::Game | Self::Path | Self::Practice(_) | Self::Teacher => None,
        }
    }

    pub fn level(self) -> Option<&'static Level> {
        match self {
            Self::Practice(level) => Some(level),
            _ => None,
        }
    }

    /// The screen's name. The history and the browser's storage hold it, so it must never change.
    pub fn name(self) -> String {
        match self {
            Self::Game => "game".into(),
            Self::Path => "learn".into(),
            Self::Lesson(lesson) => lesson.name.into(),
            Self::Steps(lesson) => format!("steps-{}", lesson.name),
            Self::Practice(level) => format!("practice-{}", level.name),
            Self::Teacher => "teacher".into(),
        }
    }

    pub fn named(name: &str) -> Self {
        let lessons = LESSONS
            .into_iter()
            .flat_map(|lesson| [Self::Lesson(lesson), Self::Steps(lesson)]);
        let mut all = lessons
            .chain(LEVELS.map(Self::Practice))
            .chain([Self::Path, Self::Teacher]);
        all.find(|screen| screen.name() == name)
            .unwrap_or(Self::Game)
    }
}
