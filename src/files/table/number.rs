//! Numbers as spreadsheets write them, with a decimal point or a decimal comma.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Point,
    Comma,
}

/// What a cell says, by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// One number, and the decimal mark that it shows the table to use, if any.
    Clear(f32, Option<Mark>),
    /// Such as `1.234`, which is a fraction if its `mark` is the decimal one and thousands if not.
    Ambiguous {
        mark: Mark,
        fraction: f32,
        thousands: f32,
    },
    Invalid,
}

pub fn read(cell: &str) -> Reading {
    let cell: Cow<'_, str> = if cell.is_ascii() && !cell.contains([' ', '\'']) {
        cell.into()
    } else {
        // A leading apostrophe is a spreadsheet's way to say "text".
        let cell = cell.trim_start_matches('\'').replace(['−', '–', '‒'], "-");
        cell.replace(['\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'], " ")
            .into()
    };
    match (read_as(&cell, '.', ','), read_as(&cell, ',', '.')) {
        (Some(point), Some(comma)) if point == comma => Reading::Clear(point, None),
        (Some(fraction), Some(thousands)) if cell.contains('.') => Reading::Ambiguous {
            mark: Mark::Point,
            fraction,
            thousands,
        },
        (Some(thousands), Some(fraction)) => Reading::Ambiguous {
            mark: Mark::Comma,
            fraction,
            thousands,
        },
        (Some(number), None) => Reading::Clear(number, Some(Mark::Point)),
        (None, Some(number)) => Reading::Clear(number, Some(Mark::Comma)),
        (None, None) => Reading::Invalid,
    }
}

/// The number under one convention, if it is well formed and finite under it.
fn read_as(cell: &str, decimal: char, grouping: char) -> Option<f32> {
    let (whole, fraction) = cell.split_once(decimal).unwrap_or((cell, ""));
    if fraction.contains([grouping, ' ']) {
        return None;
    }
    let number: f32 = if let Some((first, rest)) = whole
        .trim_start_matches(['-', '+'])
        .split_once([grouping, ' '])
    {
        let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
        let starts_well =
            (1..=3).contains(&first.len()) && digits(first) && !first.starts_with('0');
        if !starts_well
            || !rest
                .split([grouping, ' '])
                .all(|group| group.len() == 3 && digits(group))
        {
            return None;
        }
        cell.replace([grouping, ' '], "")
            .replace(decimal, ".")
            .parse()
            .ok()?
    } else if decimal == ',' && whole != cell {
        cell.replace(',', ".").parse().ok()?
    } else {
        cell.parse().ok()?
    };
    number.is_finite().then_some(number)
}
