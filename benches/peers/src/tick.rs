//! A whole tick of a swarm: move, drop what leaves, test, report and replace.

use std::collections::BTreeSet;
use std::hint::black_box;

use parry2d::bounding_volume::Aabb;
use parry2d::math::Vector;
use parry2d::partitioning::{Bvh, BvhBuildStrategy};
use parry2d::query::{Ray, RayCast};
use parry2d::shape::Triangle;
use segitiga::internal;
use segitiga::math::Vec2;
use segitiga::sim::{Collision, Event, World};

use crate::timing::{in_turn, time};

const BULLETS: u32 = 1_000_000;
const BONUSES: u32 = 1_000;

/// A swarm that has run long enough for its rate of hits to settle.
fn settled(bullets: u32, bonuses: u32, test: Collision) -> World {
    let mut world = internal::swarm(bullets, bonuses, test);
    (0..60).for_each(|_| world.step(&[], |_| {}));
    world
}

fn our_time(world: &mut World, events: &mut Vec<Event>) -> f64 {
    time(15, || {
        events.clear();
        world.step(&[], |event| events.push(event));
        black_box(&events);
    })
}

pub fn against_parry(test: Collision, notes: &mut Vec<String>) -> [f64; 2] {
    // Replacements would differ between the sides, so hits are compared on the first two ticks'
    // survivors: every bullet is tested in place, and those left then take one step.
    let mut world = internal::swarm(BULLETS, BONUSES, test);
    let mut peer = Parry::new(&world, test, internal::spawner());
    let (mut ours, mut theirs, mut replaced) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for _ in 0..2 {
        world.step(&[], |event| {
            if let Event::Hit { bullet, bonus, .. } = event {
                ours.extend((!replaced.contains(&bullet)).then_some((bullet, bonus)));
            }
        });
        peer.step();
        theirs.extend(
            peer.events
                .iter()
                .filter(|event| !replaced.contains(&event.0))
                .filter_map(|event| Some((event.0, event.1?))),
        );
        replaced = ours.union(&theirs).map(|hit| hit.0).collect();
    }
    let differing = ours.symmetric_difference(&theirs).count();
    assert!(
        differing * 5_000 < ours.len(),
        "{differing} of {} hits differ from parry's",
        ours.len()
    );

    let (mut world, mut events) = (settled(BULLETS, BONUSES, test), Vec::new());
    let mut peer = Parry::new(&world, test, internal::spawner());
    let times = in_turn(7, || {
        [our_time(&mut world, &mut events), time(3, || peer.step())]
    });
    let counts = [events.len(), peer.events.len()];
    notes.push(format!(
        "tick-{}: {differing} of {} hits differ; events in a tick, ours and the peer's: {counts:?}",
        test.name(),
        ours.len()
    ));
    times
}

pub fn floor_and_scaling(notes: &mut Vec<String>) {
    let sizes = [
        (BULLETS, BONUSES),
        (BULLETS, 0),
        (BULLETS / 10, BONUSES),
        (BULLETS, BONUSES / 10),
        (BULLETS, BONUSES * 10),
    ];
    let (mut worlds, mut events) = (
        sizes.map(|(bullets, bonuses)| settled(bullets, bonuses, Collision::Exact)),
        Vec::new(),
    );
    let [usual, floor, few_bullets, few_bonuses, many_bonuses] = in_turn(7, || {
        worlds.each_mut().map(|world| our_time(world, &mut events))
    });
    notes.push(format!(
        "floor, moving and culling with no bonus: {floor:.2} ms"
    ));
    notes.push(format!(
        "100,000 to 1,000,000 bullets: {:.1} times the cost (at most 15)",
        usual / few_bullets
    ));
    notes.push(format!(
        "100 to 1,000 bonuses: {:.1} times the cost, and on to 10,000: {:.1} times (at most 3)",
        usual / few_bonuses,
        many_bonuses / usual
    ));
}

struct Bullet {
    centre: Vector,
    velocity: Vector,
    is_new: bool,
}

/// The same game on parry, with its tree built once. It keeps only centres, which is less work.
struct Parry<S> {
    bullets: Vec<Bullet>,
    bonuses: Vec<Triangle>,
    tree: Bvh,
    is_swept: bool,
    spawn: S,
    /// The bullet, the bonus unless it left the field, and the point.
    events: Vec<(u32, Option<u32>, Vector)>,
}

pub fn vector(point: Vec2) -> Vector {
    Vector::new(point.x, point.y)
}

fn new_bullet((centre, velocity): (Vec2, Vec2)) -> Bullet {
    Bullet {
        centre: vector(centre),
        velocity: vector(velocity),
        is_new: true,
    }
}

impl<S: FnMut() -> (Vec2, Vec2)> Parry<S> {
    fn new(world: &World, test: Collision, spawn: S) -> Self {
        let bonuses: Vec<Triangle> = world
            .bonuses()
            .iter()
            .map(|bonus| Triangle::new(vector(bonus.a), vector(bonus.b), vector(bonus.c)))
            .collect();
        let boxes: Vec<Aabb> = bonuses.iter().map(Triangle::local_aabb).collect();
        let tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &boxes);
        Self {
            bullets: internal::bullets(world).map(new_bullet).collect(),
            bonuses,
            tree,
            is_swept: test == Collision::Swept,
            spawn,
            events: Vec::new(),
        }
    }

    fn step(&mut self) {
        let in_field = |point: Vector| point.x.abs() <= 900.0 && point.y.abs() <= 500.0;
        self.events.clear();
        for (slot, bullet) in (0..).zip(&mut self.bullets) {
            let (from, earlier) = (bullet.centre, self.events.len());
            let moves = !std::mem::take(&mut bullet.is_new);
            let to = if moves { from + bullet.velocity } else { from };
            bullet.centre = to;
            if self.is_swept && moves {
                let ray = Ray::new(from, bullet.velocity);
                let first = self.tree.cast_ray(&ray, 1.0, |bonus, best| {
                    self.bonuses[bonus as usize].cast_local_ray(&ray, best, true)
                });
                let contact = first.map(|(bonus, t)| (slot, Some(bonus), ray.point_at(t)));
                self.events
                    .extend(contact.filter(|contact| in_field(contact.2)));
            } else if in_field(to) {
                for bonus in self.tree.intersect_aabb(&Aabb::new(to, to)) {
                    if self.bonuses[bonus as usize].contains_point(to) {
                        self.events.push((slot, Some(bonus), to));
                    }
                }
            }
            if self.events.len() == earlier && !in_field(to) {
                self.events.push((slot, None, to));
            }
            if self.events.len() > earlier {
                *bullet = new_bullet((self.spawn)());
            }
        }
        black_box(&self.events);
    }
}
