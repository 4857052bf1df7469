//! The same game as a good programmer would write it on parry2d: one scalar loop, with a tree or a
//! uniform grid that is built once. It keeps only centres, which is less work than ours.

use std::hint::black_box;

use parry2d::bounding_volume::Aabb;
use parry2d::math::Vector;
use parry2d::partitioning::{Bvh, BvhBuildStrategy};
use parry2d::query::{Ray, RayCast};
use parry2d::shape::Triangle;
use segitiga::math::{self, Vec2, vec2};
use segitiga::sim::World;

/// The classic field reaches this far either side of the origin.
const HALF_FIELD: Vector = Vector::new(900.0, 500.0);

pub fn vector(point: Vec2) -> Vector {
    Vector::new(point.x, point.y)
}

pub fn triangle(bonus: math::Triangle) -> Triangle {
    Triangle::new(vector(bonus.a), vector(bonus.b), vector(bonus.c))
}

fn is_in_field(point: Vector) -> bool {
    point.x.abs() <= HALF_FIELD.x && point.y.abs() <= HALF_FIELD.y
}

/// How a peer finds hits.
#[derive(Clone, Copy, Debug)]
pub enum Method {
    /// parry's `Bvh`, and `contains_point`.
    Tree,
    /// parry's `Bvh`, and a ray cast along each step.
    TreeAndRays,
    /// A grid with cells of this size, and `contains_point`.
    Grid(f32),
    /// The same grid, and our plain `area_test`.
    GridAndAreas(f32),
}

/// The bullet, the bonus unless it left the field, and the point.
pub type Event = (u32, Option<u32>, Vector);

/// Runs one tick, and leaves its events in the list.
pub type Tick = Box<dyn FnMut(&mut Vec<Event>)>;

struct Bullet {
    centre: Vector,
    velocity: Vector,
    is_new: bool,
}

impl Bullet {
    fn new((centre, velocity): (Vec2, Vec2)) -> Self {
        Self {
            centre: vector(centre),
            velocity: vector(velocity),
            is_new: true,
        }
    }
}

/// Starts from the bullets and bonuses of one of our worlds.
pub fn game(world: &World, method: Method) -> Tick {
    let ours = world.bonuses().to_vec();
    let bonuses: Vec<Triangle> = ours.iter().copied().map(triangle).collect();
    let boxes: Vec<Aabb> = bonuses.iter().map(Triangle::local_aabb).collect();
    let tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &boxes);
    match method {
        Method::Tree => with_loop(world, move |slot, _, to, events| {
            test_point(&tree, &bonuses, slot, to, events);
        }),
        Method::TreeAndRays => with_loop(world, move |slot, from, to, events| {
            if from == to {
                return test_point(&tree, &bonuses, slot, to, events);
            }
            let ray = Ray::new(from, to - from);
            let first = tree.cast_ray(&ray, 1.0, |bonus, best| {
                bonuses[bonus as usize].cast_local_ray(&ray, best, true)
            });
            if let Some((bonus, t)) = first
                && is_in_field(ray.point_at(t))
            {
                events.push((slot, Some(bonus), ray.point_at(t)));
            }
        }),
        Method::Grid(cell) => {
            let grid = Grid::new(&boxes, cell);
            with_loop(world, move |slot, _, to, events| {
                for &bonus in grid.bonuses_at(to) {
                    if bonuses[bonus as usize].contains_point(to) {
                        events.push((slot, Some(bonus), to));
                    }
                }
            })
        }
        Method::GridAndAreas(cell) => {
            // The boxes allow for the halo of the classic tolerance.
            let boxes: Vec<Aabb> = boxes
                .iter()
                .map(|bounds| bounds.add_half_extents(Vector::splat(0.1)))
                .collect();
            let grid = Grid::new(&boxes, cell);
            with_loop(world, move |slot, _, to, events| {
                for &bonus in grid.bonuses_at(to) {
                    if ours[bonus as usize].area_test(vec2(to.x, to.y), 0.5).hit {
                        events.push((slot, Some(bonus), to));
                    }
                }
            })
        }
    }
}

#[inline]
fn test_point(tree: &Bvh, bonuses: &[Triangle], slot: u32, point: Vector, events: &mut Vec<Event>) {
    if is_in_field(point) {
        for bonus in tree.intersect_aabb(&Aabb::new(point, point)) {
            if bonuses[bonus as usize].contains_point(point) {
                events.push((slot, Some(bonus), point));
            }
        }
    }
}

/// `find_hits` is given a bullet's slot and the two ends of its step.
fn with_loop(
    world: &World,
    find_hits: impl Fn(u32, Vector, Vector, &mut Vec<Event>) + 'static,
) -> Tick {
    let copy = |bullet: segitiga::sim::Bullet| Bullet::new((bullet.centre(), bullet.velocity()));
    let mut bullets: Vec<Bullet> = world.bullets().map(copy).collect();
    let swarm = segitiga::sim::Swarm {
        seed: 2,
        ..Default::default()
    };
    let mut launches = swarm.launches(world.scene().field);
    let mut spawn = move || {
        let launch = launches.next().expect("they never end");
        (launch.position, launch.velocity)
    };
    Box::new(move |events| {
        events.clear();
        for (slot, bullet) in (0..).zip(&mut bullets) {
            let from = bullet.centre;
            let is_new = std::mem::take(&mut bullet.is_new);
            let to = if is_new { from } else { from + bullet.velocity };
            bullet.centre = to;

            let earlier = events.len();
            find_hits(slot, from, to, events);
            if events.len() == earlier && !is_in_field(to) {
                events.push((slot, None, to));
            }
            if events.len() > earlier {
                *bullet = Bullet::new(spawn());
            }
        }
        black_box(&events);
    })
}

/// Each cell lists the bonuses whose boxes touch it. The lists lie end to end in one array.
struct Grid {
    cells_per_unit: f32,
    columns: usize,
    starts: Vec<u32>,
    entries: Vec<u32>,
}

impl Grid {
    fn new(boxes: &[Aabb], cell: f32) -> Self {
        let mut grid = Self {
            cells_per_unit: 1.0 / cell,
            columns: 0,
            starts: vec![0],
            entries: Vec::new(),
        };
        let (last_column, last_row) = grid.place(HALF_FIELD);
        grid.columns = last_column + 1;
        let mut lists = vec![Vec::new(); grid.columns * (last_row + 1)];
        for (bonus, bounds) in (0..).zip(boxes) {
            let (left, bottom) = grid.place(bounds.mins);
            let (right, top) = grid.place(bounds.maxs.min(HALF_FIELD));
            for row in bottom..=top {
                for column in left..=right {
                    lists[row * grid.columns + column].push(bonus);
                }
            }
        }
        for list in lists {
            grid.entries.extend::<Vec<u32>>(list);
            grid.starts.push(grid.entries.len() as u32);
        }
        grid
    }

    fn place(&self, point: Vector) -> (usize, usize) {
        let place = (point + HALF_FIELD) * self.cells_per_unit;
        (place.x as u32 as usize, place.y as u32 as usize)
    }

    /// None, for a point outside the field.
    #[inline]
    fn bonuses_at(&self, point: Vector) -> &[u32] {
        if !is_in_field(point) {
            return &[];
        }
        let (column, row) = self.place(point);
        let cell = row * self.columns + column;
        &self.entries[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }
}
