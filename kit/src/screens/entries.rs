//! Text in the fields that is not a number of a figure yet: what is being typed, and what was refused.

use super::command::Field;
use crate::words::typed::{self, Typed};
use crate::words::{Message, phrase};

#[derive(Default)]
pub struct Entries {
    /// It is entered before any other command runs, so it cannot be lost or land somewhere else.
    pub draft: Option<(Field, String)>,
    pub refused: Vec<Refused>,
}

/// It stays in its field, so that it can be mended, until the field's number changes some other way.
pub struct Refused {
    pub field: Field,
    pub text: String,
    pub why: Message,
    /// The number that it would have replaced.
    pub number: Option<Typed>,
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

    /// Returns whether the field had anything but its number.
    pub fn forget(&mut self, field: Field) -> bool {
        let had_text = self.of(field).0.is_some();
        self.draft.take_if(|(typed_in, _)| *typed_in == field);
        self.refused.retain(|refused| refused.field != field);
        had_text
    }
}

pub fn read_number(text: &str) -> Result<Typed, Message> {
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
