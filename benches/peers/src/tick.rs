//! A whole tick of a swarm: move, drop what leaves, test, report and replace.

use std::collections::BTreeSet;
use std::hint::black_box;

use segitiga::math::{Triangle, vec2};
use segitiga::sim::{Collision, Event, Scene, Swarm, World};

use crate::parry::{self, Method};
use crate::timing::{in_turn, time};

const BULLETS: u32 = 1_000_000;
const BONUSES: u32 = 1_000;
/// The peer's grid is timed with each of these, and the best is kept. A bonus is 19 units across.
const CELL_SIZES: [f32; 7] = [1.0, 2.0, 3.0, 4.0, 6.0, 10.0, 20.0];

/// The classic field with a swarm of speed 5.
fn swarm(bullets: u32, bonuses: u32, test: Collision) -> World {
    with_swarm(
        Scene::classic().with_bonuses([]).with_collision(test),
        bullets,
        bonuses,
    )
}

/// Adds such a swarm to any scene. The fighter gets no slots, so the swarm's start at 0.
fn with_swarm(mut scene: Scene, bullets: u32, bonuses: u32) -> World {
    scene.swarm = Some(Swarm {
        bullets,
        bonuses,
        ..Swarm::default()
    });
    World::from_scene(scene.with_bullet_slots(0)).expect("the scene is within the limits")
}

/// A swarm that has run long enough for its rate of hits to settle.
fn settled(bullets: u32, bonuses: u32, test: Collision) -> World {
    let mut world = swarm(bullets, bonuses, test);
    for _ in 0..60 {
        world.step(&[], |_| {});
    }
    world
}

fn our_time(world: &mut World, events: &mut Vec<Event>) -> f64 {
    time(15, || {
        events.clear();
        world.step(&[], |event| events.push(event));
        black_box(&events);
    })
}

/// The grid, at the cell size that suits it best.
pub fn best_grid(test: Collision, method: fn(f32) -> Method) -> Method {
    let world = settled(BULLETS, BONUSES, test);
    let mut peers = CELL_SIZES.map(|cell| parry::game(&world, method(cell)));
    let mut events = Vec::new();
    let times = in_turn(3, || {
        peers.each_mut().map(|tick| time(3, || tick(&mut events)))
    });
    let tried = CELL_SIZES.into_iter().zip(times);
    let (cell, _) = tried
        .min_by(|one, other| one.1.total_cmp(&other.1))
        .unwrap();
    method(cell)
}

pub fn against(method: Method, test: Collision, notes: &mut Vec<String>) -> [f64; 2] {
    let (differing, hits) = compare_hits(method, test);
    assert!(
        differing * 5_000 < hits,
        "{differing} of {hits} hits differ from {method:?}"
    );

    let mut world = settled(BULLETS, BONUSES, test);
    let mut tick = parry::game(&world, method);
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    let times = in_turn(7, || {
        [
            our_time(&mut world, &mut ours),
            time(3, || tick(&mut theirs)),
        ]
    });
    notes.push(format!(
        "{} against {method:?}: {differing} of {hits} hits differ; {} events in our tick, {} in the peer's",
        test.name(),
        ours.len(),
        theirs.len()
    ));
    times
}

/// How many hits differ, and of how many. Replacements would differ between the sides, so it takes
/// two ticks: every bullet is tested in place, and those that are left then take one step.
fn compare_hits(method: Method, test: Collision) -> (usize, usize) {
    let mut world = swarm(BULLETS, BONUSES, test);
    let mut tick = parry::game(&world, method);
    let (mut ours, mut theirs) = (BTreeSet::new(), BTreeSet::new());
    let mut replaced = BTreeSet::new();
    for _ in 0..2 {
        world.step(&[], |event| {
            if let Event::Hit { bullet, bonus, .. } = event
                && !replaced.contains(&bullet)
            {
                ours.insert((bullet, bonus));
            }
        });
        let mut events = Vec::new();
        tick(&mut events);
        for (bullet, bonus, _) in events {
            if let Some(bonus) = bonus
                && !replaced.contains(&bullet)
            {
                theirs.insert((bullet, bonus));
            }
        }
        replaced = ours.union(&theirs).map(|&(bullet, _)| bullet).collect();
    }
    (ours.symmetric_difference(&theirs).count(), ours.len())
}

pub fn floor_and_scaling(notes: &mut Vec<String>) {
    let sizes = [
        (BULLETS, BONUSES),
        (BULLETS, 0),
        (BULLETS / 10, BONUSES),
        (BULLETS, BONUSES / 10),
        (BULLETS, BONUSES * 10),
    ];
    let mut worlds = sizes.map(|(bullets, bonuses)| settled(bullets, bonuses, Collision::Exact));
    let mut events = Vec::new();
    let [usual, floor, few_bullets, few_bonuses, many_bonuses] = in_turn(7, || {
        worlds.each_mut().map(|world| our_time(world, &mut events))
    });
    notes.push(format!(
        "floor, moving and culling with no bonus: {floor:.2} ms"
    ));
    notes.push(format!(
        "100,000 to 1,000,000 bullets: {:.1} times the cost",
        usual / few_bullets
    ));
    notes.push(format!(
        "100 to 1,000 bonuses: {:.1} times the cost, and on to 10,000: {:.1} times",
        usual / few_bonuses,
        many_bonuses / usual
    ));
}

/// Bonuses that run from corner to corner are the worst shape for a grid of boxes.
pub fn long_thin_bonuses(notes: &mut Vec<String>) {
    let mut worlds = [100, 1_000, 10_000].map(|count| {
        let mut random = fastrand::Rng::with_seed(1);
        let bonuses = (0..count).map(|_| {
            let start = vec2(-900.0, -500.0 + random.f32() * 50.0);
            let end = vec2(900.0, 500.0 - random.f32() * 50.0);
            Triangle::new(start, end, end - vec2(0.0, 0.01))
        });
        let scene = Scene::classic()
            .with_bonuses(bonuses)
            .with_collision(Collision::Exact);
        with_swarm(scene, 20_000, 0)
    });
    let mut events = Vec::new();
    let [few, more, most] = in_turn(3, || {
        worlds.each_mut().map(|world| our_time(world, &mut events))
    });
    notes.push(format!(
        "100 to 1,000 long thin bonuses: {:.1} times the cost, and on to 10,000: {:.1} times ({most:.2} ms with 20,000 bullets)",
        more / few,
        most / more
    ));
}
