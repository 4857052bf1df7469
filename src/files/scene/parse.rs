//! From TOML to a [`Document`], or to a refusal that a student can act on.

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer, Error};

use super::document::Document;
use super::pieces::Piece;
use super::{VERSION, values};
use crate::files::{Refusal, excerpt, nearest, text};
use crate::words::{Message, Phrase, phrase};

const NOT_TOML: Phrase = phrase(
    "`{}` is not valid TOML: {} (numbers take a decimal point and no thousands mark, and names take \"quotes\")",
    "`{}` bukan TOML yang sah: {} (bilangan memakai titik desimal tanpa pemisah ribuan, dan nama memakai \"tanda petik\")",
);
const FENCE: Phrase = phrase(
    "a line that starts with ``` only marks code in a chat or a web page; remove each one",
    "baris berawalan ``` hanya penanda kode di obrolan atau halaman web; hapus semuanya",
);
const NEWER: Phrase = phrase(
    "{} is newer than this program reads; update segitiga, or use {}",
    "{} terlalu baru untuk program ini; perbarui segitiga, atau pakai {}",
);
const NOT_A_VERSION: Phrase = phrase(
    "{} is not a version; use {}",
    "{} bukan nomor versi; pakai {}",
);
const OTHER_CASE: Phrase = phrase(
    "`{}` is also given in other letter case; spell it one way",
    "`{}` juga ditulis dengan huruf besar-kecil yang lain; pakai satu ejaan saja",
);
const UNKNOWN_KEY: Phrase = phrase(
    "unknown key `{}`; did you mean `{}`? Allowed here: {}",
    "kunci `{}` tidak dikenal; mungkin maksudnya `{}`? Yang boleh di sini: {}",
);
const MISPLACED_KEY: Phrase = phrase(
    "unknown key `{}` in this table; move it above the file's first [table]",
    "kunci `{}` tidak dikenal di tabel ini; pindahkan ke atas [tabel] pertama",
);
const MISSING_KEY: Phrase = phrase("`{}` needs the key {}", "`{}` memerlukan kunci {}");
const NOT_A_LIST: Phrase = phrase(
    "`{}` must be a list; start each entry with double brackets, as in [[bonus]]",
    "`{}` harus berupa daftar; awali tiap entri dengan kurung siku ganda, seperti [[bonus]]",
);
const NOT_A_TABLE: Phrase = phrase(
    "`{}` is not allowed; use a table, written {}",
    "`{}` tidak diizinkan; pakai tabel, yang ditulis {}",
);
const NOT_ALLOWED: Phrase = phrase("{} is not allowed; use {}", "{} tidak diizinkan; pakai {}");
const OTHER_FAULT: Phrase = phrase("`{}` cannot be read: {}", "`{}` tidak bisa dibaca: {}");

pub fn parse(piece: &Piece<'_>) -> Result<Document, Refusal> {
    if let Some(at) = piece.text.find([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err(piece.refusal(at, text::SAVE_AS_UTF8.into()));
    }
    let mut table = DeTable::parse(&piece.text).map_err(|error| not_toml(piece, &error))?;
    lower_case_keys(piece, table.get_mut())?;
    // A newer file is likely to have keys that are unknown here, so its version is checked first.
    check_version(piece, table.get_ref())?;
    Document::deserialize(Deserializer::from(table)).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let spelled = excerpt(piece.text.get(span.clone()).unwrap_or_default());
        piece.refusal(span.start, in_plain_words(error.message(), &spelled))
    })
}

fn not_toml(piece: &Piece<'_>, error: &Error) -> Refusal {
    let at = error.span().map_or(0, |span| span.start);
    let before = &piece.text[..piece.text.floor_char_boundary(at)];
    let line_start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = piece.text[line_start..].lines().next().unwrap_or_default();
    if line.trim().starts_with("```") {
        return piece.refusal(at, FENCE.into());
    }
    let cause = NOT_TOML.with(&[&excerpt(line.trim()), &error.message()]);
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
            let cause = OTHER_CASE.with(&[&excerpt(key.get_ref())]);
            return Err(piece.refusal(key.span().start, cause));
        }
    }
    Ok(())
}

fn check_version(piece: &Piece<'_>, table: &DeTable<'_>) -> Result<(), Refusal> {
    let Some(value) = table.get("version") else {
        return Ok(());
    };
    let spelled = &piece.text[value.span()];
    let cause = match spelled.parse::<f64>() {
        Ok(version) if version == VERSION as f64 => return Ok(()),
        Ok(version) if version > VERSION as f64 => NEWER,
        _ => NOT_A_VERSION,
    };
    let cause = cause.with(&[&excerpt(spelled), &VERSION]);
    Err(piece.refusal(value.span().start, cause))
}

/// Rewords serde's message about the text that is `spelled` there.
fn in_plain_words(message: &str, spelled: &str) -> Message {
    let (_, expected) = message.rsplit_once(", expected ").unwrap_or_default();
    if let Some(advice) = values::advice(message) {
        Message::new(|lang| {
            let values: [&dyn std::fmt::Display; 2] = [&spelled, &lang.say(advice)];
            lang.fill(NOT_ALLOWED, &values).to_string()
        })
    } else if message.starts_with("unknown field") {
        unknown_key(spelled, expected)
    } else if let Some(key) = message.strip_prefix("missing field ") {
        MISSING_KEY.with(&[&spelled, &key])
    } else if expected == "a sequence" {
        NOT_A_LIST.with(&[&spelled])
    } else if !expected.is_empty() {
        NOT_A_TABLE.with(&[&spelled, &expected])
    } else {
        OTHER_FAULT.with(&[&spelled, &excerpt(message)])
    }
}

/// `expected` names the known keys, each between backticks.
fn unknown_key(spelled: &str, expected: &str) -> Message {
    let known: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();
    let belongs_at_the_top = ["version", "bonus"].contains(&spelled.to_lowercase().as_str());
    // In [swarm], `bonus` is more likely a slip for `bonuses`.
    if belongs_at_the_top && !known.contains(&"bonuses") {
        return MISPLACED_KEY.with(&[&spelled]);
    }
    let guess = nearest(spelled, known.iter().copied()).unwrap_or_default();
    UNKNOWN_KEY.with(&[&spelled, &guess, &known.join(", ")])
}
