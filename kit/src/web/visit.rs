//! The address, the history and the browser's storage. They show and keep the work, and own none of it.

use wasm_bindgen::prelude::wasm_bindgen;

use super::App;
use crate::files::memory::Memory;
use crate::screens::Screen;
use crate::screens::command::Command;
use crate::screens::event::{Origin, SystemEvent};
use crate::screens::memory::MemorySync;
use crate::view::theme::{DARK, LIGHT};
use crate::words::Lang;

#[wasm_bindgen]
extern "C" {
    /// `Stores`, in page/memory.ts.
    pub type Stores;
    /// The text under a key, in the store that all tabs share or in this tab's own.
    #[wasm_bindgen(method)]
    fn read(this: &Stores, key: &str, is_own: bool) -> String;
    /// Returns whether the browser took the text.
    #[wasm_bindgen(method)]
    fn write(this: &Stores, key: &str, is_own: bool, text: &str) -> bool;
}

const MEMORY: &str = "memory";

#[wasm_bindgen]
impl App {
    /// Takes up the remembered work, and then the link that the page was opened with.
    /// `is_own` is whether the page wrote that link itself, as it did before a reload.
    pub fn arrive(&mut self, stores: &Stores, fragment: String, is_own: bool) {
        let shared = |key| stores.read(key, false);
        let memory = Memory::from_version_1(&shared("goals"), &shared("lang"), &shared("theme"))
            .with(&Memory::read(&shared(MEMORY)));
        let own = stores.read(MEMORY, true);
        self.memory_sync = Some(MemorySync::arrive(
            &mut self.screens,
            memory,
            &own,
            &fragment,
            is_own,
        ));
        self.pause_if_motion_is_unwanted();
    }

    /// Shows someone else's link.
    pub fn follow(&mut self, fragment: String) {
        self.screens
            .handle(SystemEvent::Follow(fragment, Origin::Other));
        self.pause_if_motion_is_unwanted();
    }

    fn pause_if_motion_is_unwanted(&mut self) {
        if self.wants_less_motion {
            self.screens.handle(SystemEvent::PauseEverything);
        }
    }

    /// Stores whatever has changed.
    pub fn remember(&mut self, stores: &Stores) {
        let Some(memory_sync) = &mut self.memory_sync else {
            return;
        };
        let read = || [false, true].map(|is_own| stores.read(MEMORY, is_own));
        if let Some([shared, own]) = memory_sync.keep(&mut self.screens, read) {
            let is_stored = stores.write(MEMORY, false, &shared);
            stores.write(MEMORY, true, &own);
            // It is said once, so that it stays closed once it has been read.
            if !is_stored && !std::mem::replace(&mut self.has_storage_failed, true) {
                self.screens.handle(SystemEvent::NotStored);
            }
        }
    }

    #[wasm_bindgen(getter)]
    pub fn has_storage_failed(&self) -> bool {
        self.has_storage_failed
    }

    pub fn address(&self) -> String {
        self.screens.address().to_string()
    }

    /// The fragment of the link that Share gives, unless what is on show has none.
    pub fn share(&mut self) -> Option<String> {
        self.execute(Command::Share);
        self.screens.link_to_share().map(|link| link.to_string())
    }

    /// The name of the screen on show, which is all that the history remembers.
    #[wasm_bindgen(getter)]
    pub fn screen(&self) -> String {
        self.screens.screen().name()
    }

    #[wasm_bindgen(getter)]
    pub fn reading_place(&self) -> String {
        self.screens.reading_place()
    }

    #[wasm_bindgen(getter)]
    pub fn shows_help(&self) -> bool {
        self.screens.shows_help()
    }

    /// Goes to an entry of the history.
    pub fn go_to(&mut self, screen: &str, with_help: bool) {
        if screen != self.screen() {
            self.execute(Command::Show(Screen::named(screen)));
        }
        if with_help != self.shows_help() {
            self.execute(Command::Help);
        }
    }

    /// `languages` are tags such as `id-ID`, the most wanted first.
    pub fn follow_system(&mut self, languages: Vec<String>, is_light: bool) {
        let lang = languages.iter().find_map(|tag| Lang::from_locale(tag));
        let theme = if is_light { LIGHT } else { DARK };
        self.screens
            .handle(SystemEvent::Prefers(lang.unwrap_or_default(), theme));
    }

    /// Paper is white, so the page is printed in the light theme.
    pub fn set_printing(&mut self, is_printing: bool) {
        self.screens.handle(SystemEvent::Printing(is_printing));
    }
}
