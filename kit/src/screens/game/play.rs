//! One scene, being played: its timeline, the person's set-up, and the input that waits for a tick.
//!
//! A replay shows the rules as they were. Every new tick has the whole set-up, whether it comes at
//! the timeline's end or because the player has taken over.

use super::player::Player;
use super::sounds::Sounds;
use crate::screens::clock::Clock;
use crate::screens::recording::Recording;
use crate::screens::set_up::{SetUp, is_same_rule, is_setting, present};
use crate::screens::timeline::Timeline;
use segitiga::math::Triangle;
use segitiga::sim::{Action, Hit, World};

pub struct Play {
    pub timeline: Timeline,
    pub player: Player,
    set_up: SetUp,
    /// While the past is on show, the settings that the timeline's end does not have yet.
    unplayed: Vec<Action>,
    /// The world with the settings that wait for the next tick, so that they show at once.
    pub preview: Option<World>,
    pub clock: Clock,
    pub sounds: Sounds,
    pub is_paused: bool,
    /// How far the picture is from the previous tick to the latest one, from 0 to 1.
    pub between: f32,
    pub hit_on_show: Option<Hit>,
    /// The bonus that was last hit or dragged. The panel's corner fields are about it.
    pub chosen_bonus: usize,
    /// The checksum at the end of a recording, once that is reached.
    pub reached: Option<u64>,
}

impl Play {
    pub fn new(timeline: Timeline) -> Self {
        Self {
            player: Player::default(),
            set_up: SetUp::default(),
            unplayed: Vec::new(),
            preview: None,
            clock: Clock::new(timeline.world().tick_rate()),
            sounds: Sounds::default(),
            is_paused: false,
            between: 1.0,
            hit_on_show: None,
            chosen_bonus: 0,
            reached: timeline.checksum_at_end(),
            timeline,
        }
    }

    /// A copy for Undo. No key is down in it, and no sound is due.
    pub fn copy(&self) -> Self {
        Self {
            timeline: self.timeline.clone(),
            player: self.player.with_keys_up(),
            set_up: self.set_up.clone(),
            unplayed: self.unplayed.clone(),
            preview: self.preview.clone(),
            clock: self.clock.clone(),
            sounds: Sounds::default(),
            ..*self
        }
    }

    /// The world as it is on screen: with any settings that still wait for a tick.
    pub fn shown(&self) -> &World {
        self.preview.as_ref().unwrap_or(self.timeline.world())
    }

    pub fn set_up(&self) -> &SetUp {
        &self.set_up
    }

    /// The same rule as `setting`, with the value that the next new tick will have.
    pub fn latest(&self, setting: Action) -> Action {
        let own = self.set_up.iter().find(|&own| is_same_rule(own, setting));
        own.unwrap_or_else(|| present(self.shown(), setting))
    }

    pub fn latest_bonus(&self, index: usize) -> Option<Triangle> {
        let corners = *self.shown().bonuses().get(index)?;
        let index = index as u32;
        match self.latest(Action::SetBonus { index, corners }) {
            Action::SetBonus { corners, .. } => Some(corners),
            _ => None,
        }
    }

    pub fn recording(&self) -> Recording<'_> {
        Recording {
            timeline: &self.timeline,
            waiting: if self.timeline.is_replaying() {
                &self.unplayed
            } else {
                &self.player.waiting
            },
        }
    }

    /// Sets a rule from the next tick on. In the past, that tick will take over from the replay.
    pub fn set(&mut self, setting: Action) {
        self.set_at_end(setting);
        self.apply_set_up();
    }

    /// Sets a rule from the timeline's end on, which leaves a replay alone.
    pub fn set_at_end(&mut self, setting: Action) {
        self.set_up.put(setting);
        self.catch_up();
    }

    /// Whether this setting would change nothing: it is on show, and the script cannot change it.
    pub fn has(&self, setting: Action) -> bool {
        present(self.shown(), setting) == setting
            && (!self.is_left_to_script(setting) || self.player.waiting.contains(&setting))
    }

    fn is_left_to_script(&self, setting: Action) -> bool {
        let now = self.timeline.world().ticks();
        self.timeline.script_sets(setting) && !self.timeline.was_chosen_before(now, setting)
    }

    /// Queues each part of the set-up that the world on show lacks.
    pub fn apply_set_up(&mut self) {
        let lacking = Vec::from_iter(self.set_up.iter().filter(|&setting| !self.has(setting)));
        for setting in lacking {
            self.queue(setting);
        }
    }

    /// Gives the timeline's end the settings that no tick has had: at once, if the end is on show.
    pub fn catch_up(&mut self) {
        if !self.timeline.is_replaying() {
            return self.apply_set_up();
        }
        let end = self.timeline.last_world();
        let is_unplayed =
            |&setting: &Action| end.is_none_or(|end| present(end, setting) != setting);
        self.unplayed = self.set_up.iter().filter(is_unplayed).collect();
    }

    /// Queues a setting or a reset for the next tick, and shows it at once.
    pub fn queue(&mut self, action: Action) {
        let world = self.timeline.world();
        self.preview
            .get_or_insert_with(|| world.clone())
            .apply(action);
        // Each change of a swarm's size draws bullets from its generator, so each must be kept.
        if matches!(action, Action::Reset | Action::SetSwarmBullets(_)) {
            return self.player.waiting.push(action);
        }
        // Any input ends a replay, so a setting that is back at its old value must not become one.
        let is_needed = present(world, action) != action || self.is_left_to_script(action);
        // A drag sends many values for one setting in a tick, and only the last one counts.
        let waiting = &mut self.player.waiting;
        waiting.retain(|&earlier| !is_same_rule(earlier, action));
        waiting.extend(is_needed.then_some(action));
    }

    /// Whether a setting or a reset waits in the past, so that the next tick will end the replay.
    pub fn has_changed_the_past(&self) -> bool {
        let is_change = |&action: &Action| is_setting(action) || action == Action::Reset;
        self.timeline.is_replaying() && self.player.waiting.iter().any(is_change)
    }

    /// Drops all that waits for the next tick. The set-up keeps its settings.
    pub fn drop_waiting(&mut self) {
        self.preview = None;
        self.player.waiting.clear();
    }

    /// Goes to when so many ticks had run, and returns whether the timeline reaches there.
    pub fn seek(&mut self, ticks: u64) -> bool {
        // Someone who changes a rule in the past is still choosing the tick to try it from.
        let is_trying_a_rule =
            self.timeline.is_replaying() && self.player.waiting.iter().copied().any(is_setting);
        if !self.timeline.seek(ticks) {
            return false;
        }
        self.drop_waiting();
        self.catch_up();
        if is_trying_a_rule {
            self.apply_set_up();
        }
        true
    }
}
