//! A game with its past: every input, and a snapshot now and then. Going back is a snapshot plus
//! a silent replay, so it cannot differ from a straight run.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::sim::scene::{End, Input, Scene};
use crate::sim::{Action, Event, World};

/// A step back replays fewer ticks than this.
const KEYFRAME_INTERVAL: u64 = 64;
/// How much memory the window gives to snapshots.
pub const HISTORY_BYTES: usize = 256 << 20;

pub struct Timeline {
    world: World,
    /// What the player did, in order of tick. After a rewind, some of it lies ahead.
    played: Vec<Input>,
    /// The first tick that has never been played.
    frontier: u64,
    rewinds: u64,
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
        let world = World::new(Arc::new(scene));
        Self {
            world,
            played,
            frontier,
            rewinds: 0,
            keyframes: VecDeque::new(),
            room,
            actions: Vec::new(),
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

    /// Runs the next tick. Any `new_actions` start a new future.
    pub fn step(&mut self, new_actions: &[Action], report: impl FnMut(Event)) {
        let tick = self.world.ticks();
        if !new_actions.is_empty() {
            self.played
                .truncate(self.played.partition_point(|input| input.tick < tick));
            self.played
                .extend(new_actions.iter().map(|&action| Input { tick, action }));
            self.frontier = tick;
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
        self.world.step(&self.actions, report);
        self.frontier = self.frontier.max(tick + 1);
    }

    /// Goes back to when `ticks` ticks had run, and returns whether history reaches that far.
    pub fn rewind_to(&mut self, ticks: u64) -> bool {
        let usable = self
            .keyframes
            .partition_point(|(keyframe, _)| keyframe.ticks() <= ticks);
        let Some(room) = self.room.as_mut().filter(|_| usable > 0) else {
            return false;
        };
        *room += self
            .keyframes
            .drain(usable..)
            .map(|(_, bytes)| bytes as isize)
            .sum::<isize>();
        self.rewinds += 1;
        self.world = self.keyframes[usable - 1].0.clone();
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
