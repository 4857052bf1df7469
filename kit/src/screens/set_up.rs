//! The game's settings: the actions that change a rule or a bonus, as opposed to those that play it.

use std::mem::discriminant;

use segitiga::sim::{Action, Scene, World};

/// The person's latest value for each rule that they have set, oldest first. It is kept apart from
/// the timeline, so that neither going back in time nor playing on from the past loses any of it.
#[derive(Clone, Default)]
pub struct SetUp(Vec<Action>);

impl SetUp {
    pub fn put(&mut self, setting: Action) {
        self.0.retain(|&earlier| !is_same_rule(earlier, setting));
        self.0.push(setting);
    }

    pub fn iter(&self) -> impl Iterator<Item = Action> {
        self.0.iter().copied()
    }
}

/// Whether an action changes the rules.
// `Action` may gain variants, and this lint keeps the last arm from deciding for one.
#[deny(clippy::wildcard_enum_match_arm)]
pub fn is_setting(action: Action) -> bool {
    use Action::*;
    match action {
        SetAcceleration(_)
        | SetCollision(_)
        | SetSwarmBullets(_)
        | SetBonus { .. }
        | SetTolerance(_)
        | SetBulletSpeed(_) => true,
        Steer(..) | MoveTo(_) | AddWaypoint(_) | Fire | FireAt(_) | HoldFire(_) | Reset | Wait => {
            false
        }
        _ => false,
    }
}

/// Whether two actions set the same rule. Each bonus is a rule of its own.
pub fn is_same_rule(first: Action, second: Action) -> bool {
    match (first, second) {
        (Action::SetBonus { index: first, .. }, Action::SetBonus { index: second, .. }) => {
            first == second
        }
        _ => is_setting(first) && discriminant(&first) == discriminant(&second),
    }
}

/// The action that sets the same rule as `setting`, to the value that it has in the world.
pub fn present(world: &World, setting: Action) -> Action {
    use Action::*;
    match setting {
        SetAcceleration(_) => SetAcceleration(world.fighter().mover.acceleration()),
        SetCollision(_) => SetCollision(world.rules().collision),
        SetSwarmBullets(_) => SetSwarmBullets(world.swarm_bullets()),
        SetTolerance(_) => SetTolerance(world.rules().tolerance),
        SetBulletSpeed(_) => SetBulletSpeed(world.rules().bullet_speed),
        SetBonus { index, .. } => SetBonus {
            index,
            corners: world.bonuses()[index as usize],
        },
        other => other,
    }
}

/// Whether a setting gives the value that the scene starts with.
pub fn is_scenes_own(scene: &Scene, setting: Action) -> bool {
    use Action::*;
    match setting {
        SetAcceleration(rate) => rate == scene.fighter.acceleration,
        SetCollision(test) => test == scene.rules.collision,
        SetSwarmBullets(count) => scene.swarm.is_some_and(|swarm| swarm.bullets == count),
        SetTolerance(tolerance) => tolerance == scene.rules.tolerance,
        SetBulletSpeed(speed) => speed == scene.rules.bullet_speed,
        SetBonus { index, corners } => scene.bonuses.get(index as usize) == Some(&corners),
        _ => false,
    }
}
