//! The one table of keys. Input is looked up in it, and the help and each control's key come from it.

use super::Screen;
use super::command::{Command, GameCommand, Hold, LessonCommand, Request, TimeCommand};
use crate::words::{Phrase, phrase, phrase_in, verbatim as cap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A character, in lower case.
    Char(char),
    Left,
    Right,
    Up,
    Down,
    Tab,
    PageUp,
    PageDown,
    Enter,
    F6,
    F11,
    F12,
    Escape,
    /// Ctrl + Z, and Ctrl + Y or Ctrl + Shift + Z.
    Undo,
    Redo,
}

/// A key going down.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    /// What it types on this keyboard.
    pub typed: Option<Key>,
    /// What an English keyboard has in its place.
    pub position: Option<Key>,
    /// The system sends it again because the key is held.
    pub is_repeat: bool,
}

impl Stroke {
    /// What this stroke is with Ctrl or Cmd down, if that is one of ours.
    pub fn as_shortcut(self, shift: bool) -> Option<Self> {
        // A keyboard with other letters has its shortcuts in the English places.
        let is_latin = |key: &Key| matches!(key, Key::Char(letter) if letter.is_ascii());
        let key = match self.typed.filter(is_latin).or(self.position)? {
            Key::Char('z') if !shift => Key::Undo,
            Key::Char('z' | 'y') => Key::Redo,
            _ => return None,
        };
        Some(Self {
            typed: Some(key),
            position: None,
            ..self
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Game,
    Lesson,
    /// Of a binding: on every screen. Of a screen: it has no keys of its own.
    Anywhere,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shell {
    #[default]
    Desktop,
    Browser,
}

/// One row of the help, with its keys. A row with none describes something that the shell handles.
pub struct Binding {
    pub place: Place,
    pub keys: &'static [(Key, Command)],
    pub name: Phrase,
    pub does: Phrase,
    needs_shift: bool,
    /// Whether only the window has it, because a browser keeps the key for itself.
    is_for_desktop: bool,
}

const fn bind(
    place: Place,
    keys: &'static [(Key, Command)],
    name: Phrase,
    does: Phrase,
) -> Binding {
    Binding {
        place,
        keys,
        name,
        does,
        needs_shift: false,
        is_for_desktop: false,
    }
}

impl Binding {
    const fn with_shift(self) -> Self {
        Self {
            needs_shift: true,
            ..self
        }
    }

    const fn desktop(self) -> Self {
        Self {
            is_for_desktop: true,
            ..self
        }
    }

    pub fn zooms(&self) -> bool {
        use LessonCommand::{Fit, ZoomIn, ZoomOut};
        matches!(
            self.keys,
            [(_, Command::Lesson(ZoomIn | ZoomOut | Fit)), ..]
        )
    }

    pub fn works_in(&self, shell: Shell) -> bool {
        shell == Shell::Desktop || !self.is_for_desktop
    }
}

/// The arrows and WASD, each giving its direction to a command.
macro_rules! directions {
    ($command:ident) => {
        &[
            (Left, $command(-1, 0)),
            (Right, $command(1, 0)),
            (Up, $command(0, 1)),
            (Down, $command(0, -1)),
            (Char('a'), $command(-1, 0)),
            (Char('d'), $command(1, 0)),
            (Char('w'), $command(0, 1)),
            (Char('s'), $command(0, -1)),
        ]
    };
}

const fn steer(x: i8, y: i8) -> Command {
    Command::Hold(Hold::Steer(x, y))
}

const fn nudge(x: i8, y: i8) -> Command {
    Command::Lesson(LessonCommand::Nudge(x, y))
}

const STEERING: &[(Key, Command)] = {
    use Key::*;
    directions!(steer)
};
const NUDGING: &[(Key, Command)] = {
    use Key::*;
    directions!(nudge)
};

/// Every key. Z and Q must stay free: a French keyboard has them where an English one has W and A.
#[rustfmt::skip]
pub const BINDINGS: &[Binding] = {
    use {Command::{Ask, Game, Lesson, Time}, GameCommand as G, LessonCommand as L, Key::*};
    const GAME: Place = Place::Game;
    const LESSON: Place = Place::Lesson;
    const ANYWHERE: Place = Place::Anywhere;
    &[
        bind(GAME, STEERING, phrase("Arrows, WASD"), phrase("Fly in 8 directions")),
        bind(GAME, &[(Char(' '), Command::Hold(Hold::Fire))], phrase("Space"),
            phrase("Fire ahead; hold to repeat")),
        bind(GAME, &[], phrase("Click"), phrase("Fly to the pointer")),
        bind(GAME, &[], phrase("Shift + click"), phrase("Add a waypoint")),
        bind(GAME, &[], phrase("Right click"), phrase("Fire toward the pointer")),
        bind(GAME, &[], phrase("Drag"), phrase("Move a bonus, or one of its corners")),
        bind(GAME, &[(Char('o'), Game(G::Outlines))], cap("O"), phrase("Debug outlines")),
        bind(GAME, &[(Char('e'), Game(G::Explain))], cap("E"), phrase("Explain the area test")),
        bind(GAME, &[(Char('b'), Game(G::NextConstruction))], cap("B"),
            phrase("The vectors of blue, green or yellow")),
        bind(GAME, &[(Char('u'), Game(G::ZoomToFigure))], cap("U"), phrase("Zoom to the explained bonus")),
        bind(GAME, &[(Char('j'), Command::OpenInLesson)], cap("J"), phrase("Open it in the area lesson")),
        bind(GAME, &[(Char('n'), Game(G::Panel))], cap("N"), phrase("More controls")),
        bind(GAME, &[(Char('k'), Game(G::NextSlowMotion))], cap("K"), phrase("Slow motion")),
        bind(GAME, &[(Char('i'), Game(G::PauseOnHit))], cap("I"), phrase("Pause on hit")),
        bind(GAME, &[(Char('c'), Game(G::NextTest))], cap("C"), phrase("Next collision test")),
        bind(GAME, &[(Char('v'), Game(G::Acceleration))], cap("V"),
            phrase("Constant speed, or acceleration")),
        bind(GAME, &[(Char('+'), Game(G::MoreBullets)), (Char('='), Game(G::MoreBullets))], cap("+"),
            phrase("Swarm: ten times more bullets")),
        bind(GAME, &[(Char('-'), Game(G::FewerBullets))], cap("−"), phrase("Swarm: ten times fewer")),

        bind(LESSON, &[], phrase("Drag"), phrase("Move a point or the grid; Shift for no snapping")),
        bind(LESSON, &[(Char(' '), Lesson(L::NextHandle))], phrase("Space"),
            phrase("Select the next point, or the slider")),
        bind(LESSON, NUDGING, phrase("Arrows"), phrase("Move it; Shift for small steps")),
        bind(LESSON, &[(Char('+'), Lesson(L::ZoomIn)), (Char('='), Lesson(L::ZoomIn))], cap("+"),
            phrase("Zoom in, as the wheel does")),
        bind(LESSON, &[(Char('-'), Lesson(L::ZoomOut))], cap("−"), phrase("Zoom out")),
        bind(LESSON, &[(Char('v'), Lesson(L::Fit))], cap("V"), phrase("Fit the figure in the view")),
        bind(LESSON, &[(Char('b'), Lesson(L::NextChoice))], cap("B"), phrase("The lesson's next view")),
        bind(LESSON, &[(Char('x'), Lesson(L::HideAnswers))], cap("X"), phrase_in("help", "Hide answers")),
        bind(LESSON, &[(Char('j'), Lesson(L::Reveal))], cap("J"), phrase("Show the hidden answer")),

        bind(ANYWHERE, &[(Char('g'), Command::Show(Screen::Game))], cap("G"), phrase("Back to the game")),
        bind(ANYWHERE, &[(Char('y'), Command::Show(Screen::Path))], cap("Y"), phrase("Learn, step by step")),
        bind(ANYWHERE, &[(Tab, Command::NextLesson)], cap("Tab"), phrase("Next lesson")).desktop(),
        bind(ANYWHERE, &[(Tab, Command::PreviousLesson)], cap("Shift + Tab"),
            phrase("Previous lesson")).with_shift().desktop(),
        bind(ANYWHERE, &[(PageDown, Command::TurnPage { forward: true })], cap("PgDn"),
            phrase("Next step or lesson, as a clicker sends")),
        bind(ANYWHERE, &[(PageUp, Command::TurnPage { forward: false })], cap("PgUp"),
            phrase("Previous step or lesson")),
        bind(ANYWHERE, &[(F6, Ask(Request::FocusControls)), (Enter, Ask(Request::FocusControls))], cap("Enter, F6"),
            phrase("Use the controls with Tab and Space, until Esc")).desktop(),
        bind(ANYWHERE, &[(Char('p'), Time(TimeCommand::Pause))], cap("P"), phrase("Pause")),
        bind(ANYWHERE, &[(Char('.'), Time(TimeCommand::Step))], cap("."),
            phrase("One tick forward. A tick is one step of the game's clock")),
        bind(ANYWHERE, &[(Char(','), Time(TimeCommand::StepBack))], cap(","), phrase("One tick back")),
        bind(ANYWHERE, &[(Char('r'), Time(TimeCommand::Reset))], cap("R"), phrase_in("help", "Reset")),
        bind(ANYWHERE, &[(Undo, Command::Undo)], cap("Ctrl+Z"), phrase("Undo")),
        bind(ANYWHERE, &[(Redo, Command::Redo)], cap("Ctrl+Y"), phrase("Redo")),
        bind(ANYWHERE, &[(Char('l'), Command::SwitchLanguage)], cap("L"), phrase("Bahasa Indonesia")),
        bind(ANYWHERE, &[(Char('t'), Command::SwitchTheme)], cap("T"), phrase("Light or dark")),
        bind(ANYWHERE, &[], cap("Ctrl +, Ctrl −"), phrase("Larger or smaller text")),
        bind(ANYWHERE, &[(Char('m'), Command::Mute)], cap("M"), phrase_in("help", "Mute")),
        bind(ANYWHERE, &[(Char('h'), Command::Help)], cap("H"), phrase("This help")),
        bind(ANYWHERE, &[(Char('f'), Ask(Request::FullScreen))], cap("F"), phrase("Full screen")),
        bind(ANYWHERE, &[(F11, Ask(Request::FullScreen))], cap("F11"), phrase("Full screen")).desktop(),
        bind(ANYWHERE, &[(F12, Ask(Request::Screenshot))], cap("F12"), phrase("Save a picture")).desktop(),
        bind(ANYWHERE, &[(Escape, Command::Escape)], cap("Esc"),
            phrase("Leave the help or full screen; otherwise quit")).desktop(),
    ]
};

fn bindings(place: Place, shell: Shell) -> impl Iterator<Item = &'static Binding> {
    let applies =
        move |binding: &&Binding| binding.place == place || binding.place == Place::Anywhere;
    BINDINGS
        .iter()
        .filter(applies)
        .filter(move |binding| binding.works_in(shell))
}

/// The command for a key. The character typed decides, or if that names none, the key's position.
pub fn command(stroke: Stroke, shift: bool, place: Place, shell: Shell) -> Option<Command> {
    let look_up = |key: Key| {
        let mut found = None;
        for binding in bindings(place, shell).filter(|binding| shift || !binding.needs_shift) {
            // The same key with Shift comes later in the table, and so wins.
            if let Some((_, command)) = binding.keys.iter().find(|(bound, _)| *bound == key) {
                found = Some(command.clone());
            }
        }
        found
    };
    let command = stroke
        .typed
        .and_then(look_up)
        .or_else(|| stroke.position.and_then(look_up))?;
    (!stroke.is_repeat || repeats(&command)).then_some(command)
}

/// Whether a held key repeats the command. A toggle must not.
fn repeats(command: &Command) -> bool {
    matches!(
        command,
        Command::Undo
            | Command::Redo
            | Command::Time(TimeCommand::Step | TimeCommand::StepBack)
            | Command::Lesson(
                LessonCommand::Nudge(..) | LessonCommand::ZoomIn | LessonCommand::ZoomOut
            )
    )
}

pub fn name_of_key(command: &Command, place: Place, shell: Shell) -> Option<Phrase> {
    let does_it = |binding: &&Binding| binding.keys.iter().any(|(_, bound)| bound == command);
    bindings(place, shell)
        .find(does_it)
        .map(|binding| binding.name)
}
