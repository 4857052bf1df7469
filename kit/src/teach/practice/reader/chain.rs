//! Takes an answer such as `|AB| = √52 ≈ 7,21 cm` apart, and drops the words round its numbers.

use super::characters;

const EQUALS_SIGNS: [char; 5] = ['=', '≈', '~', '≃', '≅'];

/// A unit that ends with another stands before it.
const UNITS: [&str; 10] = [
    "satuan luas",
    "satuan panjang",
    "satuan",
    "square units",
    "units",
    "unit",
    "cm²",
    "cm^2",
    "cm2",
    "cm",
];

/// What stands between the equals signs, in lower case and without the names.
///
/// A name comes before a sign and starts with a letter. So do `v13` and `tick 3`, which is why
/// `is_number` is asked too.
pub fn links(text: &str, is_number: &dyn Fn(&str) -> bool) -> Vec<String> {
    let text = characters::lower_case(text);
    let is_name = |link: &str| {
        let first = link.chars().find(|character| character.is_alphanumeric());
        !first.is_some_and(char::is_numeric) && !is_number(link)
    };
    let mut links: Vec<&str> = text.split(EQUALS_SIGNS).map(str::trim).collect();
    let last = links.pop();
    links.retain(|link| !is_name(link));
    links.into_iter().chain(last).map(String::from).collect()
}

/// Also drops dots at the end, which close a sentence or say that a decimal goes on.
pub fn without_unit(text: &str) -> &str {
    const DOTS: [char; 3] = ['.', '…', ' '];
    let text = text.trim_end_matches(DOTS);
    let number = UNITS.iter().find_map(|unit| text.strip_suffix(unit));
    number.unwrap_or(text).trim_end_matches(DOTS)
}

/// Drops the words of `tick 3`, `ke-3` and `tick ke-3`. "Ke-" makes an ordinal in Indonesian.
pub fn without_tick_words(mut text: &str) -> &str {
    for word in ["tick-", "tick", "ke-", "ke -", "ke"] {
        text = text.strip_prefix(word).unwrap_or(text).trim_start();
    }
    text
}
