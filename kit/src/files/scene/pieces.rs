//! Cuts a long scene into pieces, each of which is a TOML document by itself.
//!
//! The parser needs up to 80 bytes of memory for each byte of text, which would be 5 GiB for the
//! largest scene. Only a very long recording has more than one piece.

use toml_parser::lexer::TokenKind;

use crate::files::{Refusal, excerpt};
use crate::words::{Message, Phrase, phrase};

/// A piece ends at the first `[[entry]]` after this many tokens.
const TOKENS_PER_PIECE: usize = 50_000;
/// The limit for one piece. It holds the largest number of bonuses as one inline array.
const MAX_TOKENS_PER_PIECE: usize = 4_000_000;

const TOO_MUCH: Phrase = phrase(
    "too much in one table or array; write long lists as [[bonus]], [[bullet]] or [[input]] entries",
);

pub struct Piece<'a> {
    whole: &'a str,
    /// Where the piece starts in the whole text, in bytes.
    pub start: usize,
    /// The piece's text. Comments and blank lines are turned to spaces, so that no character in
    /// them can make the parser refuse the file.
    pub text: String,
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
    let mut tokens = 0;
    let mut open_brackets = 0_i32;
    let mut line_is_blank = true;
    for token in toml_parser::Source::new(whole).lex() {
        let kind = token.kind();
        let span = token.span().start()..token.span().end();
        let is_blank_line = kind == TokenKind::Newline && line_is_blank;
        if is_blank_line || kind == TokenKind::Comment || kind == TokenKind::Whitespace {
            piece.text.extend(span.map(|_| ' '));
            continue;
        }

        let is_entry = line_is_blank && open_brackets == 0 && whole[span.start..].starts_with("[[");
        if is_entry && tokens >= TOKENS_PER_PIECE {
            take(&piece)?;
            piece.start = span.start;
            piece.text.clear();
            tokens = 0;
        }
        tokens += 1;
        if tokens > MAX_TOKENS_PER_PIECE {
            return Err(piece.refusal(piece.text.len(), TOO_MUCH.into()));
        }
        match kind {
            TokenKind::LeftSquareBracket => open_brackets += 1,
            TokenKind::RightSquareBracket => open_brackets -= 1,
            _ => {}
        }
        line_is_blank = kind == TokenKind::Newline;
        piece.text.push_str(&whole[span]);
    }
    take(&piece)
}

impl Piece<'_> {
    /// A refusal at an offset in this piece. If a value starts there, the message names its key as
    /// the file spells it.
    pub fn refusal(&self, offset: usize, mut cause: Message) -> Refusal {
        let before = self.text.get(..offset).unwrap_or_default();
        if let Some(before) = before.trim_end().strip_suffix('=') {
            let key = before.rsplit(['\n', '{', ',']).next().unwrap_or_default();
            let key = excerpt(key.trim());
            cause = Message::new(|lang| format!("`{key}`: {}", cause.text(lang)));
        }
        Refusal::at(line_at(self.whole, self.start + offset), cause)
    }
}

pub fn line_at(text: &str, offset: usize) -> u64 {
    let before = text.bytes().take(offset);
    1 + before.filter(|&byte| byte == b'\n').count() as u64
}
