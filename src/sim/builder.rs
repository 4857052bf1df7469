//! A scene built in code. Nothing is checked here: `World::from_scene` checks the whole scene.

use super::scene::Launch;
use super::{Collision, Scene};
use crate::math::{Bounds, Triangle, Vec2};

impl Scene {
    /// The original program's scene, which is also the default.
    pub fn classic() -> Self {
        Self::default()
    }

    /// Replaces the bonuses. Events name each by its place here, counting from 0.
    pub fn with_bonuses(mut self, bonuses: impl IntoIterator<Item = Triangle>) -> Self {
        self.bonuses = bonuses.into_iter().collect();
        self
    }

    /// Adds a bonus, after those that are there.
    pub fn with_bonus(mut self, bonus: Triangle) -> Self {
        self.bonuses.push(bonus);
        self
    }

    /// Adds a bullet that is there from the start, in the next slot. `velocity` is in units a tick.
    pub fn with_bullet(mut self, centre: Vec2, velocity: Vec2) -> Self {
        self.bullets.push(Launch {
            position: centre,
            velocity,
        });
        self
    }

    /// Sets how many bullets can be in flight at once. The classic scene has 99 slots.
    pub fn with_bullet_slots(mut self, slots: u32) -> Self {
        self.rules.bullet_slots = slots;
        self
    }

    /// Sets the speed of the fighter's bullets, in units a tick. The classic speed is 40.
    pub fn with_bullet_speed(mut self, speed: f32) -> Self {
        self.rules.bullet_speed = speed;
        self
    }

    /// Sets the test that decides hits. The classic test is [`Collision::Area`].
    pub fn with_collision(mut self, collision: Collision) -> Self {
        self.rules.collision = collision;
        self
    }

    /// Sets the area test's tolerance, in square units. The classic tolerance is 0.5.
    pub fn with_tolerance(mut self, tolerance: f32) -> Self {
        self.rules.tolerance = tolerance;
        self
    }

    /// Sets the field's lower left and upper right corners. A bullet ends when its centre leaves
    /// the field. The classic field runs from (-900, -500) to (900, 500).
    pub fn with_field(mut self, min: Vec2, max: Vec2) -> Self {
        self.field = Bounds::new(min, max);
        self
    }

    /// Sets where the fighter starts, and its speed in units a tick. The classic fighter starts at
    /// (500, 200), and its speed is 25.
    pub fn with_fighter(mut self, position: Vec2, speed: f32) -> Self {
        self.fighter.position = position;
        self.fighter.speed = speed;
        self
    }
}
