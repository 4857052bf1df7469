//! A swarm's seeded bullets and bonuses. Stored checksums depend on every number drawn here.

use std::array;
use std::sync::LazyLock;

use crate::math::{Bounds, Triangle, Vec2, vec2};
use crate::sim::random::SplitMix64;
use crate::sim::scene::{Launch, Swarm};

/// 1,024 unit vectors round the circle, so that replacing a bullet needs no trigonometry.
static DIRECTIONS: LazyLock<[Vec2; 1024]> = LazyLock::new(|| {
    array::from_fn(|index| vec2(1.0, 0.0).rotate_about(Vec2::ZERO, index as f32 * 360.0 / 1024.0))
});

/// Hands out a swarm's bullets, one after another.
#[derive(Clone, Debug)]
pub struct Spawner {
    random: SplitMix64,
    field: Bounds,
    speed: f32,
    directions: &'static [Vec2; 1024],
}

impl Spawner {
    pub fn new(swarm: Swarm, field: Bounds) -> Self {
        Self {
            random: SplitMix64(swarm.seed),
            field,
            speed: swarm.speed,
            directions: &DIRECTIONS,
        }
    }

    /// A bullet anywhere in the field, flying any way.
    #[inline]
    pub fn launch(&mut self) -> Launch {
        let bits = self.random.next_u64();
        let place = unit_square(bits);
        let size = self.field.size();
        Launch {
            position: self.field.min + vec2(place.x * size.x, place.y * size.y),
            velocity: self.directions[bits as usize % 1024] * self.speed,
        }
    }
}

impl Swarm {
    /// The swarm's bullets in this field, in the order that they are made. The list has no end,
    /// because each bullet that ends is replaced by the next.
    pub fn launches(self, field: Bounds) -> impl Iterator<Item = Launch> {
        let mut spawner = Spawner::new(self, field);
        std::iter::repeat_with(move || spawner.launch())
    }
}

/// Triangles of equal area that cover a tenth of the field. The field is cut into plots, and each
/// triangle is put in its own, so that they seldom overlap.
pub fn bonuses(swarm: Swarm, field: Bounds) -> impl Iterator<Item = Triangle> {
    let mut random = SplitMix64(!swarm.seed);
    let count = swarm.bonuses.max(1);
    let size = field.size();
    let columns = (count as f32 * size.x / size.y).sqrt().round() as u32;
    let columns = columns.clamp(1, count);
    let rows = count.div_ceil(columns);
    let plot = vec2(size.x / columns as f32, size.y / rows as f32);
    // A right triangle with equal legs, as the bonus picture has, about its centroid.
    let leg = (2.0 * size.x * size.y / 10.0 / count as f32).sqrt();
    let shape =
        Triangle::new(vec2(-2.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 2.0)).map(|p| p * (leg / 3.0));
    let room = (plot - vec2(leg, leg) * 1.2).max(Vec2::ZERO);

    (0..u64::from(swarm.bonuses)).map(move |index| {
        let place = (index * u64::from(columns * rows) / u64::from(count)) as u32;
        let column = (place % columns) as f32 + 0.5;
        let row = (place / columns) as f32 + 0.5;
        let bits = random.next_u64();
        let shift = unit_square(bits) - vec2(0.5, 0.5);
        let x = column * plot.x + shift.x * room.x;
        let y = row * plot.y + shift.y * room.y;
        let centre = field.min + vec2(x, y);
        let degrees = (bits % 65_536) as f32 * 360.0 / 65_536.0;
        shape.map(|corner| centre + corner.rotate_about(Vec2::ZERO, degrees))
    })
}

/// A point from the top 48 bits, which leaves the low 16 for a direction.
#[inline]
fn unit_square(bits: u64) -> Vec2 {
    vec2((bits >> 40) as f32, (bits >> 16 & 0xff_ffff) as f32) / (1 << 24) as f32
}
