//! The one table of keys. Input is looked up in it, and the hints and the help are made from it.

use crate::view::hud::HelpSection;
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// In lower case.
    Char(char),
    Left,
    Right,
    Up,
    Down,
    Tab,
    F11,
    F12,
    Escape,
    LeftClick,
    RightClick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Steer(i8, i8),
    Fire,
    MoveTo,
    AddWaypoint,
    FireAt,
    Outlines,
    Explain,
    NextTest,
    Acceleration,
    MoreBullets,
    FewerBullets,
    Grab,
    NextHandle,
    Nudge(i8, i8),
    ZoomIn,
    ZoomOut,
    Pause,
    StepForward,
    StepBack,
    NextLesson,
    PreviousLesson,
    Reset,
    Language,
    Mute,
    Help,
    Ask(Request),
}

/// What only the window can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    FullScreen,
    Screenshot,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Game,
    Lesson,
    Anywhere,
}

pub struct Binding {
    place: Place,
    pub keys: &'static [(Key, Command)],
    needs_shift: bool,
    label: Phrase,
    does: Phrase,
    /// A word for the line of main keys.
    hint: Option<Phrase>,
}

const fn bind(
    place: Place,
    keys: &'static [(Key, Command)],
    label: Phrase,
    does: Phrase,
) -> Binding {
    Binding {
        place,
        keys,
        needs_shift: false,
        label,
        does,
        hint: None,
    }
}

/// A key's name that is the same in both languages.
const fn cap(name: &'static str) -> Phrase {
    phrase(name, name)
}

impl Binding {
    const fn hint(self, english: &'static str, indonesian: &'static str) -> Self {
        Self {
            hint: Some(phrase(english, indonesian)),
            ..self
        }
    }

    const fn with_shift(self) -> Self {
        Self {
            needs_shift: true,
            ..self
        }
    }

    fn applies_in(&self, place: Place) -> bool {
        self.place == place || self.place == Place::Anywhere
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

#[rustfmt::skip]
pub const BINDINGS: &[Binding] = {
    use {Command::*, Key::*, Place::*};
    &[
        bind(Game, directions!(Steer), phrase("Arrows, WASD", "Panah, WASD"),
            phrase("Fly in 8 directions", "Terbang ke 8 arah")).hint("fly", "terbang"),
        bind(Game, &[(Char(' '), Fire)], phrase("Space", "Spasi"),
            phrase("Fire ahead; hold to repeat", "Tembak ke depan; tahan agar beruntun")).hint("fire", "tembak"),
        bind(Game, &[(LeftClick, MoveTo)], phrase("Click", "Klik"),
            phrase("Fly to the pointer", "Terbang ke titik yang diklik")).hint("go there", "ke sana"),
        bind(Game, &[(LeftClick, AddWaypoint)], phrase("Shift + click", "Shift + klik"),
            phrase("Add a waypoint", "Tambah titik singgah (waypoint)")).with_shift(),
        bind(Game, &[(RightClick, FireAt)], phrase("Right click", "Klik kanan"),
            phrase("Fire toward the pointer", "Tembak ke arah penunjuk")).hint("aim", "bidik"),
        bind(Game, &[(Char('o'), Outlines)], cap("O"),
            phrase("Debug outlines", "Garis tepi untuk debug")).hint("outlines", "garis"),
        bind(Game, &[(Char('e'), Explain)], cap("E"),
            phrase("Explain the area test", "Jelaskan uji luas")).hint("explain", "jelaskan"),
        bind(Game, &[(Char('c'), NextTest)], cap("C"),
            phrase("Next collision test", "Uji tabrakan berikutnya")),
        bind(Game, &[(Char('v'), Acceleration)], cap("V"),
            phrase("Constant speed, or acceleration", "Kecepatan tetap, atau akselerasi")),
        bind(Game, &[(Char('='), MoreBullets), (Char('+'), MoreBullets), (Char('-'), FewerBullets)], cap("+  −"),
            phrase("Swarm: ten times more or fewer bullets", "Swarm: peluru dikali atau dibagi sepuluh")),

        bind(Lesson, &[(LeftClick, Grab)], phrase("Drag", "Seret"),
            phrase("Move a handle; Shift for no snapping", "Geser titik; Shift agar tidak menempel")).hint("a point", "titik"),
        bind(Lesson, &[(Char(' '), NextHandle)], phrase("Space", "Spasi"),
            phrase("Select the next handle", "Pilih titik berikutnya")).hint("select", "pilih"),
        bind(Lesson, directions!(Nudge), phrase("Arrows", "Panah"),
            phrase("Move it; Shift for small steps", "Geser titik itu; Shift untuk langkah kecil")).hint("move", "geser"),
        bind(Lesson, &[(Char('='), ZoomIn), (Char('+'), ZoomIn), (Char('-'), ZoomOut)], phrase("Wheel, +  −", "Gulir, +  −"),
            phrase("Zoom; drag the grid to pan", "Zoom; seret kisi untuk menggeser tampilan")).hint("zoom", "zoom"),

        bind(Anywhere, &[(Tab, NextLesson)], cap("Tab"),
            phrase("Next lesson", "Pelajaran berikutnya")).hint("lessons", "pelajaran"),
        bind(Anywhere, &[(Tab, PreviousLesson)], cap("Shift + Tab"),
            phrase("Previous lesson", "Pelajaran sebelumnya")).with_shift(),
        bind(Anywhere, &[(Char('p'), Pause)], cap("P"), phrase("Pause", "Jeda")),
        bind(Anywhere, &[(Char('.'), StepForward)], phrase(". (full stop)", ". (titik)"),
            phrase("One tick forward; hold to repeat", "Maju satu tick; tahan agar berulang")),
        bind(Anywhere, &[(Char(','), StepBack)], phrase(", (comma)", ", (koma)"),
            phrase("One tick back; hold to repeat", "Mundur satu tick; tahan agar berulang")),
        bind(Anywhere, &[(Char('r'), Reset)], cap("R"), phrase("Reset", "Mulai ulang")),
        bind(Anywhere, &[(Char('l'), Language)], cap("L"), phrase("Bahasa Indonesia", "English")).hint("Indonesia", "English"),
        bind(Anywhere, &[(Char('m'), Mute)], cap("M"), phrase("Mute", "Matikan atau nyalakan suara")),
        bind(Anywhere, &[(Char('h'), Help)], cap("H"), phrase("This help", "Bantuan ini")).hint("help", "bantuan"),
        bind(Anywhere, &[(F11, Ask(Request::FullScreen))], cap("F11"), phrase("Full screen", "Layar penuh")),
        bind(Anywhere, &[(F12, Ask(Request::Screenshot))], cap("F12"), phrase("Save a screenshot", "Simpan tangkapan layar")),
        bind(Anywhere, &[(Escape, Ask(Request::Quit))], cap("Esc"), phrase("Quit", "Keluar")),
    ]
};

impl Command {
    /// Whether a held key does it again. Toggles must not.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Self::StepForward | Self::StepBack | Self::Nudge(..) | Self::ZoomIn | Self::ZoomOut
        )
    }
}

pub fn command(key: Key, shift: bool, place: Place) -> Option<Command> {
    let usable = BINDINGS
        .iter()
        .filter(|binding| binding.applies_in(place) && (shift || !binding.needs_shift));
    let matches = usable.filter_map(|binding| {
        Some((
            binding.needs_shift,
            binding.keys.iter().find(|bound| bound.0 == key)?.1,
        ))
    });
    matches
        .max_by_key(|&(needs_shift, _)| needs_shift)
        .map(|(_, command)| command)
}

pub fn hints(place: Place) -> impl Iterator<Item = (Phrase, Phrase)> + Clone {
    BINDINGS
        .iter()
        .filter(move |binding| binding.applies_in(place))
        .filter_map(|binding| Some((binding.label, binding.hint?)))
}

pub fn help() -> [HelpSection; 3] {
    const TITLES: [(Place, Phrase); 3] = [
        (Place::Game, phrase("In the game", "Dalam permainan")),
        (Place::Lesson, phrase("In a lesson", "Dalam pelajaran")),
        (Place::Anywhere, phrase("Anywhere", "Di mana saja")),
    ];
    TITLES.map(|(place, title)| {
        let rows = BINDINGS
            .iter()
            .filter(|binding| binding.place == place)
            .map(|binding| (binding.label, binding.does));
        HelpSection {
            title,
            rows: rows.collect(),
        }
    })
}
