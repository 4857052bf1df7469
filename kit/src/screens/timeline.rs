//! A game with its past: every input, and a snapshot now and then. Going back is a snapshot plus
//! a silent replay, so it cannot differ from a straight run.

use std::collections::VecDeque;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::set_up::{is_same_rule, is_setting};
use crate::files::scene::SceneFile;
use crate::files::scene::{End, Input};
use segitiga::sim::{Action, Event, World};

/// The ticks between snapshots. A step back replays fewer than this.
const KEYFRAME_INTERVAL: u64 = 64;
/// About how many hit tests one seek may run without a noticeable wait.
const SEEK_WORK: u64 = 40_000_000;
/// How much memory the window gives to snapshots.
pub const HISTORY_BYTES: usize = 256 << 20;

#[derive(Clone)]
pub struct Timeline {
    world: World,
    /// The scene's own inputs, which always play.
    script: Vec<Input>,
    /// The end that the scene's file gives, if it is a recording.
    end_in_file: Option<End>,
    /// What the player did, in order of tick. After a rewind, some of it lies ahead.
    played: Vec<Input>,
    /// The first tick that has never been played.
    frontier: u64,
    /// The world at the frontier, while an earlier one is on show.
    at_frontier: Option<World>,
    /// The player's first input for each rule that they have set.
    chosen: Vec<Input>,
    /// Counts the times that earlier ticks were replaced, so that a recorder knows to start again.
    rewrites: u64,
    /// The ticks that had a hit, in order. With no history, only the latest is kept.
    hit_ticks: Vec<u64>,
    /// Where the scene's recording ends, for as long as the player has not changed what leads there.
    recorded_end: Option<End>,
    has_been_played: bool,
    /// Snapshots, oldest first, each with the bytes that it holds. Copies of a timeline share them.
    keyframes: VecDeque<(Arc<World>, usize)>,
    history_bytes: usize,
    /// The bytes that further keyframes may take. `None` if no history is kept.
    room: Option<isize>,
    /// This tick's actions, kept so that a tick allocates nothing.
    actions: Vec<Action>,
}

impl Timeline {
    /// Keeps up to `history_bytes` of snapshots. With 0, or in a swarm, there is no going back.
    pub fn new(file: SceneFile, history_bytes: usize) -> Self {
        // A scene's script always plays. A recording's inputs are a past that can be replaced.
        let SceneFile { scene, inputs, end } = file;
        let (script, played, frontier) = match end {
            Some(end) => (Vec::new(), inputs, end.ticks),
            None => (inputs, Vec::new(), 0),
        };
        let room = (history_bytes > 0 && scene.swarm.is_none()).then_some(history_bytes as isize);
        Self {
            world: World::from_scene(scene).expect("a scene file is checked when it is read"),
            script,
            end_in_file: end,
            played,
            frontier,
            at_frontier: None,
            chosen: Vec::new(),
            rewrites: 0,
            hit_ticks: Vec::new(),
            recorded_end: end,
            has_been_played: false,
            keyframes: VecDeque::new(),
            history_bytes,
            room,
            actions: Vec::new(),
        }
    }

    /// A timeline for another scene, which takes the place of this one.
    pub fn next_scene(&self, scene: SceneFile) -> Self {
        let mut next = Self::new(scene, HISTORY_BYTES);
        next.follow_on_from(self);
        next
    }

    /// Notes that this timeline takes the place of another. For a recorder, that is a rewrite.
    pub fn follow_on_from(&mut self, other: &Self) {
        self.rewrites = other.rewrites + 1;
    }

    /// The memory that it was given for snapshots.
    pub fn history_bytes(&self) -> usize {
        self.history_bytes
    }

    /// About how much memory it holds now.
    pub fn bytes(&self) -> usize {
        let keyframes = self
            .room
            .map_or(0, |room| self.history_bytes.saturating_add_signed(-room));
        keyframes + self.world.snapshot_bytes(None) + size_of_val(&self.played[..])
    }

    /// Whether the scene's script sets the same rule as `setting`.
    pub fn script_sets(&self, setting: Action) -> bool {
        let sets_it = |input: &Input| is_same_rule(input.action, setting);
        self.script.iter().any(sets_it)
    }

    /// Whether the player set the same rule as `setting` before this tick.
    pub fn was_chosen_before(&self, tick: u64, setting: Action) -> bool {
        let sets_it = |chosen: &Input| chosen.tick < tick && is_same_rule(chosen.action, setting);
        self.chosen.iter().any(sets_it)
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
        let last = self.script.last().into_iter().chain(self.played.last());
        last.map(|input| input.tick + 1).max().unwrap_or(0)
    }

    /// Whether the player has done anything.
    pub fn has_been_played(&self) -> bool {
        self.has_been_played
    }

    pub fn hit_ticks(&self) -> &[u64] {
        &self.hit_ticks
    }

    /// Whether the tick that has just run had a hit.
    pub fn has_just_hit(&self) -> bool {
        let last_tick = self.world.ticks().checked_sub(1);
        last_tick.is_some_and(|tick| self.hit_ticks.binary_search(&tick).is_ok())
    }

    /// The end that the scene's file gives, whatever has been played since.
    pub fn end_in_file(&self) -> Option<End> {
        self.end_in_file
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
            for &action in new_actions {
                if is_setting(action) && !self.was_chosen_before(tick + 1, action) {
                    self.chosen.push(Input { tick, action });
                }
            }
        }
        self.keep_keyframe();
        let mut actions = std::mem::take(&mut self.actions);
        actions.clear();
        actions.extend(
            self.unsorted_inputs_in(tick..tick + 1)
                .map(|input| input.action),
        );
        let mut is_hit = false;
        self.world.step(&actions, |event| {
            is_hit |= matches!(event, Event::Hit { .. });
            report(event);
        });
        self.actions = actions;
        if is_hit && self.hit_ticks.last() < Some(&tick) {
            if self.room.is_none() {
                self.hit_ticks.clear();
            }
            self.hit_ticks.push(tick);
        }
        if !self.is_replaying() {
            (self.frontier, self.at_frontier) = (tick + 1, None);
        }
    }

    pub fn drop_future(&mut self) {
        let now = self.world.ticks();
        self.rewrites += u64::from(self.is_replaying());
        (self.frontier, self.at_frontier) = (now, None);
        self.chosen.retain(|input| input.tick < now);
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
        if ticks < now && !self.is_replaying() {
            self.at_frontier = Some(self.world.clone());
        }
        if let Some((keyframe, _)) = self.keyframes.range(..usable).next_back()
            && (ticks < now || keyframe.ticks() > now)
        {
            self.world = World::clone(keyframe);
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
        let bytes = self.world.snapshot_bytes(latest.map(Arc::as_ref));
        *room -= bytes as isize;
        while *room < 0
            && let Some((_, freed)) = self.keyframes.pop_front()
        {
            *room += freed as isize;
        }
        self.keyframes
            .push_back((Arc::new(self.world.clone()), bytes));
    }

    /// How many times a part of the timeline has been replaced.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn rewrites(&self) -> u64 {
        self.rewrites
    }

    /// The number of ticks. Looking back does not shorten it, and only playing on from the past does.
    pub fn length(&self) -> u64 {
        self.frontier
    }

    /// The world after its last tick, unless that is a recording's which has not been reached yet.
    pub fn last_world(&self) -> Option<&World> {
        if self.is_replaying() {
            self.at_frontier.as_ref()
        } else {
            Some(&self.world)
        }
    }

    pub fn end(&self) -> End {
        self.last_world()
            .map(End::of)
            .or(self.recorded_end)
            .unwrap_or_default()
    }

    /// The script's inputs and the player's, in the order that they apply.
    pub fn inputs_in(&self, ticks: Range<u64>) -> Vec<Input> {
        let mut inputs: Vec<Input> = self.unsorted_inputs_in(ticks).collect();
        inputs.sort_by_key(|input| input.tick);
        inputs
    }

    /// The script's inputs, and then the player's. Once the player has set a rule, the script no
    /// longer changes it.
    fn unsorted_inputs_in(&self, ticks: Range<u64>) -> impl Iterator<Item = Input> {
        let [script, played] = [&self.script, &self.played].map(|inputs| {
            let count_before = |tick| inputs.partition_point(|input| input.tick < tick);
            inputs[count_before(ticks.start)..count_before(ticks.end)]
                .iter()
                .copied()
        });
        script
            .filter(|input| !self.was_chosen_before(input.tick, input.action))
            .chain(played)
    }
}
