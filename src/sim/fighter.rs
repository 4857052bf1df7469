//! The fighter: steered by keys, or following a route.

use super::Scene;
use crate::math::{Bounds, Mover, Vec2, vec2};

/// The original's share of the speed on each axis of a diagonal. It is not quite 1/√2.
#[expect(clippy::approx_constant)]
const DIAGONAL: f32 = 0.7071;

/// Where the fighter is, and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The fighter's centre.
    pub position: Vec2,
    /// The way that it faces, as a vector of length 1.
    pub heading: Vec2,
}

impl Pose {
    /// The corners of a square of this side round the fighter, turned so that its top is ahead.
    /// They run anticlockwise from the lower left of its picture.
    #[must_use]
    pub fn corners(self, side: f32) -> [Vec2; 4] {
        let ahead = self.heading * (side / 2.0);
        let (nose, tail, left) = (self.position + ahead, self.position - ahead, ahead.perp());
        [tail + left, tail - left, nose - left, nose + left]
    }
}

/// The player's fighter. To move it, give [`World::step`](super::World::step) an action.
#[derive(Clone, Debug)]
pub struct Fighter {
    /// Its position and its route.
    pub mover: Mover<Vec2>,
    /// The direction in which it is being steered: -1, 0 or 1 on each axis.
    pub steering: (i8, i8),
    /// Its pose one tick ago, so that a program can draw it between ticks.
    pub previous: Pose,
    heading: Vec2,
    speed: f32,
    field: Bounds,
}

impl Fighter {
    pub(super) fn new(scene: &Scene) -> Self {
        let Scene { fighter, field, .. } = *scene;
        // It starts facing left, where the classic bonuses are.
        let pose = Pose {
            position: field.clamp(fighter.position),
            heading: vec2(-1.0, 0.0),
        };
        let mut mover = Mover::new(pose.position, fighter.speed);
        mover.set_acceleration(fighter.acceleration);
        Self {
            mover,
            steering: (0, 0),
            previous: pose,
            heading: pose.heading,
            speed: fighter.speed,
            field,
        }
    }

    /// Goes back to the start, keeping its acceleration and the direction held.
    pub(super) fn reset(&mut self, scene: &Scene) {
        let acceleration = self.mover.acceleration();
        *self = Self {
            steering: self.steering,
            ..Self::new(scene)
        };
        self.mover.set_acceleration(acceleration);
    }

    /// Where it is now, and which way it faces.
    #[must_use]
    pub fn pose(&self) -> Pose {
        Pose {
            position: self.mover.position(),
            heading: self.heading,
        }
    }

    /// Its pose as it is to be drawn, this fraction of the way from the tick before to the latest.
    #[must_use]
    pub fn between_ticks(&self, fraction: f32) -> Pose {
        // Going back from the latest pose gives exactly that pose at 1.
        let (now, back) = (self.pose(), 1.0 - fraction);
        let heading = now.heading.lerp(self.previous.heading, back);
        Pose {
            position: now.position.lerp(self.previous.position, back),
            heading: heading.try_normalize().unwrap_or(now.heading),
        }
    }

    /// Whether it will move in the next tick.
    #[must_use]
    pub fn is_moving(&self) -> bool {
        self.mover.is_moving() || self.steered_position() != self.mover.position()
    }

    pub(super) fn steer(&mut self, x: i8, y: i8) {
        self.steering = (x.signum(), y.signum());
        if self.steering != (0, 0) {
            self.mover.stop_at(self.mover.position());
        }
    }

    pub(super) fn move_to(&mut self, target: Vec2) {
        if target.is_finite() {
            self.steering = (0, 0);
            self.mover.move_to(self.field.clamp(target));
        }
    }

    pub(super) fn add_waypoint(&mut self, point: Vec2) {
        if point.is_finite() {
            self.steering = (0, 0);
            self.mover.add_waypoint(self.field.clamp(point));
        }
    }

    /// Moves for one tick, and returns whether its route ended.
    pub(super) fn step(&mut self) -> bool {
        self.previous = self.pose();
        if let Some(heading) = self.steered_direction().try_normalize() {
            self.heading = heading;
            self.mover.stop_at(self.steered_position());
            return false;
        }
        self.face_next_waypoint();
        let arrived = self.mover.advance(1.0);
        self.face_next_waypoint();
        arrived
    }

    fn face_next_waypoint(&mut self) {
        if let Some(next) = self.mover.route().next()
            && let Some(heading) = (next - self.mover.position()).try_normalize()
        {
            self.heading = heading;
        }
    }

    fn steered_direction(&self) -> Vec2 {
        let (x, y) = self.steering;
        let direction = vec2(x.into(), y.into());
        if x != 0 && y != 0 {
            direction * DIAGONAL
        } else {
            direction
        }
    }

    fn steered_position(&self) -> Vec2 {
        let step = self.steered_direction() * self.speed;
        self.field.clamp(self.mover.position() + step)
    }
}
