//! What the browser, the window and storage tell the screens. What a person does is a
//! [`Command`](super::command::Command).

use super::Screens;
use crate::files::memory::Memory;
use crate::view::theme::Theme;
use crate::words::{Lang, Message};
use segitiga::sim::SplitMix64;

#[derive(Clone, Debug, PartialEq)]
pub enum SystemEvent {
    /// Seeds the generator of practice problems. Without it, every run has the same problems.
    Shuffle(u64),
    /// Shows a line for a few seconds.
    Notify(Message),
    /// Shows what is wrong with a link or a file, until it is dismissed.
    Report(Vec<Message>),
    /// A link has arrived. Shows what its fragment describes.
    Follow(String, Origin),
    /// Restores the work that the browser has stored.
    Recall(Memory),
    /// Takes in the work that another tab has stored, so that this tab does not overwrite it.
    Adopt(Memory),
    /// The browser has refused to store the work.
    NotStored,
    /// The browser has started or finished printing. Printing uses the light theme.
    Printing(bool),
    /// The system's language and theme, which apply until the person chooses others.
    Prefers(Lang, Theme),
    /// Pauses the game and the moving lessons, whichever is on show.
    PauseEverything,
    /// Lets go of every key and button, because their releases will go to another window.
    ReleaseAll,
}

/// Where a link came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// Someone else's link. Reset goes back to its figure.
    Other,
    /// The page's own address, when nothing else remembers the figure.
    Own,
    /// The page's own address, after its figures have been recalled. It only names the screen.
    Reload,
}

impl Screens {
    /// The entry point for events. An event can come at any moment, so it leaves a half-typed field
    /// and a drag alone unless its own arm says otherwise.
    pub fn handle(&mut self, event: SystemEvent) {
        match event {
            SystemEvent::Shuffle(seed) => self.practice.random = SplitMix64(seed),
            SystemEvent::Notify(message) => self.notify(message),
            SystemEvent::Report(problems) => self.problems = problems,
            SystemEvent::Follow(fragment, origin) => {
                self.commit();
                self.end_gesture();
                self.problems = self.follow(&fragment, origin);
            }
            SystemEvent::Recall(memory) => self.recall(&memory),
            SystemEvent::Adopt(memory) => {
                self.lessons.adopt(&memory);
                self.practice.adopt(&memory);
            }
            SystemEvent::NotStored => self.warns_of_storage = true,
            SystemEvent::Printing(is_printing) => {
                self.commit();
                self.is_printing = is_printing;
            }
            SystemEvent::Prefers(lang, theme) => {
                (self.lang.system, self.theme.system) = (lang, theme)
            }
            SystemEvent::PauseEverything => {
                self.game.pause();
                self.lessons.pause();
            }
            SystemEvent::ReleaseAll => {
                self.end_gesture();
                self.release_all();
            }
        }
        self.settle();
    }
}
