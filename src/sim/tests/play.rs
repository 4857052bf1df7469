//! The rules that this port adds.

use super::*;

#[test]
fn a_route_reports_its_arrival_once_and_is_kept_in_the_field() {
    let mut world = World::classic();
    let mut events = step(
        &mut world,
        &[
            Action::MoveTo(vec2(600.0, 200.0)),
            Action::AddWaypoint(vec2(5000.0, 200.0)),
        ],
    );
    (0..40).for_each(|_| events.extend(step(&mut world, &[])));
    assert_eq!(
        events,
        [Event::Arrived {
            point: vec2(900.0, 200.0)
        }]
    );
    // It faces the way that it went.
    step(&mut world, &[Action::Fire]);
    assert_eq!(world.bullets().next().unwrap().velocity(), vec2(40.0, 0.0));
}

#[test]
fn steering_cancels_a_route_and_stops_at_the_border() {
    let mut world = World::classic();
    step(
        &mut world,
        &[Action::MoveTo(Vec2::ZERO), Action::Steer(0, 1)],
    );
    (0..40).for_each(|_| assert_eq!(step(&mut world, &[]), []));
    assert_eq!(world.fighter_position(), vec2(500.0, 500.0));
    assert!(world.is_still());
}

#[test]
fn held_fire_repeats_at_the_interval() {
    let mut world = World::classic();
    step(&mut world, &[Action::Fire, Action::HoldFire(true)]);
    let shots: Vec<u64> = (1..16)
        .filter(|_| !step(&mut world, &[]).is_empty())
        .collect();
    assert_eq!((shots, world.bullet_count()), (vec![5, 10, 15], 4));
}

#[test]
fn a_shot_at_the_fighters_own_centre_goes_ahead() {
    let mut world = World::classic();
    step(
        &mut world,
        &[
            Action::FireAt(vec2(500.0, 200.0)),
            Action::FireAt(vec2(f32::NAN, 0.0)),
        ],
    );
    assert_eq!(
        world
            .bullets()
            .map(|bullet| bullet.velocity)
            .collect::<Vec<_>>(),
        [vec2(-40.0, 0.0)]
    );
}

#[test]
fn a_reset_restores_the_scene_and_keeps_the_chosen_test() {
    let mut world = World::new(Arc::new(one_bullet(
        Collision::Area,
        vec2(240.0, 250.0),
        vec2(-40.0, 0.0),
    )));
    step(
        &mut world,
        &[Action::Steer(1, 0), Action::SetCollision(Collision::Swept)],
    );
    step(&mut world, &[Action::Steer(0, 0)]);
    assert_eq!(world.hits().sum::<u64>(), 1);
    step(&mut world, &[Action::Fire, Action::Reset]);
    assert_eq!(
        (
            world.hits().sum::<u64>(),
            world.bullet_count(),
            world.ticks()
        ),
        (0, 1, 3)
    );
    assert_eq!(world.fighter_position(), vec2(500.0, 200.0));
    // Only the swept test stops a bullet at the edge.
    assert_eq!(
        step(&mut world, &[]),
        [Event::hit(0, 0, vec2(225.0, 250.0))]
    );
}

#[test]
fn under_swept_the_earliest_contact_wins_at_any_speed_and_a_tie_goes_to_the_lowest_index() {
    for speed in [1.0, 37.0, 1500.0, 1_000_000.0] {
        let bonuses = vec![wall(300.0), wall(100.0), wall(100.0)];
        let scene = Scene {
            bonuses,
            ..one_bullet(Collision::Swept, vec2(-800.0, 0.0), vec2(speed, 0.0))
        };
        assert_eq!(
            first_events(scene).1,
            [Event::Hit {
                bullet: 0,
                bonus: 1,
                point: vec2(100.0, 0.0)
            }]
        );
    }
}

#[test]
fn under_swept_a_contact_beyond_the_field_does_not_count() {
    let scene = Scene {
        bonuses: vec![wall(910.0)],
        ..one_bullet(Collision::Swept, vec2(890.0, 0.0), vec2(40.0, 0.0))
    };
    assert_eq!(
        first_events(scene).1,
        [Event::Left {
            bullet: 0,
            point: vec2(930.0, 0.0)
        }]
    );
}

/// The value was worked out apart from this code, from the definition in docs/scenes.md.
#[test]
fn the_checksum_follows_its_definition() {
    let mut world = World::new(Arc::new(one_bullet(
        Collision::Area,
        vec2(400.0, 300.0),
        vec2(-40.0, -0.0),
    )));
    (0..2).for_each(|_| _ = step(&mut world, &[]));
    assert_eq!(world.checksum(), 0x9ef0_a9b2_d31f_6e5c);
}

#[test]
fn a_moved_bonus_is_hit_in_its_new_place_even_after_a_reset() {
    let point = vec2(0.5, 0.0);
    let mut world = World::new(Arc::new(one_bullet(Collision::Area, point, Vec2::ZERO)));
    let before = world.clone();
    assert_eq!(step(&mut world, &[]), []);
    let moved = Action::SetBonus {
        index: 1,
        corners: wall(0.0),
    };
    let hit = Event::Hit {
        bullet: 0,
        bonus: 1,
        point,
    };
    assert_eq!(step(&mut world, &[moved]), [hit]);
    assert_eq!(step(&mut world, &[Action::Reset]), [hit]);
    assert_eq!(before.bonuses(), World::classic().bonuses());
}

#[test]
fn a_wider_tolerance_reaches_further_even_after_a_reset() {
    // One unit below an edge 200 long, the sum is too large by 200.
    let point = vec2(125.0, 224.0);
    let mut world = World::new(Arc::new(one_bullet(Collision::Area, point, Vec2::ZERO)));
    let hit = Event::Hit {
        bullet: 0,
        bonus: 0,
        point,
    };
    assert_eq!(step(&mut world, &[Action::SetTolerance(199.0)]), []);
    assert_eq!(step(&mut world, &[Action::SetTolerance(201.0)]), [hit]);
    assert_eq!(step(&mut world, &[Action::Reset]), [hit]);
}

#[test]
fn a_new_bullet_speed_is_for_the_next_shots_even_after_a_reset() {
    let speeds = |world: &World| -> Vec<f32> {
        world
            .bullets()
            .map(|bullet| bullet.velocity.length())
            .collect()
    };
    let mut world = World::classic();
    step(&mut world, &[Action::Fire]);
    step(&mut world, &[Action::SetBulletSpeed(80.0), Action::Fire]);
    assert_eq!(speeds(&world), [40.0, 80.0]);
    step(&mut world, &[Action::Reset, Action::Fire]);
    assert_eq!(speeds(&world), [80.0]);
}

#[test]
fn a_setting_that_a_scene_could_not_have_is_ignored() {
    let set_bonus = |index, corners| Action::SetBonus { index, corners };
    let flat = Triangle::new(Vec2::ZERO, vec2(1.0, 1.0), vec2(2.0, 2.0));
    let mut actions = vec![
        set_bonus(2, wall(0.0)),
        set_bonus(0, flat),
        set_bonus(0, wall(1_000_000.0)),
        set_bonus(0, wall(f32::NAN)),
    ];
    actions.extend([-1.0, f32::NAN, f32::INFINITY].map(Action::SetTolerance));
    actions.extend([0.0, -1.0, f32::NAN, 1_000_001.0].map(Action::SetBulletSpeed));
    let (mut world, classic) = (World::classic(), World::classic());
    for action in actions {
        step(&mut world, &[action]);
        assert_eq!(world.rules(), classic.rules(), "{action:?}");
        assert_eq!(world.bonuses(), classic.bonuses(), "{action:?}");
    }
}

#[test]
fn between_ticks_a_new_bullet_waits_at_its_start_and_a_reset_does_not_glide() {
    // With so many slots, the bullets are kept as a swarm's are.
    for slots in [99, 50_000] {
        for collision in Collision::ALL {
            let scene = Scene::classic()
                .with_bullet_slots(slots)
                .with_collision(collision);
            let mut world = World::from_scene(scene).unwrap();
            let drawn = |world: &World| {
                Vec::from_iter(
                    world
                        .bullets()
                        .map(|bullet| bullet.between_ticks(0.25).centre().x),
                )
            };
            step(&mut world, &[Action::Fire]);
            assert_eq!(drawn(&world), [500.0]);
            step(&mut world, &[Action::Fire]);
            assert_eq!(drawn(&world), [490.0, 500.0]);
            step(&mut world, &[Action::Steer(1, 0)]);
            assert_eq!(drawn(&world), [450.0, 490.0]);
            assert_eq!(world.fighter().between_ticks(0.2).position.x, 505.0);

            step(
                &mut world,
                &[Action::Steer(0, 0), Action::Reset, Action::Fire],
            );
            assert_eq!(drawn(&world), [500.0]);
            assert_eq!(world.fighter().between_ticks(0.0), world.fighter().pose());
        }
    }
}
