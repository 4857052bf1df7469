//! Replaces the look-alike characters of keyboards, calculators and word processors.
//!
//! Unicode's NFKC form would not do: it turns `1½` into `11⁄2`, and `5²` into `52`.

/// Each symbol of the grammar, with the characters that stand for it.
const LOOK_ALIKES: [(&str, &str); 8] = [
    ("-", "−–—‒‐‑﹣"),
    ("*", "x×·⋅∙•∗✕"),
    // Indonesian schools divide with a colon, and Casio calculators show a fraction as 3⌟2.
    ("/", ":÷⁄∕⌟"),
    // People whose keyboard has no √ type a v or a tick.
    ("√", "v✓"),
    ("(", "[{"),
    (")", "]}"),
    // An apostrophe may mark thousands.
    (" ", "'’"),
    // Pasted text may hold invisible marks.
    ("", "\u{200b}\u{200e}\u{200f}\u{2060}\u{feff}"),
];

/// The braces keep the fraction apart from the digits and the operators round it.
const FRACTIONS: [(&str, &str); 15] = [
    ("{1/2}", "½"),
    ("{1/3}", "⅓"),
    ("{2/3}", "⅔"),
    ("{1/4}", "¼"),
    ("{3/4}", "¾"),
    ("{1/5}", "⅕"),
    ("{2/5}", "⅖"),
    ("{3/5}", "⅗"),
    ("{4/5}", "⅘"),
    ("{1/6}", "⅙"),
    ("{5/6}", "⅚"),
    ("{1/8}", "⅛"),
    ("{3/8}", "⅜"),
    ("{5/8}", "⅝"),
    ("{7/8}", "⅞"),
];

/// The text in lower case, with single spaces, and with `√` for the names of a root.
pub fn lower_case(text: &str) -> String {
    let text = String::from_iter(text.chars().map(half_width)).to_lowercase();
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    // "Akar" is Indonesian for a root.
    text.replace("sqrt", "√").replace("akar", "√")
}

/// Lower-case text in the grammar's own symbols. Any other character is left for the grammar to refuse.
pub fn symbols(text: &str) -> String {
    let mut plain = String::new();
    for character in text.chars() {
        let mut table = LOOK_ALIKES.iter().chain(&FRACTIONS);
        match table.find(|(_, spellings)| spellings.contains(character)) {
            Some((symbol, _)) => plain.push_str(symbol),
            None => plain.push(character),
        }
    }
    plain
}

/// East Asian keyboards have a full-width form of each ASCII character.
fn half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}
