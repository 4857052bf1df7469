//! A game with its past: every input, and a snapshot now and then. Going back is a snapshot plus
//! a silent replay, so it cannot differ from a straight run.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::sim::scene::{End, Input, Scene};
use crate::sim::{Action, Event, World};

/// A step back replays fewer ticks than this.
const KEYFRAME_INTERVAL: u64 = 64;
/// About how many bullets can be tested against a bonus while a person hardly waits.
const SEEK_WORK: u64 = 40_000_000;
/// How much memory the window gives to snapshots.
pub const HISTORY_BYTES: usize = 256 << 20;

pub struct Timeline {
    world: World,
    /// What the player did, in order of tick. After a rewind, some of it lies ahead.
    played: Vec<Input>,
    /// The first tick that has never been played.
    frontier: u64,
    rewinds: u64,
    /// The ticks that had a hit, in order. With no history, only the latest is kept.
    hit_ticks: Vec<u64>,
    /// Where the scene's recording ends, for as long as the player has not changed what leads there.
    recorded_end: Option<End>,
    has_been_played: bool,
    /// Oldest first, each with the bytes that it holds.
    keyframes: VecDeque<(World, usize)>,
    /// The bytes that further keyframes may take. `None` if no history is kept.
    room: Option<isize>,
    /// This tick's actions, kept so that a tick allocates nothing.
    actions: Vec<Action>,
}

impl Timeline {
    /// Keeps up to `history_bytes` of snapshots. With 0, or in a swarm, there is no going back.
    pub fn new(mut scene: Scene, history_bytes: usize) -> Self {
        // A scene's script always plays. A recording's inputs are a past that can be replaced.
        let (played, frontier) = match scene.end {
            Some(end) => (std::mem::take(&mut scene.inputs), end.ticks),
            None => (Vec::new(), 0),
        };
        let room = (history_bytes > 0 && scene.swarm.is_none()).then_some(history_bytes as isize);
        let recorded_end = scene.end;
        let world = World::new(Arc::new(scene));
        Self {
            world,
            played,
            frontier,
            rewinds: 0,
            hit_ticks: Vec::new(),
            recorded_end,
            has_been_played: false,
            keyframes: VecDeque::new(),
            room,
            actions: Vec::new(),
        }
    }

    /// A timeline for another scene. For whoever is recording, that counts as going back.
    pub fn next_scene(&self, scene: Scene) -> Self {
        Self {
            rewinds: self.rewinds + 1,
            ..Self::new(scene, HISTORY_BYTES)
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Whether the next tick has been played before, and will repeat unless there is new input.
    pub fn is_replaying(&self) -> bool {
        self.world.ticks() < self.frontier
    }

    /// The number of ticks that uses up every input.
    pub fn inputs_end(&self) -> u64 {
        let last = self
            .world
            .scene()
            .inputs
            .last()
            .into_iter()
            .chain(self.played.last());
        last.map(|input| input.tick + 1).max().unwrap_or(0)
    }

    /// Whether the player has done anything.
    pub fn has_been_played(&self) -> bool {
        self.has_been_played
    }

    /// What the player did before this tick.
    pub fn played_so_far(&self) -> &[Input] {
        let count = self
            .played
            .partition_point(|input| input.tick < self.world.ticks());
        &self.played[..count]
    }

    pub fn hit_ticks(&self) -> &[u64] {
        &self.hit_ticks
    }

    /// Whether the tick that has just run had a hit.
    pub fn has_just_hit(&self) -> bool {
        let last_tick = self.world.ticks().checked_sub(1);
        last_tick.is_some_and(|tick| self.hit_ticks.binary_search(&tick).is_ok())
    }

    pub fn recorded_end(&self) -> Option<End> {
        self.recorded_end
    }

    /// The world's checksum, if it is now at the end of a recording.
    pub fn checksum_at_end(&self) -> Option<u64> {
        (self.recorded_end?.ticks == self.world.ticks()).then(|| self.world.checksum())
    }

    /// Runs the next tick. Any `new_actions` start a new future.
    pub fn step(&mut self, new_actions: &[Action], mut report: impl FnMut(Event)) {
        let tick = self.world.ticks();
        if !new_actions.is_empty() {
            self.drop_future();
            self.played
                .extend(new_actions.iter().map(|&action| Input { tick, action }));
            self.has_been_played = true;
        }
        self.keep_keyframe();
        self.actions.clear();
        for inputs in [&self.world.scene().inputs, &self.played] {
            let due = &inputs[inputs.partition_point(|input| input.tick < tick)..];
            self.actions.extend(
                due.iter()
                    .take_while(|input| input.tick == tick)
                    .map(|input| input.action),
            );
        }
        let mut is_hit = false;
        self.world.step(&self.actions, |event| {
            is_hit |= matches!(event, Event::Hit { .. });
            report(event);
        });
        if is_hit && self.hit_ticks.last() < Some(&tick) {
            if self.room.is_none() {
                self.hit_ticks.clear();
            }
            self.hit_ticks.push(tick);
        }
        self.frontier = self.frontier.max(tick + 1);
    }

    fn drop_future(&mut self) {
        let now = self.world.ticks();
        self.frontier = now;
        self.played
            .truncate(self.played.partition_point(|input| input.tick < now));
        self.hit_ticks
            .truncate(self.hit_ticks.partition_point(|&tick| tick < now));
        self.recorded_end.take_if(|end| end.ticks > now);
        while let Some((_, freed)) = self
            .keyframes
            .pop_back_if(|(keyframe, _)| keyframe.ticks() > now)
        {
            self.room = self.room.map(|room| room + freed as isize);
        }
    }

    /// The counts of ticks that [`seek`](Self::seek) can go to.
    pub fn reach(&self) -> RangeInclusive<u64> {
        let now = self.world.ticks();
        if self.room.is_none() {
            return now..=now;
        }
        let first = self
            .keyframes
            .front()
            .map_or(now, |(keyframe, _)| keyframe.ticks());
        let played = self
            .keyframes
            .back()
            .map_or(now, |(keyframe, _)| keyframe.ticks())
            .max(now);
        // The rest of a recording has yet to be worked out, and too much at once would stall a frame.
        let work_per_tick =
            1_000 + (self.world.bullet_count() + 1) * (self.world.bonuses().len() + 1);
        let ahead = (SEEK_WORK / work_per_tick as u64).max(KEYFRAME_INTERVAL);
        first..=self.frontier.min(played + ahead)
    }

    /// Goes to when `ticks` ticks had run, back or forward, and returns whether history reaches there.
    pub fn seek(&mut self, ticks: u64) -> bool {
        if !self.reach().contains(&ticks) {
            return false;
        }
        let now = self.world.ticks();
        let usable = self
            .keyframes
            .partition_point(|(keyframe, _)| keyframe.ticks() <= ticks);
        self.rewinds += u64::from(ticks < now);
        if let Some((keyframe, _)) = self.keyframes.range(..usable).next_back()
            && (ticks < now || keyframe.ticks() > now)
        {
            self.world = keyframe.clone();
        }
        while self.world.ticks() < ticks {
            self.step(&[], |_| {});
        }
        true
    }

    fn keep_keyframe(&mut self) {
        let Some(room) = &mut self.room else { return };
        let latest = self.keyframes.back().map(|(keyframe, _)| keyframe);
        if latest.is_some_and(|keyframe| self.world.ticks() < keyframe.ticks() + KEYFRAME_INTERVAL)
        {
            return;
        }
        let bytes = self.world.snapshot_bytes(latest);
        *room -= bytes as isize;
        while *room < 0
            && let Some((_, freed)) = self.keyframes.pop_front()
        {
            *room += freed as isize;
        }
        self.keyframes.push_back((self.world.clone(), bytes));
    }

    /// How many times it has gone back.
    pub fn rewinds(&self) -> u64 {
        self.rewinds
    }

    /// The scene and every input up to now, with the checksum that they lead to.
    pub fn recording(&self) -> Scene {
        let mut scene = self.world.scene().clone();
        scene.inputs = self.inputs_since(0);
        scene.end = Some(self.end());
        scene
    }

    /// The script's inputs and the player's, from tick `first` up to now.
    pub fn inputs_since(&self, first: u64) -> Vec<Input> {
        let mut since = Vec::new();
        for inputs in [&self.world.scene().inputs, &self.played] {
            let start = inputs.partition_point(|input| input.tick < first);
            let end = inputs.partition_point(|input| input.tick < self.world.ticks());
            since.extend(&inputs[start..end]);
        }
        since.sort_by_key(|input: &Input| input.tick);
        since
    }

    pub fn end(&self) -> End {
        End {
            ticks: self.world.ticks(),
            checksum: self.world.checksum(),
        }
    }
}
