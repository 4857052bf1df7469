//! Everything that is set before the first tick. The defaults are the original program, and are
//! part of the scene format: a file that leaves a key out relies on them, so they never change.

use super::{Action, Collision};
use crate::math::{AngleTest, AreaTest, Bounds, Triangle, Vec2, vec2};

/// The field, the fighter, the bonuses and the rules, before the first tick.
///
/// Start from the classic scene, and change what you want.
/// [`World::from_scene`](super::World::from_scene) checks the result by the rules of a scene file.
///
/// ```
/// use segitiga::math::{Triangle, vec2};
/// use segitiga::sim::{Scene, World};
///
/// let bonus = Triangle::from([[0.0, -50.0], [100.0, 0.0], [0.0, 50.0]]);
/// let scene = Scene::classic()
///     .with_bonuses([bonus])
///     .with_bullet(vec2(-30.0, 0.0), vec2(40.0, 0.0));
/// let mut world = World::from_scene(scene)?;
/// world.step(&[], |_| {}); // The bullet is tested where it starts,
/// world.step(&[], |_| {}); // and then at (10, 0).
/// assert_eq!(world.hits().collect::<Vec<_>>(), [1]);
/// # Ok::<(), segitiga::sim::SceneError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Scene {
    pub(crate) rules: Rules,
    pub(crate) field: Bounds,
    pub(crate) fighter: FighterSetup,
    pub(crate) bonuses: Vec<Triangle>,
    /// They take the slots from 0, and are new in tick 0.
    pub(crate) bullets: Vec<Launch>,
    pub(crate) swarm: Option<Swarm>,
    /// A file's script, in order of tick.
    pub(crate) inputs: Vec<Input>,
    /// Present in a recording.
    pub(crate) end: Option<End>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// Ticks a second.
    pub tick_rate: u32,
    pub collision: Collision,
    /// Square units.
    pub tolerance: f32,
    /// Degrees.
    pub angle_tolerance: f32,
    pub bullet_slots: u32,
    /// The side of a bullet's quad, in units.
    pub bullet_size: f32,
    /// Units a tick.
    pub bullet_speed: f32,
    /// Ticks between shots while fire is held.
    pub fire_interval: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FighterSetup {
    pub position: Vec2,
    /// Units a tick.
    pub speed: f32,
    /// Units a tick, each tick.
    pub acceleration: Option<f32>,
}

/// How a bullet starts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Launch {
    pub position: Vec2,
    /// Units a tick.
    pub velocity: Vec2,
}

/// Bullets and bonuses made from a seed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swarm {
    pub bullets: u32,
    pub bonuses: u32,
    /// Units a tick.
    pub speed: f32,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input {
    pub tick: u64,
    pub action: Action,
}

/// Where a recording stops, and the state that a replay must reach there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct End {
    pub ticks: u64,
    pub checksum: u64,
}

impl Default for Scene {
    fn default() -> Self {
        let first = Triangle::new(vec2(25.0, 225.0), vec2(225.0, 225.0), vec2(225.0, 475.0));
        let upright = Triangle::new(
            vec2(-375.0, -175.0),
            vec2(-225.0, -175.0),
            vec2(-225.0, -25.0),
        );
        let second = upright.map(|corner| corner.rotate_about(vec2(-300.0, -100.0), -90.0));
        Self {
            rules: Rules::default(),
            field: Bounds::new(vec2(-900.0, -500.0), vec2(900.0, 500.0)),
            fighter: FighterSetup {
                position: vec2(500.0, 200.0),
                speed: 25.0,
                acceleration: None,
            },
            bonuses: vec![first, second],
            bullets: Vec::new(),
            swarm: None,
            inputs: Vec::new(),
            end: None,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            tick_rate: 30,
            collision: Collision::Area,
            tolerance: AreaTest::USUAL_TOLERANCE,
            angle_tolerance: AngleTest::USUAL_TOLERANCE,
            bullet_slots: 99,
            bullet_size: 40.0,
            bullet_speed: 40.0,
            fire_interval: 5,
        }
    }
}

impl Default for Swarm {
    fn default() -> Self {
        Self {
            bullets: 100_000,
            bonuses: 1_000,
            speed: 5.0,
            seed: 1,
        }
    }
}
