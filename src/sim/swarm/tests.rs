//! The tuned tick against the plain loop that it replaces.

use std::sync::Arc;

use super::grid::Grid;
use super::{Spawner, TunedBullets};
use crate::math::{Bounds, Triangle, Vec2, instruction_sets, orientation, vec2};
use crate::sim::scene::{Launch, Swarm};
use crate::sim::store::Store;
use crate::sim::tests::{step, world_with};
use crate::sim::{Action, Collision, Event, Scene, World};

const TICKS: usize = 6;

/// The same game on the plain loop, however crowded it is.
fn on_plain_loop(scene: &Scene) -> World {
    let mut world = World::new(Arc::new(scene.clone()));
    world.bullets = Store::plain(scene.rules.bullet_slots as usize);
    world.bullets.reset(scene);
    world
}

fn tuned_bullets(world: &mut World) -> &mut TunedBullets {
    match &mut world.bullets {
        Store::Plain(..) => panic!("this scene is not crowded"),
        Store::Tuned(tuned) => tuned,
    }
}

/// Every event of a few ticks, and the checksum after them.
fn play(mut world: World) -> (Vec<Event>, u64) {
    let events = (0..TICKS).flat_map(|_| step(&mut world, &[])).collect();
    (events, world.checksum())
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
    for seed in 0..24 {
        for collision in Collision::ALL {
            let scene = hard_scene(seed).with_collision(collision);
            let expected = play(on_plain_loop(&scene));
            assert!(
                expected
                    .0
                    .iter()
                    .any(|event| matches!(event, Event::Hit { .. }))
            );

            let start = World::new(Arc::new(scene.clone()));
            // With `None`, the tuned loop makes its own.
            for cells in [Some(1), Some(50_000), None] {
                let grid = cells.map(|cells| {
                    Arc::new(Grid::with_cells(
                        scene.field,
                        &scene.bonuses,
                        &scene.rules,
                        0.0,
                        cells,
                    ))
                });
                for instructions in instruction_sets() {
                    let mut world = start.clone();
                    tuned_bullets(&mut world).grid = grid.clone();
                    tuned_bullets(&mut world).instructions = instructions;
                    assert!(
                        play(world) == expected,
                        "seed {seed}, {collision:?}, {instructions:?}, {cells:?} cells"
                    );
                }
            }
        }
    }
}

#[test]
fn bullets_within_rounding_of_the_border_end_as_in_the_plain_loop() {
    let fields = [
        (vec2(-900.0, -500.0), vec2(900.0, 500.0)),
        (vec2(-0.3, 0.1), vec2(999_999.0, 0.7)),
        // So small for where it is that it has no interior.
        (vec2(9e5, 9e5), vec2(900_001.0, 900_002.0)),
    ];
    for (min, max) in fields {
        let mut scene = Scene::classic().with_bullet_slots(20_000);
        scene.field = Bounds::new(min, max);
        scene.bonuses = vec![Triangle::new(min, vec2(max.x, min.y), max)];
        let farthest = max.x.max(max.y);
        for corner in [min, max, vec2(min.x, max.y), vec2(max.x, min.y)] {
            for (x, y) in (-4..24).flat_map(|x| (-4..24).map(move |y| (x, y))) {
                let inward = min.lerp(max, 0.5) - corner;
                let steps = vec2(x as f32 * inward.x.signum(), y as f32 * inward.y.signum());
                scene.bullets.push(Launch {
                    position: corner + steps * (farthest * f32::EPSILON),
                    velocity: inward * (-3.0 * f32::EPSILON),
                });
            }
        }
        for collision in Collision::ALL {
            let scene = scene.clone().with_collision(collision);
            let expected = play(on_plain_loop(&scene));
            assert!(expected.0.len() > 500);
            let mut tuned = World::new(Arc::new(scene));
            assert_eq!(tuned_bullets(&mut tuned).count(), 4 * 28 * 28);
            assert!(play(tuned) == expected, "{collision:?} in {min:?} {max:?}");
        }
    }
}

#[test]
fn a_crowded_game_follows_every_action_as_the_plain_loop_does() {
    let mut random = fastrand::Rng::with_seed(3);
    let scene = Scene::classic().with_bullet_slots(6_000);
    let mut plain = on_plain_loop(&scene);
    let mut tuned = World::new(Arc::new(scene));
    assert_eq!(tuned_bullets(&mut tuned).count(), 0);
    let mut hits = 0;
    for tick in 0..600 {
        let [a, b, c] = [(); 3].map(|()| vec2(random.f32() - 0.5, random.f32() - 0.5) * 1500.0);
        let change = match random.u8(..40) {
            0..4 => Action::SetBonus {
                index: random.u32(..2),
                corners: Triangle::new(a, b, c),
            },
            4..8 => Action::SetTolerance(random.f32() * 20_000.0),
            8..12 => Action::SetCollision(Collision::ALL[random.usize(..4)]),
            12..14 => Action::SetBulletSpeed(1.0 + random.f32() * 300.0),
            14..16 => Action::MoveTo(a),
            16 => Action::Reset,
            _ => Action::Wait,
        };
        let actions = [Action::FireAt(b), change, Action::FireAt(c)];
        assert_eq!(
            step(&mut tuned, &actions),
            step(&mut plain, &actions),
            "tick {tick}"
        );
        assert_eq!(tuned.checksum(), plain.checksum(), "tick {tick}");
        hits = hits.max(plain.hits().sum());
    }
    assert!(hits > 20);
}

#[test]
fn the_classic_scene_runs_on_the_plain_loop() {
    assert!(matches!(World::classic().bullets, Store::Plain(slots, _) if slots.len() == 99));
}

#[test]
fn a_grid_of_long_thin_bonuses_is_as_fine_for_many_as_for_few() {
    let scene = Scene::classic().with_collision(Collision::Exact);
    let diagonal = Triangle::new(scene.field.min, scene.field.max, vec2(899.0, 500.0));
    let [few, many] = [200, 2_000].map(|count| {
        let grid = Grid::new(scene.field, &vec![diagonal; count], &scene.rules, 0.0);
        assert!(grid.bonuses_at(vec2(0.0, 30.0)).is_empty());
        grid.map.layout.cells()
    });
    assert_eq!(few, many);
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
fn a_swarms_first_steps_give_the_plain_loops_events() {
    for collision in Collision::ALL {
        let mut world = swarm(collision, 600);
        // The plain loop has no swarm, so it gets the same bonuses and bullets as a list.
        let mut scene = Scene::classic()
            .with_collision(collision)
            .with_bullet_slots(600);
        scene = scene.with_bonuses(world.bonuses().to_vec());
        tuned_bullets(&mut world).fighter_slots = 0;
        tuned_bullets(&mut world).restart();
        // Nor does it replace a bullet that ends, so these now count as the fighter's.
        tuned_bullets(&mut world).fighter_slots = 600;
        let mut spawner = Spawner::new(Swarm::default(), scene.field);
        scene.bullets = (0..600).map(|_| spawner.launch()).collect();
        assert!(play(world) == play(on_plain_loop(&scene)), "{collision:?}");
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
fn a_swarm_that_shrinks_leaves_no_bullet_behind_in_its_last_group() {
    let mut world = swarm(Collision::Exact, 2_000);
    for count in [1_001, 30, 7, 20] {
        step(&mut world, &[Action::SetSwarmBullets(count)]);
        // The fighter's 99 slots come first.
        let slots = 99..99 + count;
        for event in (0..200).flat_map(|_| step(&mut world, &[])) {
            let (Event::Hit { bullet, .. } | Event::Left { bullet, .. }) = event else {
                panic!("{event:?}");
            };
            assert!(slots.contains(&bullet));
        }
        assert!(world.bullets().map(|bullet| bullet.slot).eq(slots));
        assert_eq!(world.bullet_count(), count as usize);
    }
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

/// scripts/test runs this with no optimisation too, where stack frames are far larger.
#[test]
fn long_bonuses_need_no_more_stack_than_windows_gives_a_program() {
    let long = Triangle::new(vec2(-900.0, -500.0), vec2(900.0, 500.0), vec2(900.0, 490.0));
    let play = move |&collision: &Collision| {
        let scene = Scene::classic()
            .with_bonuses(vec![long; 2_000])
            .with_collision(collision);
        let scene = scene.with_bullet(vec2(450.0, 248.0), Vec2::ZERO);
        step(&mut World::from_scene(scene).unwrap(), &[]).len()
    };
    let thread = std::thread::Builder::new().stack_size(1 << 20);
    let hits = thread.spawn(move || [Collision::Exact, Collision::Swept].each_ref().map(play));
    assert_eq!(hits.unwrap().join().unwrap(), [2_000, 1]);
}
