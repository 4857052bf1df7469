//! Keys come and go at any moment, but the game takes input once a tick. This bridges the two.

use super::keys::Key;
use crate::demo::timeline::Timeline;
use crate::sim::Action;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    Steer(i8, i8),
    Fire,
}

#[derive(Default)]
pub struct Controls {
    held: Vec<(Key, Hold)>,
    /// Directions pressed since the last tick, so that a tap shorter than a tick still moves.
    tapped: Vec<Hold>,
    /// One-shot actions, waiting for a tick to take them.
    pub waiting: Vec<Action>,
    /// The steering and the trigger as the game last had them from the player.
    sent: ((i8, i8), bool),
    was_replaying: bool,
}

impl Controls {
    pub fn hold(&mut self, key: Key, hold: Hold) {
        self.release(key);
        self.held.push((key, hold));
        match hold {
            Hold::Fire => self.waiting.push(Action::Fire),
            Hold::Steer(..) if !self.tapped.contains(&hold) => self.tapped.push(hold),
            Hold::Steer(..) => {}
        }
    }

    pub fn release(&mut self, key: Key) {
        self.held.retain(|&(held, _)| held != key);
    }

    pub fn release_all(&mut self) {
        self.held.clear();
        self.tapped.clear();
    }

    /// Completes the input for the next tick, in `waiting`. The caller empties that after the tick.
    pub fn prepare(&mut self, timeline: &Timeline) {
        let holds = || {
            self.held
                .iter()
                .map(|&(_, hold)| hold)
                .chain(self.tapped.iter().copied())
        };
        let has = |hold: Hold| i8::from(holds().any(|held| held == hold));
        let steering = (
            has(Hold::Steer(1, 0)) - has(Hold::Steer(-1, 0)),
            has(Hold::Steer(0, 1)) - has(Hold::Steer(0, -1)),
        );
        let (firing, is_idle) = (
            has(Hold::Fire) == 1,
            holds().next().is_none() && self.waiting.is_empty(),
        );
        self.tapped.clear();

        // While the past replays, the keys of the past are down. The player takes over from those.
        if self.was_replaying || timeline.is_replaying() {
            self.sent = (
                timeline.world().fighter().steering,
                timeline.world().is_holding_fire(),
            );
        }
        self.was_replaying = timeline.is_replaying() && is_idle;
        if self.was_replaying {
            return;
        }
        if steering != self.sent.0 {
            self.waiting
                .insert(0, Action::Steer(steering.0, steering.1));
        }
        if firing != self.sent.1 {
            self.waiting.push(Action::HoldFire(firing));
        }
        self.sent = (steering, firing);
    }
}
