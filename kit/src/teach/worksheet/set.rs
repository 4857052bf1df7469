//! A set of problems, and the short code that names it on the sheets, the key and the table.

use super::Level;
use segitiga::sim::SplitMix64;

/// Everything that decides the problems. More versions only add to the same set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Set {
    pub seed: u64,
    pub level: Level,
    /// How many problems each student gets.
    pub problems: usize,
}

impl Set {
    /// A hash such as `K7M3P`, from which the seed cannot be read. It is printed, so it never changes.
    ///
    /// Letters and digits alternate, so that it spells no word and no spreadsheet takes it for a
    /// number or a date. Characters that look alike are left out.
    pub fn code(self) -> String {
        const LETTERS: &[u8] = b"ACDFGHJKLMNPQRTUVWXY";
        const DIGITS: &[u8] = b"23456789";
        let kind = 2 * self.problems as u64 + u64::from(self.level == Level::Easy);
        let mut hash = SplitMix64(SplitMix64(self.seed).next_u64() ^ kind);
        let characters = [LETTERS, DIGITS, LETTERS, DIGITS, LETTERS];
        String::from_iter(characters.map(|choices| char::from(choices[hash.below(choices.len())])))
    }
}
