//! A game that plays by itself, one tick at a time, until it is time to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};
use std::{iter, thread};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::desktop::{Failure, say, signals};
use crate::screens::Screens;
use segitiga::sim::Event;

/// A run plays at least `least` ticks, and then until nothing moves or `most` have run.
#[derive(Clone, Copy)]
pub struct Length {
    pub least: u64,
    pub most: u64,
}

/// Why a run stopped.
pub enum Ending {
    Done,
    StillMoving,
    Interrupted,
    Failed(Failure),
}

pub type AfterTick<'a> = &'a mut dyn FnMut(&mut Screens) -> Result<(), Failure>;

pub struct Playback<'a> {
    pub screens: &'a mut Screens,
    length: Length,
    after_tick: AfterTick<'a>,
    /// Goes up as each tick starts and ends, for [`watch_for_a_slow_tick`].
    tick_edges: Arc<AtomicU64>,
    is_interrupted: Arc<AtomicBool>,
    ending: Option<Ending>,
    replayed_checksum: Option<u64>,
}

impl<'a> Playback<'a> {
    pub fn new(screens: &'a mut Screens, length: Length, after_tick: AfterTick<'a>) -> Self {
        Self {
            screens,
            length,
            after_tick,
            tick_edges: watch_for_a_slow_tick(),
            is_interrupted: Arc::default(),
            ending: None,
            replayed_checksum: None,
        }
    }

    /// Makes Ctrl+C end the run after the current tick, so that there is time to save.
    pub fn stop_gently(&self) {
        let flag = Arc::clone(&self.is_interrupted);
        signals::on_request_to_stop(move || flag.store(true, Ordering::Relaxed));
    }

    /// Each event with its tick. A tick is played only when its events are asked for.
    pub fn events(&mut self) -> impl Iterator<Item = (u64, Event)> {
        let ticks = iter::from_fn(|| {
            let tick = self.screens.world().ticks();
            let mut events = Vec::new();
            let has_ticked = self.tick(|event| events.push((tick, event)));
            has_ticked.then_some(events)
        });
        ticks.flatten()
    }

    /// Shows a progress bar, but only on a terminal and only if the run turns out to be long.
    pub fn play_to_end(&mut self) {
        let bar = ProgressBar::hidden();
        if let Ok(style) =
            ProgressStyle::with_template("{wide_bar} tick {pos} of {len}, {eta} left")
        {
            bar.set_style(style);
        }
        let mut next_update = Instant::now() + Duration::from_millis(300);
        while self.tick(|_| {}) {
            if Instant::now() < next_update {
                continue;
            }
            next_update = Instant::now() + Duration::from_millis(100);
            if bar.length().is_none() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            let Length { least, most } = self.length;
            let ticks = self.screens.world().ticks();
            bar.set_length(if ticks <= least { least } else { most });
            bar.set_position(ticks);
        }
        bar.finish_and_clear();
    }

    /// Plays to the end. If a recording was played as far as its `[end]`, also returns the checksum
    /// there.
    pub fn finish(mut self) -> (Ending, Option<u64>) {
        self.play_to_end();
        (self.ending.unwrap_or(Ending::Done), self.replayed_checksum)
    }

    /// Returns false, and plays nothing, once the run is over.
    fn tick(&mut self, report: impl FnMut(Event)) -> bool {
        if self.ending.is_some() {
            return false;
        }
        let world = self.screens.world();
        if self.screens.timeline().end_in_file().map(|end| end.ticks) == Some(world.ticks()) {
            self.replayed_checksum = Some(world.checksum());
        }
        self.ending = self.reason_to_stop();
        if self.ending.is_some() {
            return false;
        }
        self.tick_edges.fetch_add(1, Ordering::Relaxed);
        self.screens.tick_unattended(report);
        self.tick_edges.fetch_add(1, Ordering::Relaxed);
        if let Err(failure) = (self.after_tick)(self.screens) {
            self.ending = Some(Ending::Failed(failure));
        }
        true
    }

    fn reason_to_stop(&self) -> Option<Ending> {
        let world = self.screens.world();
        let Length { least, most } = self.length;
        if world.ticks() >= least && (world.is_still() || least == most) {
            Some(Ending::Done)
        } else if world.ticks() >= most {
            Some(Ending::StillMoving)
        } else if self.is_interrupted.load(Ordering::Relaxed) {
            Some(Ending::Interrupted)
        } else {
            None
        }
    }
}

/// A scene can be set up so that one tick takes minutes. Another thread says so, once, when it
/// sees that happen. The count goes up as each tick starts and ends, so it is odd during one.
fn watch_for_a_slow_tick() -> Arc<AtomicU64> {
    let count = Arc::new(AtomicU64::new(0));
    let watched = Arc::downgrade(&count);
    thread::spawn(move || {
        let (mut seen, mut since) = (0, Instant::now());
        while let Some(now) = watched.upgrade().map(|count| count.load(Ordering::Relaxed)) {
            if now != seen {
                (seen, since) = (now, Instant::now());
            } else if now % 2 == 1 && since.elapsed() >= Duration::from_secs(2) {
                return say(
                    "a tick has taken more than 2 seconds, because each bullet is tested against many bonuses. \
                     Try fewer of either, slower bullets, or collision = \"exact\". To stop at once, press Ctrl+C twice",
                );
            }
            thread::sleep(Duration::from_millis(100));
        }
    });
    count
}
