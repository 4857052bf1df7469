//! Text as editors and spreadsheets save it.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Drops a byte-order mark and turns UTF-16 into UTF-8. Other bytes pass through, for [`decode`].
pub fn narrowed(mut source: impl Read) -> io::Result<impl Read> {
    let mut start = Vec::new();
    source.by_ref().take(4).read_to_end(&mut start)?;
    let unmarked = match start[..] {
        [1..0x80, 0, _, 0] => Some(UTF_16LE),
        [0, 1..0x80, 0, _] => Some(UTF_16BE),
        _ => None,
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(decoder
        .encoding(unmarked)
        .utf8_passthru(true)
        .strip_bom(true)
        .build(Cursor::new(start).chain(source)))
}

/// UTF-8 if it is that, and otherwise Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(
        |_| WINDOWS_1252.decode_without_bom_handling(bytes).0,
        Cow::Borrowed,
    )
}
