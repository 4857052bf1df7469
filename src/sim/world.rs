//! The whole state of a game, and the tick that advances it.

mod inspect;

use std::sync::Arc;

use super::check::check_bonus;
use super::fighter::Fighter;
use super::gun::Gun;
use super::scene::Rules;
use super::score::Score;
use super::store::Store;
use super::{Action, Bullet, Event, Scene, SceneError, limits, swarm};
use crate::math::{Triangle, Vec2};

/// A game in progress. A clone is a complete snapshot: given the same actions, it does the same.
#[derive(Clone, Debug)]
pub struct World {
    scene: Arc<Scene>,
    /// The scene's rules, with whatever actions have changed since.
    rules: Rules,
    ticks: u64,
    fighter: Fighter,
    gun: Gun,
    pub(super) bullets: Store,
    /// Clones of the world share the bonuses, until one is moved.
    bonuses: Arc<[Triangle]>,
    /// The hits on each bonus.
    scores: Vec<Score>,
}

impl World {
    /// The original program, before its first tick.
    #[must_use]
    pub fn classic() -> Self {
        Self::new(Arc::default())
    }

    /// A game of your own, before its first tick. [`Scene`] has an example.
    ///
    /// # Errors
    ///
    /// If the scene is not safe to play, as when a bonus has no area.
    pub fn from_scene(scene: Scene) -> Result<Self, SceneError> {
        scene.check()?;
        Ok(Self::new(Arc::new(scene)))
    }

    /// Makes the world of a scene that has passed [`Scene::check`].
    pub(super) fn new(scene: Arc<Scene>) -> Self {
        let mut bonuses = scene.bonuses.clone();
        if let Some(swarm) = scene.swarm {
            bonuses.extend(swarm::bonuses(swarm, scene.field));
        }
        let mut world = Self {
            rules: scene.rules,
            ticks: 0,
            fighter: Fighter::new(&scene),
            gun: Gun::default(),
            bullets: Store::new(&scene),
            scores: vec![Score::default(); bonuses.len()],
            bonuses: bonuses.into(),
            scene,
        };
        world.reset();
        world
    }

    /// Runs one tick, and hands each event to `report` in order.
    ///
    /// It applies the actions, moves the fighter, fires, and then tests every bullet in slot
    /// order. A new bullet is tested where it starts, and every other bullet one step further on.
    pub fn step(&mut self, actions: &[Action], mut report: impl FnMut(Event)) {
        for &action in actions {
            self.apply(action);
        }
        self.move_fighter(&mut report);
        self.fire(actions, &mut report);
        self.test_and_move_bullets(&mut report);
        self.ticks += 1;
    }

    /// Applies an action now, with no tick, so that a paused game can show its effect. A shot needs
    /// a tick, so [`Action::Fire`] and [`Action::FireAt`] do nothing here.
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Steer(x, y) => self.fighter.steer(x, y),
            Action::MoveTo(point) => self.fighter.move_to(point),
            Action::AddWaypoint(point) => self.fighter.add_waypoint(point),
            // Shots leave from where the fighter moves to, so they wait for `fire`.
            Action::Fire | Action::FireAt(_) => {}
            Action::HoldFire(is_held) => self.gun.is_held = is_held,
            Action::SetAcceleration(rate) => self.fighter.mover.set_acceleration(rate),
            Action::SetCollision(collision) => {
                if collision != self.rules.collision {
                    self.rules.collision = collision;
                    self.bullets.invalidate_grid();
                }
            }
            Action::SetTolerance(tolerance) => {
                if limits::TOLERANCE.contains(&tolerance) {
                    self.rules.tolerance = tolerance;
                    self.bullets.invalidate_grid();
                }
            }
            Action::SetBulletSpeed(speed) => {
                if limits::POSITIVE.contains(&speed) {
                    self.rules.bullet_speed = speed;
                }
            }
            Action::SetBonus { index, corners } => self.set_bonus(index as usize, corners),
            Action::SetSwarmBullets(count) => self.bullets.resize_swarm(count),
            Action::Reset => self.reset(),
            Action::Wait => {}
        }
    }

    fn set_bonus(&mut self, index: usize, corners: Triangle) {
        if index < self.bonuses.len() && check_bonus(index, corners).is_ok() {
            Arc::make_mut(&mut self.bonuses)[index] = corners;
            self.bullets.invalidate_grid();
        }
    }

    fn reset(&mut self) {
        self.fighter.reset(&self.scene);
        self.bullets.reset(&self.scene);
        self.scores.fill(Score::default());
    }

    fn move_fighter(&mut self, mut report: impl FnMut(Event)) {
        let has_arrived = self.fighter.step();
        if has_arrived {
            let point = self.fighter_position();
            report(Event::Arrived { point });
        }
    }

    fn fire(&mut self, actions: &[Action], report: impl FnMut(Event)) {
        let pose = self.fighter.pose();
        let bullets = &mut self.bullets;
        self.gun
            .fire(actions, pose, self.ticks, &self.rules, bullets, report);
    }

    fn test_and_move_bullets(&mut self, mut report: impl FnMut(Event)) {
        let score_and_report = |event| {
            if let Event::Hit { bonus, point, .. } = event {
                self.scores[bonus as usize].add_hit(self.ticks, point);
            }
            report(event);
        };
        let field = self.scene.field;
        self.bullets
            .test_and_move(field, &self.bonuses, &self.rules, score_and_report);
    }

    /// How many ticks have run.
    #[must_use]
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// How many ticks make a second.
    #[must_use]
    pub fn tick_rate(&self) -> u32 {
        self.rules.tick_rate
    }

    /// The corners of the field, anticlockwise from the lower left.
    #[must_use]
    pub fn field_corners(&self) -> [Vec2; 4] {
        self.scene.field.corners()
    }

    /// The way that the fighter faces and fires, as a vector of length 1.
    #[must_use]
    pub fn fighter_heading(&self) -> Vec2 {
        self.fighter.pose().heading
    }

    /// The fighter's centre.
    #[must_use]
    pub fn fighter_position(&self) -> Vec2 {
        self.fighter.mover.position()
    }

    /// How many bullets are in flight.
    #[must_use]
    pub fn bullet_count(&self) -> usize {
        self.bullets.count()
    }

    /// The bullets in flight, in slot order.
    pub fn bullets(&self) -> impl Iterator<Item = Bullet> + '_ {
        self.bullets.iter()
    }

    /// The bonus triangles. To move one, give [`step`](Self::step) an [`Action::SetBonus`].
    #[must_use]
    pub fn bonuses(&self) -> &[Triangle] {
        &self.bonuses
    }

    /// How often each bonus has been hit.
    pub fn hits(&self) -> impl ExactSizeIterator<Item = u64> + '_ {
        self.scores.iter().map(|score| score.hits)
    }
}
