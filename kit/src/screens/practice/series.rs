//! How far the student has got in each series, so that opening its link again goes on from there.

use super::link::{place_of, read_state};
use super::{LevelState, PracticeScreen};
use crate::files::link::Link;
use crate::files::memory::Memory;
use crate::teach::practice::{LEVELS, Level};

/// So many series of each level are remembered. The one that was used longest ago is dropped.
const MOST_BOOKMARKS: usize = 10;
/// A seed that Share makes up is below this, which keeps the link short.
const SHARED_SEEDS: u64 = 1_000_000;

/// The furthest problem that was reached in one series.
pub struct Bookmark {
    /// The link that first opened the series here.
    entry: String,
    place: LevelState,
}

impl LevelState {
    /// Whether this is further on in the same series.
    pub(super) fn is_past(&self, other: &Self) -> bool {
        let progress = |state: &Self| (state.number, state.sheet.is_solved);
        self.seed.is_some() && self.seed == other.seed && progress(self) > progress(other)
    }
}

impl PracticeScreen {
    pub(in crate::screens) fn is_in_series(&self, level: &Level) -> bool {
        self.state(level).is_some_and(|state| state.seed.is_some())
    }

    /// Makes the problem on show the start of a series, so that everyone who gets its link has the
    /// same problems after it.
    pub(in crate::screens) fn start_series(&mut self, level: &'static Level) {
        if !self.is_in_series(level) {
            let seed = self.random.next_u64() % SHARED_SEEDS;
            self.state_mut(level).seed = Some(seed);
        }
    }

    /// Notes the level's present problem and answers. `entry` counts only if the series is new.
    pub(super) fn bookmark_present(&mut self, level: &'static Level, entry: &str) {
        let copy = self.state(level).map(place_of);
        if let Some(place) = copy.and_then(|mut link| read_state(&mut link, level)) {
            self.bookmark(place, entry);
        }
    }

    pub(super) fn bookmark(&mut self, place: LevelState, entry: &str) {
        if place.seed.is_none() {
            return;
        }
        let bookmarks = &mut self.bookmarks[place.level.index()];
        let mut bookmark = Bookmark {
            entry: entry.into(),
            place,
        };
        let is_same = |known: &Bookmark| known.place.seed == bookmark.place.seed;
        if let Some(index) = bookmarks.iter().position(is_same) {
            let known = bookmarks.remove(index);
            if !known.entry.is_empty() {
                bookmark.entry = known.entry;
            }
            if known.place.is_past(&bookmark.place) {
                bookmark.place = known.place;
            }
        }
        bookmarks.push(bookmark);
        bookmarks.drain(..bookmarks.len().saturating_sub(MOST_BOOKMARKS));
    }

    /// The furthest place in a series, with the link that first opened it.
    pub(super) fn bookmarked(
        &self,
        level: &'static Level,
        seed: u64,
    ) -> Option<(LevelState, &str)> {
        let mut bookmarks = self.bookmarks[level.index()].iter();
        let Bookmark { entry, place } = bookmarks.find(|known| known.place.seed == Some(seed))?;
        Some((read_state(&mut place_of(place), level)?, entry))
    }

    /// A line such as `series-areas` has a link for each bookmark.
    pub(super) fn add_bookmarks_to(&self, memory: &mut Memory) {
        for (level, bookmarks) in LEVELS.into_iter().zip(&self.bookmarks) {
            let text = |Bookmark { entry, place }: &Bookmark| {
                let mut link = place_of(place);
                link.add("entry", entry);
                link.to_string()
            };
            memory.set(
                &key_of(level),
                &Vec::from_iter(bookmarks.iter().map(text)).join(" "),
            );
        }
    }

    pub(super) fn adopt_bookmarks(&mut self, memory: &Memory) {
        for level in LEVELS {
            let texts = memory.get(&key_of(level)).split_whitespace();
            for mut link in texts.take(MOST_BOOKMARKS).flat_map(Link::read) {
                let entry = link.take("entry", |entry| Ok(entry.to_owned()));
                if let Some(place) = read_state(&mut link, level) {
                    self.bookmark(place, &entry.unwrap_or_default());
                }
            }
        }
    }
}

fn key_of(level: &Level) -> String {
    format!("series-{}", level.name)
}
