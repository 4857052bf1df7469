//! What the article prints, and what was recorded from its listing.

use super::*;

/// Each recorded flight as a scene, with its number of moves and its last event.
fn flights(collision: Collision) -> Vec<(Scene, u64, Event)> {
    let rows = include_str!("../../../tests/data/flights.csv")
        .lines()
        .skip(1);
    rows.map(|row| {
        let cells: Vec<&str> = row.split(',').collect();
        let pair = |at: usize| vec2(cells[at].parse().unwrap(), cells[at + 1].parse().unwrap());
        let mut scene = one_bullet(collision, pair(0), pair(3));
        scene.rules.bullet_size = 2.0 * cells[2].parse::<f32>().unwrap();
        let end = match cells[6].strip_prefix("bonus") {
            Some(index) => Event::Hit {
                bullet: 0,
                bonus: index.parse().unwrap(),
                point: pair(7),
            },
            None => Event::Left {
                bullet: 0,
                point: pair(7),
            },
        };
        (scene, cells[5].parse().unwrap(), end)
    })
    .collect()
}

#[test]
fn every_recorded_flight_matches_bit_for_bit() {
    let flights = flights(Collision::Area);
    assert_eq!(flights.len(), 400);
    for (scene, moves, end) in flights {
        assert_eq!(first_events(scene), (moves, vec![end]));
    }
}

#[test]
fn the_swept_test_stops_all_201_flights_that_cross_a_bonus_of_which_the_original_lets_9_through() {
    let bonus = |event| {
        if let Event::Hit { bonus, .. } = event {
            Some(bonus)
        } else {
            None
        }
    };
    let ends = flights(Collision::Swept)
        .into_iter()
        .map(|(scene, _, end)| (bonus(first_events(scene).1[0]), bonus(end)));
    let crossing: Vec<_> = ends.filter(|(swept, _)| swept.is_some()).collect();
    assert_eq!(crossing.len(), 201);
    assert_eq!(
        crossing
            .iter()
            .filter(|(swept, original)| swept != original)
            .count(),
        9
    );
}

#[test]
fn there_are_99_slots_taken_in_index_order() {
    let events = step(&mut World::classic(), &[Action::Fire; 120]);
    assert_eq!(
        events,
        (0..99)
            .map(|bullet| Event::Fired { bullet })
            .collect::<Vec<_>>()
    );
}

#[test]
fn a_freed_slot_is_used_again() {
    let mut world = World::new(Arc::new(one_bullet(
        Collision::Area,
        vec2(200.0, 250.0),
        Vec2::ZERO,
    )));
    assert_eq!(
        step(&mut world, &[Action::Fire])[0],
        Event::Fired { bullet: 1 }
    );
    assert_eq!(
        step(&mut world, &[Action::Fire; 2]),
        [0, 2].map(|bullet| Event::Fired { bullet })
    );
}

#[test]
fn a_new_bullet_is_tested_before_it_first_moves() {
    let point = vec2(200.0, 250.0);
    let scene = one_bullet(Collision::Area, point, vec2(500.0, 0.0));
    assert_eq!(
        first_events(scene),
        (
            0,
            vec![Event::Hit {
                bullet: 0,
                bonus: 0,
                point
            }]
        )
    );
}

#[test]
fn the_border_is_in_the_field_and_beyond_it_a_bullet_is_switched_off() {
    let scene = one_bullet(Collision::Area, vec2(860.0, 0.0), vec2(40.0, 0.0));
    assert_eq!(
        first_events(scene),
        (
            2,
            vec![Event::Left {
                bullet: 0,
                point: vec2(940.0, 0.0)
            }]
        )
    );
}

#[test]
fn the_field_test_comes_before_the_triangle_tests() {
    let point = vec2(950.5, 0.0);
    let scene = Scene {
        bonuses: vec![wall(950.0)],
        ..one_bullet(Collision::Area, point, Vec2::ZERO)
    };
    assert_eq!(first_events(scene).1, [Event::Left { bullet: 0, point }]);
}

#[test]
fn one_bullet_hits_every_bonus_that_holds_it() {
    let point = vec2(0.5, 0.0);
    let bonuses = vec![wall(0.0), wall(9.0), wall(0.25)];
    let scene = Scene {
        bonuses,
        ..one_bullet(Collision::Area, point, Vec2::ZERO)
    };
    assert_eq!(
        first_events(scene).1,
        [0, 2].map(|bonus| Event::Hit {
            bullet: 0,
            bonus,
            point
        })
    );
}

#[test]
fn a_hit_switches_the_bullet_off_and_a_red_bonus_still_stops_bullets() {
    let mut world = World::classic();
    for expected in [[1, 0], [2, 0]] {
        step(&mut world, &[Action::FireAt(vec2(180.0, 300.0))]);
        (0..12).for_each(|_| _ = step(&mut world, &[]));
        assert_eq!(
            (world.hits().collect::<Vec<_>>(), world.bullet_count()),
            (expected.to_vec(), 0)
        );
    }
}

#[test]
fn only_the_centre_of_a_bullet_counts() {
    let scene = one_bullet(Collision::Area, vec2(500.0, 220.0), vec2(-40.0, 0.0));
    assert!(matches!(first_events(scene).1[..], [Event::Left { .. }]));
}

#[test]
fn the_fighter_moves_25_a_tick_and_7071_ten_thousandths_of_that_on_a_diagonal() {
    for (x, y, expected) in [
        (1, 0, vec2(525.0, 200.0)),
        (0, -1, vec2(500.0, 175.0)),
        (-1, 1, vec2(482.3225, 217.6775)),
    ] {
        let mut world = World::classic();
        step(&mut world, &[Action::Steer(x, y)]);
        assert_eq!(world.fighter_position(), expected);
    }
}
