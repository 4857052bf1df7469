use super::*;

#[test]
fn a_bonus_and_its_corners_can_be_dragged_and_a_click_on_it_still_flies_there() {
    let mut demo = demo("");
    demo.tap("p");
    demo.drag(Button::Left, vec2(180.0, 280.0), vec2(80.0, 180.0));
    demo.drag(Button::Left, vec2(127.0, 376.0), vec2(177.0, 376.0));
    let moved = [vec2(-75.0, 125.0), vec2(125.0, 125.0), vec2(175.0, 375.0)];
    assert_eq!(
        demo.game.shown().bonuses()[0].corners(),
        moved,
        "it shows while paused"
    );
    demo.click(Button::Left, vec2(100.0, 180.0));
    demo.tap("p");
    demo.play(30);
    assert_eq!(
        (
            demo.world().bonuses()[0].corners(),
            demo.world().fighter_position()
        ),
        (moved, vec2(100.0, 180.0))
    );
}

#[test]
fn what_ifs_record_replay_and_rewind() {
    let mut demo = demo("");
    demo.play(3);
    demo.operate("More");
    for (label, text) in [
        ("Tolerance", "2,5"),
        ("Bullet speed", "80"),
        ("Bonus", "1"),
        ("A x", "−400"),
    ] {
        demo.type_in(label, text);
    }
    demo.operate("swept");
    demo.tap(" ");
    demo.play(4);

    let text = scene::write(&demo.recording().scene());
    for line in [
        "tolerance = 2.5",
        "bullet_speed = 80",
        "-400",
        "collision = \"swept\"",
    ] {
        assert!(text.contains(line), "{line} is not in {text}");
    }
    let mut replay = super::demo(&text);
    replay.play(7);
    assert_eq!(replay.world().checksum(), demo.world().checksum());
    assert_eq!(replay.world().bonuses(), demo.world().bonuses());

    demo.type_in("Tick", "3");
    assert_eq!(
        ["Tolerance", "Bullet speed", "A x"].map(|label| demo.field(label).1),
        ["0.5", "40", "-375"]
    );
}

#[test]
fn a_bad_entry_says_why_beside_its_field_and_changes_nothing() {
    let mut demo = demo("");
    demo.tap("pn");
    for (label, text, why) in [
        ("Tolerance", "-1", "0 or more"),
        ("Tolerance", "lots", "number"),
        ("Bullet speed", "0", "above 0"),
        ("Bonus", "2", "from 0 to 1"),
        ("Tick", "0.5", "whole number"),
        ("A x", "225", "one line"),
        ("A y", "1e7", "1,000,000"),
    ] {
        demo.type_in(label, text);
        let (_, shown, problem) = demo.field(label);
        assert!(
            shown == text
                && problem
                    .as_ref()
                    .is_some_and(|problem| problem.contains(why)),
            "{label}: {problem:?}"
        );
    }
    demo.tap(".");
    assert_eq!(demo.recording().scene().inputs, []);
}

#[test]
fn another_scene_can_be_chosen_unless_that_would_lose_a_recording() {
    let mut demo = demo_with(
        "",
        Settings {
            is_recording: true,
            ..Settings::default()
        },
    );
    demo.operate("More");
    demo.operate("tunnelling");
    assert_eq!(demo.world().bullet_count(), 5);
    demo.tap(" .");
    demo.operate("classic");
    demo.assert_shows("would be lost");
    assert_eq!(demo.game.name, "tunnelling");
}
