//! Text as editors and spreadsheets save it.

use std::io::Read;

use crate::words::{Phrase, phrase};

/// What to say about a value that holds bytes which are not UTF-8.
pub const SAVE_AS_UTF8: Phrase = phrase("this is not UTF-8 text; save the file again as UTF-8");

/// The same text as UTF-8, if it starts with a byte-order mark. Other bytes pass through.
#[cfg(not(target_arch = "wasm32"))]
pub fn as_utf8(source: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(source)
}

/// The same for the page, to which that crate's tables of other encodings would add a seventh.
#[cfg(target_arch = "wasm32")]
pub fn as_utf8(mut source: impl Read) -> impl Read {
    let mut bytes = Vec::new();
    // The page's files are already in memory.
    _ = source.read_to_end(&mut bytes);
    let from_utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = rest.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units).into_bytes()
    };
    std::io::Cursor::new(match &bytes[..] {
        [0xef, 0xbb, 0xbf, rest @ ..] => rest.to_vec(),
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        _ => bytes,
    })
}
