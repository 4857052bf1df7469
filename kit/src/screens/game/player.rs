//! The player's input. Keys go down and up at any moment, and this turns them into each tick's actions.

use crate::screens::command::Hold;
use crate::screens::timeline::Timeline;
use segitiga::sim::Action;

#[derive(Default)]
pub struct Player {
    /// One entry for each key or button that is down.
    held: Vec<Hold>,
    /// Directions pressed since the last tick, so that a tap shorter than a tick still moves.
    tapped: Vec<Hold>,
    /// One-shot actions, waiting for a tick to take them.
    pub waiting: Vec<Action>,
    /// The steering and the trigger as the game last had them from the player.
    sent_steering: (i8, i8),
    sent_firing: bool,
    /// Whether the world's steering and trigger may differ from those, as they do in a replay.
    was_replaying: bool,
}

impl Player {
    /// The same waiting input, with no key down. The next tick stops whatever the keys were doing.
    pub fn with_keys_up(&self) -> Self {
        Self {
            waiting: self.waiting.clone(),
            was_replaying: true,
            ..Self::default()
        }
    }

    pub fn hold(&mut self, hold: Hold) {
        self.held.push(hold);
        match hold {
            Hold::Fire => self.waiting.push(Action::Fire),
            Hold::Steer(..) if !self.tapped.contains(&hold) => self.tapped.push(hold),
            Hold::Steer(..) => {}
        }
    }

    pub fn let_go(&mut self, hold: Hold) {
        if let Some(index) = self.held.iter().position(|&held| held == hold) {
            self.held.remove(index);
        }
    }

    pub fn release_all(&mut self) {
        self.held.clear();
        self.tapped.clear();
    }

    /// Completes the input for the next tick, in `waiting`. The caller empties that after the tick.
    pub fn prepare(&mut self, timeline: &Timeline) {
        let has = |hold: Hold| self.held.contains(&hold) || self.tapped.contains(&hold);
        let pull = |x, y| i8::from(has(Hold::Steer(x, y))) - i8::from(has(Hold::Steer(-x, -y)));
        let steering = (pull(1, 0), pull(0, 1));
        let firing = has(Hold::Fire);
        let is_idle = self.held.is_empty() && self.tapped.is_empty() && self.waiting.is_empty();
        self.tapped.clear();

        // While the past replays, the keys of the past are down. The player takes over from those.
        if self.was_replaying || timeline.is_replaying() {
            self.sent_steering = timeline.world().fighter().steering;
            self.sent_firing = timeline.world().is_holding_fire();
        }
        self.was_replaying = timeline.is_replaying() && is_idle;
        if self.was_replaying {
            return;
        }
        if steering != self.sent_steering {
            self.waiting
                .insert(0, Action::Steer(steering.0, steering.1));
        }
        if firing != self.sent_firing {
            self.waiting.push(Action::HoldFire(firing));
        }
        self.sent_steering = steering;
        self.sent_firing = firing;
    }
}
