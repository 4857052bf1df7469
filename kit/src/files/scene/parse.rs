//! Parses text as TOML with its keys in lower case, or gives a refusal that a student can act on.

use toml::Spanned;
use toml::de::{DeTable, DeValue, Error};

use super::VERSION;
use super::pieces::Piece;
use crate::files::{Refusal, excerpt, text};
use crate::words::{Phrase, message, phrase};

const CODE_FENCE: Phrase =
    phrase("a line that starts with ``` only marks code in a chat or a web page; remove each one");

pub fn parse<'a>(piece: &'a Piece<'_>) -> Result<Spanned<DeValue<'a>>, Refusal> {
    if let Some(at) = piece.text.find([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err(piece.refusal(at, text::SAVE_AS_UTF8.into()));
    }
    let mut table = DeTable::parse(&piece.text).map_err(|error| not_toml(piece, &error))?;
    lower_case_keys(piece, table.get_mut())?;
    // A newer file is likely to have keys that are unknown here, so its version is checked first.
    check_version(piece, table.get_ref())?;
    Ok(Spanned::new(
        table.span(),
        DeValue::Table(table.into_inner()),
    ))
}

fn not_toml(piece: &Piece<'_>, error: &Error) -> Refusal {
    let at = error.span().map_or(0, |span| span.start);
    let before = &piece.text[..piece.text.floor_char_boundary(at)];
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = piece.text[line_start..].lines().next().unwrap_or_default();
    if line.trim().starts_with("```") {
        return piece.refusal(at, CODE_FENCE.into());
    }
    let cause = message!(
        "`{line}` is not valid TOML: {cause} (numbers take a decimal point and no thousands mark, and names take \"quotes\")",
        line = excerpt(line.trim()),
        cause = error.message()
    );
    piece.refusal(at, cause)
}

fn lower_case_keys(piece: &Piece<'_>, table: &mut DeTable<'_>) -> Result<(), Refusal> {
    let mut entries: Vec<_> = std::mem::take(table).into_iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    for (key, mut value) in entries {
        let values = match value.get_mut() {
            DeValue::Array(array) => array.as_mut(),
            _ => std::slice::from_mut(&mut value),
        };
        for value in values {
            if let DeValue::Table(inner) = value.get_mut() {
                lower_case_keys(piece, inner)?;
            }
        }
        let lower = Spanned::new(key.span(), key.get_ref().to_lowercase().into());
        if table.insert(lower, value).is_some() {
            let cause = message!(
                "`{key}` is also given in other letter case; spell it one way",
                key = excerpt(key.get_ref())
            );
            return Err(piece.refusal(key.span().start, cause));
        }
    }
    Ok(())
}

fn check_version(piece: &Piece<'_>, table: &DeTable<'_>) -> Result<(), Refusal> {
    let Some(value) = table.get("version") else {
        return Ok(());
    };
    let spelled = excerpt(&piece.text[value.span()]);
    let cause = match spelled.parse::<f64>() {
        Ok(version) if version == VERSION as f64 => return Ok(()),
        Ok(version) if version > VERSION as f64 => message!(
            "{value} is newer than this program reads; update segitiga, or use {version}",
            value = spelled,
            version = VERSION
        ),
        _ => message!(
            "{value} is not a version; use {version}",
            value = spelled,
            version = VERSION
        ),
    };
    Err(piece.refusal(value.span().start, cause))
}
