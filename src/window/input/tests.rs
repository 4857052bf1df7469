//! What needs no real window. tests/window has the keys and the drags.

use std::time::Duration;

use winit::event::{DeviceId, Touch, TouchPhase, WindowEvent};

use super::*;
use crate::draw::Immediate;
use crate::math::vec2;
use crate::sim::{Action, World};

/// Calls `frame` for each frame of so many seconds on a screen of this rate, the first included.
fn play(seconds: u32, hertz: u32, mut frame: impl FnMut(&Input)) -> (Input, Instant) {
    let (mut input, start) = (Input::new(), Instant::now());
    for count in 0..=seconds * hertz {
        input.start_frame(start + Duration::from_secs(1) * count / hertz);
        frame(&input);
    }
    (input, start)
}

#[test]
fn a_second_has_the_same_deltas_and_ticks_on_any_screen_and_a_stall_counts_a_quarter() {
    for hertz in [30, 60, 75, 144] {
        let (mut seconds, mut slow, mut fast) = (0.0, 0, 0);
        let (mut input, start) = play(1, hertz, |input| {
            seconds += input.delta();
            slow += input.ticks(2.5);
            fast += input.ticks(1_000.5);
        });
        assert!((seconds - 1.0).abs() < 1e-4);
        assert_eq!((slow, fast), (2, 1_000));
        assert!((input.between_ticks(2.5) - 0.5).abs() < 1e-4);

        input.start_frame(start + Duration::from_secs(60));
        assert_eq!((input.seconds(), input.delta()), (60.0, 0.25));
        assert_eq!(input.ticks(40.0), 10);
        for rate in [0.0, -30.0, f32::NAN, f32::INFINITY] {
            assert_eq!((input.ticks(rate), input.between_ticks(rate)), (0, 0.0));
        }
    }
}

#[test]
fn on_a_75_hertz_screen_the_fighter_moves_10_in_every_frame() {
    let (mut world, mut places) = (World::classic(), Vec::new());
    play(1, 75, |input| {
        for _ in 0..input.ticks(30.0) {
            world.step(&[Action::Steer(-1, 0)], |_| {});
        }
        let pose = world.fighter().between_ticks(input.between_ticks(30.0));
        places.push(pose.position.x);
    });
    // The first tick comes in the third frame.
    for &[before, after] in places[3..].array_windows() {
        assert!((before - after - 10.0).abs() < 0.01, "{places:?}");
    }
}

#[test]
fn the_first_finger_is_the_left_button_until_it_lifts_or_the_focus_goes() {
    use TouchPhase::*;
    let (mut input, mut gl) = (Input::new(), Immediate::default());
    gl.clear(200, 100);
    gl.ortho_2d(0.0, 200.0, 100.0, 0.0);
    let touch = |input: &mut Input, id, phase, x: f64| {
        let touch = Touch {
            device_id: DeviceId::dummy(),
            phase,
            location: (x, 20.0).into(),
            force: None,
            id,
        };
        // The window is twice as large as the picture.
        input.follow(&WindowEvent::Touch(touch), (400, 200), &gl);
    };
    touch(&mut input, 7, Started, 60.0);
    touch(&mut input, 8, Started, 300.0);
    touch(&mut input, 7, Moved, 500.0);
    touch(&mut input, 8, Ended, 300.0);
    assert_eq!(
        input.presses(),
        [Press::Click(Button::Left, vec2(30.0, 10.0))]
    );
    assert_eq!(input.pointer(), vec2(250.0, 10.0));
    assert!(input.is_button_down(Button::Left) && !input.was_button_released(Button::Left));
    touch(&mut input, 7, Cancelled, 500.0);
    assert!(!input.is_button_down(Button::Left) && input.was_button_released(Button::Left));

    input.end_frame(&gl);
    touch(&mut input, 9, Started, 0.0);
    input.keys_down.insert(Key::ArrowLeft);
    input.follow(&WindowEvent::Focused(false), (400, 200), &gl);
    touch(&mut input, 9, Moved, 2.0);
    assert!(!input.is_button_down(Button::Left) && input.was_button_released(Button::Left));
    assert!(!input.is_down(Key::ArrowLeft));
}
