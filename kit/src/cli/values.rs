//! Reads the values of flags.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::desktop::say;
use crate::paint::Bitmap;
use crate::teach::lessons::{self, LESSONS, Lesson};
use crate::words::typed::{self, Typed};
use crate::words::{Lang, Message, Phrase, phrase};

/// A parser that accepts one of these names, in any letter case.
pub fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.map(|(name, _)| name)).try_map(move |given| {
        choices
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(&given))
            .map(|&(_, value)| value)
            .ok_or("not one of the names")
    })
}

pub fn lesson(name: &str) -> Result<&'static Lesson, String> {
    let names = LESSONS.map(|lesson| lesson.name).join(", ");
    lessons::find(name).ok_or(format!("the lessons are {names}"))
}

pub fn lang() -> impl TypedValueParser<Value = Lang> {
    one_of(Lang::ALL.map(|lang| (lang.code(), lang)))
}

/// The first of the user's languages that the program has.
pub fn system_lang() -> Lang {
    sys_locale::get_locales()
        .find_map(|tag| Lang::from_locale(&tag))
        .unwrap_or_default()
}

pub fn triangle(text: &str) -> Result<[Typed; 6], Message> {
    typed::numbers(text)
}

pub fn point(text: &str) -> Result<[Typed; 2], Message> {
    typed::numbers(text)
}

pub fn tolerance(text: &str) -> Result<Typed, Message> {
    const NEGATIVE: Phrase = phrase("give a finite number, 0 or more, such as 0.5");
    let number = typed::number(text)?;
    if number.to_f32() < 0.0 {
        return Err(NEGATIVE.into());
    }
    Ok(number)
}

/// Says on standard error how each number was read, where that was a guess.
pub fn report_guesses<'a>(numbers: impl IntoIterator<Item = &'a Typed>, lang: Lang) {
    for notice in numbers.into_iter().filter_map(Typed::guess) {
        say(notice.text(lang));
    }
}

pub fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| (1..=Bitmap::MAX_SIDE).contains(side))
    };
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some((side(width)?, side(height)?)));
    size.ok_or_else(|| {
        "give a width and a height such as 1280x720, each from 1 to the limit of 8,192 pixels"
            .into()
    })
}
