//! One `[[input]]` of a scene file: a tick and an action.

use serde::{Deserialize, Serialize};

use super::values::{
    BonusIndex, BulletCount, Corners, Direction, Point, Positive, Switch, Test, Tolerance, Whole,
    Yes,
};
use crate::sim::Action;
use crate::sim::scene::Input;
use crate::words::{Message, Phrase, phrase};

const SEVERAL_ACTIONS: Phrase = phrase(
    "this [[input]] has more than one action; give each an [[input]] of its own",
    "[[input]] ini berisi lebih dari satu aksi; beri tiap aksi [[input]] sendiri",
);
const NO_ACTION: Phrase = phrase(
    "this [[input]] has no action; add one of these: {}",
    "[[input]] ini belum berisi aksi; tambahkan salah satu dari: {}",
);
const ACTIONS: &str = "move_to, add_waypoint, fire_at, fire, hold_fire, steer, acceleration, \
    constant_speed, collision, set_bonus, tolerance, bullet_speed, swarm_bullets, reset, wait";

#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "[[input]]")]
pub struct InputEntry {
    tick: Option<Whole>,
    move_to: Option<Point>,
    add_waypoint: Option<Point>,
    fire_at: Option<Point>,
    fire: Option<Yes>,
    hold_fire: Option<Switch>,
    steer: Option<Direction>,
    acceleration: Option<Positive>,
    constant_speed: Option<Yes>,
    collision: Option<Test>,
    swarm_bullets: Option<BulletCount>,
    reset: Option<Yes>,
    wait: Option<Yes>,
    set_bonus: Option<SetBonusTable>,
    tolerance: Option<Tolerance>,
    bullet_speed: Option<Positive>,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(
    deny_unknown_fields,
    expecting = "{ index = 0, corners = [[ax, ay], [bx, by], [cx, cy]] }"
)]
struct SetBonusTable {
    index: BonusIndex,
    corners: Corners,
}

impl InputEntry {
    pub fn new(Input { tick, action }: Input) -> Self {
        let mut entry = Self {
            tick: Some(Whole(tick)),
            ..Self::default()
        };
        match action {
            Action::MoveTo(point) => entry.move_to = Some(Point(point)),
            Action::AddWaypoint(point) => entry.add_waypoint = Some(Point(point)),
            Action::FireAt(point) => entry.fire_at = Some(Point(point)),
            Action::Fire => entry.fire = Some(Yes(())),
            Action::HoldFire(held) => entry.hold_fire = Some(Switch(held)),
            Action::Steer(x, y) => entry.steer = Some(Direction((x.signum(), y.signum()))),
            Action::SetAcceleration(Some(rate)) => entry.acceleration = Some(Positive(rate)),
            Action::SetAcceleration(None) => entry.constant_speed = Some(Yes(())),
            Action::SetCollision(test) => entry.collision = Some(Test(test)),
            Action::SetSwarmBullets(count) => entry.swarm_bullets = Some(BulletCount(count)),
            Action::Reset => entry.reset = Some(Yes(())),
            Action::Wait => entry.wait = Some(Yes(())),
            Action::SetBonus { index, corners } => {
                entry.set_bonus = Some(SetBonusTable {
                    index: BonusIndex(index),
                    corners: Corners(corners),
                });
            }
            Action::SetTolerance(tolerance) => entry.tolerance = Some(Tolerance(tolerance)),
            Action::SetBulletSpeed(speed) => entry.bullet_speed = Some(Positive(speed)),
        }
        entry
    }

    pub fn input(&self) -> Result<Input, Message> {
        let actions = [
            self.move_to.map(|Point(point)| Action::MoveTo(point)),
            self.add_waypoint
                .map(|Point(point)| Action::AddWaypoint(point)),
            self.fire_at.map(|Point(point)| Action::FireAt(point)),
            self.fire.map(|_| Action::Fire),
            self.hold_fire.map(|Switch(held)| Action::HoldFire(held)),
            self.steer.map(|Direction((x, y))| Action::Steer(x, y)),
            self.acceleration
                .map(|Positive(rate)| Action::SetAcceleration(Some(rate))),
            self.constant_speed.map(|_| Action::SetAcceleration(None)),
            self.collision.map(|Test(test)| Action::SetCollision(test)),
            self.swarm_bullets
                .map(|BulletCount(count)| Action::SetSwarmBullets(count)),
            self.reset.map(|_| Action::Reset),
            self.wait.map(|_| Action::Wait),
            self.set_bonus.map(|table| Action::SetBonus {
                index: table.index.0,
                corners: table.corners.0,
            }),
            self.tolerance
                .map(|Tolerance(tolerance)| Action::SetTolerance(tolerance)),
            self.bullet_speed
                .map(|Positive(speed)| Action::SetBulletSpeed(speed)),
        ];
        let mut actions = actions.into_iter().flatten();
        match (actions.next(), actions.next()) {
            (Some(action), None) => Ok(Input {
                tick: self.tick.map_or(0, |tick| tick.0),
                action,
            }),
            (Some(_), Some(_)) => Err(SEVERAL_ACTIONS.into()),
            (None, _) => Err(NO_ACTION.with(&[&ACTIONS])),
        }
    }
}
