//! A game that plays by itself, one tick at a time, until it is time to stop.

use std::iter;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::desktop::{Failure, say, signals};
use crate::screens::Screens;
use crate::sim::{Event, World};

/// It runs at least `least` ticks, and then until nothing moves or `most` have run.
#[derive(Clone, Copy)]
pub struct Length {
    pub least: u64,
    pub most: u64,
}

/// Why it stopped.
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

    /// Also gives the checksum where the recording ends, if it is one and was played that far.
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
        if world.scene().end.map(|end| end.ticks) == Some(world.ticks()) {
            self.replayed_checksum = Some(world.checksum());
        }
        self.ending = self.reason_to_stop();
        if self.ending.is_some() {
            return false;
        }
        self.screens.tick_unattended(report);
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

/// A swarm can be set up so that one tick takes minutes. This times a small sample to find out.
pub fn warn_if_slow(world: &World) {
    const SAMPLE_BULLETS: u32 = 200;
    /// With fewer pairs of a bullet and a bonus than this, even testing them all is quick.
    const FEW_PAIRS: u64 = 50_000_000;

    let bullets = world.swarm_bullets();
    if u64::from(bullets) * world.bonuses().len() as u64 <= FEW_PAIRS {
        return;
    }
    let mut scene = world.scene().clone();
    if let Some(swarm) = &mut scene.swarm {
        swarm.bullets = SAMPLE_BULLETS;
    }
    let mut sample = World::new(Arc::new(scene));
    // In the first tick nothing moves, and the grid is built.
    sample.step(&[], |_| {});
    let mut quickest = Duration::MAX;
    for _ in 0..3 {
        let started = Instant::now();
        sample.step(&[], |_| {});
        quickest = quickest.min(started.elapsed());
    }
    let seconds = (quickest * bullets / SAMPLE_BULLETS).as_secs();
    if seconds >= 2 {
        say(format_args!(
            "each tick may take about {seconds} seconds, because each bullet is tested against many bonuses. \
             Try fewer of either, slower bullets, or collision = \"exact\". To stop at once, press Ctrl+C twice"
        ));
    }
}
