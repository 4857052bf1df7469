use crate::files::scene::{Input, SceneFile};
use crate::screens::timeline::{HISTORY_BYTES, Timeline};
use segitiga::math::vec2;
use segitiga::sim::{Action, Collision};
use segitiga::sim::{Scene, Swarm};

/// Plays at random, and returns the checksum before each tick.
fn play(timeline: &mut Timeline, ticks: u64) -> Vec<u64> {
    let mut random = fastrand::Rng::with_seed(3);
    let tick = |_| {
        let checksum = timeline.world().checksum();
        let point = vec2(random.f32() - 0.5, random.f32() - 0.5) * 1000.0;
        let actions = [
            Action::MoveTo(point),
            Action::AddWaypoint(point),
            Action::FireAt(point),
            Action::HoldFire(random.bool()),
            Action::Steer(random.i8(-1..=1), random.i8(-1..=1)),
            Action::SetAcceleration(random.bool().then_some(2.0)),
            Action::SetCollision(Collision::ALL[random.usize(..4)]),
        ];
        timeline.step(actions.get(random.usize(..50)).copied().as_slice(), |_| {});
        checksum
    };
    (0..ticks).map(tick).collect()
}

#[test]
fn seeking_equals_a_straight_run_ten_minutes_back() {
    let mut timeline = Timeline::new(SceneFile::default(), HISTORY_BYTES);
    let checksums = play(&mut timeline, 18_100);
    for ticks in [18_099, 18_098, 9_000, 128, 127, 1, 0] {
        assert!(timeline.seek(ticks));
        assert_eq!(timeline.world().checksum(), checksums[ticks as usize]);
    }
    for checksum in checksums {
        assert_eq!(timeline.world().checksum(), checksum);
        timeline.step(&[], |_| {});
    }
}

#[test]
fn input_after_a_rewind_starts_a_new_future_but_the_script_still_plays() {
    let script = Input {
        tick: 8,
        action: Action::Fire,
    };
    let mut timeline = Timeline::new(
        SceneFile {
            inputs: vec![script],
            ..SceneFile::default()
        },
        HISTORY_BYTES,
    );
    (0..10).for_each(|_| timeline.step(&[Action::Steer(1, 0)], |_| {}));
    timeline.seek(0);
    timeline.step(&[Action::Steer(0, -1)], |_| {});
    (1..10).for_each(|_| timeline.step(&[], |_| {}));
    assert_eq!(timeline.world().fighter_position(), vec2(500.0, -50.0));
    assert_eq!(
        crate::screens::recording::Recording {
            timeline: &timeline,
            waiting: &[]
        }
        .scene()
        .inputs,
        [
            Input {
                tick: 0,
                action: Action::Steer(0, -1)
            },
            script
        ]
    );
}

#[test]
fn history_forgets_its_oldest_part_to_stay_in_its_budget() {
    let mut timeline = Timeline::new(SceneFile::default(), 30_000);
    let checksums = play(&mut timeline, 5_000);
    assert!(!timeline.seek(10));
    assert!(timeline.seek(4_950));
    assert_eq!(timeline.world().checksum(), checksums[4_950]);
}

#[test]
fn a_swarm_has_no_rewind() {
    let swarm = Some(Swarm {
        bullets: 10,
        ..Swarm::default()
    });
    let mut scene = Scene::classic();
    scene.swarm = swarm;
    let mut timeline = Timeline::new(scene.into(), HISTORY_BYTES);
    play(&mut timeline, 3);
    assert!(!timeline.seek(2));
}
