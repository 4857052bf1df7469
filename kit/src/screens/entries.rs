//! Text in the fields that has not become a number yet: what is being typed, and what was refused.

use super::Screens;
use super::command::{Field, GameField};
use super::keys::Place;
use crate::words::typed::{self, Typed};
use crate::words::{Message, phrase};

#[derive(Default)]
pub struct Entries {
    /// The text that is being typed. It is entered before any other command runs, so it cannot be
    /// lost or land somewhere else.
    pub draft: Option<(Field, String)>,
    pub refused: Vec<Refused>,
}

/// A refused entry. It stays in its field to be mended, until the field's number changes some other way.
pub struct Refused {
    field: Field,
    text: String,
    why: Message,
    /// The number that it would have replaced.
    number: Option<Typed>,
    /// The bonus that the game's corner fields were about.
    bonus: usize,
    /// How many steps Undo had then, which gives the entry its turn among them.
    steps: usize,
}

impl Refused {
    fn corner_field(&self) -> Option<GameField> {
        match self.field {
            Field::Game(field @ GameField::Corner { .. }) => Some(field),
            _ => None,
        }
    }
}

impl Entries {
    /// What a field shows in the place of its number, and why that was refused.
    pub fn of(&self, field: Field) -> (Option<&str>, Option<&Message>) {
        let refused = self.refused.iter().find(|refused| refused.field == field);
        let text = match &self.draft {
            Some((typed_in, text)) if *typed_in == field => Some(text),
            _ => refused.map(|refused| &refused.text),
        };
        (
            text.map(String::as_str),
            refused.map(|refused| &refused.why),
        )
    }

    /// Makes the field show its number again.
    pub fn forget(&mut self, field: Field) {
        self.draft.take_if(|(typed_in, _)| *typed_in == field);
        self.refused.retain(|refused| refused.field != field);
    }
}

impl Screens {
    /// Enters whatever is being typed.
    pub(super) fn commit(&mut self) {
        if let Some((field, text)) = self.entries.draft.take() {
            self.enter(field, text);
            self.lessons.judge();
        }
    }

    pub(super) fn enter(&mut self, field: Field, text: String) {
        self.entries.forget(field);
        if let Field::Answer(part) = field {
            // An answer is read when it is checked.
            return self.answer(part, &text);
        }
        let entered = read_number(&text).and_then(|number| {
            let guess = number.guess_for(self.lang());
            match field {
                Field::Game(field) => self.game.enter(field, number.to_f32())?,
                Field::Lesson(lesson, field) => self.lessons.enter(lesson, field, number)?,
                Field::Answer(_) => {}
            }
            Ok(guess)
        });
        match entered {
            Ok(Some(guess)) => self.notify(guess),
            Ok(None) => {}
            // The next tick would drop this refusal before anyone could read it.
            Err(why) if field == Field::Game(GameField::Tick) && self.game.is_running() => {
                self.notify(why)
            }
            Err(why) => self.entries.refused.push(Refused {
                field,
                text,
                why,
                number: self.number(field),
                bonus: self.game.chosen_bonus(),
                steps: self.steps_to_undo(),
            }),
        }
        if let Field::Game(GameField::Corner { .. }) = field {
            self.finish_reshaping();
        }
    }

    /// Ends a change to a bonus. A corner that was refused because the bonus would have been flat
    /// may fit now, so the refused corners are tried again: all together, and else one by one.
    pub(super) fn finish_reshaping(&mut self) {
        self.drop_outdated_refusals();
        let readable = |refused: &Refused| {
            Some((
                refused.corner_field()?,
                read_number(&refused.text).ok()?.to_f32(),
            ))
        };
        let corners = Vec::from_iter(self.entries.refused.iter().filter_map(readable));
        if !corners.is_empty() && self.game.enter_corners(&corners).is_err() {
            for corner in corners {
                _ = self.game.enter_corners(&[corner]);
            }
        }
        self.game.end_gesture();
    }

    /// Drops each refused entry whose field now stands for another number.
    pub(super) fn drop_outdated_refusals(&mut self) {
        let mut refused = std::mem::take(&mut self.entries.refused);
        refused.retain(|refused| {
            let is_of_another_bonus =
                refused.corner_field().is_some() && refused.bonus != self.game.chosen_bonus();
            self.number(refused.field) == refused.number && !is_of_another_bonus
        });
        self.entries.refused = refused;
    }

    /// Drops the refused entries of the screen on show, and returns whether it had any.
    pub(super) fn forget_refused(&mut self) -> bool {
        let (lesson, count) = (self.lesson(), self.entries.refused.len());
        self.entries
            .refused
            .retain(|refused| refused.field.lesson() != lesson);
        self.entries.refused.len() < count
    }

    /// Drops a refused entry if that is the latest thing done on this screen, and returns whether it was.
    pub(super) fn take_back_refusal(&mut self) -> bool {
        let (lesson, steps) = (self.lesson(), self.steps_to_undo());
        let refused = &mut self.entries.refused;
        let is_latest =
            |refused: &Refused| refused.field.lesson() == lesson && refused.steps >= steps;
        let latest = refused.iter().rposition(is_latest);
        latest.map(|index| refused.remove(index)).is_some()
    }

    fn steps_to_undo(&self) -> usize {
        match self.place() {
            Place::Game => self.game.steps_to_undo(),
            Place::Lesson => self.lessons.board().history.past.len(),
            // No entry is the latest on a screen that has no Undo.
            Place::Anywhere => usize::MAX,
        }
    }

    fn number(&self, field: Field) -> Option<Typed> {
        match field {
            Field::Game(field) => self.game.number(field).map(Typed::from),
            Field::Lesson(lesson, field) => self.lessons.number(lesson, field),
            Field::Answer(_) => None,
        }
    }
}

fn read_number(text: &str) -> Result<Typed, Message> {
    // Only a number that is too large or too long needs the whole reason.
    let looks_like_a_number = text.trim().parse::<f64>().is_ok();
    typed::number(text).map_err(|why| {
        if looks_like_a_number {
            why
        } else {
            phrase("That is not a number. Type one such as 2, 0.5 or 3/2").into()
        }
    })
}
