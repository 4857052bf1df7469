//! What a browser remembers, as text (docs/building-the-page.md). Each line is a key, a space and a value, so a
//! damaged line loses only itself. This file knows the spelling, and `screens/memory.rs` the meaning.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

/// Version 1 had no such text: it kept `goals`, `lang` and `theme` under a key each.
const VERSION: u32 = 2;
/// The limit on stored text: far more than the screens write, and little enough to read at once.
const MOST_BYTES: usize = 2_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory(pub BTreeMap<String, String>);

impl Memory {
    pub fn read(text: &str) -> Self {
        let text = &text[..text.floor_char_boundary(MOST_BYTES)];
        let lines = text.lines().filter_map(|line| line.split_once(' '));
        let mut memory = Self::default();
        for (key, value) in lines {
            memory.set(key, value);
        }
        memory
    }

    pub fn from_version_1(goals: &str, lang: &str, theme: &str) -> Self {
        Self::read(&format!("goals {goals}\nlang {lang}\ntheme {theme}"))
    }

    pub fn get(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    pub fn has_goal(&self, name: &str) -> bool {
        self.get("goals").split(',').any(|known| known == name)
    }

    /// Sets a line. The line `goals` is added to instead, because a goal that was met stays met.
    pub fn set(&mut self, key: &str, value: &str) {
        let mut value = value.to_owned();
        if key == "goals" {
            let mut goals = Vec::from_iter(self.get(key).split(',').chain(value.split(',')));
            goals.sort_unstable();
            goals.dedup();
            value = goals.join(",").trim_start_matches(',').into();
        }
        self.0.insert(key.into(), value);
    }

    /// These lines, with the other's laid over them.
    pub fn with(mut self, other: &Self) -> Self {
        for (key, value) in &other.0 {
            self.set(key, value);
        }
        self
    }

    /// Whether a later release wrote this text, which must then not be overwritten.
    pub fn is_newer(&self) -> bool {
        self.get("version")
            .parse()
            .is_ok_and(|version: u32| version > VERSION)
    }
}

impl Display for Memory {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "version {VERSION}")?;
        let mut lines = self.0.iter().filter(|(key, _)| *key != "version");
        lines.try_for_each(|(key, value)| writeln!(out, "{key} {value}"))
    }
}
