//! A student's answers, in a step or in practice, and the controls for them.

use super::command::{Command, Field};
use super::form::Form;
use super::page::{Control, Feedback, Item};
use super::{Screen, Screens};
use crate::teach::answers::location_word;
use crate::teach::practice::Attempt;
use crate::teach::practice::marking::{Answer, Grade, Input, Mark, NEVER, PLACES, Question};
use crate::view::block::{Block, span};
use crate::words::{Phrase, fill, location_name, phrase};

impl Screens {
    fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        match self.screen {
            Screen::Steps(_) => self.lessons.attempt_mut(),
            screen => Some(self.practice.attempt_mut(screen.level()?)),
        }
    }

    pub(super) fn answer(&mut self, part: usize, text: &str) {
        if let Some(attempt) = self.attempt_mut() {
            attempt.write(part, text);
        }
    }

    pub(super) fn is_attempt_full(&self) -> bool {
        match self.screen {
            Screen::Steps(_) => self.lessons.is_attempt_full(),
            screen => screen
                .level()
                .is_some_and(|level| self.practice.is_attempt_full(level)),
        }
    }

    pub(super) fn show_working(&mut self) {
        let lang = self.lang();
        match self.screen {
            Screen::Practice(level) => self.practice.show_working(level),
            Screen::Steps(_) => self.lessons.show_answer(lang),
            _ => {}
        }
    }

    pub(super) fn check(&mut self) {
        if let Some(level) = self.screen.level() {
            self.practice.check(level);
        } else if let Some(attempt) = self.attempt_mut() {
            attempt.check();
        }
    }
}

impl Form<'_> {
    /// For each part, its controls with their feedback, and any line that says how its answer was read.
    pub fn answers(
        self,
        question: Question<'_>,
        attempt: &Attempt,
    ) -> Vec<(Vec<Control>, Option<Item>)> {
        let mut rows = Vec::new();
        for (index, (part, mark)) in question(&[])
            .iter()
            .zip(attempt.marks(question))
            .enumerate()
        {
            let text = attempt.text(index);
            let write = |text: &str| Command::Answer(index, text.into());
            let field = |text: &str| {
                self.number(Field::Answer(index), self.lang.say(part.name), text.into())
            };
            let is_never = part.input.word(text) == Some(Answer::Never);
            let mut row = match part.input {
                Input::Number => vec![field(text)],
                Input::TickOrNever => vec![
                    field(if is_never { "" } else { text }),
                    self.checkbox(
                        phrase("Never"),
                        is_never,
                        write(if is_never { "" } else { NEVER }),
                    ),
                ],
                Input::Place => {
                    let pick = |place| {
                        let word = location_word(place);
                        self.pick(location_name(place), text == word, write(word))
                    };
                    vec![self.choice(part.name, None, PLACES.map(pick))]
                }
            };
            let answered = if is_never { row.len() - 1 } else { 0 };
            row[answered].feedback = mark.as_ref().map(|mark| self.feedback(mark));
            rows.push((
                row,
                mark.and_then(|mark| self.reading(part.name, text, mark)),
            ));
        }
        rows
    }

    /// Says how an answer with two readings was read, unless that only repeats what was typed.
    fn reading(self, name: Phrase, typed: &str, mark: Mark) -> Option<Item> {
        let (name, reading) = (self.lang.say(name), self.lang.with_mark(&mark.number));
        let words = fill!(self.lang, "{name} was read as {reading}.", name, reading);
        (mark.is_ambiguous && reading.replace('−', "-") != typed.trim())
            .then(|| Item::Words(Block::Prose(self.quiet(words))))
    }

    pub fn feedback(self, mark: &Mark) -> Feedback {
        let colour = match mark.grade {
            Grade::Right => self.theme.green,
            Grade::Follows | Grade::RoundedTooSoon | Grade::Close | Grade::Unreadable(_) => {
                self.theme.yellow
            }
            Grade::Slip | Grade::Wrong => self.theme.red,
        };
        Feedback {
            is_right: mark.is_right(),
            words: span(colour, mark.words(self.lang)),
        }
    }

    pub fn formulas(self, formulas: &[Phrase]) -> Option<Item> {
        let row = |&formula| Block::Row(vec![span(self.theme.text, self.lang.say(formula))]);
        (!formulas.is_empty()).then(|| Item::Working(formulas.iter().map(row).collect()))
    }
}
