//! English text that can be translated. `cargo words` finds it in calls of `phrase`,
//! `phrase_in`, `fill!` and `message!`, so the text must be written out in the call.

use std::fmt::{Display, Write};

use super::Lang;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phrase {
    context: Option<&'static str>,
    pub english: &'static str,
}

pub const fn phrase(english: &'static str) -> Phrase {
    let context = None;
    Phrase { context, english }
}

/// A phrase whose English is used elsewhere too, but needs another translation here.
pub const fn phrase_in(context: &'static str, english: &'static str) -> Phrase {
    let context = Some(context);
    Phrase { context, english }
}

/// A phrase that is the same in every language, such as the letter on a key.
pub const fn verbatim(text: &'static str) -> Phrase {
    phrase(text)
}

/// `fill!(lang, "Hits: {count}", count = 3)` is that text in that language. As with `format!`, a gap
/// with no value does not compile, nor does a value with no gap. `count` is short for `count = count`.
macro_rules! fill {
    ($lang:expr, $english:literal $(, $gap:ident $(= $value:expr)?)* $(,)?) => {{
        _ = || format!(concat!($english), $($gap = 0),*);
        $lang.fill(
            $crate::words::phrase($english),
            &[$((stringify!($gap), &$crate::words::fill!(@value $gap $($value)?))),*],
        )
    }};
    (@value $gap:ident) => { $gap };
    (@value $gap:ident $value:expr) => { $value };
}
pub(crate) use fill;

impl Lang {
    /// The phrase in this language. One with no translation yet stays in English.
    pub fn say(self, Phrase { context, english }: Phrase) -> &'static str {
        let entry = self
            .catalog()
            .and_then(|catalog| catalog.find_message(context, english, None));
        match entry.map(|entry| entry.msgstr()) {
            Some(Ok(translation)) if !translation.is_empty() => translation,
            _ => english,
        }
    }

    /// Puts each value in the gap that has its name. Call it through [`fill!`] where you can.
    pub fn fill(self, phrase: Phrase, values: &[(&str, &dyn Display)]) -> String {
        let mut pieces = self.say(phrase).split('{');
        let mut text = String::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            let (gap, after) = piece.split_once('}').unwrap_or(("", piece));
            _ = match values.iter().find(|(name, _)| *name == gap) {
                Some((_, value)) => write!(text, "{value}{after}"),
                None => write!(text, "{{{piece}"),
            };
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_are_filled_by_name_and_a_value_is_never_taken_for_a_gap() {
        let name = "{line}";
        let text = fill!(
            Lang::Indonesian,
            "{name}, line {line}: {cause}",
            cause = 1,
            line = 2,
            name
        );
        assert_eq!(text, "{line}, baris 2: 1");
    }
}
