//! The program, apart from its window or browser. Commands and time go in; a page, a picture and sounds come out.
//!
//! A shell does this for each frame: [`Screens::advance`], then shows [`Screens::page`], then has
//! [`Screens::paint`] fill the room that the page leaves. Whatever a person does goes to
//! [`Screens::execute`], and whatever the system reports goes to [`Screens::handle`].

mod answers;
mod clock;
pub mod command;
mod common;
mod embed;
mod entries;
pub mod event;
mod execute;
mod form;
pub mod game;
mod grip;
pub mod keys;
mod lesson;
mod link;
pub mod memory;
pub mod page;
mod path;
mod practice;
mod preference;
pub mod recording;
mod screen;
mod set_up;
#[cfg(test)]
pub mod tests;
pub mod timeline;

use std::time::Duration;

use self::command::{Command, Field, Hold, Request};
use self::embed::SetAside;
use self::entries::Entries;
use self::form::Form;
use self::game::GameScreen;
pub use self::game::Sound;
use self::keys::{Key, Place, Shell, Stroke};
use self::lesson::LessonScreen;
use self::page::{Layout, Page};
use self::practice::PracticeScreen;
use self::preference::Preference;
use self::recording::Recording;
pub use self::screen::Screen;
use self::timeline::Timeline;
use crate::paint::{Art, Painter};
use crate::teach::lessons::{Given, Lesson, SPRITE};
use crate::view::masking::Masking;
use crate::view::theme::{LIGHT, Theme};
use crate::words::{Lang, Message, Phrase, phrase};
use segitiga::math::{Bounds, Vec2};
use segitiga::sim::World;

const NOT_KEPT: Phrase =
    phrase("Your work is not being kept, because this browser's storage is full or turned off");

/// How the program starts. The simulation cannot see any of it.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub shell: Shell,
    pub lang: Lang,
    pub theme: Theme,
    pub muted: bool,
    pub scene_name: String,
    /// Whether the play is being saved to a file.
    pub is_recording: bool,
    pub outlines: bool,
    pub explain: bool,
    /// `None` is one pass for a swarm, and the original's two for anything else.
    pub masking: Option<Masking>,
    /// `None` for the game.
    pub lesson: Option<&'static Lesson>,
    pub given: Given,
    pub hide_answers: bool,
}

/// The one owner of the person's work. The address bar, the fields and the browser's storage only
/// show or keep what is here.
pub struct Screens {
    pub game: GameScreen,
    pub lessons: LessonScreen,
    practice: Box<PracticeScreen>,
    screen: Screen,
    /// The viewer's own work, which is set aside while the page shows an embedded figure.
    set_aside: Option<Box<SetAside>>,
    shows_help: bool,
    shell: Shell,
    lang: Preference<Lang>,
    theme: Preference<Theme>,
    muted: bool,
    is_recording: bool,
    is_printing: bool,
    shift: bool,
    /// The keys that are down, by position, each with what it holds.
    held_keys: Vec<(Option<Key>, Hold)>,
    /// The notice on show, with the time that it has left.
    notice: Option<(Message, Duration)>,
    /// What was wrong with a link or a file.
    problems: Vec<Message>,
    /// Whether to say that the browser does not keep the work. It stays until it is dismissed.
    warns_of_storage: bool,
    entries: Entries,
    /// The slider that the present gesture is moving.
    sliding: Option<Field>,
}

impl Screens {
    pub fn new(timeline: Timeline, settings: Settings) -> Self {
        Self {
            game: GameScreen::new(timeline, &settings),
            lessons: LessonScreen::new(&settings),
            practice: Box::new(PracticeScreen::new()),
            screen: settings.lesson.map_or(Screen::Game, Screen::Lesson),
            set_aside: None,
            shows_help: false,
            shell: settings.shell,
            lang: Preference::new(settings.lang),
            theme: Preference::new(settings.theme),
            muted: settings.muted,
            is_recording: settings.is_recording,
            is_printing: false,
            shift: false,
            held_keys: Vec::new(),
            notice: None,
            problems: Vec::new(),
            warns_of_storage: false,
            entries: Entries::default(),
            sliding: None,
        }
    }

    /// Gives the masking lesson the sprite whose pixels it reads. Call it before the first page.
    pub fn use_art(&mut self, art: &Art) {
        self.lessons.sprite = art.get(&SPRITE.picture).cloned();
    }

    /// The command that a key names, here and now.
    pub fn command_for(&self, stroke: Stroke) -> Option<Command> {
        let command = keys::command(stroke, self.shift, self.place(), self.shell)?;
        // In a frame there would be no way back from another screen.
        let stays = matches!(
            command,
            Command::Lesson(_) | Command::Time(_) | Command::Undo | Command::Redo
        );
        (stays || !self.is_embedded()).then_some(command)
    }

    pub fn press(&mut self, stroke: Stroke) -> Option<Request> {
        let command = self.command_for(stroke)?;
        // The help hides what a key would do to the picture, so such a key closes it.
        if matches!(
            command,
            Command::Hold(_) | Command::Game(_) | Command::Lesson(_) | Command::Time(_)
        ) {
            self.shows_help = false;
        }
        if let Command::Hold(hold) = command {
            self.release(stroke.position);
            self.held_keys.push((stroke.position, hold));
        }
        self.execute(command)
    }

    /// A key has come up. It is known by its position, because Shift may have changed what it types.
    pub fn release(&mut self, position: Option<Key>) {
        if let Some(index) = self.held_keys.iter().position(|&(key, _)| key == position) {
            let (_, hold) = self.held_keys.remove(index);
            self.execute(Command::LetGo(hold));
        }
    }

    /// Lets real time pass, and returns how many ticks of the game that was.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        if let Some((_, left)) = &mut self.notice {
            *left = left.saturating_sub(elapsed);
        }
        self.notice.take_if(|(_, left)| left.is_zero());
        if !self.is_running() {
            return 0;
        }
        match self.screen {
            Screen::Game => {
                let ticks = self.game.advance(elapsed);
                self.drop_outdated_refusals();
                self.collect_notices();
                return ticks;
            }
            Screen::Practice(level) => self.practice.advance(level, elapsed),
            _ => self.lessons.advance(elapsed),
        }
        0
    }

    /// One tick with no player, and of the lesson too if one is open.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn tick_unattended(&mut self, report: impl FnMut(segitiga::sim::Event)) {
        self.game.tick_unattended(report);
        if self.lesson().is_some() {
            self.lessons.tick();
        }
    }

    /// The words and controls of the screen that is on show.
    pub fn page(&self) -> Page {
        let form = Form {
            lang: self.lang(),
            theme: self.theme(),
            place: self.place(),
            shell: self.shell,
            entries: &self.entries,
        };
        let mut page = match self.screen {
            Screen::Game => self.game.page(form),
            Screen::Path => self.path_page(form),
            Screen::Lesson(_) => self.lessons.page(self.way_on(form), form),
            Screen::Steps(_) => self.lessons.page(None, form),
            Screen::Practice(level) => self.practice.page(level, self.way_on(form), form),
            Screen::Teacher => Self::teacher_page(form),
        };
        if matches!(page.layout, Layout::Lesson | Layout::Step) {
            common::add_ways_back(&mut page, form);
        }
        common::add_to(&mut page, form, self.muted);
        if self.shows_help {
            page.help = common::help(form, &self.lessons);
        }
        if self.is_embedded() {
            page = Page {
                layout: Layout::Embedded,
                theme: page.theme,
                title: page.title,
                hints: page.hints,
                verdict: page.verdict,
                tools: self.lessons.embedded_tools(form),
                ..Page::default()
            };
        }
        let in_words = |message: &Message| message.text(form.lang).to_owned();
        let notice = self.notice.as_ref().filter(|_| !self.is_embedded());
        page.notice = notice.map(|(notice, _)| in_words(notice));
        page.problems.extend(self.problems.iter().map(in_words));
        if self.warns_of_storage && !self.is_embedded() {
            page.problems.push(form.lang.say(NOT_KEPT).into());
        }
        page
    }

    /// Draws the picture in `stage`, a part of the canvas. The pointer's commands refer to it from now on.
    pub fn paint(&mut self, gl: &mut Painter, stage: Bounds) {
        gl.clip_to(stage);
        let (lang, theme) = (self.lang(), self.theme());
        match self.screen {
            Screen::Game => self.game.paint(gl, stage, lang),
            Screen::Lesson(_) | Screen::Steps(_) => self.lessons.paint(gl, stage, lang, theme),
            Screen::Practice(level) => self.practice.paint(level, gl, (stage, theme, lang)),
            Screen::Path | Screen::Teacher => gl.fill(stage, theme.paper),
        }
        gl.scissor(None);
    }

    /// How long the screen will stay as it is without input. `None` is for ever.
    pub fn still_for(&self) -> Option<Duration> {
        if self.is_running() {
            return Some(Duration::ZERO);
        }
        self.notice.as_ref().map(|&(_, left)| left)
    }

    pub fn take_sounds(&mut self) -> impl Iterator<Item = Sound> + use<> {
        let muted = self.muted;
        let of_practice = std::mem::take(&mut self.practice.sounds);
        self.game
            .take_sounds()
            .chain(of_practice)
            .filter(move |_| !muted)
    }

    pub fn world(&self) -> &World {
        self.timeline().world()
    }

    pub fn timeline(&self) -> &Timeline {
        self.game.timeline()
    }

    pub fn recording(&self) -> Recording<'_> {
        self.game.recording()
    }

    pub fn has_refused(&self, field: Field) -> bool {
        self.entries.of(field).1.is_some()
    }

    pub fn is_typing(&self) -> bool {
        self.entries.draft.is_some()
    }

    pub fn shows_help(&self) -> bool {
        self.shows_help
    }

    /// The lesson on show.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        self.screen.lesson()
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// A name for the words on show. It changes whenever they start afresh, to be read from the top.
    pub fn reading_place(&self) -> String {
        match self.screen {
            Screen::Steps(_) | Screen::Practice(_) => self.link().to_string(),
            screen => screen.name(),
        }
    }

    /// Ticks a second of what is on screen.
    pub fn tick_rate(&self) -> u32 {
        if self.screen == Screen::Game {
            self.world().tick_rate()
        } else {
            lesson::TICK_RATE
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_in_moving_lesson(&self) -> bool {
        self.lesson().is_some() && self.lessons.board().is_animated()
    }

    /// Shows a notice, unless another is on show.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn notify_if_silent(&mut self, notice: Message) {
        if self.notice.is_none() {
            self.notify(notice);
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn clear_notice(&mut self) {
        self.notice = None;
    }

    pub fn lang(&self) -> Lang {
        self.lang.get()
    }

    pub fn theme(&self) -> Theme {
        if self.is_printing {
            LIGHT
        } else {
            self.theme.get()
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_muted(&self) -> bool {
        self.muted
    }

    fn is_running(&self) -> bool {
        let is_running = match self.screen {
            Screen::Game => self.game.is_running(),
            Screen::Lesson(_) | Screen::Steps(_) => self.lessons.is_running(),
            Screen::Practice(level) => self.practice.is_running(level),
            Screen::Path | Screen::Teacher => false,
        };
        is_running && !self.shows_help
    }

    fn place(&self) -> Place {
        match self.screen {
            Screen::Game => Place::Game,
            Screen::Lesson(_) | Screen::Steps(_) => Place::Lesson,
            Screen::Path | Screen::Practice(_) | Screen::Teacher => Place::Anywhere,
        }
    }
}

/// The picture's place on the canvas, until the first frame is painted.
const FIRST_STAGE: Bounds = Bounds::new(Vec2::new(-640.0, -360.0), Vec2::new(640.0, 360.0));
