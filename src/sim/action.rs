//! What a player can do, in the game's terms: never keys or pixels.

use super::Collision;
use crate::math::{Triangle, Vec2};

/// One input to a tick. Points are in world units, and one that is not finite is ignored.
///
/// A setting that an action has changed stays changed after a [`Reset`](Self::Reset).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// Fly in one of eight directions until told otherwise, and drop any route. Only the signs
    /// count, and `Steer(0, 0)` lets go.
    Steer(i8, i8),
    /// Fly to a point, or to the nearest point of the field.
    MoveTo(Vec2),
    /// Add a point to the route.
    AddWaypoint(Vec2),
    /// Fire one bullet ahead.
    Fire,
    /// Fire one bullet whose centre passes through a point.
    FireAt(Vec2),
    /// Keep firing ahead, or stop doing so.
    HoldFire(bool),
    /// Speed up and brake on routes at this rate, in units a tick each tick. `None` is constant speed.
    SetAcceleration(Option<f32>),
    /// Let another test decide hits.
    SetCollision(Collision),
    /// Change how many bullets a swarm has. Other scenes ignore it.
    SetSwarmBullets(u32),
    /// Put the fighter and the bullets back, and clear the hits. Settings and the tick count stay.
    Reset,
    /// Do nothing. It keeps a scripted run going until its tick.
    Wait,
    /// Give a bonus new corners. It keeps its hits. The action is ignored if there is no such
    /// bonus, if the corners lie on one line, or if one is beyond ±1,000,000.
    SetBonus {
        /// Which bonus, counting from 0.
        index: u32,
        /// Its new corners.
        corners: Triangle,
    },
    /// Change the area test's tolerance, in square units. It must be finite, and 0 or more.
    SetTolerance(f32),
    /// Change the speed of the fighter's next bullets, in units a tick. It must be above 0, and at
    /// most 1,000,000.
    SetBulletSpeed(f32),
}
