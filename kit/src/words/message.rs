//! Text that is put together before anyone knows which language will be wanted.

use std::fmt::{self, Display};

use super::{Lang, Phrase};

/// A finished sentence in every language, such as the reason why a file was refused.
#[derive(Clone, Debug, PartialEq)]
pub struct Message([String; Lang::ALL.len()]);

/// As `fill!`, in every language. For a value that differs between them, use [`Message::new`].
macro_rules! message {
    ($($text_and_values:tt)*) => {
        $crate::words::Message::new(|lang| $crate::words::fill!(lang, $($text_and_values)*))
    };
}
pub(crate) use message;

impl Message {
    /// Asks `write` for the text in each language.
    pub fn new(write: impl Fn(Lang) -> String) -> Self {
        Self::gather(&write)
    }

    /// This is not generic, so that the page holds its code once and not once for each message.
    fn gather(write: &dyn Fn(Lang) -> String) -> Self {
        Self(Lang::ALL.map(write))
    }

    pub fn text(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
    }
}

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Self {
        Self::new(|lang| lang.say(phrase).into())
    }
}

/// Writes the English text.
impl Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.text(Lang::English))
    }
}

impl std::error::Error for Message {}
