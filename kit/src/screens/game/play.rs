//! One scene, being played: its timeline, and the input that waits for the next tick.

use super::player::Player;
use super::settings;
use super::sounds::Sounds;
use crate::screens::clock::Clock;
use crate::screens::timeline::Timeline;
use segitiga::sim::{Action, Hit, World};

pub struct Play {
    pub timeline: Timeline,
    pub player: Player,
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
            preview: self.preview.clone(),
            clock: self.clock.clone(),
            sounds: Sounds::default(),
            ..*self
        }
    }

    /// Queues a setting or a reset for the next tick, and shows it at once.
    pub fn set(&mut self, action: Action) {
        let world = self.timeline.world();
        self.preview
            .get_or_insert_with(|| world.clone())
            .apply(action);
        let waiting = &mut self.player.waiting;
        if !settings::is_setting(action) {
            return waiting.push(action);
        }
        // A drag sends many values for one setting in a tick, and only the last one counts.
        waiting.retain(|&earlier| !settings::replaces(earlier, action));
        // Any input ends a replay, so a setting that changes nothing must not become one.
        let changes_nothing = settings::present(world, action) == action
            && !matches!(action, Action::SetSwarmBullets(_))
            && !self.timeline.script_sets(action);
        if !changes_nothing {
            waiting.push(action);
        }
    }

    /// Drops any shot, flight or reset that waits for a tick. The settings go on waiting.
    pub fn keep_only_settings(&mut self) {
        self.preview = None;
        for action in std::mem::take(&mut self.player.waiting) {
            if settings::is_setting(action) {
                self.set(action);
            }
        }
    }
}
