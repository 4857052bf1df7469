//! Time in the game: ticks as real time passes, pausing, stepping and seeking.

use std::time::Duration;

use super::GameScreen;
use super::what_if::test_notice;
use crate::screens::command::TimeCommand;
use crate::words::{Phrase, phrase};
use segitiga::sim::{Collision, Event, Hit, World};

/// How long the overlay keeps a hit on show.
const HIT_SECONDS: u64 = 2;

const AGAIN: Phrase =
    phrase("Reset fires these bullets again. Try it under another test, or step back");
pub const NO_REWIND: Phrase = phrase("A swarm has no rewind");
const TAKEN_OVER: Phrase =
    phrase("You have taken over, so the rest of the replay will not play. Undo brings it back");

/// How long a tick and a frame take, in milliseconds. The shell measures them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timings {
    pub tick: f32,
    pub frame: f32,
}

impl Timings {
    /// Adds to a moving average, so that the digits can be read. Not every frame has a tick.
    pub fn record(&mut self, tick: Option<Duration>, frame: Duration) {
        let smoothed =
            |average: f32, time: Duration| average + (time.as_secs_f32() * 1000.0 - average) * 0.15;
        if let Some(tick) = tick {
            self.tick = smoothed(self.tick, tick);
        }
        self.frame = smoothed(self.frame, frame);
    }
}

impl GameScreen {
    pub(in crate::screens) fn is_running(&self) -> bool {
        !self.play.is_paused
    }

    pub(in crate::screens) fn pause(&mut self) {
        self.play.is_paused = true;
    }

    /// Lets real time pass, and returns how many ticks that was.
    pub(in crate::screens) fn advance(&mut self, elapsed: Duration) -> u32 {
        self.play.sounds.pass_time(elapsed.as_secs_f32());
        // Slow motion only spaces the ticks out, so it changes no result.
        let due = self.play.clock.advance(elapsed / self.slow_motion);
        let test_before = self.shown().rules().collision;
        let was_still = self.shown().is_still();

        let mut sounds = std::mem::take(&mut self.play.sounds);
        let mut ticks = 0;
        while ticks < due && !self.play.is_paused {
            self.tick(|event| sounds.note(event));
            ticks += 1;
            if self.pauses_on_hit && self.play.timeline.has_just_hit() {
                self.pause_on_this_tick();
            }
        }
        self.play.sounds = sounds;

        if !was_still && self.has_played_out() {
            self.notice = Some(AGAIN.into());
        }
        self.say_if_test_differs(test_before);
        // Just after a step, the next tick has yet to come, and the picture must not go backward.
        if !self.play.is_paused && (due > 0 || self.play.between < 1.0) {
            self.play.between = self.play.clock.fraction();
        }
        ticks
    }

    /// Names the test if time has changed it, since no key was pressed to explain that.
    fn say_if_test_differs(&mut self, before: Collision) {
        let test = self.shown().rules().collision;
        if test != before {
            self.notice = Some(test_notice(test));
        }
    }

    /// One tick, with whatever input is waiting.
    fn tick(&mut self, report: impl FnMut(Event)) {
        self.play.player.prepare(&self.play.timeline);
        let was_replaying = self.timeline().is_replaying();
        if was_replaying && !self.play.player.waiting.is_empty() {
            self.keep_future();
            self.play.apply_set_up();
            self.notice = Some(TAKEN_OVER.into());
        }
        let play = &mut self.play;
        play.timeline.step(&play.player.waiting, report);
        play.drop_waiting();
        if was_replaying && !play.timeline.is_replaying() {
            play.catch_up();
        }
        self.look_at_world();
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(in crate::screens) fn tick_unattended(&mut self, report: impl FnMut(Event)) {
        self.play.timeline.step(&[], report);
        self.look_at_world();
    }

    /// Makes the present tick the last, for a run that stops before its recording does.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn end_here(&mut self) {
        self.play.timeline.drop_future();
    }

    pub(in crate::screens) fn change_time(&mut self, command: TimeCommand) {
        match command {
            TimeCommand::Pause => self.play.is_paused = !self.play.is_paused,
            TimeCommand::Step => {
                self.tick(|_| {});
                self.pause_on_this_tick();
            }
            TimeCommand::StepBack => {
                let before = self.shown().ticks().checked_sub(1);
                if !before.is_some_and(|ticks| self.seek(ticks)) {
                    self.play.is_paused = true;
                    self.notice = Some(
                        if self.is_swarm() {
                            NO_REWIND
                        } else {
                            phrase("This is as far back as it goes")
                        }
                        .into(),
                    );
                }
            }
            TimeCommand::Reset => self.reset(),
        }
    }

    /// Goes to when so many ticks had run, and returns whether the timeline reaches there.
    pub(super) fn seek(&mut self, ticks: u64) -> bool {
        let test_before = self.shown().rules().collision;
        if !self.play.seek(ticks) {
            return false;
        }
        self.say_if_test_differs(test_before);
        self.pause_on_this_tick();
        true
    }

    /// Pauses, so that the overlay shows this tick's own working, and not an earlier hit's.
    fn pause_on_this_tick(&mut self) {
        self.play.is_paused = true;
        self.play.between = 1.0;
        self.play.hit_on_show = None;
        self.look_at_world();
    }

    /// Notes a recording's end, and a new hit. A hit stays on show long enough to read, however
    /// many come after it.
    fn look_at_world(&mut self) {
        let play = &mut self.play;
        let world = play.timeline.world();
        play.reached = play.timeline.checksum_at_end().or(play.reached);

        let lifetime = HIT_SECONDS * u64::from(world.tick_rate());
        let is_over = |hit: &mut Hit| {
            world.ticks() > hit.tick + lifetime || world.last_hit(hit.bonus).is_none()
        };
        play.hit_on_show.take_if(is_over);
        if play.hit_on_show.is_none()
            && play.timeline.has_just_hit()
            && let Some(hit) = latest_hit(world)
        {
            play.hit_on_show = Some(hit);
            // The chosen bonus must not change under a hand that types or drags.
            if !self.shows_panel && self.press.is_none() {
                play.chosen_bonus = hit.bonus;
            }
        }
    }

    /// Whether a scene's own bullets have ended, and its script too.
    fn has_played_out(&self) -> bool {
        let world = self.shown();
        let is_script_over = world.ticks() >= self.play.timeline.inputs_end();
        world.is_still() && is_script_over && !world.scene().bullets.is_empty()
    }
}

/// The latest hit on any bonus. Of several in one tick, it is the one on the first bonus.
pub fn latest_hit(world: &World) -> Option<Hit> {
    let hits = (0..world.bonuses().len())
        .rev()
        .filter_map(|bonus| world.last_hit(bonus));
    hits.max_by_key(|hit| hit.tick)
}
