//! Text that is put together before anyone knows which language will be wanted.

use std::fmt::{self, Display};

use super::{Lang, Phrase};

/// A finished sentence in both languages, such as the reason why a file was refused.
#[derive(Clone, Debug, PartialEq)]
pub struct Message([String; 2]);

impl Message {
    /// Asks `write` for the text in each language.
    pub fn new<T: Display>(write: impl Fn(Lang) -> T) -> Self {
        Self([Lang::English, Lang::Indonesian].map(|lang| write(lang).to_string()))
    }

    pub fn text(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
    }
}

impl Phrase {
    /// The phrase with its gaps filled. For a value that differs between the languages, use
    /// [`Message::new`].
    pub fn with(self, values: &[&dyn Display]) -> Message {
        Message::new(|lang| lang.fill(self, values))
    }
}

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Self {
        phrase.with(&[])
    }
}

/// In English.
impl Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.text(Lang::English))
    }
}

impl std::error::Error for Message {}
