//! Everything that a person can do. A key, a button and a finger all name a [`Command`].

use super::Screen;
use crate::files::scene::SceneFile;
use crate::teach::lessons::Lesson;
use crate::view::area_figure::SmallTriangle;
use segitiga::math::Vec2;
use segitiga::sim::Collision;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A key or button that flies or fires has gone down.
    Hold(Hold),
    LetGo(Hold),
    Game(GameCommand),
    Lesson(LessonCommand),
    /// Pauses, steps or resets whichever screen is on show.
    Time(TimeCommand),
    Pointer(PointerCommand),
    Undo,
    Redo,
    /// A field now has this text, which the person may not have finished.
    Type(Field, String),
    /// A field's text is finished.
    Enter(Field, String),
    /// Enters whatever is being typed. So does nearly every other command, before it runs.
    Commit,
    /// Puts a field's number back in the place of its text.
    Discard(Field),
    /// A slider was moved to this position.
    Slide(Field, u64),
    Show(Screen),
    /// A step of a lesson, counted from 0. After the last comes the whole figure.
    ShowStep(&'static Lesson, usize),
    NextLesson,
    PreviousLesson,
    /// One step of a lesson, or where there are no steps, one lesson.
    TurnPage {
        forward: bool,
    },
    /// An option has been chosen as the answer to this part of a question.
    Answer(usize, String),
    Check,
    ShowWorking,
    Another,
    /// Prepares a link for others. In practice it fixes the problems that follow the one on show.
    Share,
    /// Carries the overlay's bonus, point and tolerance into the area lesson.
    OpenInLesson,
    /// A built-in scene, by its name.
    OpenBuiltIn(&'static str),
    /// A scene or recording that has been read, with its file's name.
    OpenScene(String, Box<SceneFile>),
    /// Closes the messages that stay on show.
    Dismiss,
    SwitchLanguage,
    SwitchTheme,
    Mute,
    Help,
    /// Closes the help, or drops a refused entry, or else asks to leave.
    Escape,
    Ask(Request),
}

macro_rules! commands_from {
    ($($kind:ty => $variant:ident),*) => {
        $(impl From<$kind> for Command {
            fn from(command: $kind) -> Self {
                Self::$variant(command)
            }
        })*
    };
}
commands_from!(Screen => Show, GameCommand => Game, LessonCommand => Lesson, TimeCommand => Time, PointerCommand => Pointer, Request => Ask);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameCommand {
    Outlines,
    Explain,
    Panel,
    NextTest,
    Test(Collision),
    Acceleration,
    MoreBullets,
    FewerBullets,
    NextSlowMotion,
    /// Time runs this many times slower.
    SlowMotion(u32),
    PauseOnHit,
    NextConstruction,
    Construction(Option<SmallTriangle>),
    ZoomToFigure,
    Tool(Tool),
    /// Does what a click would, at the point that was typed.
    UseTool,
}

/// What goes on for as long as its key or button is down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    Steer(i8, i8),
    Fire,
}

/// What a click or a tap on the field does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Fly,
    Waypoint,
    Aim,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonCommand {
    NextHandle,
    Nudge(i8, i8),
    ZoomIn,
    ZoomOut,
    Fit,
    /// Goes back to the lesson's own figure, though a link gave it another.
    OwnFigure,
    /// Gives this triangle and P to the other lessons that have a triangle.
    CarryTriangle,
    /// One of the lesson's own options.
    Choose(usize),
    NextChoice,
    HideAnswers,
    /// Uncovers the answers until the figure next changes.
    Reveal,
    /// Shows the hint of this goal.
    Hint(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimeCommand {
    Pause,
    Step,
    StepBack,
    Reset,
}

/// What a mouse or a finger does on the picture. Places are on the canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerCommand {
    /// The place is `None` when the pointer leaves the picture.
    MoveTo(Option<Vec2>),
    Press(Vec2, Button),
    Lift,
    /// The wheel or a pinch zooms by a factor, about a place. It ends any drag.
    Zoom(f32, Vec2),
    /// Two fingers have moved this far together.
    Pan(Vec2),
    Shift(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Left,
    Right,
    /// Like the left button, but less precise, and in the way of what it drags.
    Finger,
}

/// A number that can be typed, and perhaps slid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Game(GameField),
    Lesson(&'static Lesson, LessonField),
    /// A part of the question on show.
    Answer(usize),
}

impl Field {
    pub fn lesson(self) -> Option<&'static Lesson> {
        match self {
            Self::Game(_) | Self::Answer(_) => None,
            Self::Lesson(lesson, _) => Some(lesson),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameField {
    Tick,
    Tolerance,
    BulletSpeed,
    /// Where to click, for someone with only a keyboard. The axis is 0 for x and 1 for y.
    Target {
        axis: usize,
    },
    /// Which bonus the corner fields are about.
    Bonus,
    Corner {
        corner: usize,
        axis: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonField {
    Coordinate { handle: usize, axis: usize },
    Slider,
}

/// What only the shell can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    FullScreen,
    Screenshot,
    LargerText,
    SmallerText,
    /// Moves the keyboard from the picture to the controls.
    FocusControls,
    /// Leaves full screen, or else quits.
    Leave,
}
