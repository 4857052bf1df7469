//! A figure in a frame of another site. It shows what its link says, whatever the viewer has stored,
//! and it stores nothing.

use super::Screens;
use super::lesson::LessonScreen;
use crate::view::theme::Theme;
use crate::words::Lang;

/// What the viewer had before the figure was embedded. An ordinary link brings it back.
pub struct SetAside {
    lessons: LessonScreen,
    lang: Option<Lang>,
    theme: Option<Theme>,
}

impl Screens {
    pub fn is_embedded(&self) -> bool {
        self.set_aside.is_some()
    }

    /// Sets the viewer's lessons and choices aside, and starts from fresh ones.
    pub(super) fn start_embedding(&mut self) {
        let fresh = self.lessons.for_embedding();
        self.set_aside = Some(Box::new(SetAside {
            lessons: std::mem::replace(&mut self.lessons, fresh),
            lang: self.lang.chosen.take(),
            theme: self.theme.chosen.take(),
        }));
    }

    pub(super) fn stop_embedding(&mut self) {
        if let Some(own) = self.set_aside.take() {
            self.lessons = own.lessons;
            (self.lang.chosen, self.theme.chosen) = (own.lang, own.theme);
        }
    }
}
