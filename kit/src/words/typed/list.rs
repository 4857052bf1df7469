//! Lists of numbers, such as `0,0,4,0,0,3`, `(1,5; 2)` and `A(0, 0) B(4, 0) C(0, 3)`.

use super::{Typed, excerpt, number};
use crate::words::{Message, message};

const BRACKETS: [char; 4] = ['(', ')', '[', ']'];

/// Exactly `N` numbers. Brackets and the names of points are passed over, so that a figure can be
/// pasted as it is printed. With semicolons between the numbers, a comma is a decimal one.
pub fn numbers<const N: usize>(text: &str) -> Result<[Typed; N], Message> {
    let grouped = without_names(text, N > 2)?;
    let text = grouped.replace(BRACKETS, " ");
    let with_commas = words(&text, &[';']);
    let without_commas = words(&text, &[';', ',']);
    let has_decimal_commas = with_commas.len() == N;

    let list: Vec<Typed> = if text.contains(';') {
        // In `0,0; 4,0; 0,3` the semicolons part the points, and the commas their numbers.
        let is_pair = |part: &str| words(part, &[',']).len() == 2;
        let is_points = text.trim_end().split_terminator(';').all(is_pair);
        if is_points && with_commas.len() != N && without_commas.len() == N {
            between_commas(&without_commas)?
        } else {
            with_commas
                .into_iter()
                .map(number)
                .collect::<Result<_, _>>()?
        }
    } else if !text.contains(',') {
        with_commas
            .into_iter()
            .map(number)
            .collect::<Result<_, _>>()?
    } else if without_commas.len() != N && with_commas.len() == N {
        between_spaces(&with_commas)?
    } else {
        between_commas(&without_commas)?
    };
    if list.len() == N {
        let separators: &[char] = if has_decimal_commas {
            &[';']
        } else {
            &[';', ',']
        };
        check_groups(&grouped, separators, N)?;
    }
    list.try_into().map_err(|found: Vec<Typed>| {
        let example = if N == 2 { "1.5,-2" } else { "0,0,4,0,0,3" };
        message!("give {wanted} numbers, not {found}, with commas between them and a point for decimals: {example}", wanted = N, found = found.len(), example)
    })
}

/// What stands in brackets, or after a point's name, must be one point or the whole list.
fn check_groups(text: &str, separators: &[char], whole: usize) -> Result<(), Message> {
    for group in text.split(BRACKETS) {
        if ![0, 2, whole].contains(&words(group, separators).len()) {
            return Err(message!(
                "`{text}` is not one point; give each point two numbers, as in A(0, 0)",
                text = excerpt(group.trim())
            ));
        }
    }
    Ok(())
}

/// What stands between spaces and these separators. A comma that ends a word is punctuation.
fn words<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    text.split(|letter: char| letter.is_whitespace() || separators.contains(&letter))
        .map(|word| word.trim_end_matches(','))
        .filter(|word| !word.is_empty())
        .collect()
}

/// Between commas `1.125` is plainly a decimal. Only needless zeros, as in `4.000`, leave a doubt.
fn between_commas(words: &[&str]) -> Result<Vec<Typed>, Message> {
    let read = |word: &&str| {
        let mut number = number(word)?;
        if number.nearest_f32 != 0.0 && !word.ends_with('0') {
            number.guess = None;
        }
        Ok(number)
    };
    words.iter().map(read).collect()
}

/// `1,5 2,5` is two numbers only because two were asked for, which is a guess.
fn between_spaces(words: &[&str]) -> Result<Vec<Typed>, Message> {
    let read = |word: &&str| {
        let number = number(word)?;
        if word.contains(',') && number.guess.is_none() {
            return Ok(number.guessed(message!("`{text}` was read as one number with a decimal comma; put semicolons between such numbers", text = excerpt(word))));
        }
        Ok(number)
    };
    words.iter().map(read).collect()
}

/// Drops each single letter that stands before a bracket, `=` or `:`, as in `A(0, 0)` and `x = 1`.
/// The name of a point leaves a bracket in its place, so that its numbers stay a group.
fn without_names(text: &str, names_points: bool) -> Result<String, Message> {
    const AFTER_NAME: [char; 4] = ['(', '[', '=', ':'];
    let mut kept = String::new();
    let mut previous: Option<char> = None;
    for piece in text.split_inclusive(AFTER_NAME) {
        let before = piece.strip_suffix(AFTER_NAME).unwrap_or_default();
        let mut letters = before.trim_end().chars();
        let name = letters.next_back().filter(char::is_ascii_alphabetic);
        let rest = letters.as_str();
        let Some(name) = name.filter(|_| !rest.ends_with(char::is_alphanumeric)) else {
            kept += piece;
            continue;
        };
        if let Some(previous) = previous
            && name.to_ascii_lowercase() < previous.to_ascii_lowercase()
        {
            return Err(message!(
                "give `{name}` before `{previous}`, because the numbers are taken in order",
                name,
                previous
            ));
        }
        previous = Some(name);
        kept += rest;
        let opens_group = names_points || piece.ends_with(BRACKETS);
        kept += if opens_group { "(" } else { " " };
    }
    Ok(kept)
}

#[cfg(test)]
mod tests {
    use super::numbers;

    #[test]
    fn numbers_are_never_moved_from_one_point_to_another() {
        for text in [
            "A(0,0,4) B(0) C(0,3)",
            "(0; 0; 4), (0), (0; 3)",
            "A = 0,0,4 B = 0 C = 0,3",
            "[[0,0,4,0], [0,3]]",
        ] {
            let message = numbers::<6>(text).unwrap_err().to_string();
            assert!(message.contains("is not one point"), "{text}: {message}");
        }
        assert!(numbers::<2>("A(1,5); B(2,5)").is_err());
        assert!(numbers::<6>("(0,0,4,0,0,3)").is_ok());
    }
}
