//! What happens between two features: a second finger, a half-typed number, a look back in time.

use super::lessons::lesson;
use super::*;
use crate::screens::command::TimeCommand;
use segitiga::sim::{Action, Collision};

fn replayed(demo: &Screens) -> World {
    let scene = scene::read(scene::write(&demo.recording().scene()).as_bytes()).unwrap();
    let end = scene.end.unwrap();
    let mut replay = Timeline::new(scene, 0);
    (0..end.ticks).for_each(|_| replay.step(&[], |_| {}));
    assert_eq!(replay.world().checksum(), end.checksum);
    replay.world().clone()
}

#[test]
fn a_recording_is_the_whole_timeline_with_what_was_set_while_paused() {
    let mut demo = demo("");
    demo.play(250);
    demo.tap(" n");
    demo.play(50);
    demo.type_in("Tick", "100");
    assert_eq!(
        (replayed(&demo).ticks(), replayed(&demo).checksum()),
        (300, demo.timeline().end().checksum)
    );

    demo.work_through("Bullet speed=400; swept; A=-5 225; Step back");
    let world = replayed(&demo);
    assert_eq!((world.ticks(), world.rules().bullet_speed), (301, 400.0));
    assert_eq!(
        (world.rules().collision, world.bonuses()[0].a.x),
        (Collision::Swept, -5.0)
    );

    demo.operate("Step");
    demo.assert_shows("You have taken over");
    assert_eq!(replayed(&demo).ticks(), 100);
}

#[test]
fn a_replay_says_how_long_it_has_left_and_its_result_can_be_closed() {
    let mut demo = demo(include_str!("../../../tests/data/what-if-v1.toml"));
    demo.assert_shows("Replaying, 3 s left");
    demo.play(80);
    assert!(demo.page().result.unwrap().contains("matches") && demo.page().problems.is_empty());
    demo.execute(Command::Dismiss);
    assert_eq!(demo.page().result, None);
}

#[test]
fn a_chosen_test_holds_against_the_script_and_the_recording_agrees() {
    let mut demo = demo("");
    demo.open_link("scene=tunnelling&collision=exact");
    let script = demo.timeline().inputs_in(0..u64::MAX);
    assert!(
        script
            .iter()
            .any(|input| input.action == Action::SetCollision(Collision::Swept))
    );
    demo.play(script.last().unwrap().tick as u32 + 5);
    assert_eq!(replayed(&demo).rules().collision, Collision::Exact);
}

#[test]
fn on_a_phone_a_bonus_moves_whole_stays_on_the_field_and_can_be_put_back() {
    for index in 0..2 {
        let mut demo = demo("");
        demo.painted((360, 400));
        let before = demo.world().bonuses()[index];
        let middle = before.centroid() * (360.0 / 1920.0);
        demo.drag(Button::Finger, middle, middle + vec2(6.0, 0.0));
        assert_eq!(demo.game.shown().bonuses()[index], before);

        demo.drag(Button::Finger, middle, vec2(-900.0, 0.0));
        let after = demo.game.shown().bonuses()[index];
        assert_eq!(after.bounds().min.x, -900.0);
        assert_eq!(after, before.translate(after.a - before.a));
        demo.execute(Command::Undo);
        assert_eq!(demo.game.shown().bonuses()[index], before);
        demo.execute(Command::Redo);
        assert_eq!(demo.game.shown().bonuses()[index], after);
    }
}

#[test]
fn the_overlay_says_when_a_hit_was_on_a_bonus_that_has_since_moved() {
    let mut demo = demo("[[input]]\nfire_at = [180, 300]");
    demo.tap("eni");
    demo.play(30);
    demo.assert_shows("P is where a bullet hit, in tick");
    demo.work_through("A=224 225");
    demo.assert_shows("before the bonus or the rules were changed");
}

#[test]
fn with_no_bonus_there_is_nothing_to_open_in_a_lesson() {
    let mut demo = demo("bonus = []");
    demo.tap("n");
    let page = demo.page();
    let disabled = page
        .controls()
        .into_iter()
        .filter(|control| !control.is_enabled);
    assert!(
        disabled
            .map(|control| &control.label)
            .eq(["Open in lesson"])
    );
}

#[test]
fn a_pinch_takes_back_its_first_fingers_slip_and_reset_ends_a_drag() {
    let mut demo = lesson("area");
    let (start, at) = (demo.points()[3], demo.on_canvas(demo.points()[3]));
    for interruption in [
        PointerCommand::Zoom(1.0, at).into(),
        TimeCommand::Reset.into(),
    ] {
        demo.point(PointerCommand::Press(at, Button::Finger));
        demo.point(PointerCommand::MoveTo(Some(at + vec2(30.0, 0.0))));
        assert_ne!(demo.points()[3], start);
        demo.execute(interruption);
        demo.point(PointerCommand::MoveTo(Some(at + vec2(90.0, 0.0))));
        demo.point(PointerCommand::Lift);
        assert_eq!(demo.points()[3], start);
    }
    demo.point(PointerCommand::Pan(vec2(40.0, -10.0)));
    assert!(demo.on_canvas(start).distance(at + vec2(40.0, -10.0)) < 0.01);
}

#[test]
fn a_tiny_triangle_fills_the_view_and_fit_finds_a_lost_one() {
    let mut demo = lesson("area");
    demo.work_through("A=0 0; B=0.4 0; C=0 0.3; P=0.1 0.1");
    let width = |demo: &Screens| {
        demo.on_canvas(demo.points()[0])
            .distance(demo.on_canvas(demo.points()[1]))
    };
    assert!(width(&demo) > 300.0);
    demo.point(PointerCommand::Zoom(900.0, vec2(300.0, 250.0)));
    demo.operate("Fit");
    assert!((300.0..760.0).contains(&width(&demo)));
    assert_eq!(demo.field("B x").1, "0.4");
}

#[test]
fn a_refused_number_stays_until_its_own_number_changes() {
    let mut demo = lesson("area");
    demo.work_through("A x=1/0; A y=two; P x=5; Next; Previous");
    for (label, text) in [("A x", "1/0"), ("A y", "two")] {
        let (_, shown, problem) = demo.field(label);
        assert!(shown == text && problem.is_some());
    }
    demo.drag_handle(0, vec2(2.0, 1.0));
    assert_eq!(
        (demo.field("A x").1, demo.field("A y").1),
        ("2".into(), "two".into())
    );
}

#[test]
fn a_decimal_in_the_languages_own_way_is_not_queried() {
    let mut demo = lesson("area");
    demo.type_in("A x", "−1,125");
    demo.assert_shows("write thousands with no mark");
    demo.clear_notice();
    demo.tap("l");
    demo.type_in("A y", "−1,125");
    assert_eq!(
        (demo.page().notice, demo.field("A y").1),
        (None, "-1,125".into())
    );
}

#[test]
fn one_button_carries_a_triangle_to_the_other_lessons() {
    let mut demo = lesson("area");
    demo.work_through("A=1/3 -2; Use in every triangle lesson; Weights");
    assert_eq!(
        (demo.field("A x").1, demo.field("B x").1),
        ("1/3".into(), "10".into())
    );
    demo.operate("Undo");
    assert_eq!(demo.field("B x").1, "6");
}

#[test]
fn opening_the_microscope_earns_nothing() {
    let mut demo = lesson("sides");
    demo.work_through("P x=-2; Microscope");
    assert_eq!(demo.goals_met(), [false; 3]);
}

#[test]
fn a_link_from_a_chat_is_read_and_a_misspelt_lesson_is_named() {
    let mut demo = demo("");
    demo.open_link("?lesson=area&point=3/2,-1/3&hide-answers.");
    assert_eq!(
        (demo.page().problems.len(), demo.field("P y").1),
        (0, "-1/3".into())
    );
    assert!(
        demo.link()
            .to_string()
            .ends_with("&point=3/2,-1/3&tolerance=0.5&hide-answers")
    );
    demo.open_link("lesson=movment&a=1,2");
    assert!(matches!(&demo.page().problems[..], [problem] if problem.contains("`movment`")));
    assert_eq!(
        (demo.lesson().unwrap().name, demo.field("A y").1),
        ("movement", "2".into())
    );
}
