//! Scenes, recordings and tables, to and from text. Opening and saving files is the caller's job.

pub mod art;
pub mod link;
pub mod memory;
#[cfg(test)]
pub mod mutations;
pub mod scene;
pub mod table;
mod text;

use std::fmt;

use crate::words::typed::excerpt;
use crate::words::{Message, fill, message};

/// Why a file was refused. The caller knows the file's name, and adds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// Counted from 1.
    pub line: Option<u64>,
    pub cause: Message,
}

/// Something in a file that was accepted, but may not be what its writer meant.
pub type Notice = Refusal;

impl Refusal {
    pub fn at(line: u64, cause: impl Into<Message>) -> Self {
        Self {
            line: Some(line),
            cause: cause.into(),
        }
    }

    pub fn whole_file(cause: impl Into<Message>) -> Self {
        Self {
            line: None,
            cause: cause.into(),
        }
    }

    pub fn in_file(&self, name: impl fmt::Display) -> Message {
        Message::new(|lang| {
            let cause = self.cause.text(lang);
            match self.line {
                Some(line) => fill!(lang, "{name}, line {line}: {cause}", name, line, cause),
                None => format!("{name}: {cause}"),
            }
        })
    }
}

impl From<std::io::Error> for Refusal {
    fn from(error: std::io::Error) -> Self {
        Self::whole_file(message!("cannot be read: {error}", error))
    }
}

/// The one of `known` that is most like `word`.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = excerpt(word).to_lowercase();
    let likeness =
        |name: &str| strsim::jaro_winkler(&word, name) + strsim::sorensen_dice(&word, name);
    known
        .into_iter()
        .max_by(|first, second| likeness(first).total_cmp(&likeness(second)))
}
