//! Everything that is set before the first tick. The defaults are the original program's values.
//! Stored games rely on them, so they never change.

use super::Collision;
use crate::math::{AngleTest, AreaTest, Bounds, Triangle, Vec2, vec2};

/// The field, the fighter, the bonuses and the rules, before the first tick.
///
/// Start from the classic scene, and change what you want.
/// [`World::from_scene`](super::World::from_scene) checks the result.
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
#[non_exhaustive]
#[must_use]
pub struct Scene {
    /// The tick rate, the collision test and the gun.
    pub rules: Rules,
    /// The box that the fighter stays in. A bullet ends when its centre leaves it.
    #[doc(alias = "Area_Tembak")]
    pub field: Bounds,
    /// Where the fighter starts, and how it moves.
    pub fighter: FighterSetup,
    /// The triangles to shoot at. Events name each by its index.
    pub bonuses: Vec<Triangle>,
    /// Bullets that are there from the start. They take the slots from 0.
    pub bullets: Vec<Launch>,
    /// More bullets and bonuses, made from a seed.
    pub swarm: Option<Swarm>,
}

/// The settings of a [`Scene`] that are not places.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rules {
    /// How many ticks make a second.
    pub tick_rate: u32,
    /// The test that decides hits.
    pub collision: Collision,
    /// The area test's tolerance, in square units.
    pub tolerance: f32,
    /// The angle test's tolerance, in degrees.
    pub angle_tolerance: f32,
    /// How many bullets can be in flight at once, apart from a swarm's.
    pub bullet_slots: u32,
    /// The side of a bullet's quad, in units.
    pub bullet_size: f32,
    /// The speed of the fighter's bullets, in units a tick.
    pub bullet_speed: f32,
    /// The ticks between shots while fire is held.
    pub fire_interval: u32,
}

/// Where the fighter starts, and how it moves.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FighterSetup {
    /// The fighter's centre.
    pub position: Vec2,
    /// Its top speed, in units a tick.
    pub speed: f32,
    /// How much its speed on a route changes in a tick. `None` is constant speed.
    pub acceleration: Option<f32>,
}

/// How a bullet starts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Launch {
    /// The bullet's centre.
    pub position: Vec2,
    /// How far it moves in one tick.
    pub velocity: Vec2,
}

/// Many bullets and bonuses, made from a seed. A bullet that ends is replaced at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swarm {
    /// How many bullets are always in flight.
    pub bullets: u32,
    /// How many bonuses to add. Together they cover a tenth of the field.
    pub bonuses: u32,
    /// The speed of every bullet, in units a tick.
    pub speed: f32,
    /// The same seed gives the same swarm on every machine.
    pub seed: u64,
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
