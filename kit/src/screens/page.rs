//! The words and controls of a screen, as data. The desktop shows a page with egui and the browser
//! with HTML, so a new lesson or control needs no change in either.

use super::command::{Command, Field};
use crate::view::block::{Block, Span};
use crate::view::theme::Theme;

/// Every part but the title may be empty, and then takes no room.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub layout: Layout,
    pub theme: Theme,
    /// The scene's name, or the lesson's title.
    pub title: String,
    /// The program's name and one line that says what to do, on the first screen.
    pub welcome: Option<[String; 2]>,
    /// Undo, Fit and Reset, which belong next to the figure.
    pub tools: Vec<Control>,
    /// The way between the game and the lessons, above everything.
    pub tabs: Vec<Control>,
    /// The score and the state of play.
    pub status: Vec<Span>,
    /// The main keys, for a shell that has room and a keyboard.
    pub hints: String,
    /// What has just happened. It goes by itself.
    pub notice: Option<String>,
    /// What has gone wrong, and what has ended well. They stay until [`Command::Dismiss`].
    pub problems: Vec<String>,
    pub result: Option<String>,
    /// The conclusion of the lesson or the overlay, which must stay in view with the figure.
    pub verdict: Option<Span>,
    /// The overlay's working.
    pub overlay: Vec<Item>,
    /// Whether the overlay would cover its own figure at the lower right, and so goes upper left.
    pub overlay_steps_aside: bool,
    /// The controls that are always at hand.
    pub bar: Vec<Control>,
    /// A lesson's text and controls, or the game's panel when it is folded out. It may scroll.
    pub panel: Vec<Item>,
    /// The help, which lies over everything else. [`Command::Help`] closes it.
    pub help: Vec<Item>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Layout {
    /// The picture fills the window, and the rest floats on it.
    #[default]
    Game,
    /// A figure, beside its words.
    Lesson,
    /// The same, but the words and their task come first, and should fit a phone with the figure.
    Step,
    /// There is no picture.
    Words,
    /// Only the figure and its verdict, in a frame of another site.
    Embedded,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Words(Block),
    /// The answer to what the person has just done. It is brought into view, and read out.
    Reply(Span),
    /// The steps of a formula, set apart from the prose.
    Working(Vec<Block>),
    /// Side by side, as far as there is room.
    Controls(Vec<Control>),
    /// Keys, each with what it does.
    Keys(Vec<(String, String)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// A name that no other control of the page has. It stays the same when the label changes.
    pub id: String,
    pub label: String,
    /// The key that does the same.
    pub key: Option<String>,
    pub is_enabled: bool,
    /// Whether it is the thing to do next, and should stand out. Such a choice is marked as soon as it is made.
    pub is_main: bool,
    pub feedback: Option<Feedback>,
    pub widget: Widget,
}

/// The grade of an answer, or the reason why an entry was refused.
#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub is_right: bool,
    pub words: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    Button(Command),
    /// A button that acts for as long as it is down.
    Trigger {
        press: Command,
        release: Command,
    },
    Checkbox {
        is_on: bool,
        command: Command,
    },
    /// A few options, all on show.
    Choice(Vec<Pick>),
    /// Many options, in groups.
    Menu(Vec<(String, Vec<Pick>)>),
    /// It runs from 0 to `last`, and sends [`Command::Slide`]. `text` is its value, in words.
    Slider {
        field: Field,
        position: u64,
        last: u64,
        marks: Vec<u64>,
        text: String,
    },
    /// It sends [`Command::Type`] for each letter, [`Command::Enter`] on Enter, and
    /// [`Command::Commit`] on being left.
    Number {
        field: Field,
        text: String,
    },
}

/// One option of a choice or a menu.
#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    pub label: String,
    pub is_chosen: bool,
    pub command: Command,
}
