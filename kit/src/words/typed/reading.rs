//! What one number says by itself, when nobody has said which decimal mark it uses.

use std::borrow::Cow;

use super::Typed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    /// One number, and the decimal mark that it shows its writer to use, if any.
    Clear(Typed, Option<DecimalMark>),
    /// Such as `1.234`, which is a fraction if its `mark` is the decimal one and thousands if not.
    Ambiguous {
        mark: DecimalMark,
        fraction: Typed,
        thousands: Typed,
    },
    Invalid,
}

impl Reading {
    pub fn of(text: &str) -> Self {
        // A leading apostrophe is a spreadsheet's way to say "text".
        let mut text = Cow::from(text.trim_start_matches('\''));
        if text.chars().any(|letter| plain(letter) != letter) {
            text = text.chars().map(plain).collect();
        }
        if !text.contains(['.', ',']) {
            return match read_as(&text, '.', ',') {
                Some(number) => Self::Clear(number, None),
                None => Self::Invalid,
            };
        }
        match (read_as(&text, '.', ','), read_as(&text, ',', '.')) {
            (Some(fraction), Some(thousands)) if text.contains('.') => Self::Ambiguous {
                mark: DecimalMark::Point,
                fraction,
                thousands,
            },
            (Some(thousands), Some(fraction)) => Self::Ambiguous {
                mark: DecimalMark::Comma,
                fraction,
                thousands,
            },
            (Some(number), None) => Self::Clear(number, Some(DecimalMark::Point)),
            (None, Some(number)) => Self::Clear(number, Some(DecimalMark::Comma)),
            (None, None) => Self::Invalid,
        }
    }

    /// The decimal mark that it shows beyond doubt, if any.
    pub fn shown_mark(&self) -> Option<DecimalMark> {
        match self {
            Self::Clear(_, mark) => *mark,
            Self::Ambiguous { .. } | Self::Invalid => None,
        }
    }
}

/// Word processors have their own minus signs, and their own gaps between thousands.
fn plain(letter: char) -> char {
    match letter {
        '−' | '–' | '‒' => '-',
        '\u{a0}' | '\u{202f}' | '\u{2009}' | '\'' | '’' => ' ',
        _ => letter,
    }
}

/// The number under one convention, if it is well formed and finite under it.
fn read_as(text: &str, decimal: char, grouping: char) -> Option<Typed> {
    let gaps = [grouping, ' '];
    if !text.contains(gaps) && !text.contains(',') {
        return Typed::from_plain(text);
    }
    let (whole, fraction) = text.split_once(decimal).unwrap_or((text, ""));
    if fraction.contains(gaps) || (whole.contains(gaps) && !is_in_threes(whole, gaps)) {
        return None;
    }
    let letters = text.chars().filter(|letter| !gaps.contains(letter));
    let plain: String = letters
        .map(|letter| if letter == decimal { '.' } else { letter })
        .collect();
    Typed::from_plain(&plain)
}

/// Whether the gaps in a whole number stand where thousands marks would.
fn is_in_threes(whole: &str, gaps: [char; 2]) -> bool {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let mut groups = whole.trim_start_matches(['-', '+']).split(gaps);
    let first = groups.next().unwrap_or_default();
    let starts_well = (1..=3).contains(&first.len()) && is_digits(first) && !first.starts_with('0');
    starts_well && groups.all(|group| group.len() == 3 && is_digits(group))
}
