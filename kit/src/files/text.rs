//! Decodes text as editors and spreadsheets save it.

use std::io::Read;

use crate::words::{Phrase, phrase};

/// What to say about a value that holds bytes which are not UTF-8.
pub const SAVE_AS_UTF8: Phrase = phrase("this is not UTF-8 text; save the file again as UTF-8");

/// Converts text that starts with a byte-order mark to UTF-8. Other bytes pass through unchanged.
pub fn as_utf8(source: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(source)
}
