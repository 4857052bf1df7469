//! The sets that were made in this browser, and the text that stores them (docs/worksheets.md).

use crate::teach::worksheet::{Level, Separator, Set};

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SavedSet {
    pub set: Set,
    pub versions: usize,
    pub separator: Separator,
}

#[derive(Default)]
pub struct SavedSets {
    /// The latest is first.
    pub list: Vec<SavedSet>,
    /// The text that the browser's storage was last seen to hold.
    stored: String,
}

impl SavedSets {
    /// Takes up what the storage holds, which another tab may have changed. If that is as it was,
    /// the list stays, so a browser that stores nothing still has its sets until the tab closes.
    pub fn load(&mut self, text: &str) {
        if text != self.stored {
            self.list = read(text);
            self.stored = text.into();
        }
    }

    /// Whether the storage holds this list.
    pub fn is_stored(&self) -> bool {
        self.list == read(&self.stored)
    }

    /// The text to store, if the list has changed. What a later release wrote is left as it is.
    pub fn to_store(&self) -> Option<String> {
        let mut lines = self.stored.lines();
        let version = lines.find_map(|line| line.strip_prefix("version ")?.parse().ok());
        if self.is_stored() || version > Some(VERSION) {
            return None;
        }
        let lines = String::from_iter(self.list.iter().map(write_line));
        Some(format!("version {VERSION}\n{lines}"))
    }

    pub fn has(&self, set: Set) -> bool {
        self.list.iter().any(|saved| saved.set == set)
    }

    /// Notes that a file of this set has been saved. Only new sheets make a known set the latest, or
    /// add to its versions. Sheets that were printed earlier still exist, so those never go down.
    pub fn remember(&mut self, mut made: SavedSet, has_new_sheets: bool) {
        match self.list.iter_mut().find(|saved| saved.set == made.set) {
            Some(known) if !has_new_sheets => return known.separator = made.separator,
            Some(known) => made.versions = made.versions.max(known.versions),
            None => {}
        }
        self.list.retain(|saved| saved.set != made.set);
        self.list.insert(0, made);
    }
}

/// A damaged line loses only itself.
fn read(text: &str) -> Vec<SavedSet> {
    text.lines().filter_map(read_line).collect()
}

fn read_line(line: &str) -> Option<SavedSet> {
    let ["set", seed, level, problems, versions, separator, ..] =
        Vec::from_iter(line.split(' '))[..]
    else {
        return None;
    };
    Some(SavedSet {
        set: Set {
            seed: seed.parse().ok()?,
            level: named(Level::NAMED, level)?,
            problems: problems.parse().ok()?,
        },
        versions: versions.parse().ok()?,
        separator: named(Separator::NAMED, separator)?,
    })
}

fn named<T>(choices: [(&str, T); 2], name: &str) -> Option<T> {
    let (_, choice) = choices.into_iter().find(|(known, _)| *known == name)?;
    Some(choice)
}

fn write_line(saved: &SavedSet) -> String {
    let Set { seed, problems, .. } = saved.set;
    let (level, _) = Level::NAMED[saved.set.level as usize];
    let (separator, _) = Separator::NAMED[saved.separator as usize];
    let versions = saved.versions;
    format!("set {seed} {level} {problems} {versions} {separator}\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Browsers hold this format, so the sample is never made again.
    const VERSION_1: &str = include_str!("../../../tests/data/sets-v1.txt");

    fn saved(seed: u64, level: Level, problems: usize, versions: usize) -> SavedSet {
        SavedSet {
            set: Set {
                seed,
                level,
                problems,
            },
            versions,
            separator: Separator::Comma,
        }
    }

    #[test]
    fn the_first_format_is_read_and_written_and_a_damaged_line_loses_only_itself() {
        let easy = SavedSet {
            separator: Separator::Semicolon,
            ..saved(4711, Level::Easy, 5, 36)
        };
        let normal = saved(1, Level::Normal, 10, 4);
        let mut sets = SavedSets::default();
        sets.remember(normal, true);
        sets.remember(easy, true);
        assert_eq!(sets.to_store().unwrap(), VERSION_1);
        sets.load(VERSION_1);
        assert_eq!(
            (&sets.list[..], sets.to_store()),
            (&[easy, normal][..], None)
        );
        sets.load(&VERSION_1.replace("easy", "ea"));
        assert_eq!(sets.list, [normal]);
    }

    #[test]
    fn only_new_sheets_move_a_set_up_and_its_versions_never_go_down() {
        let mut sets = SavedSets::default();
        sets.load(VERSION_1);
        let versions = |sets: &SavedSets| Vec::from_iter(sets.list.iter().map(|it| it.versions));
        sets.remember(saved(1, Level::Normal, 10, 9), false);
        assert_eq!(versions(&sets), [36, 4]);
        sets.remember(saved(1, Level::Normal, 10, 1), true);
        assert_eq!(versions(&sets), [4, 36]);
        sets.remember(saved(1, Level::Normal, 10, 9), true);
        assert_eq!(versions(&sets), [9, 36]);
    }

    #[test]
    fn a_later_releases_text_is_not_written_over() {
        let mut sets = SavedSets::default();
        sets.load(&VERSION_1.replace("version 1", "version 2"));
        sets.remember(saved(2, Level::Normal, 10, 1), true);
        assert_eq!((sets.list.len(), sets.to_store()), (3, None));
    }
}
