//! The part of a link after `#`, such as `lesson=area&point=1,1&hide-answers` (docs/web.md).
//! This file knows how keys and values are spelled. `screens/link.rs` knows what they mean.

use std::fmt::{self, Display};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::nearest;
use crate::words::typed::{self, Typed, excerpt};
use crate::words::{Lang, Message, Phrase, fill, message, phrase};

/// The limit on a link: far more than any figure needs, and little enough to read at once.
const MOST_BYTES: usize = 16_000;
/// The limit on reported problems, so that a link that is all nonsense does not fill the screen.
const MOST_PROBLEMS: usize = 5;
/// The characters that are percent-encoded. Those of a list of numbers are not, so it stays readable.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b',')
    .remove(b'.')
    .remove(b'-')
    .remove(b'/');

const TOO_LONG: Phrase =
    phrase("The link is longer than the limit of 16,000 characters, so it was not used");

/// Keys and their values, in order. Reading a key takes it out, so that those which nobody has
/// asked for are left at the end.
#[derive(Clone, Debug, Default)]
pub struct Link {
    pairs: Vec<(String, String)>,
    asked_for: Vec<String>,
    problems: Vec<Message>,
}

impl Link {
    pub fn read(fragment: &str) -> Result<Self, Message> {
        if fragment.len() > MOST_BYTES {
            return Err(TOO_LONG.into());
        }
        let decoded = |text: &str| {
            percent_decode_str(text)
                .decode_utf8_lossy()
                .trim()
                .to_string()
        };
        // A chat program takes the full stop that ends a sentence for a part of the link.
        let fragment = fragment
            .trim_start_matches(['#', '?'])
            .trim_end_matches(['.', ',', ';', '!', '?']);
        let mut link = Self::default();
        for pair in fragment.split('&') {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            // Scene files spell their keys with `_`, and options with `-`.
            let key = decoded(key).to_lowercase().replace('_', "-");
            if !key.is_empty() {
                link.add(&key, decoded(value));
            }
        }
        Ok(link)
    }

    /// Adds a key at the end. If the key is there already, its old value is dropped.
    pub fn add(&mut self, key: &str, value: impl Display) {
        self.pairs.retain(|(earlier, _)| earlier != key);
        self.pairs.push((key.into(), value.to_string()));
    }

    pub fn add_flag(&mut self, key: &str, is_on: bool) {
        if is_on {
            self.add(key, "");
        }
    }

    pub fn add_numbers(&mut self, key: &str, numbers: &[Typed]) {
        self.add(key, joined(numbers));
    }

    pub fn clear(&mut self) {
        self.pairs.clear();
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.pairs.iter().map(|(key, _)| key.as_str())
    }

    /// What `read` makes of the key's value. A bad value is noted, and counts as missing.
    pub fn take<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Option<T> {
        self.asked_for.push(key.into());
        let index = self.keys().position(|found| found == key)?;
        let (_, value) = self.pairs.remove(index);
        read(&value).map_err(|why| self.note(key, &why)).ok()
    }

    pub fn take_flag(&mut self, key: &str) -> bool {
        let answers = [
            ("yes", true),
            ("no", false),
            ("true", true),
            ("false", false),
            ("1", true),
            ("0", false),
        ];
        let read = |value: &str| match value {
            "" => Ok(true),
            _ => one_of(value, &answers),
        };
        self.take(key, read).unwrap_or(false)
    }

    /// Exactly `N` numbers, if `check` allows them.
    pub fn take_numbers<const N: usize>(
        &mut self,
        key: &str,
        check: impl FnOnce(&[Typed; N]) -> Result<(), Message>,
    ) -> Option<[Typed; N]> {
        let (numbers, is_plain) = self.take(key, |value| {
            let numbers: [Typed; N] = match N {
                // Alone, a number may have a decimal comma.
                1 => typed::number(value).map(|number| std::array::from_fn(|_| number.clone()))?,
                _ => typed::numbers(value)?,
            };
            check(&numbers)?;
            let is_plain = joined(&numbers) == value;
            Ok((numbers, is_plain))
        })?;
        // Where the program itself writes `1.125`, it never means thousands.
        if !is_plain && let Some(guess) = numbers.iter().find_map(Typed::guess) {
            self.note(key, &guess);
        }
        Some(numbers)
    }

    pub fn note(&mut self, key: &str, why: &Message) {
        if self.problems.len() < MOST_PROBLEMS {
            let about = |lang: Lang| {
                fill!(
                    lang,
                    "In the link, `{key}`: {cause}",
                    key = excerpt(key),
                    cause = why.text(lang)
                )
            };
            self.problems.push(Message::new(about));
        }
    }

    /// What was wrong with the values that were taken, and the keys that never were.
    pub fn into_problems(mut self) -> Vec<Message> {
        for (key, _) in std::mem::take(&mut self.pairs).iter().take(MOST_PROBLEMS) {
            let known = self.asked_for.iter().map(String::as_str);
            let guess = nearest(key, known).unwrap_or_default();
            let why = message!(
                "it means nothing here, and was left out; the nearest name is `{guess}`",
                guess
            );
            self.note(key, &why);
        }
        self.problems
    }
}

/// Links are equal if they have the same keys and values, in any order.
impl PartialEq for Link {
    fn eq(&self, other: &Self) -> bool {
        self.pairs.len() == other.pairs.len()
            && self.pairs.iter().all(|pair| other.pairs.contains(pair))
    }
}

/// Writes the fragment, without the `#`.
impl Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (key, value)) in self.pairs.iter().enumerate() {
            if index > 0 {
                out.write_str("&")?;
            }
            write!(out, "{}", utf8_percent_encode(key, ESCAPED))?;
            if !value.is_empty() {
                write!(out, "={}", utf8_percent_encode(value, ESCAPED))?;
            }
        }
        Ok(())
    }
}

/// The choice with this name, in any letter case.
pub fn one_of<T: Copy>(value: &str, choices: &[(&str, T)]) -> Result<T, Message> {
    match choices
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(value))
    {
        Some(&(_, choice)) => Ok(choice),
        None => Err(not_one_of(value, choices.iter().map(|&(name, _)| name))),
    }
}

pub fn not_one_of<'a>(value: &str, names: impl IntoIterator<Item = &'a str>) -> Message {
    let names: Vec<&str> = names.into_iter().collect();
    message!(
        "`{value}` is not one of {names}",
        value = excerpt(value),
        names = names.join(", ")
    )
}

/// A whole number below `count`.
pub fn index_below(value: &str, count: usize) -> Result<usize, Message> {
    let index = value.parse().ok().filter(|&index| index < count);
    index.ok_or_else(|| {
        message!(
            "`{value}` is not a whole number from 0 to {last}",
            value = excerpt(value),
            last = count.saturating_sub(1)
        )
    })
}

fn joined(numbers: &[Typed]) -> String {
    let digits: Vec<&str> = numbers.iter().map(Typed::digits).collect();
    digits.join(",")
}
