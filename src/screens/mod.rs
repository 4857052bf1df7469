//! The program without the machine. Commands and time go in; a page, a picture and sounds come out.
//!
//! A shell does this for each frame: [`Screens::advance`], then shows [`Screens::page`], then has
//! [`Screens::paint`] fill the room that the page leaves. Whatever a person does goes to
//! [`Screens::execute`].

mod clock;
pub mod command;
mod common;
mod form;
pub mod game;
mod grip;
pub mod keys;
mod lesson;
mod link;
pub mod page;
#[cfg(test)]
pub mod tests;
pub mod timeline;

use std::time::Duration;

use self::command::{Command, Field, GameCommand, Hold, PointerCommand, Request};
use self::form::{Form, Problem};
use self::game::GameScreen;
pub use self::game::Sound;
use self::keys::{Key, Place, Shell, Stroke};
use self::lesson::LessonScreen;
use self::page::Page;
use self::timeline::Timeline;
use crate::draw::{Art, Immediate};
use crate::files::scene;
use crate::math::{Bounds, Vec2};
use crate::sim::scene::Scene;
use crate::sim::{Event, World};
use crate::teach::lessons::{AREA_LESSON, Given, LESSONS, Lesson};
use crate::view::masking::Masking;
use crate::view::theme::Theme;
use crate::words::typed::{self, Typed};
use crate::words::{Lang, Message, Phrase, phrase};

const NOT_A_NUMBER: Phrase = phrase("That is not a number. Type one such as 2 or 0.5");
const GOAL_MET: Phrase = phrase("✓ Goal met! The reason is under Goals");
const ONE_SCENE: Phrase = phrase(
    "A recording holds one scene, and what you have played would be lost. Start the program again for another scene",
);

/// How the demo starts. The simulation cannot see any of it.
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

pub struct Screens {
    pub game: GameScreen,
    pub lessons: LessonScreen,
    shows_game: bool,
    shows_help: bool,
    shell: Shell,
    lang: Lang,
    theme: Theme,
    muted: bool,
    is_recording: bool,
    shift: bool,
    /// The keys that are down, by position, each with what it holds.
    held_keys: Vec<(Option<Key>, Hold)>,
    /// With the time that it has left.
    notice: Option<(Message, Duration)>,
    problem: Option<Problem>,
}

impl Screens {
    pub fn new(timeline: Timeline, settings: Settings) -> Self {
        Self {
            game: GameScreen::new(timeline, &settings),
            lessons: LessonScreen::new(&settings),
            shows_game: settings.lesson.is_none(),
            shows_help: false,
            shell: settings.shell,
            lang: settings.lang,
            theme: settings.theme,
            muted: settings.muted,
            is_recording: settings.is_recording,
            shift: false,
            held_keys: Vec::new(),
            notice: None,
            problem: None,
        }
    }

    /// The only way in. It returns whatever is left for the shell to do.
    pub fn execute(&mut self, command: Command) -> Option<Request> {
        let had_problem = self
            .problem
            .take_if(|_| !leaves_problem(&command))
            .is_some();
        match command {
            Command::Game(command) => self.game.execute(command),
            Command::Lesson(command) => self.lessons.execute(command, self.shift),
            Command::Time(command) if self.shows_game => self.game.change_time(command),
            Command::Time(command) => self.lessons.change_time(command),
            Command::Pointer(PointerCommand::Shift(is_down)) => self.shift = is_down,
            Command::Pointer(command) if self.shows_game => self.game.point(command, self.shift),
            Command::Pointer(command) => self.lessons.point(command, self.shift),
            Command::Enter(field, text) => self.enter(field, text),
            Command::Slide(Field::Game(field), position) => self.game.slide(field, position),
            Command::Slide(Field::Lesson(_), position) => self.lessons.slide(position),
            Command::ShowGame => self.show(None),
            Command::ShowLesson(lesson) => self.show(Some(lesson)),
            // The game is one stop on the round, before the first lesson.
            Command::NextLesson => {
                let next = self.lesson().map_or(0, |now| now.index() + 1);
                self.show(LESSONS.get(next).copied());
            }
            Command::PreviousLesson => {
                let now = self.lesson().map_or(LESSONS.len(), Lesson::index);
                self.show(LESSONS[..now].last().copied());
            }
            Command::OpenInLesson => {
                let figure = self.game.figure()?;
                self.lessons
                    .visit_area_lesson(figure, self.game.construction);
                self.show(Some(AREA_LESSON));
            }
            Command::OpenBuiltIn(name) => self.open(name.into(), scene::read_built_in(name)?),
            Command::OpenScene(name, scene) => self.open(name, *scene),
            Command::Notify(message) => self.notify(message),
            Command::SwitchLanguage => self.lang = self.lang.next(),
            Command::SwitchTheme => self.theme = self.theme.other(),
            Command::Mute => self.muted = !self.muted,
            Command::Help => self.shows_help = !self.shows_help,
            Command::Escape if self.shows_help => self.shows_help = false,
            Command::Escape if had_problem => {}
            Command::Escape => return Some(Request::Leave),
            Command::ReleaseAll => self.release_all(),
            Command::Ask(request) => return Some(request),
        }
        self.hear_game();
        None
    }

    /// The command that a key names, here and now.
    pub fn command_for(&self, stroke: Stroke) -> Option<Command> {
        keys::command(stroke, self.shift, self.place(), self.shell)
    }

    pub fn press(&mut self, stroke: Stroke) -> Option<Request> {
        let command = self.command_for(stroke)?;
        // The help hides what a key would do to the picture, so such a key closes it.
        if matches!(
            command,
            Command::Game(_) | Command::Lesson(_) | Command::Time(_)
        ) {
            self.shows_help = false;
        }
        if let Command::Game(GameCommand::Hold(hold)) = command {
            self.release(stroke.position);
            self.held_keys.push((stroke.position, hold));
        }
        self.execute(command)
    }

    /// A key is known by its position here, because Shift may have changed what it types.
    pub fn release(&mut self, position: Option<Key>) {
        if let Some(index) = self.held_keys.iter().position(|&(key, _)| key == position) {
            let (_, hold) = self.held_keys.remove(index);
            self.execute(Command::Game(GameCommand::LetGo(hold)));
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
        if !self.shows_game {
            self.lessons.advance(elapsed);
            return 0;
        }
        let ticks = self.game.advance(elapsed);
        self.hear_game();
        ticks
    }

    /// One tick with no player, and of the lesson too if one is open.
    pub fn tick_unattended(&mut self, report: impl FnMut(Event)) {
        self.game.tick_unattended(report);
        if !self.shows_game {
            self.lessons.tick();
        }
    }

    /// The words and controls of the screen that is on show. It also ticks any goal that is now met.
    pub fn page(&mut self, art: &Art) -> Page {
        let form = Form {
            lang: self.lang,
            theme: self.theme,
            place: self.place(),
            shell: self.shell,
            problem: self.problem.as_ref(),
        };
        let goals_before = self.lessons.board().goals_met;
        let mut page = if self.shows_game {
            self.game.page(form)
        } else {
            self.lessons.page(form, art)
        };
        common::add_to(&mut page, form, self.muted, self.shows_help);
        // On a small screen the goals are out of sight.
        if self.lessons.board().goals_met != goals_before {
            self.notify(GOAL_MET.into());
        }
        if let Some((notice, _)) = &self.notice {
            page.notice = Some(notice.text(self.lang).into());
        }
        page
    }

    /// Draws the picture in `stage`, a part of the canvas. The pointer's commands refer to it from now on.
    pub fn paint(&mut self, gl: &mut Immediate, stage: Bounds) {
        gl.scissor = stage;
        if self.shows_game {
            self.game.paint(gl, stage, self.lang);
        } else {
            self.lessons.paint(gl, stage, self.lang, self.theme);
        }
        gl.scissor = gl.list.canvas.bounds();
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
        self.game.take_sounds().filter(move |_| !muted)
    }

    pub fn world(&self) -> &World {
        self.timeline().world()
    }

    pub fn timeline(&self) -> &Timeline {
        self.game.timeline()
    }

    /// The lesson on show.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        (!self.shows_game).then_some(self.lessons.board().lesson)
    }

    /// Ticks a second of what is on screen.
    pub fn tick_rate(&self) -> u32 {
        if self.shows_game {
            self.world().tick_rate()
        } else {
            lesson::TICK_RATE
        }
    }

    pub fn is_in_moving_lesson(&self) -> bool {
        !self.shows_game && self.lessons.board().is_animated()
    }

    /// For a message that matters less than any that is on show.
    pub fn notify_if_silent(&mut self, notice: Message) {
        if self.notice.is_none() {
            self.notify(notice);
        }
    }

    pub fn clear_notice(&mut self) {
        self.notice = None;
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// Pauses the game and the moving lessons, whichever is on show.
    pub fn pause_everything(&mut self) {
        self.game.pause();
        self.lessons.pause();
    }

    pub fn is_muted(&self) -> bool {
        self.muted
    }

    fn is_running(&self) -> bool {
        let is_running = if self.shows_game {
            self.game.is_running()
        } else {
            self.lessons.is_running()
        };
        is_running && !self.shows_help
    }

    fn place(&self) -> Place {
        if self.shows_game {
            Place::Game
        } else {
            Place::Lesson
        }
    }

    /// Shows a lesson, or the game for `None`.
    fn show(&mut self, lesson: Option<&Lesson>) {
        self.release_all();
        self.shows_help = false;
        self.notice = None;
        self.shows_game = true;
        if let Some(lesson) = lesson {
            self.shows_game = false;
            self.lessons.turn_to(lesson);
        }
    }

    fn open(&mut self, name: String, scene: Scene) {
        if self.is_recording && self.timeline().has_been_played() {
            return self.notify(ONE_SCENE.into());
        }
        self.show(None);
        self.game.open(name, self.timeline().next_scene(scene));
    }

    fn enter(&mut self, field: Field, text: String) {
        let entered = read_number(&text).and_then(|number| {
            let guess = number.guess();
            match field {
                Field::Game(field) => self.game.enter(field, number.machine())?,
                Field::Lesson(field) => self.lessons.enter(field, number)?,
            }
            Ok(guess)
        });
        match entered {
            Ok(Some(guess)) => self.notify(guess),
            Ok(None) => {}
            Err(why) => self.problem = Some(Problem { field, text, why }),
        }
    }

    fn release_all(&mut self) {
        self.held_keys.clear();
        self.game.release_all();
        self.lessons.point(PointerCommand::Lift, false);
    }

    fn hear_game(&mut self) {
        if let Some(notice) = self.game.take_notice() {
            self.notify(notice);
        }
    }

    /// A longer notice stays longer.
    fn notify(&mut self, notice: Message) {
        let letters = notice.text(self.lang).len().min(400) as u64;
        self.notice = Some((notice, Duration::from_millis((70 * letters).max(3_000))));
    }
}

fn read_number(text: &str) -> Result<Typed, Message> {
    // Only a number that is too large or too long needs the whole reason.
    let looks_like_a_number = text.trim().parse::<f64>().is_ok();
    typed::number(text).map_err(|why| {
        if looks_like_a_number {
            why
        } else {
            NOT_A_NUMBER.into()
        }
    })
}

/// Whether a refused entry stays on show. It goes once something else has been done.
fn leaves_problem(command: &Command) -> bool {
    use PointerCommand::{Lift, MoveTo, Shift};
    matches!(
        command,
        Command::Pointer(MoveTo(_) | Lift | Shift(_))
            | Command::ReleaseAll
            | Command::SwitchLanguage
            | Command::Ask(_)
    )
}

/// Until the first frame says otherwise.
const FIRST_STAGE: Bounds = Bounds::new(Vec2::new(-640.0, -360.0), Vec2::new(640.0, 360.0));
