//! The fighter's gun: when it fires, and which way.

use super::fighter::Pose;
use super::scene::{Launch, Rules};
use super::store::Store;
use super::{Action, Event};
use crate::math::Vec2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Gun {
    /// Whether the trigger is held down.
    pub is_held: bool,
    /// The first tick in which held fire may shoot again.
    reloaded_at: u64,
}

impl Gun {
    /// Fires the shots that this tick's actions ask for, and then held fire if it is due.
    pub fn fire(
        &mut self,
        actions: &[Action],
        pose: Pose,
        tick: u64,
        rules: &Rules,
        bullets: &mut Store,
        mut report: impl FnMut(Event),
    ) {
        let mut shoot = |gun: &mut Self, direction: Vec2| {
            let launch = Launch {
                position: pose.position,
                velocity: direction * rules.bullet_speed,
            };
            if let Some(slot) = bullets.add(launch, rules.bullet_size) {
                gun.reloaded_at = tick + u64::from(rules.fire_interval);
                report(Event::Fired {
                    bullet: slot as u32,
                });
            }
        };
        for &action in since_last_reset(actions) {
            if let Some(direction) = aim(action, pose) {
                shoot(self, direction);
            }
        }
        if self.is_held && tick >= self.reloaded_at {
            shoot(self, pose.heading);
        }
    }
}

/// A reset takes back the shots that came before it in the same tick.
fn since_last_reset(actions: &[Action]) -> &[Action] {
    match actions.iter().rposition(|&action| action == Action::Reset) {
        Some(reset) => &actions[reset + 1..],
        None => actions,
    }
}

/// The direction of the shot that an action asks for, if it asks for one.
fn aim(action: Action, pose: Pose) -> Option<Vec2> {
    if let Action::FireAt(target) = action
        && target.is_finite()
    {
        // A shot at the fighter's own centre has no direction, so it goes ahead.
        let direction = (target - pose.position).try_normalize();
        return Some(direction.unwrap_or(pose.heading));
    }
    (action == Action::Fire).then_some(pose.heading)
}
