//! A scene's text: parsing it in bounded memory, and pointing at the place where it is wrong.

use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};
use toml_parser::lexer::TokenKind;

use super::VERSION;
use super::document::Document;
use crate::files::{Refusal, excerpt, nearest, text};

/// The parser needs dozens of bytes for each token, which is gigabytes for the largest file. So a
/// long file is parsed a piece at a time, cut at the first `[[entry]]` after this many tokens.
const TOKENS_A_PIECE: usize = 50_000;
/// Enough for the largest number of bonuses as one inline array.
const MAX_TOKENS_A_PIECE: usize = 4_000_000;

/// A part of the text that is a TOML document by itself.
pub struct Piece<'a> {
    whole: &'a str,
    start: usize,
    /// With comments and blank lines turned to spaces, which cost one token however many they are.
    text: String,
}

/// Hands each piece of `whole` to `take`, in order.
pub fn for_each_piece(
    whole: &str,
    mut take: impl FnMut(&Piece<'_>) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let mut piece = Piece {
        whole,
        start: 0,
        text: String::new(),
    };
    let (mut tokens, mut depth, mut line_is_blank) = (0, 0, true);
    for token in toml_parser::Source::new(whole).lex() {
        let (kind, span) = (token.kind(), token.span().start()..token.span().end());
        if matches!(kind, TokenKind::Comment | TokenKind::Whitespace)
            || kind == TokenKind::Newline && line_is_blank
        {
            piece.text.extend(span.map(|_| ' '));
            continue;
        }
        if tokens >= TOKENS_A_PIECE
            && depth == 0
            && line_is_blank
            && whole[span.start..].starts_with("[[")
        {
            take(&piece)?;
            (piece, tokens) = (
                Piece {
                    whole,
                    start: span.start,
                    text: String::new(),
                },
                0,
            );
        }
        tokens += 1;
        if tokens > MAX_TOKENS_A_PIECE {
            let cause = "too much in one table or array; write long lists as [[bonus]], [[bullet]] or [[input]] entries";
            return Err(piece.refusal(piece.text.len(), cause));
        }
        depth += i32::from(kind == TokenKind::LeftSquareBracket)
            - i32::from(kind == TokenKind::RightSquareBracket);
        line_is_blank = kind == TokenKind::Newline;
        piece.text.push_str(&whole[span]);
    }
    take(&piece)
}

impl Piece<'_> {
    pub fn parse(&self) -> Result<Document, Refusal> {
        let mut table = DeTable::parse(&self.text).map_err(|error| {
            let at = error.span().map_or(0, |span| span.start);
            let line_start = self.text[..self.text.floor_char_boundary(at)]
                .rfind('\n')
                .map_or(0, |end| end + 1);
            let line = excerpt(
                self.text[line_start..]
                    .lines()
                    .next()
                    .unwrap_or_default()
                    .trim(),
            );
            let hint = "numbers take a decimal point, and names take \"quotes\"";
            self.refusal(
                at,
                &format!("`{line}` is not valid TOML: {} ({hint})", error.message()),
            )
        })?;
        self.lower_case_keys(table.get_mut())?;
        self.check_version(table.get_ref())?;
        Document::deserialize(Deserializer::from(table)).map_err(|error| {
            let span = error.span().unwrap_or_default();
            self.refusal(span.start, &self.plain_words(error.message(), span))
        })
    }

    /// Comes before the rest, because a newer file is likely to have keys that are unknown here.
    fn check_version(&self, table: &DeTable<'_>) -> Result<(), Refusal> {
        let Some(value) = table.get("version") else {
            return Ok(());
        };
        let advice = match self.text[value.span()].parse::<f64>() {
            Ok(version) if version == VERSION as f64 => return Ok(()),
            Ok(version) if version > VERSION as f64 => {
                "is newer than this program reads; update segitiga, or use"
            }
            _ => "is not a version; use",
        };
        Err(self.refusal(
            value.span().start,
            &format!("{} {advice} {VERSION}", excerpt(&self.text[value.span()])),
        ))
    }

    fn lower_case_keys(&self, table: &mut DeTable<'_>) -> Result<(), Refusal> {
        let mut entries: Vec<_> = std::mem::take(table).into_iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        for (key, mut value) in entries {
            let values = match value.get_mut() {
                DeValue::Array(array) => array.as_mut(),
                _ => std::slice::from_mut(&mut value),
            };
            for value in values {
                if let DeValue::Table(inner) = value.get_mut() {
                    self.lower_case_keys(inner)?;
                }
            }
            let lower = key.get_ref().to_lowercase();
            if table
                .insert(Spanned::new(key.span(), lower.into()), value)
                .is_some()
            {
                let cause = format!(
                    "`{}` is also given in other letter case; spell it one way",
                    excerpt(key.get_ref())
                );
                return Err(self.refusal(key.span().start, &cause));
            }
        }
        Ok(())
    }

    /// Rewords serde's messages for people who have never heard of it.
    fn plain_words(&self, message: &str, span: Range<usize>) -> String {
        let spelled = excerpt(self.text.get(span).unwrap_or_default());
        if let Some((_, expected)) = message
            .strip_prefix("unknown field")
            .and_then(|rest| rest.rsplit_once("`, expected"))
        {
            let known: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();
            let lower = spelled.to_lowercase();
            if ["version", "bonus"].contains(&lower.as_str()) && !known.contains(&"bonuses") {
                return format!(
                    "unknown key `{spelled}` in this table; move it above the file's first [table]"
                );
            }
            let guess = nearest(&spelled, known.iter().copied()).unwrap_or_default();
            format!(
                "unknown key `{spelled}`; did you mean `{guess}`? Allowed here: {}",
                known.join(", ")
            )
        } else if let Some(key) = message.strip_prefix("missing field ") {
            format!("`{spelled}` needs the key {key}")
        } else if message.ends_with("expected a sequence") {
            format!(
                "`{spelled}` must be a list; start each entry with double brackets, as in [[bonus]]"
            )
        } else if let Some((_, expected)) = message
            .strip_prefix("invalid ")
            .and_then(|rest| rest.rsplit_once(", expected "))
        {
            format!("`{spelled}` is not allowed; use {expected}")
        } else {
            message.to_owned()
        }
    }

    /// A refusal at an offset in this piece. If a value starts there, it names its key as spelled.
    pub fn refusal(&self, offset: usize, cause: &str) -> Refusal {
        let line = line_at(self.whole, self.start + offset);
        if self.text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            return Refusal::at(line, text::SAVE_AS_UTF8);
        }
        let before = self
            .text
            .get(..offset)
            .unwrap_or_default()
            .trim_end()
            .strip_suffix('=');
        let key = before.and_then(|before| before.rsplit(['\n', '{', ',']).next());
        let cause = key.map_or(cause.to_owned(), |key| {
            format!("`{}`: {cause}", excerpt(key.trim()))
        });
        Refusal::at(line, cause)
    }

    /// Where a value of this piece starts in the whole text.
    pub fn offset<T>(&self, value: &Spanned<T>) -> usize {
        self.start + value.span().start
    }
}

pub fn line_at(text: &str, offset: usize) -> u64 {
    1 + text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count() as u64
}
