//! The whole state of a game, and the tick that advances it.

use std::sync::Arc;

use pulp::Arch;

use super::bullets::{Bullet, Bullets};
use super::collision::{Fate, Referee};
use super::fighter::Fighter;
use super::grid::Grid;
use super::limits::{self, MAX_BULLETS};
use super::scene::{Launch, Rules, Scene};
use super::sieve::{BLOCK, Sieve};
use super::swarm::{self, Spawner};
use super::{Action, Collision, Event, reach};
use crate::math::{Triangle, Vec2};

/// A bonus's tally, and its latest hit.
#[derive(Clone, Copy, Debug, Default)]
struct Score {
    hits: u64,
    tick: u64,
    point: Vec2,
}

/// A hit that has happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub bonus: usize,
    pub tick: u64,
    pub point: Vec2,
}

/// A game in progress. A clone is a complete snapshot: given the same actions, it does the same.
#[derive(Clone, Debug)]
pub struct World {
    scene: Arc<Scene>,
    /// The scene's, with what the actions have set since.
    rules: Rules,
    ticks: u64,
    fighter: Fighter,
    holding_fire: bool,
    /// The first tick in which held fire may shoot again.
    reloaded: u64,
    bullets: Bullets,
    spawner: Option<Spawner>,
    swarm_bullets: u32,
    bonuses: Arc<[Triangle]>,
    scores: Vec<Score>,
    pub(super) grid: Arc<Grid>,
    pub(super) instructions: Arch,
    /// Room for the bonuses along a long step, kept so that a tick allocates nothing.
    nearby: Vec<u32>,
}

impl World {
    /// The original program, before its first tick.
    pub fn classic() -> Self {
        Self::new(Arc::default())
    }

    pub(crate) fn new(scene: Arc<Scene>) -> Self {
        let seeded = scene
            .swarm
            .into_iter()
            .flat_map(|swarm| swarm::bonuses(swarm, scene.field));
        let bonuses: Arc<[Triangle]> = scene.bonuses.iter().copied().chain(seeded).collect();
        let mut world = Self {
            rules: scene.rules,
            ticks: 0,
            fighter: Fighter::new(&scene),
            holding_fire: false,
            reloaded: 0,
            bullets: Bullets::default(),
            spawner: None,
            swarm_bullets: scene.swarm.map_or(0, |swarm| swarm.bullets),
            scores: vec![Score::default(); bonuses.len()],
            grid: Arc::new(Grid::new(&scene, &scene.rules, &bonuses)),
            instructions: Arch::new(),
            nearby: Vec::new(),
            bonuses,
            scene,
        };
        world.reset();
        world
    }

    /// Runs one tick, and hands each event to `report` in order.
    ///
    /// It applies the actions, moves the fighter, moves the live bullets, adds the new ones, and
    /// tests them all in slot order. That is the original's cycle, cut where it draws.
    pub fn step(&mut self, actions: &[Action], mut report: impl FnMut(Event)) {
        for &action in actions {
            self.apply(action);
        }
        if self.fighter.step() {
            report(Event::Arrived {
                point: self.fighter_position(),
            });
        }
        self.fire(actions, &mut report);
        self.move_and_test_bullets(&mut report);
        self.ticks += 1;
    }

    /// Does what an action does at the start of a tick. Shots wait for [`Self::step`].
    pub(crate) fn apply(&mut self, action: Action) {
        match action {
            Action::Steer(x, y) => self.fighter.steer(x, y),
            Action::MoveTo(point) if point.is_finite() => self.fighter.move_to(point),
            Action::AddWaypoint(point) if point.is_finite() => self.fighter.add_waypoint(point),
            Action::HoldFire(held) => self.holding_fire = held,
            Action::SetAcceleration(rate) => self.fighter.mover.set_acceleration(rate),
            Action::SetCollision(collision) if collision != self.rules.collision => {
                self.rules.collision = collision;
                self.rebuild_grid();
            }
            Action::SetBonus { index, corners }
                if (index as usize) < self.bonuses.len() && limits::is_bonus(corners) =>
            {
                Arc::make_mut(&mut self.bonuses)[index as usize] = corners;
                self.rebuild_grid();
            }
            Action::SetTolerance(tolerance) if limits::is_tolerance(tolerance) => {
                self.rules.tolerance = tolerance;
                self.rebuild_grid();
            }
            Action::SetBulletSpeed(speed) if limits::is_positive(speed) => {
                self.rules.bullet_speed = speed;
            }
            Action::SetSwarmBullets(count) => self.resize_swarm(count.min(MAX_BULLETS)),
            Action::Reset => self.reset(),
            _ => {}
        }
    }

    fn rebuild_grid(&mut self) {
        self.grid = Arc::new(Grid::new(&self.scene, &self.rules, &self.bonuses));
    }

    fn reset(&mut self) {
        self.fighter.reset(&self.scene);
        self.scores.fill(Score::default());
        self.bullets.resize(0);
        for &launch in &self.scene.bullets {
            self.bullets
                .add(self.rules.bullet_slots, launch, self.rules.bullet_size);
        }
        self.spawner = self
            .scene
            .swarm
            .map(|swarm| Spawner::new(swarm, self.scene.field));
        self.resize_swarm(self.swarm_bullets);
    }

    /// A swarm's slots come after the fighter's.
    fn resize_swarm(&mut self, count: u32) {
        let Some(spawner) = &mut self.spawner else {
            return;
        };
        let first_new = self.bullets.slots().max(self.rules.bullet_slots as usize);
        self.swarm_bullets = count;
        self.bullets
            .resize((self.rules.bullet_slots + count) as usize);
        for slot in first_new..self.bullets.slots() {
            self.bullets
                .put(slot, spawner.launch(), self.rules.bullet_size);
        }
    }

    /// Shots leave from where the fighter has just moved to, so they wait until now.
    fn fire(&mut self, actions: &[Action], report: &mut impl FnMut(Event)) {
        let pose = self.fighter.pose();
        let since_reset = actions
            .rsplit(|&action| action == Action::Reset)
            .next()
            .unwrap_or_default();
        for &action in since_reset {
            match action {
                Action::Fire => self.shoot(pose.heading, report),
                Action::FireAt(point) if point.is_finite() => {
                    self.shoot(
                        (point - pose.position)
                            .try_normalize()
                            .unwrap_or(pose.heading),
                        report,
                    );
                }
                _ => {}
            }
        }
        if self.holding_fire && self.ticks >= self.reloaded {
            self.shoot(pose.heading, report);
        }
    }

    fn shoot(&mut self, direction: Vec2, report: &mut impl FnMut(Event)) {
        let launch = Launch {
            position: self.fighter_position(),
            velocity: direction * self.rules.bullet_speed,
        };
        if let Some(bullet) =
            self.bullets
                .add(self.rules.bullet_slots, launch, self.rules.bullet_size)
        {
            self.reloaded = self.ticks + u64::from(self.rules.fire_interval);
            report(Event::Fired { bullet });
        }
    }

    #[doc(alias = "Render_Peluru")]
    fn move_and_test_bullets(&mut self, report: &mut impl FnMut(Event)) {
        if self.bullets.live() == 0 {
            return;
        }
        let referee = Referee {
            rules: self.rules,
            field: self.scene.field_rectangle(),
            bonuses: &self.bonuses,
        };
        let mut sieve = Sieve::new();
        for first in (0..self.bullets.slots()).step_by(BLOCK) {
            let block = self
                .bullets
                .columns(first..self.bullets.slots().min(first + BLOCK));
            sieve.run(self.instructions, block, &referee, &self.grid);
            sieve.for_each_suspect(|suspect| {
                let slot = first + suspect.index;
                let bullet = slot as u32;
                let mut hit = |bonus: u32, point| {
                    let score = &mut self.scores[bonus as usize];
                    *score = Score {
                        hits: score.hits + 1,
                        tick: self.ticks,
                        point,
                    };
                    report(Event::Hit {
                        bullet,
                        bonus,
                        point,
                    });
                };
                if let Some((bonus, point)) = suspect.hit {
                    hit(bonus, point);
                } else {
                    match referee.judge(
                        suspect.step,
                        self.grid.bonuses_near(suspect.step, &mut self.nearby),
                        hit,
                    ) {
                        Fate::Flies => return,
                        Fate::Left => report(Event::Left {
                            bullet,
                            point: suspect.step.to,
                        }),
                        Fate::Hit => {}
                    }
                }
                match &mut self.spawner {
                    Some(spawner) if bullet >= self.rules.bullet_slots => {
                        self.bullets
                            .put(slot, spawner.launch(), self.rules.bullet_size);
                    }
                    _ => self.bullets.remove(slot),
                }
            });
        }
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The fighter's centre.
    pub fn fighter_position(&self) -> Vec2 {
        self.fighter.mover.position()
    }

    /// How many bullets are in flight.
    pub fn bullet_count(&self) -> usize {
        self.bullets.live()
    }

    /// The bonus triangles.
    pub fn bonuses(&self) -> &[Triangle] {
        &self.bonuses
    }

    /// How often each bonus has been hit.
    pub fn hits(&self) -> impl ExactSizeIterator<Item = u64> + '_ {
        self.scores.iter().map(|score| score.hits)
    }

    pub(crate) fn scene(&self) -> &Scene {
        &self.scene
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn fighter(&self) -> &Fighter {
        &self.fighter
    }

    pub(crate) fn bullets(&self) -> impl Iterator<Item = Bullet> + '_ {
        self.bullets.iter()
    }

    pub(crate) fn is_holding_fire(&self) -> bool {
        self.holding_fire
    }

    pub(crate) fn swarm_bullets(&self) -> u32 {
        self.swarm_bullets
    }

    pub(crate) fn last_hit(&self, bonus: usize) -> Option<Hit> {
        let Score { hits, tick, point } = self.scores[bonus];
        (hits > 0).then_some(Hit { bonus, tick, point })
    }

    /// Whether nothing more will happen without an input.
    pub(crate) fn is_still(&self) -> bool {
        self.bullet_count() == 0 && !self.fighter.is_moving() && !self.holding_fire
    }

    /// Whether a test would stall a swarm of this size, because its halos defeat the grid.
    pub(crate) fn is_too_slow(&self, collision: Collision, swarm_bullets: u32) -> bool {
        let crowding = |collision| {
            reach::crowding(
                &self.bonuses,
                &Rules {
                    collision,
                    ..self.rules
                },
                self.scene.field,
            )
        };
        (crowding(collision) - 4.0 * crowding(Collision::Exact)) * f64::from(swarm_bullets) > 1e6
    }

    /// About how much memory a clone holds, apart from what it shares with an `earlier` one.
    pub(crate) fn snapshot_bytes(&self, earlier: Option<&Self>) -> usize {
        let shares_grid = earlier.is_some_and(|earlier| Arc::ptr_eq(&earlier.grid, &self.grid));
        let grid = if shares_grid { 0 } else { self.grid.bytes() };
        grid + size_of::<Self>()
            + self.bullets.slots() * Bullets::BYTES_A_SLOT
            + size_of_val(&self.scores[..])
            + size_of_val(&self.nearby[..])
            + self.fighter.mover.route().size_hint().0 * 2 * size_of::<Vec2>()
    }
}
