//! What outlasts a reload. It is stored data: no key may ever change its meaning.
//!
//! A browser has one store that all its tabs share, and one for each tab. A tab writes only the
//! lines that it has changed, to both. So two tabs keep each other's work, and each reloads its own.
//! Where both have changed one line, the shared store keeps the furthest progress.

use super::Screens;
use super::event::{Origin, SystemEvent};
use crate::files::link::Link;
use crate::files::memory::Memory;
use crate::view::theme::Theme;
use crate::words::Lang;

/// These lines go only to the tab's own store, so that a new visit opens on the plain game with its answers on show.
const FOR_THIS_TAB: [&str; 3] = ["game", "game-undo", "hide-answers"];

/// Keeps the screens and a browser's two stores in step.
pub struct MemorySync {
    /// The screens' memory when it was last read or stored.
    kept: Memory,
    /// The lines of other tabs that have been taken in. Each counts only once.
    adopted: Memory,
}

impl MemorySync {
    /// Gives the screens what is stored, and then the link that the page was opened with.
    /// `is_reload` is whether the page wrote that link itself.
    pub fn arrive(
        screens: &mut Screens,
        shared: Memory,
        own: &str,
        fragment: &str,
        is_reload: bool,
    ) -> Self {
        let in_own_store = Memory::read(own);
        let mut memory = shared.with(&in_own_store);
        let [last_game, earlier_games] =
            ["game", "game-undo"].map(|key| memory.get(key).to_owned());
        let plain_game = screens.game.link();
        if !is_reload {
            memory
                .0
                .retain(|key, _| !FOR_THIS_TAB.contains(&key.as_str()));
        }
        screens.handle(SystemEvent::Recall(memory));
        let mut kept = screens.memory();
        // What an earlier visit in this tab left there must be written over.
        for key in FOR_THIS_TAB {
            kept.set(key, in_own_store.get(key));
        }
        let origin = match (is_reload, own.is_empty()) {
            (false, _) => Origin::Other,
            (true, true) => Origin::Own,
            (true, false) => Origin::Reload,
        };
        screens.handle(SystemEvent::Follow(fragment.into(), origin));

        // Undo leads to the games that this tab had, and not to one that the page only started with.
        let last_link = Link::read(&last_game).unwrap_or_default();
        let is_left_behind =
            !is_reload && last_link != plain_game && last_link != screens.game.link();
        let last_game = last_game.split_whitespace().filter(|_| is_left_behind);
        screens
            .game
            .recall_steps(last_game.chain(earlier_games.split_whitespace()));
        Self {
            kept,
            adopted: Memory::default(),
        }
    }

    /// The new text of the shared store and of the tab's own, if anything has changed.
    pub fn keep(
        &mut self,
        screens: &mut Screens,
        read_stores: impl FnOnce() -> [String; 2],
    ) -> Option<[String; 2]> {
        let changes = self.changes(screens);
        if changes.0.is_empty() || screens.is_embedded() {
            return None;
        }
        let stores = read_stores();
        let [shared, own] = stores.each_ref().map(|text| Memory::read(text));
        // Another tab's lines that are about to be written over, or may be once those are taken in.
        let is_at_risk = |key: &str| {
            changes.0.contains_key(key) || key.starts_with("steps-") || key.starts_with("series-")
        };
        let mut rivals = shared.clone();
        rivals
            .0
            .retain(|key, value| is_at_risk(key) && value != self.kept.get(key));
        let mut news = rivals.clone();
        news.0.retain(|key, value| value != self.adopted.get(key));
        self.adopted.0.extend(news.0.clone());
        screens.handle(SystemEvent::Adopt(news));

        let mut changes = self.changes(screens);
        self.kept = screens.memory();
        let own = own.with(&changes).to_string();
        changes
            .0
            .retain(|key, _| !FOR_THIS_TAB.contains(&key.as_str()));
        let mut furthest = Memory::default();
        screens.lessons.add_furthest_to(&mut furthest, &rivals);
        screens.practice.add_furthest_to(&mut furthest, &rivals);
        furthest.0.retain(|key, _| changes.0.contains_key(key));
        changes = changes.with(&furthest);
        self.adopted.0.extend(furthest.0);
        let [old_text, _] = stores;
        if shared.is_newer() {
            return Some([old_text, own]);
        }
        Some([shared.with(&changes).to_string(), own])
    }

    fn changes(&self, screens: &Screens) -> Memory {
        let mut memory = screens.memory();
        memory.0.retain(|key, value| value != self.kept.get(key));
        memory
    }
}

impl Screens {
    fn memory(&self) -> Memory {
        let mut memory = Memory::default();
        memory.set("lang", self.lang.chosen.map_or("", Lang::code));
        memory.set("theme", self.theme.chosen.map_or("", |theme| theme.name));
        self.game.add_to_memory(&mut memory);
        self.lessons.add_to_memory(&mut memory);
        self.practice.add_to_memory(&mut memory);
        memory
    }

    /// Restores the stored work. What cannot be read is passed over, and the rest applies.
    pub(super) fn recall(&mut self, memory: &Memory) {
        self.lang.chosen = Lang::from_locale(memory.get("lang"));
        self.theme.chosen = Theme::named(memory.get("theme"));
        if let Ok(mut link) = Link::read(memory.get("game"))
            && link.keys().next().is_some()
        {
            self.game.follow(&mut link);
            self.game.take_notice();
            // Only a file can fail to come back, and the person should hear of that.
            self.problems = link.into_problems();
        }
        self.lessons.recall(memory);
        self.practice.recall(memory);
    }
}
