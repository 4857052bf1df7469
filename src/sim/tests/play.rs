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
    assert_eq!(world.fighter().pose().heading, vec2(1.0, 0.0));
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
    assert_eq!(
        (world.fighter_position(), world.rules().collision),
        (vec2(500.0, 200.0), Collision::Swept)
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
