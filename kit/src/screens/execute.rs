//! Runs a person's commands. What the browser or the window reports goes to `event.rs`.

use std::time::Duration;

use super::command::{Command, Field, PointerCommand, Request, TimeCommand};
use super::keys::Place;
use super::{Screen, Screens};
use crate::files::scene;
use crate::files::scene::SceneFile;
use crate::teach::lessons::{AREA_LESSON, LESSONS, Lesson};
use crate::words::{Message, Phrase, phrase};

const ONE_SCENE: Phrase = phrase(
    "A recording holds one scene, and what you have played would be lost. Start the program again for another scene",
);

impl Screens {
    /// The entry point for commands. Returns whatever is left for the shell to do.
    pub fn execute(&mut self, command: Command) -> Option<Request> {
        let (ends_typing, ends_gesture) = self.interruptions(&command);
        if ends_typing {
            self.commit();
        }
        if ends_gesture {
            self.end_gesture();
        }
        let request = self.run(command);
        self.settle();
        request
    }

    /// Whether a command first enters the field that is being typed in, and whether it first ends a
    /// drag or a slide, which would otherwise overwrite what the command does.
    #[deny(clippy::wildcard_enum_match_arm)]
    fn interruptions(&self, command: &Command) -> (bool, bool) {
        use Command::*;
        use PointerCommand::{Lift, MoveTo, Pan, Press, Shift, Zoom};
        match command {
            LetGo(_) | Pointer(MoveTo(_) | Lift | Shift(_)) => (false, false),
            // One can fly and fire while dragging. A pinch deals with the gesture itself.
            Hold(_) | Pointer(Zoom(..) | Pan(_)) => (true, false),
            Slide(field, _) => (true, self.sliding != Some(*field)),
            Type(field, _) | Enter(field, _) | Discard(field) => {
                let draft = self.entries.draft.as_ref();
                (draft.is_some_and(|(typed_in, _)| typed_in != field), true)
            }
            Pointer(Press(..))
            | Game(_)
            | Lesson(_)
            | Time(_)
            | Undo
            | Redo
            | Commit
            | Show(_)
            | ShowStep(..)
            | NextLesson
            | PreviousLesson
            | TurnPage { .. }
            | Answer(..)
            | Check
            | ShowWorking
            | Another
            | Share
            | OpenInLesson
            | OpenBuiltIn(_)
            | OpenScene(..)
            | Dismiss
            | SwitchLanguage
            | SwitchTheme
            | Mute
            | Help
            | Escape
            | Ask(_) => (true, true),
        }
    }

    pub(super) fn end_gesture(&mut self) {
        self.sliding = None;
        self.game.end_gesture();
        self.lessons.end_gesture();
    }

    /// Brings the goals, the refused fields and the notice up to date after a command or an event.
    pub(super) fn settle(&mut self) {
        self.lessons.judge();
        self.drop_outdated_refusals();
        self.collect_notices();
    }

    fn run(&mut self, command: Command) -> Option<Request> {
        match command {
            Command::Hold(hold) => self.game.hold(hold),
            Command::LetGo(hold) => self.game.let_go(hold),
            Command::Game(command) => self.game.execute(command),
            Command::Lesson(command) => self.lessons.execute(command, self.shift),
            Command::Time(command) => self.change_time(command),
            Command::Pointer(PointerCommand::Shift(is_down)) => self.shift = is_down,
            Command::Pointer(command) => match self.place() {
                Place::Game => {
                    self.game.point(command, self.shift);
                    if command == PointerCommand::Lift {
                        self.finish_reshaping();
                    }
                }
                Place::Lesson => self.lessons.point(command, self.shift),
                Place::Anywhere => {}
            },
            Command::Undo if self.take_back_refusal() => {}
            Command::Undo => self.undo(false, phrase("There is nothing to undo")),
            Command::Redo => self.undo(true, phrase("There is nothing to redo")),

            Command::Type(field, text) => {
                if let Field::Answer(part) = field {
                    self.answer(part, &text);
                }
                self.entries.draft = Some((field, text));
            }
            Command::Enter(field, text) => {
                self.enter(field, text);
                if matches!(field, Field::Answer(_)) && self.is_attempt_full() {
                    self.check();
                }
            }
            Command::Commit => {}
            Command::Discard(field) => self.entries.forget(field),
            Command::Slide(field, position) => {
                self.entries.forget(field);
                self.sliding = Some(field);
                match field {
                    Field::Game(field) => self.game.slide(field, position),
                    Field::Lesson(lesson, _) => self.lessons.slide(lesson, position),
                    Field::Answer(_) => {}
                }
            }

            Command::Answer(part, text) => self.answer(part, &text),
            Command::Check => self.check(),
            Command::ShowWorking => self.show_working(),
            Command::Share => self.practice.start_series(self.screen.level()?),
            Command::Another => self.practice.another(self.screen.level()?),

            Command::Show(screen) => self.show(screen),
            Command::ShowStep(lesson, step) => {
                let screen = self.lessons.go_to_step(lesson, step);
                self.show(screen);
            }
            Command::NextLesson => self.turn_lesson(true),
            Command::PreviousLesson => self.turn_lesson(false),
            Command::TurnPage { forward } => match self.screen {
                Screen::Steps(_) => {
                    let screen = self.lessons.turn_step(forward);
                    self.show(screen);
                }
                Screen::Lesson(lesson) if !forward && self.lessons.follows_steps => {
                    self.show(Screen::Steps(lesson))
                }
                _ => self.turn_lesson(forward),
            },
            Command::OpenInLesson => {
                let (figure, is_contact) = self.game.figure()?;
                self.lessons
                    .visit_area_lesson(&figure, is_contact, self.game.construction);
                self.show(Screen::Lesson(AREA_LESSON));
            }
            Command::OpenBuiltIn(name) => self.open(name.into(), scene::read_built_in(name)?),
            Command::OpenScene(name, scene) => self.open(name, *scene),

            Command::Dismiss => {
                self.problems.clear();
                self.warns_of_storage = false;
                self.game.dismiss_result();
            }
            Command::SwitchLanguage => self.lang.choose(self.lang().next()),
            Command::SwitchTheme => self.theme.choose(self.theme().other()),
            Command::Mute => self.muted = !self.muted,
            Command::Help => self.shows_help = !self.shows_help,
            Command::Escape if self.shows_help => self.shows_help = false,
            Command::Escape if self.forget_refused() => {}
            Command::Escape => return Some(Request::Leave),
            Command::Ask(request) => return Some(request),
        }
        None
    }

    fn change_time(&mut self, command: TimeCommand) {
        if command == TimeCommand::Reset {
            self.forget_refused();
        }
        match self.place() {
            Place::Game => self.game.change_time(command),
            Place::Lesson => self.lessons.change_time(command),
            Place::Anywhere => {}
        }
    }

    fn undo(&mut self, forward: bool, if_nothing: Phrase) {
        // The notice was about what is now being taken back.
        self.notice = None;
        let has_stepped = match self.place() {
            Place::Game => self.game.undo(forward),
            Place::Lesson => self.lessons.undo(forward),
            Place::Anywhere => false,
        };
        if !has_stepped {
            self.notify(if_nothing.into());
        }
    }

    /// Shows the next lesson or the previous one. The game lies between the last and the first, and
    /// a lesson's steps lead to the next lesson's steps.
    fn turn_lesson(&mut self, forward: bool) {
        let now = self.lesson().map(Lesson::index);
        let lesson = if forward {
            LESSONS.get(now.map_or(0, |now| now + 1))
        } else {
            LESSONS[..now.unwrap_or(LESSONS.len())].last()
        };
        self.show(match (lesson, self.screen) {
            (None, _) => Screen::Game,
            (Some(lesson), Screen::Steps(_)) => Screen::Steps(lesson),
            (Some(lesson), _) => Screen::Lesson(lesson),
        });
    }

    pub(super) fn show(&mut self, screen: Screen) {
        self.release_all();
        self.shows_help = false;
        self.notice = None;
        self.problems.clear();
        self.screen = screen;
        match screen {
            Screen::Lesson(lesson) => self.lessons.turn_to(lesson, false),
            Screen::Steps(lesson) => self.lessons.turn_to(lesson, true),
            Screen::Practice(level) => self.practice.open(level),
            Screen::Game | Screen::Path | Screen::Teacher => {}
        }
    }

    fn open(&mut self, name: String, scene: SceneFile) {
        if self.is_recording && self.game.has_been_played() {
            return self.notify(ONE_SCENE.into());
        }
        self.show(Screen::Game);
        self.forget_refused();
        self.game.open(name, scene);
        // Undo would change the scene too, and so replace the recording.
        if self.is_recording {
            self.game.forget_steps();
        }
    }

    pub(super) fn release_all(&mut self) {
        self.held_keys.clear();
        self.game.release_all();
    }

    pub(super) fn collect_notices(&mut self) {
        self.notice
            .take_if(|(notice, _)| self.game.has_outlived(notice));
        let from_lessons = self.lessons.notice.take().map(Message::from);
        if let Some(notice) = self.game.take_notice().or(from_lessons) {
            self.notify(notice);
        }
    }

    /// Shows a notice for at least three seconds. A longer one stays longer.
    pub(super) fn notify(&mut self, notice: Message) {
        let letters = notice.text(self.lang()).len().min(400) as u64;
        self.notice = Some((notice, Duration::from_millis((70 * letters).max(3_000))));
    }
}
