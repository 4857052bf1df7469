//! What each key and click does.

use super::controls::Hold;
use super::keys::{self, Command, Key, Request};
use super::{Demo, TEST};
use crate::lessons::{Board, tabs};
use crate::math::{Bounds, Vec2};
use crate::sim::limits::{MAX_BULLETS, MAX_COORDINATE};
use crate::sim::{Action, Collision};
use crate::view::game;
use crate::words::test_name;
use crate::words::{Phrase, phrase};

/// For a scene that names no rate, in units a tick each tick.
const USUAL_ACCELERATION: f32 = 2.0;
/// The movement lesson takes a step this often.
const LESSON_STEP: i64 = 6;

const WAITING: Phrase = phrase(
    "Paused: that will happen in the next tick. Press . or P",
    "Sedang jeda: ini terjadi pada tick berikutnya. Tekan . atau P",
);
const TOO_SLOW: Phrase = phrase(
    "Passed over the {} test: its halo is too wide for the grid, so it is too slow for this swarm",
    "Uji {} dilewati: halonya terlalu lebar untuk kisi, jadi terlalu lambat untuk swarm sebesar ini",
);
const ACCELERATING: Phrase = phrase(
    "The fighter speeds up and brakes on routes",
    "Pesawat berakselerasi dan mengerem di sepanjang rute",
);
const CONSTANT_SPEED: Phrase = phrase(
    "The fighter flies routes at constant speed",
    "Pesawat menempuh rute dengan kecepatan tetap",
);
const NOT_A_SWARM: Phrase = phrase(
    "That key is for swarms: try `segitiga swarm`",
    "Tombol itu untuk swarm: coba `segitiga swarm`",
);
const SWARM_LIMIT: Phrase = phrase(
    "A swarm has from 1 to 4,000,000 bullets",
    "Swarm berisi 1 sampai 4.000.000 peluru",
);
const NO_REWIND: Phrase = phrase("A swarm has no rewind", "Swarm tidak bisa dimundurkan");
const HISTORY_ENDS: Phrase = phrase(
    "This is as far back as it goes",
    "Tidak bisa mundur lebih jauh",
);

impl Demo {
    /// `repeat` is a press that the system sends again because the key is held.
    pub fn press(&mut self, key: Key, repeat: bool) -> Option<Request> {
        let command = keys::command(key, self.shift, self.place())
            .filter(|command| !repeat || command.repeats())?;
        // Help hides what a key would do, so any other key closes it.
        self.shows_help &= matches!(command, Command::Help | Command::Language | Command::Ask(_));
        let (waiting, shift) = (self.controls.waiting.len(), self.shift);
        match command {
            Command::Steer(x, y) => self.controls.hold(key, Hold::Steer(x, y)),
            Command::Fire => self.controls.hold(key, Hold::Fire),
            Command::MoveTo => self.aim(Action::MoveTo),
            Command::AddWaypoint => self.aim(Action::AddWaypoint),
            Command::FireAt => self.aim(Action::FireAt),
            Command::Outlines => self.settings.outlines ^= true,
            Command::Explain => {
                self.settings.explain ^= true;
                self.choose_hit_to_show();
            }
            Command::NextTest => self.choose_test(self.chosen_test().next(), self.chosen_swarm()),
            Command::Acceleration => self.switch_acceleration(),
            Command::MoreBullets => self.resize_swarm((self.chosen_swarm() * 10).max(1)),
            Command::FewerBullets => self.resize_swarm(self.chosen_swarm() / 10),
            Command::Grab => match (self.pointer, self.pointer.and_then(tabs::stop_at)) {
                (_, Some(stop)) => self.go_to(stop),
                (pointer, None) => self.board()?.grab(pointer?),
            },
            Command::NextHandle => self.board()?.select_next(),
            Command::Nudge(x, y) => self.board()?.nudge(x, y, shift),
            Command::ZoomIn => self.board()?.zoom(1.5, None),
            Command::ZoomOut => self.board()?.zoom(1.0 / 1.5, None),
            Command::Pause => self.paused ^= true,
            Command::StepForward => self.step(1),
            Command::StepBack => self.step(-1),
            Command::NextLesson => self.go_to(self.stop() + 1),
            Command::PreviousLesson => self.go_to(self.stop() + tabs::STOPS - 1),
            Command::Reset => match self.board() {
                Some(board) => board.reset(),
                None => self.controls.waiting.push(Action::Reset),
            },
            Command::Language => {
                (self.settings.lang, self.notice) = (self.settings.lang.other(), None)
            }
            Command::Mute => self.settings.muted ^= true,
            Command::Help => self.shows_help ^= true,
            Command::Ask(request) => return Some(request),
        }
        if self.paused && self.controls.waiting.len() > waiting && self.notice.is_none() {
            self.notify(WAITING, &[]);
        }
        None
    }

    pub fn release(&mut self, key: Key) {
        self.controls.release(key);
        if key == Key::LeftClick {
            self.boards.iter_mut().for_each(Board::let_go);
        }
    }

    /// For when the releases will go to another window.
    pub fn release_all(&mut self) {
        self.controls.release_all();
        self.release(Key::LeftClick);
    }

    /// Returns whether the picture depends on where the pointer is.
    pub fn point_at(&mut self, pointer: Option<Vec2>) -> bool {
        self.pointer = pointer;
        if let (Some(pointer), shift, Some(board)) = (pointer, self.shift, self.board()) {
            board.drag_to(pointer, shift);
        }
        self.settings.explain || self.settings.lesson.is_some()
    }

    pub fn scroll(&mut self, notches: f32) {
        if let (pointer, Some(board)) = (self.pointer, self.board()) {
            board.zoom(1.25_f32.powf(notches), pointer);
        }
    }

    /// Leaves a test that is too slow for the scene's swarm, which would freeze a window.
    pub fn avoid_slow_test(&mut self) {
        if self.world().scene().end.is_none() {
            self.leave_test_if_slow(self.chosen_swarm());
        }
    }

    fn aim(&mut self, action: fn(Vec2) -> Action) {
        // A recording has the same limit on coordinates as any scene.
        let limit = Bounds::square(Vec2::ZERO, 2.0 * MAX_COORDINATE);
        let point = self
            .pointer
            .map(|pointer| limit.clamp(game::camera(self.world()).to_world(pointer)));
        self.controls.waiting.extend(point.map(action));
    }

    fn step(&mut self, ticks: i64) {
        if let Some(board) = self.board() {
            board.ticks = board.ticks.saturating_add_signed(ticks * LESSON_STEP);
            self.paused |= self.is_running();
            return;
        }
        (self.paused, self.between, self.hit_on_show, self.notice) = (true, 1.0, None, None);
        if ticks > 0 {
            return self.tick(|_| {});
        }
        self.controls.waiting.clear();
        if !self
            .world()
            .ticks()
            .checked_sub(1)
            .is_some_and(|before| self.timeline.rewind_to(before))
        {
            self.notify(
                if self.world().scene().swarm.is_some() {
                    NO_REWIND
                } else {
                    HISTORY_ENDS
                },
                &[],
            );
        }
        self.choose_hit_to_show();
    }

    fn stop(&self) -> usize {
        self.settings.lesson.map_or(0, |lesson| lesson + 1)
    }

    fn go_to(&mut self, stop: usize) {
        self.release_all();
        self.settings.lesson = (stop % tabs::STOPS).checked_sub(1);
        self.notice = None;
    }

    /// A setting as it will be once the waiting input has been taken.
    fn chosen<T>(&self, now: T, set_by: impl Fn(&Action) -> Option<T>) -> T {
        self.controls
            .waiting
            .iter()
            .rev()
            .find_map(set_by)
            .unwrap_or(now)
    }

    pub(super) fn chosen_test(&self) -> Collision {
        self.chosen(self.world().rules().collision, |action| {
            if let Action::SetCollision(test) = action {
                Some(*test)
            } else {
                None
            }
        })
    }

    fn chosen_swarm(&self) -> u32 {
        self.chosen(self.world().swarm_bullets(), |action| {
            if let Action::SetSwarmBullets(count) = action {
                Some(*count)
            } else {
                None
            }
        })
    }

    /// Switches to `wanted`, or to the next test after it that is fast enough.
    fn choose_test(&mut self, wanted: Collision, swarm_bullets: u32) {
        let mut test = wanted;
        while self.world().is_too_slow(test, swarm_bullets) {
            test = test.next();
        }
        self.controls.waiting.push(Action::SetCollision(test));
        self.notify(
            if test == wanted { TEST } else { TOO_SLOW },
            &[&self.settings.lang.say(test_name(wanted))],
        );
    }

    fn leave_test_if_slow(&mut self, swarm_bullets: u32) {
        if self.world().is_too_slow(self.chosen_test(), swarm_bullets) {
            self.choose_test(self.chosen_test(), swarm_bullets);
        }
    }

    fn resize_swarm(&mut self, count: u32) {
        if self.world().scene().swarm.is_none() {
            self.notify(NOT_A_SWARM, &[]);
        } else if !(1..=MAX_BULLETS).contains(&count) {
            self.notify(SWARM_LIMIT, &[]);
        } else {
            self.controls.waiting.push(Action::SetSwarmBullets(count));
            self.leave_test_if_slow(count);
        }
    }

    fn switch_acceleration(&mut self) {
        let now = self.world().fighter().mover.acceleration();
        let is_on = self
            .chosen(now, |action| {
                if let Action::SetAcceleration(rate) = action {
                    Some(*rate)
                } else {
                    None
                }
            })
            .is_some();
        let rate = self
            .world()
            .scene()
            .fighter
            .acceleration
            .unwrap_or(USUAL_ACCELERATION);
        self.controls
            .waiting
            .push(Action::SetAcceleration((!is_on).then_some(rate)));
        self.notify(if is_on { CONSTANT_SPEED } else { ACCELERATING }, &[]);
    }
}
