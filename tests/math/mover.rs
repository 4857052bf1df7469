use proptest::prelude::*;
use segitiga::math::{Mover, Vec2, vec2, vec3};

use crate::seeded;

fn following(route: &[Vec2], speed: f32, acceleration: Option<f32>) -> Mover<Vec2> {
    let mut mover = Mover::new(Vec2::ZERO, speed);
    mover.set_acceleration(acceleration);
    route.iter().for_each(|&point| mover.add_waypoint(point));
    mover
}

#[test]
fn it_lands_exactly_and_then_stays_still() {
    let mut mover = Mover::new(vec2(10.0, 30.0), 12.0);
    mover.move_to(vec2(210.0, 30.0));
    let steps: Vec<_> = (0..19)
        .map(|_| (mover.advance(1.0), mover.position().x))
        .collect();
    assert_eq!(
        steps[15..],
        [
            (false, 202.0),
            (true, 210.0),
            (false, 210.0),
            (false, 210.0)
        ]
    );
}

#[test]
fn a_target_at_its_own_position_is_reached_at_once() {
    for acceleration in [None, Some(2.0)] {
        let mut mover = following(&[Vec2::ZERO], 5.0, acceleration);
        assert!(mover.advance(1.0));
        assert_eq!((mover.position(), mover.speed()), (Vec2::ZERO, 0.0));
    }
}

#[test]
fn a_step_carries_past_any_number_of_waypoints() {
    let mut mover = following(
        &[
            vec2(1.0, 0.0),
            vec2(1.0, 1.0),
            vec2(2.0, 1.0),
            vec2(2.0, 9.0),
        ],
        5.0,
        None,
    );
    mover.advance(1.0);
    assert_eq!(mover.position(), vec2(2.0, 3.0));
}

#[test]
fn a_repeated_waypoint_counts_once() {
    let mover = following(
        &[vec2(3.0, 0.0), vec2(3.0, 0.0), vec2(3.0, 10.0)],
        5.0,
        None,
    );
    assert_eq!(
        mover.route().collect::<Vec<_>>(),
        [vec2(3.0, 0.0), vec2(3.0, 10.0)]
    );
}

#[test]
fn it_speeds_up_cruises_and_brakes_at_the_given_rate() {
    let mut mover = following(&[vec2(20.0, 0.0)], 4.0, Some(2.0));
    let steps: Vec<_> = (0..7)
        .map(|_| (mover.advance(1.0), mover.position().x))
        .collect();
    let expected = [1.0, 4.0, 8.0, 12.0, 16.0, 19.0, 20.0].map(|x| (x == 20.0, x));
    assert_eq!(steps, expected);
}

#[test]
fn a_new_target_keeps_its_place_and_speed_and_brakes_harder_if_it_must() {
    let mut mover = following(&[vec2(100.0, 0.0)], 4.0, Some(2.0));
    mover.advance(3.0);
    mover.move_to(vec2(8.0, 1.0));
    assert_eq!((mover.position(), mover.speed()), (vec2(8.0, 0.0), 4.0));
    assert!(!mover.advance(0.25));
    assert_eq!((mover.position(), mover.speed()), (vec2(8.0, 0.75), 2.0));
    assert!(mover.advance(0.25));
    assert_eq!(mover.position(), vec2(8.0, 1.0));
}

#[test]
fn it_moves_in_three_dimensions() {
    let mut mover = Mover::new(vec3(0.0, 0.0, 0.0), 7.0);
    mover.move_to(vec3(4.0, 6.0, 12.0));
    mover.advance(1.0);
    assert_eq!(mover.position(), vec3(2.0, 3.0, 6.0));
}

#[test]
fn nonsense_leaves_it_where_it_is() {
    for bad in [f32::NAN, -1.0, 0.0] {
        let mut stuck = following(&[vec2(9.0, 0.0)], bad, Some(1.0));
        let mut waiting = following(&[vec2(9.0, 0.0)], 5.0, Some(bad));
        waiting.move_to(vec2(f32::NAN, 0.0));
        assert!(!stuck.advance(1.0) && !waiting.advance(bad));
        assert_eq!([stuck.position(), waiting.position()], [Vec2::ZERO; 2]);
    }
}

fn route() -> impl Strategy<Value = Vec<Vec2>> {
    let coordinate = || prop_oneof![-900_f32..900.0, (-2..3).prop_map(|n| n as f32)];
    prop::collection::vec(
        (coordinate(), coordinate()).prop_map(|(x, y)| vec2(x, y)),
        1..8,
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn it_always_arrives_and_is_never_too_fast_or_nan(
        first in route(), second in route(), speed in 5_f32..500.0,
        acceleration in prop::option::of(0.1_f32..100.0), time in 0.1_f32..3.0,
    ) {
        let mut mover = following(&first, speed, acceleration);
        mover.advance(time * 5.0);
        mover.move_to(second[0]);
        second[1..].iter().for_each(|&point| mover.add_waypoint(point));
        let arrived = (0..100_000).any(|_| {
            let before = mover.position();
            let arrived = mover.advance(time);
            assert!(before.distance(mover.position()) <= speed * time + 1e-3 && mover.speed() <= speed);
            arrived
        });
        prop_assert!(arrived);
        prop_assert_eq!(mover.position(), second[second.len() - 1]);
    }

    #[test]
    fn it_never_passes_its_target(
        route in route(), speed in 5_f32..500.0, acceleration in prop::option::of(0.1_f32..100.0),
    ) {
        let target = route[0];
        let mut mover = following(&[target], speed, acceleration);
        while mover.is_moving() {
            let before = mover.position();
            mover.advance(1.0);
            prop_assert!((target - mover.position()).dot(target) >= 0.0);
            prop_assert!((mover.position() - before).dot(target) >= 0.0);
        }
    }

    #[test]
    fn how_time_is_cut_does_not_matter(
        route in route(), speed in 5_f32..2000.0, acceleration in prop::option::of(1_f32..9000.0),
    ) {
        let mut whole = following(&route, speed, acceleration);
        let mut cut = whole.clone();
        whole.advance(1.0);
        (0..100).for_each(|_| _ = cut.advance(0.01));
        prop_assert!(whole.position().distance(cut.position()) < 1e-3);
    }
}
