//! The tuned tick against the plain loop that it replaces.

use super::*;
use crate::math::{Bounds, Quad, instruction_sets, orientation};
use crate::sim::collision::{Fate, Referee, Step};
use crate::sim::grid::Grid;
use crate::sim::scene::Swarm;

const TICKS: usize = 6;

/// Every bullet against every bonus, with no columns, sieve or grid.
fn plain_events(scene: &Scene) -> Vec<Event> {
    let referee = Referee {
        rules: scene.rules,
        field: scene.field_rectangle(),
        bonuses: &scene.bonuses,
    };
    let all: Vec<u32> = (0..scene.bonuses.len() as u32).collect();
    let start = |launch: &Launch| {
        (
            Quad::square(launch.position, scene.rules.bullet_size),
            launch.velocity,
        )
    };
    let mut bullets: Vec<_> = (0..).zip(scene.bullets.iter().map(start)).collect();
    let mut events = Vec::new();
    for tick in 0..TICKS {
        bullets.retain_mut(|&mut (bullet, (ref mut quad, velocity))| {
            let from = quad.centre();
            *quad = if tick == 0 {
                *quad
            } else {
                quad.translate(velocity)
            };
            let to = quad.centre();
            let hit = |bonus, point| {
                events.push(Event::Hit {
                    bullet,
                    bonus,
                    point,
                })
            };
            let fate = referee.judge(Step { from, to }, &all, hit);
            events.extend(matches!(fate, Fate::Left).then_some(Event::Left { bullet, point: to }));
            matches!(fate, Fate::Flies)
        });
    }
    events
}

/// Small bonuses, slivers and perhaps a huge one, with bullets of every speed in and by their halos.
fn hard_scene(seed: u64) -> Scene {
    let random = &mut fastrand::Rng::with_seed(seed);
    let mut scene = Scene::default();
    let (scale, centre) = [
        (1.0, Vec2::ZERO),
        (0.01, Vec2::ZERO),
        (1.0, vec2(9e5, -9e5)),
        (900.0, Vec2::ZERO),
    ][seed as usize % 4];
    let mut within = |size: f32| vec2(random.f32() - 0.5, random.f32() - 0.5) * (size * scale);
    let half = vec2(900.0, 500.0) * scale;
    scene.field = Bounds::new(centre - half, centre + half);
    scene.rules.bullet_slots = 2_000;
    (scene.rules.tolerance, scene.rules.angle_tolerance) =
        [(0.5, 0.01), (0.0, 0.0), (900.0, 25.0)][seed as usize % 3];
    scene.bonuses = (0..24)
        .map(|index| {
            let (a, size) = (
                centre + within(1500.0),
                if index == 7 && seed % 5 < 2 {
                    3000.0
                } else {
                    90.0
                },
            );
            let b = a + within(size);
            let c = if index % 4 == 0 {
                a.lerp(b, 0.4) + within(0.01)
            } else {
                a + within(size)
            };
            Triangle::new(a, b, c)
        })
        .collect();
    scene.bullets = (0..1_300)
        .map(|index| {
            let (from, to) = scene.bonuses[index % 24].edges()[index / 24 % 3];
            let along = from.lerp(to, within(3.0 / scale).x + 0.5);
            let position = along + within([0.0, 0.01, 5.0, 60.0, 900.0][index % 5]);
            Launch {
                position,
                velocity: within([0.0, 1.0, 10.0, 30.0, 200.0, 4000.0, 9e5 / scale][index % 7]),
            }
        })
        .collect();
    scene
}

#[test]
fn every_instruction_set_with_any_grid_or_none_gives_the_plain_loops_events() {
    for (seed, collision) in
        (0..24).flat_map(|seed| Collision::ALL.map(|collision| (seed, collision)))
    {
        let mut scene = hard_scene(seed);
        scene.rules.collision = collision;
        let expected = plain_events(&scene);
        assert!(
            expected
                .iter()
                .any(|event| matches!(event, Event::Hit { .. }))
        );
        let start = World::new(Arc::new(scene.clone()));
        let [none, fine] = [1, 50_000].map(|cells| {
            Arc::new(Grid::with_cells(
                &scene,
                &scene.rules,
                &scene.bonuses,
                cells,
            ))
        });
        for grid in [none, fine, start.grid.clone()] {
            for instructions in instruction_sets() {
                let mut world = start.clone();
                (world.grid, world.instructions) = (grid.clone(), instructions);
                let events: Vec<Event> = (0..TICKS).flat_map(|_| step(&mut world, &[])).collect();
                assert!(
                    events == expected,
                    "seed {seed}, {collision:?}, {instructions:?}, {:?}",
                    grid.layout
                );
            }
        }
    }
}

fn swarm(collision: Collision, bullets: u32) -> World {
    world_with(|scene| {
        scene.bonuses.clear();
        scene.rules.collision = collision;
        scene.swarm = Some(Swarm {
            bullets,
            ..Swarm::default()
        });
    })
}

#[test]
fn a_swarms_short_steps_give_the_same_events_with_no_grid() {
    for collision in Collision::ALL {
        let mut world = swarm(collision, 600);
        let mut plain = world.clone();
        plain.grid = Arc::new(Grid::with_cells(
            world.scene(),
            world.rules(),
            world.bonuses(),
            1,
        ));
        (0..4).for_each(|_| assert_eq!(step(&mut world, &[]), step(&mut plain, &[])));
    }
}

#[test]
fn a_swarms_bonuses_have_equal_areas_that_cover_a_tenth_of_the_field() {
    let world = swarm(Collision::Exact, 0);
    assert_eq!(world.bonuses().len(), 1_000);
    for bonus in world.bonuses() {
        assert!((orientation(bonus.a, bonus.b, bonus.c) / 2.0 - 180.0).abs() < 0.01);
    }
}

#[test]
fn a_swarm_replaces_what_ends_and_leaves_the_fighter_its_slots() {
    let mut world = swarm(Collision::Exact, 2_000);
    let ended: usize = (0..20).map(|_| step(&mut world, &[]).len()).sum();
    assert!(ended > 1_000 && world.bullet_count() == 2_000);
    assert_eq!(
        step(&mut world, &[Action::SetSwarmBullets(0), Action::Fire])[0],
        Event::Fired { bullet: 0 }
    );
    step(&mut world, &[Action::SetSwarmBullets(200), Action::Reset]);
    assert_eq!(world.bullet_count(), 200);
}

#[test]
fn a_warm_tick_allocates_nothing() {
    for collision in Collision::ALL {
        let mut world = swarm(collision, 5_000);
        let mut run = || (0..10).for_each(|_| world.step(&[], |_| {}));
        run();
        assert_eq!(allocation_counter::measure(run).count_total, 0);
    }
}

#[test]
fn only_a_halo_that_defeats_the_grid_makes_a_test_too_slow() {
    let world = world_with(|scene| {
        scene.rules.tolerance = 1e6;
        scene.swarm = Some(Swarm::default());
    });
    assert_eq!(
        Collision::ALL.map(|collision| world.is_too_slow(collision, 100_000)),
        [true, false, false, false]
    );
    assert!(!world.is_too_slow(Collision::Area, 100));
}
