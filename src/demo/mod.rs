//! The program without the machine: keys and time go in, and frames and sounds come out.
//! The window, a replay and a screenshot all use this one `tick` and this one `paint`.

mod clock;
mod commands;
mod controls;
mod keys;
mod sounds;
#[cfg(test)]
mod tests;
pub mod timeline;

use std::fmt::Display;
use std::time::Duration;

use self::controls::Controls;
use self::keys::Place;
pub use self::keys::{Key, Request};
pub use self::sounds::Sound;
use self::sounds::Sounds;
use crate::demo::clock::Clock;
use crate::demo::timeline::Timeline;
use crate::draw::{Art, Immediate};
use crate::lessons::{Board, Given, LESSONS, tabs};
use crate::math::Vec2;
use crate::sim::{Event, Hit, World};
use crate::view::explain;
use crate::view::game::{self, GameView};
use crate::view::hud::{self, Status, Timings};
use crate::view::masking::Masking;
use crate::words::{Lang, Phrase, phrase};

const LESSON_TICK_RATE: u32 = 30;
const NOTICE_TIME: Duration = Duration::from_secs(3);
/// How long the explain overlay keeps a hit on show.
const HIT_SECONDS: u64 = 2;

const TEST: Phrase = phrase(
    "The {} test now decides hits",
    "Sekarang uji {} yang menentukan tabrakan",
);
const AGAIN: Phrase = phrase(
    "R fires these bullets again, C changes the test, and the comma key steps back",
    "R menembakkan peluru ini lagi, C mengganti uji, dan tombol koma memundurkan waktu",
);
const LESSON_PAUSED: Phrase = phrase(
    "Paused: press P to go on",
    "Jeda: tekan P untuk melanjutkan",
);

/// How things are shown. The simulation cannot see any of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub outlines: bool,
    pub explain: bool,
    pub muted: bool,
    pub lang: Lang,
    /// `None` is one pass for a swarm, and the original's two for anything else.
    pub masking: Option<Masking>,
    /// An index in [`LESSONS`], or `None` for the game.
    pub lesson: Option<usize>,
    pub given: Given,
}

pub struct Demo {
    pub timeline: Timeline,
    pub timings: Option<Timings>,
    pub shift: bool,
    settings: Settings,
    boards: [Board; LESSONS.len()],
    controls: Controls,
    sounds: Sounds,
    game_clock: Clock,
    lesson_clock: Clock,
    /// How far from the tick before to the latest one the game is drawn.
    between: f32,
    paused: bool,
    shows_help: bool,
    /// On the canvas.
    pointer: Option<Vec2>,
    notice: Option<(String, Duration)>,
    hit_on_show: Option<Hit>,
}

impl Demo {
    pub fn new(timeline: Timeline, settings: Settings) -> Self {
        Self {
            timings: None,
            shift: false,
            settings,
            boards: LESSONS.map(|lesson| Board::new(lesson, settings.given)),
            controls: Controls::default(),
            sounds: Sounds::default(),
            game_clock: Clock::new(timeline.world().rules().tick_rate),
            lesson_clock: Clock::new(LESSON_TICK_RATE),
            between: 1.0,
            paused: false,
            shows_help: false,
            pointer: None,
            notice: None,
            hit_on_show: None,
            timeline,
        }
    }

    pub fn world(&self) -> &World {
        self.timeline.world()
    }

    /// Lets real time pass, and returns how many ticks of the game that was.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        self.notice = self
            .notice
            .take()
            .and_then(|(text, left)| Some((text, left.checked_sub(elapsed)?)));
        self.sounds.pass_time(elapsed.as_secs_f32());
        if !self.is_running() {
            return 0;
        }
        if let Some(lesson) = self.settings.lesson {
            self.boards[lesson].ticks += u64::from(self.lesson_clock.advance(elapsed));
            return 0;
        }
        let due = self.game_clock.advance(elapsed);
        let (test, was_still) = (self.chosen_test(), self.world().is_still());
        let mut sounds = std::mem::take(&mut self.sounds);
        (0..due).for_each(|_| self.tick(|event| sounds.hear(event)));
        self.sounds = sounds;
        // A script or a recording acts with no key to explain it.
        if self.chosen_test() != test {
            self.notify(
                TEST,
                &[&self
                    .settings
                    .lang
                    .say(crate::words::test_name(self.chosen_test()))],
            );
        } else if !was_still && self.has_played_out() {
            self.notify(AGAIN, &[]);
        }
        // Just after a step, the next tick has yet to come, and the picture must not go backward.
        if due > 0 || self.between < 1.0 {
            self.between = self.game_clock.fraction();
        }
        due
    }

    /// One tick of the game, with whatever input is waiting.
    fn tick(&mut self, report: impl FnMut(Event)) {
        self.controls.prepare(&self.timeline);
        self.timeline.step(&self.controls.waiting, report);
        self.controls.waiting.clear();
        self.choose_hit_to_show();
    }

    /// One tick with no player, and of the lesson too if one is open.
    pub fn tick_unattended(&mut self, report: impl FnMut(Event)) {
        self.timeline.step(&[], report);
        self.choose_hit_to_show();
        self.board().into_iter().for_each(|board| board.ticks += 1);
    }

    /// A hit stays on show long enough to read, however many come after it.
    fn choose_hit_to_show(&mut self) {
        let world = self.timeline.world();
        let is_current = |hit: &Hit| {
            let is_fresh = world
                .ticks()
                .checked_sub(hit.tick + 1)
                .is_some_and(|age| age < HIT_SECONDS * u64::from(world.rules().tick_rate));
            is_fresh && world.last_hit(hit.bonus).is_some()
        };
        let newest = || {
            (0..world.bonuses().len())
                .filter_map(|bonus| world.last_hit(bonus))
                .find(|hit| hit.tick + 1 == world.ticks())
        };
        self.hit_on_show = if self.settings.explain {
            self.hit_on_show.filter(is_current).or_else(newest)
        } else {
            None
        };
    }

    pub fn paint(&self, list: &mut Immediate, bitmaps: &Art) {
        let Settings {
            lang,
            outlines,
            explain,
            muted,
            masking,
            lesson,
            ..
        } = self.settings;
        let world = self.world();
        if let Some(lesson) = lesson {
            self.boards[lesson].draw(list, self.pointer, bitmaps, lang);
            tabs::draw(list, lesson + 1, self.pointer, lang);
        } else {
            let masking = masking.unwrap_or(if world.scene().swarm.is_some() {
                Masking::OnePass
            } else {
                Masking::TwoPass
            });
            // Numbers on screen are those of a tick, so the picture must be too.
            let between = if self.paused || explain {
                1.0
            } else {
                self.between
            };
            GameView {
                world,
                between,
                masking,
                outlines,
            }
            .draw(list);
            if explain {
                let pointer = self
                    .pointer
                    .map(|pointer| game::camera(world).to_world(pointer));
                explain::draw(list, world, self.hit_on_show, pointer, lang);
            }
            Status {
                world,
                paused: self.paused,
                muted,
                timings: self.timings,
            }
            .draw(list, lang);
        }
        if self.shows_help {
            hud::draw_help(list, &keys::help(), lang);
        }
        match &self.notice {
            Some((text, _)) => hud::draw_notice(list, text),
            None if self.paused && self.is_in_moving_lesson() => {
                hud::draw_notice(list, lang.say(LESSON_PAUSED))
            }
            None => hud::draw_hints(list, keys::hints(self.place()), lang),
        }
    }

    /// How long the picture will stay as it is without input. `None` is for ever.
    pub fn still_for(&self) -> Option<Duration> {
        if self.is_running() {
            Some(Duration::ZERO)
        } else {
            self.notice.as_ref().map(|&(_, left)| left)
        }
    }

    pub fn take_sounds(&mut self) -> impl Iterator<Item = Sound> + use<> {
        let muted = self.settings.muted;
        self.sounds
            .take(self.timeline.world().scene().swarm.is_some())
            .filter(move |_| !muted)
    }

    /// Shows a line for a few seconds.
    pub fn notify(&mut self, phrase: Phrase, values: &[&dyn Display]) {
        self.notice = Some((
            self.settings.lang.fill(phrase, values).to_string(),
            NOTICE_TIME,
        ));
    }

    pub fn clear_notice(&mut self) {
        self.notice = None;
    }

    /// Ticks a second of what is on screen.
    pub fn tick_rate(&self) -> u32 {
        if self.settings.lesson.is_some() {
            LESSON_TICK_RATE
        } else {
            self.world().rules().tick_rate
        }
    }

    pub fn is_in_moving_lesson(&self) -> bool {
        self.settings
            .lesson
            .is_some_and(|lesson| self.boards[lesson].is_animated())
    }

    pub fn is_muted(&self) -> bool {
        self.settings.muted
    }

    /// Whether a scene's own bullets have ended, and its script too.
    fn has_played_out(&self) -> bool {
        let world = self.world();
        world.is_still()
            && !world.scene().bullets.is_empty()
            && world.ticks() >= self.timeline.inputs_end()
    }

    fn is_running(&self) -> bool {
        !self.paused
            && !self.shows_help
            && (self.settings.lesson.is_none() || self.is_in_moving_lesson())
    }

    fn place(&self) -> Place {
        if self.settings.lesson.is_some() {
            Place::Lesson
        } else {
            Place::Game
        }
    }

    fn board(&mut self) -> Option<&mut Board> {
        self.settings.lesson.map(|lesson| &mut self.boards[lesson])
    }
}
