//! The actions that change the game's rules, as opposed to those that play it.

use std::mem::discriminant;

use segitiga::sim::{Action, Scene, World};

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

/// Whether the second action makes the first needless.
pub fn replaces(first: Action, second: Action) -> bool {
    if let (Action::SetBonus { index: first, .. }, Action::SetBonus { index: second, .. }) =
        (first, second)
    {
        return first == second;
    }
    // Each change of a swarm's size draws bullets from its generator, so each must be kept.
    discriminant(&first) == discriminant(&second) && !matches!(first, Action::SetSwarmBullets(_))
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
