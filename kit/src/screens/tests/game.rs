use super::*;
use segitiga::sim::Collision;

#[test]
fn a_tap_shorter_than_a_tick_still_fires_and_still_moves() {
    let mut demo = demo("");
    demo.tap(" w");
    assert_eq!(demo.play(3), [Sound::Fire]);
    assert_eq!(
        (demo.world().bullet_count(), demo.world().fighter_position()),
        (1, vec2(500.0, 225.0))
    );
}

#[test]
fn the_fighter_stops_when_focus_is_lost() {
    let mut demo = demo("");
    demo.press(stroke(Key::Left));
    demo.play(2);
    demo.handle(SystemEvent::ReleaseAll);
    demo.play(5);
    assert_eq!(demo.world().fighter_position(), vec2(450.0, 200.0));
}

#[test]
fn a_hit_plays_a_sound_unless_it_is_muted_or_stepped() {
    for (keys, expected) in [
        ("", &[Sound::Fire, Sound::Hit][..]),
        ("m", &[]),
        ("............p", &[]),
    ] {
        let mut demo = demo("");
        demo.click(Button::Right, vec2(180.0, 300.0));
        demo.tap(keys);
        assert_eq!(demo.play(15), expected);
        demo.assert_shows("Hits: 1 · 0");
    }
}

#[test]
fn clicks_are_in_the_units_of_the_field_and_shift_adds_a_waypoint() {
    let mut demo = demo("field = { min = [0, 0], max = [18000, 10000] }");
    demo.click(Button::Left, Vec2::ZERO);
    demo.point(PointerCommand::Shift(true));
    demo.click(Button::Left, vec2(950.0, 0.0));
    demo.play(1);
    let route: Vec<_> = demo.world().fighter().mover.route().collect();
    assert_eq!(route, [vec2(9000.0, 5000.0), vec2(18000.0, 5000.0)]);
}

#[test]
fn a_finger_can_aim() {
    let mut demo = demo("");
    demo.operate("More");
    demo.operate("Aims");
    demo.click(Button::Finger, vec2(180.0, 300.0));
    demo.play(15);
    demo.assert_shows("Hits: 1 · 0");
}

#[test]
fn a_keyboard_can_click_on_a_typed_point() {
    let mut demo = demo("");
    demo.operate("More");
    demo.type_in("Target y", "-12.5");
    demo.operate("Click on the target");
    demo.play(30);
    assert_eq!(demo.world().fighter_position(), vec2(0.0, -12.5));
}

#[test]
fn the_past_replays_until_the_player_takes_over_and_no_old_key_sticks() {
    let mut demo = demo("");
    demo.press(stroke(Key::Left));
    demo.play(10);
    demo.release(Some(Key::Left));
    demo.tap(",,,,,,..");
    assert_eq!(demo.world().fighter_position(), vec2(350.0, 200.0));
    assert_eq!(demo.still_for(), None, "paused, it needs no frames");
    demo.tap("p");
    demo.play(20);
    assert_eq!(demo.world().fighter_position(), vec2(250.0, 200.0));

    demo.tap(&format!("{} p", ",".repeat(24)));
    demo.play(20);
    assert_eq!(demo.world().fighter_position(), vec2(450.0, 200.0));
}

#[test]
fn switches_are_named_on_screen_and_recorded() {
    let mut demo = demo("");
    demo.tap("ccv");
    demo.play(1);
    demo.assert_shows("Test: exact");
    let text = scene::write(&demo.recording().scene());
    assert!(
        text.contains("collision = \"exact\"") && text.contains("acceleration = 2.0"),
        "{text}"
    );
}

#[test]
fn a_script_says_when_it_switches_the_test_and_how_to_see_it_again() {
    let mut demo = demo(
        "[[bullet]]\nposition = [500, 0]\nvelocity = [50, 0]\n[[input]]\ntick = 2\ncollision = 'swept'",
    );
    demo.play(3);
    demo.assert_shows("The swept test now decides");
    demo.play(10);
    demo.assert_shows("Reset fires these bullets again");
}

#[test]
fn the_overlay_follows_the_pointer_then_a_bullet_and_holds_a_hit() {
    let mut demo = demo("");
    demo.tap("e");
    demo.point(PointerCommand::MoveTo(Some(vec2(175.0, 275.0))));
    demo.assert_shows("5000 + 6250 + 13750 = 25000");
    demo.click(Button::Right, vec2(180.0, 300.0));
    demo.play(2);
    demo.assert_shows("MISS");
    demo.assert_shows("P is the bullet");
    demo.play(50);
    demo.assert_shows("HIT");
    demo.assert_shows("P is where a bullet hit, in tick 8");
    demo.tap("c");
    demo.play(30);
    demo.assert_shows("decided by the angle test");
}

#[test]
fn the_overlay_has_no_sum_that_fails_on_a_calculator() {
    let mut demo = demo("");
    demo.tap("e");
    demo.point(PointerCommand::MoveTo(Some(vec2(150.4, 300.9))));
    demo.assert_shows("7590 + 9325 + 8085 = 25000");
    // Yellow is 17397.5 here, which is shown rounded.
    demo.point(PointerCommand::MoveTo(Some(vec2(224.9, 300.9))));
    demo.assert_shows("7590 + 12.5 + 1739");
    demo.assert_shows(" ≈ 25000");
}

#[test]
fn the_overlay_shows_the_articles_vectors_and_can_zoom_to_them() {
    let mut demo = demo("bullet = [{ position = [125, 275], velocity = [0, 0] }]");
    demo.tap("e.");
    demo.operate("Blue");
    for line in [
        "VektorAB = (200, 0)",
        "Vektor_AP = (100, 50)",
        "Vektor_Proyeksi = (100, 0)",
        "Vektor_Tinggi = (0, 50)",
        "ABP: ½ × 200 × 50 = 5000",
    ] {
        demo.assert_shows(line);
    }
    let spread = |demo: &mut Screens| {
        let texts = demo.painted((1920, 1080)).glyphs.texts;
        let label = |name: &str| {
            texts
                .iter()
                .find(|(_, text)| text == name)
                .expect(name)
                .0
                .centre()
        };
        label("Vektor_Tinggi");
        label("A").distance(label("C"))
    };
    let before = spread(&mut demo);
    demo.operate("Zoom");
    assert!(spread(&mut demo) > 2.0 * before);
}

#[test]
fn slow_motion_changes_no_result() {
    let mut usual = demo(scene::built_in("demo").unwrap());
    usual.play(50);
    for (option, frames) in [("1/2", 100), ("1/4", 200), ("1/10", 501)] {
        let mut slow = demo(scene::built_in("demo").unwrap());
        slow.operate("More");
        slow.operate(option);
        slow.advance(Duration::from_millis(1));
        slow.play(frames);
        assert_eq!(
            (slow.world().ticks(), slow.world().checksum()),
            (50, usual.world().checksum())
        );
    }
}

#[test]
fn pause_on_hit_stops_on_that_very_tick_and_the_lesson_gets_its_figure() {
    let mut demo = demo(&format!(
        "{}\n[rules]\ntolerance = 2",
        scene::built_in("demo").unwrap()
    ));
    demo.operate("More");
    demo.operate("Pause on hit");
    // Several ticks fall due in each of these frames.
    (0..30).for_each(|_| _ = demo.advance(TICK * 5));
    assert_eq!(
        (demo.world().ticks(), demo.still_for()),
        (46, None),
        "the hit is in tick 45"
    );
    demo.operate("Open in lesson");
    demo.assert_shows("Three areas");
    let fields = ["A x", "C y", "P x", "P y", "Tolerance"].map(|label| demo.field(label).1);
    assert_eq!(fields, ["25", "475", "200", "330", "2"]);
    demo.operate("Reset");
    assert_eq!(demo.field("A x").1, "1");
}

#[test]
fn the_timeline_marks_hits_and_scrubs_both_ways() {
    let mut demo = demo(scene::built_in("demo").unwrap());
    demo.play(150);
    let at_the_end = demo.world().checksum();
    demo.operate("More");
    let page = demo.page();
    let slider = page
        .controls()
        .into_iter()
        .find_map(|control| match &control.widget {
            Widget::Slider {
                field, last, marks, ..
            } => Some((*field, *last, marks.clone())),
            _ => None,
        });
    let (field, last, marks) = slider.unwrap();
    assert_eq!((last, marks.len(), marks[0]), (150, 2, 46));
    demo.execute(Command::Slide(field, 45));
    demo.assert_shows("Hits: 0 · 0");
    demo.type_in("Tick", "46");
    demo.assert_shows("Hits: 1 · 0");
    demo.execute(Command::Slide(field, 150));
    assert_eq!(demo.world().checksum(), at_the_end);
}

#[test]
fn a_recordings_end_says_whether_the_checksum_matches() {
    let recording = include_str!("../../../tests/data/recording-v1.toml");
    let end = scene::read(recording.as_bytes()).unwrap().end.unwrap();
    for (text, words) in [
        (recording.to_owned(), "which matches"),
        (
            recording.replace(&format!("{:016x}", end.checksum), "1"),
            "does not match",
        ),
    ] {
        let mut demo = demo(&text);
        demo.play(end.ticks as u32 + 1);
        demo.clear_notice();
        demo.assert_shows(&format!("{:016x}", end.checksum));
        demo.assert_shows(words);
    }
}

#[test]
fn a_swarm_grows_by_ten_sounds_sparingly_and_leaves_a_test_that_is_too_slow() {
    let mut demo =
        demo("rules = { collision = 'area', tolerance = 1e6 }\nswarm = { bullets = 200 }");
    demo.tap("=");
    demo.assert_shows("Passed over the area test");
    assert_eq!(demo.play(60).len(), 4);
    assert_eq!(
        (demo.world().bullet_count(), demo.world().rules().collision),
        (2_000, Collision::Angle)
    );
    demo.tap(",");
    demo.assert_shows("no rewind");
}

#[test]
fn a_warm_swarm_allocates_nothing_to_tick_and_paint() {
    let mut demo = demo(scene::built_in("swarm").unwrap());
    let mut gl = demo.painted((1920, 1080));
    let canvas = gl.canvas();
    let stage = canvas.bounds();
    let mut frames = |count| {
        for _ in 0..count {
            demo.advance(TICK);
            demo.take_sounds().count();
            gl.start_frame(canvas);
            demo.paint(&mut gl, stage);
        }
    };
    frames(400);
    assert_eq!(allocation_counter::measure(|| frames(30)).count_total, 0);
}

#[test]
fn a_swarm_that_cannot_grow_tenfold_says_what_that_would_make() {
    let mut demo = demo("[swarm]\nbullets = 500000\nbonuses = 0");
    demo.tap("+");
    demo.assert_shows("That would make 5,000,000. A swarm has from 1 to 4,000,000 bullets");
}
