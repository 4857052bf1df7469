//! What a student has written for one question, and what Check made of it.

use super::marking::{Mark, Question, mark};
use crate::files::link::Link;

/// No question has more parts than this.
const MOST_PARTS: usize = 5;
/// Longer text is cut before it is stored. What is left is still past the reader's limit, and so is refused.
const MOST_LETTERS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    texts: [String; MOST_PARTS],
    /// The texts as they were at the last Check.
    checked: Option<[String; MOST_PARTS]>,
}

impl Attempt {
    pub fn text(&self, part: usize) -> &str {
        self.texts.get(part).map_or("", String::as_str)
    }

    pub fn write(&mut self, part: usize, text: &str) {
        if let Some(place) = self.texts.get_mut(part) {
            *place = text.chars().take(MOST_LETTERS).collect();
        }
    }

    pub fn is_full(&self, question: Question<'_>) -> bool {
        (0..question(&[]).len()).all(|part| !self.text(part).trim().is_empty())
    }

    pub fn check(&mut self) {
        self.checked = Some(self.texts.clone());
    }

    /// Whether nothing has been changed since Check.
    pub fn is_checked(&self) -> bool {
        self.checked.as_ref() == Some(&self.texts)
    }

    /// The marks from the last Check. A part loses its mark when its text changes.
    pub fn marks(&self, question: Question<'_>) -> Vec<Option<Mark>> {
        let checked = self.checked.clone().unwrap_or_default();
        let mut marks = mark(question, &checked);
        for (part, mark) in marks.iter_mut().enumerate() {
            mark.take_if(|_| checked[part] != self.texts[part]);
        }
        marks
    }

    pub fn is_right(&self, question: Question<'_>) -> bool {
        let is_right = |mark: &Option<Mark>| mark.as_ref().is_some_and(Mark::is_right);
        self.marks(question).iter().all(is_right)
    }

    /// Writes the attempt into the link that a browser stores.
    pub fn add_to(&self, link: &mut Link) {
        for (part, text) in self.texts.iter().enumerate() {
            if !text.is_empty() {
                link.add(&format!("answer-{part}"), text);
            }
        }
        link.add("checked", self.is_checked());
    }

    pub fn take_from(link: &mut Link) -> Self {
        let mut attempt = Self::default();
        for part in 0..MOST_PARTS {
            link.take(&format!("answer-{part}"), |text| {
                attempt.write(part, text);
                Ok(())
            });
        }
        if link.take_flag("checked") {
            attempt.check();
        }
        attempt
    }
}
