//! A gesture holds its own target, and the timeline never drops what a person has set up.

use super::learning::at;
use super::lessons::lesson;
use super::sessions::Tab;
use super::undo::played;
use super::*;
use segitiga::sim::Collision;

const TYPED_LINK: &str = "scene=classic&bonus-0=-7,225,225,225,225,475";

/// The classic game with the panel open, and a corner that was typed in tick 20 of 40.
fn tab_with_a_typed_corner() -> Tab {
    let mut tab = Tab::new("", "");
    tab.demo.play(20);
    tab.demo.work_through("More; A x=-7");
    tab.demo.play(20);
    tab
}

#[test]
fn a_drag_keeps_its_bonus_while_a_bullet_hits_another() {
    let mut demo = demo("");
    let [first, second] = demo.world().bonuses().try_into().unwrap();
    demo.click(Button::Right, vec2(180.0, 300.0));
    let from = second.centroid();
    demo.point(PointerCommand::Press(from, Button::Left));
    for tick in 1..=20 {
        demo.point(PointerCommand::MoveTo(Some(
            from - vec2(5.0 * tick as f32, 0.0),
        )));
        demo.play(1);
    }
    demo.point(PointerCommand::Lift);
    demo.assert_shows("Hits: 1 · 0");
    assert_eq!(
        demo.game.shown().bonuses(),
        [first, second.translate(vec2(-100.0, 0.0))]
    );
    demo.execute(Command::Undo);
    assert_eq!(demo.game.shown().bonuses(), [first, second]);
}

#[test]
fn in_a_swarm_one_drag_moves_one_bonus() {
    let mut demo = demo(scene::built_in("swarm").unwrap());
    let before = demo.world().bonuses().to_vec();
    let from = before[30].centroid();
    demo.point(PointerCommand::Press(from, Button::Left));
    for tick in 1..=30 {
        demo.point(PointerCommand::MoveTo(Some(
            from - from * 0.01 * tick as f32,
        )));
        demo.play(3);
    }
    demo.point(PointerCommand::Lift);
    let after = demo.game.shown().bonuses();
    assert_eq!(
        before
            .iter()
            .zip(after)
            .filter(|(old, new)| old != new)
            .count(),
        1
    );
    demo.execute(Command::Undo);
    assert_eq!(demo.game.shown().bonuses(), before);
}

#[test]
fn a_typed_corner_outlasts_a_rewind_and_a_reload() {
    let mut tab = tab_with_a_typed_corner();
    tab.demo.type_in("Tick", "5");
    assert_eq!(tab.demo.field("A x").1, "25");
    assert_eq!(tab.demo.link_to_share().unwrap().to_string(), TYPED_LINK);
    tab.reload(&mut String::new());
    tab.demo.operate("More");
    assert_eq!(tab.demo.field("A x").1, "-7");
    tab.demo.operate("Undo");
    assert_eq!(tab.demo.field("A x").1, "25");
}

#[test]
fn a_typed_corner_outlasts_playing_on_from_before_it() {
    let mut demo = tab_with_a_typed_corner().demo;
    demo.work_through("Tick=5; Click on the target; Step");
    assert_eq!(
        (demo.timeline().length(), demo.world().bonuses()[0].a.x),
        (6, -7.0)
    );
}

#[test]
fn a_typed_corner_outlasts_typing_another_in_the_past() {
    let mut demo = tab_with_a_typed_corner().demo;
    demo.work_through("Tick=5; B x=225; Step");
    assert_eq!(demo.timeline().length(), 40, "that number was no change");
    demo.work_through("B x=300; Step");
    assert_eq!(demo.corners(), ["-7", "225", "300", "225", "225", "475"]);
}

#[test]
fn undo_reaches_a_typed_corner_when_a_swarm_has_left_no_room_for_its_play() {
    let mut demo = tab_with_a_typed_corner().demo;
    demo.work_through("swarm; Bullets × 10; Step; Reset; Step; Reset");
    for _ in 0..4 {
        demo.operate("Undo");
    }
    assert_eq!(demo.link().to_string(), TYPED_LINK);
    assert_eq!(demo.timeline().length(), 0, "the play had to make room");
}

#[test]
fn a_script_does_not_move_a_bonus_that_the_player_has_moved() {
    let moves = |index| {
        format!(
            "[[input]]\ntick = 5\nset_bonus = {{ index = {index}, corners = [[1, 0], [9, 0], [0, 9]] }}\n"
        )
    };
    let mut demo = demo(&(moves(0) + &moves(1)));
    demo.work_through("More; A x=-7");
    demo.play(10);
    let bonuses = demo.world().bonuses();
    assert_eq!([bonuses[0].a.x, bonuses[1].a.x], [-7.0, 1.0]);
}

#[test]
fn after_a_new_visit_in_the_same_tab_the_first_undo_gives_the_typed_set_up() {
    for links in [
        &["scene=tunnelling"][..],
        &[""],
        &["lesson=area", "scene=tunnelling"],
    ] {
        let (mut shared, mut tab) = (String::new(), tab_with_a_typed_corner());
        for link in links {
            tab.store(&mut shared);
            tab = Tab::open(&shared, tab.own, link, false);
        }
        tab.demo.work_through("More; Undo");
        assert_eq!(tab.demo.link().to_string(), TYPED_LINK, "{links:?}");
    }
}

#[test]
fn a_first_visit_by_a_link_has_nothing_to_undo() {
    let mut demo = Tab::new("", TYPED_LINK).demo;
    demo.work_through("More; Undo");
    demo.assert_shows("There is nothing to undo");
}

#[test]
fn a_speed_that_was_typed_at_the_end_waits_there_while_the_past_replays() {
    for (undoes, speed) in [(false, 80.0), (true, 40.0)] {
        let mut demo = played();
        demo.work_through("Pause; Bullet speed=80; Tick=5; Play");
        demo.play(2);
        if undoes {
            demo.operate("Undo");
        }
        demo.assert_shows("Replaying");
        demo.play(40);
        demo.assert_shows("Hits: 1 · 0");
        assert_eq!(demo.world().rules().bullet_speed, speed);
    }
}

#[test]
fn after_several_changes_in_the_past_one_undo_gives_a_replay_that_plays() {
    let mut demo = played();
    demo.work_through("Tick=5; Click on the target; Bullet speed=80; C=300 400; Play");
    demo.play(2);
    demo.assert_shows("You have taken over");
    demo.work_through("Undo; Play");
    demo.play(2);
    demo.assert_shows("Replaying");
    assert_eq!(demo.saved(), played().saved());
}

#[test]
fn reset_is_one_step_even_with_nothing_to_put_back() {
    for resets in ["Reset", "Reset; Reset"] {
        let mut demo = at("");
        demo.work_through(&format!("More; A x=-7; {resets}; Undo"));
        assert_eq!(demo.field("A x").1, "-7");
        demo.operate("Undo");
        assert_eq!(demo.field("A x").1, "25");
    }
}

#[test]
fn a_refused_tick_is_explained_and_goes_when_time_moves_on() {
    let mut demo = played();
    demo.work_through("Pause; Tick=99999");
    assert_eq!(
        demo.field("Tick").2.unwrap(),
        "Give a whole number from 0 to 40"
    );
    demo.operate("Play");
    demo.play(1);
    assert_eq!(
        (demo.field("Tick").1, demo.field("Tick").2),
        ("41".into(), None)
    );

    demo.type_in("Tick", "99999");
    demo.play(30);
    demo.assert_shows("Give a whole number from 0 to 41");
    demo.play(90);
    assert_eq!((demo.page().notice, demo.field("Tick").2), (None, None));
}

#[test]
fn no_notice_names_a_test_that_has_been_left() {
    let mut demo = played();
    demo.work_through("swept; Undo");
    assert_eq!(
        (demo.page().notice, demo.game.shown().rules().collision),
        (None, Collision::Area)
    );
    demo.work_through("swept; Step back");
    assert_eq!(
        demo.page().notice.unwrap(),
        "The area test now decides hits"
    );
}

#[test]
fn the_notice_that_a_shot_is_waiting_goes_with_the_next_tick() {
    let mut demo = demo("");
    demo.tap("p ");
    demo.assert_shows("that will happen in the next tick");
    demo.tap("p");
    demo.play(1);
    assert_eq!(demo.page().notice, None);
}

#[test]
fn a_link_that_names_no_game_leaves_the_game_alone() {
    for (link, lang, problems) in [
        ("lang=id", Lang::Indonesian, 0),
        ("theme=light&mute", Lang::English, 0),
        ("hide-answers", Lang::English, 0),
        ("", Lang::English, 0),
        ("lang=indonesia", Lang::English, 1),
        ("bahasa=id", Lang::English, 1),
    ] {
        let mut demo = played();
        demo.open_link(link);
        assert_eq!(demo.saved(), played().saved(), "{link}");
        assert!(demo.game.outlines, "{link}");
        assert_eq!(
            (demo.lang(), demo.page().problems.len()),
            (lang, problems),
            "{link}"
        );
    }
}

#[test]
fn a_link_with_only_a_language_leaves_a_lesson_on_show() {
    let mut demo = lesson("area");
    demo.open_link("lang=id");
    assert_eq!(
        (demo.lesson().unwrap().name, demo.lang()),
        ("area", Lang::Indonesian)
    );
}
