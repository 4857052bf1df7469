//! Reads the values of flags.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::desktop::gl::MAX_SIDE;
use crate::lessons::LESSONS;
use crate::math::{Triangle, Vec2, vec2};
use crate::words::Lang;

/// One of these names, in any letter case.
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

pub fn lesson() -> impl TypedValueParser<Value = usize> {
    one_of::<_, { LESSONS.len() }>(std::array::from_fn(|index| (LESSONS[index].name, index)))
}

pub fn lang() -> impl TypedValueParser<Value = Lang> {
    one_of([("en", Lang::English), ("id", Lang::Indonesian)])
}

/// The variables come first because Unix users expect them to work on any system.
pub fn system_lang() -> Lang {
    let variable = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|tag| !tag.is_empty()));
    variable
        .or_else(sys_locale::get_locale)
        .map_or(Lang::English, |tag| Lang::from_locale(&tag))
}

pub fn triangle(text: &str) -> Result<Triangle, String> {
    let [ax, ay, bx, by, cx, cy] = numbers(text, "0,0,4,0,0,3")?;
    Ok(Triangle::new(vec2(ax, ay), vec2(bx, by), vec2(cx, cy)))
}

pub fn point(text: &str) -> Result<Vec2, String> {
    numbers(text, "1.5,-2").map(|[x, y]| vec2(x, y))
}

pub fn tolerance(text: &str) -> Result<f32, String> {
    let number = text
        .replace(',', ".")
        .trim()
        .parse()
        .ok()
        .filter(|number: &f32| number.is_finite() && *number >= 0.0);
    number.ok_or_else(|| "give a finite number, 0 or more, such as 0.5".into())
}

pub fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| (1..=MAX_SIDE).contains(side))
    };
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some((side(width)?, side(height)?)));
    size.ok_or_else(|| {
        "give a width and a height such as 1280x720, each from 1 to the limit of 8,192 pixels"
            .into()
    })
}

/// Brackets are ignored, so a point can be pasted as it is printed. With semicolons between the
/// numbers, a comma is a decimal one.
fn numbers<const N: usize>(text: &str, example: &str) -> Result<[f32; N], String> {
    let text = text.replace('−', "-").replace(['(', ')', '[', ']'], " ");
    let text = if text.contains(';') {
        text.replace(',', ".").replace(';', ",")
    } else {
        text
    };
    let number = |word: &str| {
        word.parse()
            .ok()
            .filter(|number: &f32| number.is_finite())
            .ok_or(format!("`{word}` is not a finite number"))
    };
    let numbers: Vec<f32> = text
        .split([',', ' '])
        .filter(|word| !word.is_empty())
        .map(number)
        .collect::<Result<_, _>>()?;
    numbers.try_into().map_err(|found: Vec<f32>| {
        format!(
            "give {N} numbers, not {}, with commas between them and a point for decimals: {example}",
            found.len()
        )
    })
}
