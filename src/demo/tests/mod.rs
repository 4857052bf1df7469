mod rewind;

use super::*;
use crate::draw::Canvas;
use crate::files::scene;
use crate::math::vec2;
use crate::sim::Collision;

const TICK: Duration = Duration::from_nanos(33_333_334);

fn demo(text: &str) -> Demo {
    Demo::new(
        Timeline::new(scene::read(text.as_bytes()).unwrap(), 1 << 20),
        Settings::default(),
    )
}

impl Demo {
    fn tap(&mut self, letters: &str) {
        for key in letters.chars().map(|letter| {
            if letter == '\t' {
                Key::Tab
            } else {
                Key::Char(letter)
            }
        }) {
            self.press(key, false);
            self.release(key);
        }
    }

    fn click(&mut self, button: Key, at: Vec2) {
        self.point_at(Some(at));
        self.press(button, false);
        self.release(button);
    }

    /// Runs in real time, and returns the sounds.
    fn play(&mut self, ticks: u32) -> Vec<Sound> {
        let frame = |_| {
            self.advance(TICK);
            self.take_sounds()
        };
        (0..ticks).flat_map(frame).collect()
    }

    fn painted(&self) -> Immediate {
        let mut list = Immediate::new(Canvas::letterbox(160, 90));
        self.paint(
            &mut list,
            &[(
                crate::view::sprite::FIGHTER[0].picture,
                crate::draw::Bitmap::filled(1, 1, [0; 4]),
            )]
            .into(),
        );
        list
    }

    fn assert_shows(&self, words: &str) {
        let text = self.painted().all_text();
        assert!(text.contains(words), "{words:?} is not in {text:?}");
    }
}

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
    demo.press(Key::Left, false);
    demo.play(2);
    demo.release_all();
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
        demo.click(Key::RightClick, vec2(180.0, 300.0));
        demo.tap(keys);
        assert_eq!(demo.play(15), expected);
        demo.assert_shows("Hits: 1 · 0");
    }
}

#[test]
fn clicks_are_in_the_units_of_the_field_and_shift_adds_a_waypoint() {
    let mut demo = demo("field = { min = [0, 0], max = [18000, 10000] }");
    demo.click(Key::LeftClick, Vec2::ZERO);
    demo.shift = true;
    demo.click(Key::LeftClick, vec2(950.0, 0.0));
    demo.play(1);
    assert_eq!(
        demo.world().fighter().mover.route().collect::<Vec<_>>(),
        [vec2(9000.0, 5000.0), vec2(18000.0, 5000.0)]
    );
}

#[test]
fn the_past_replays_until_the_player_takes_over_and_no_old_key_sticks() {
    let mut demo = demo("");
    demo.press(Key::Left, false);
    demo.play(10);
    demo.release(Key::Left);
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
    let text = scene::write(&demo.timeline.recording()).unwrap();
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
    demo.assert_shows("R fires these bullets again");
}

#[test]
fn the_overlay_follows_the_pointer_then_a_bullet_and_holds_a_hit() {
    let mut demo = demo("");
    demo.tap("e");
    demo.point_at(Some(vec2(175.0, 275.0)));
    demo.assert_shows("5000 + 6250 + 13750 = 25000");
    demo.click(Key::RightClick, vec2(180.0, 300.0));
    demo.play(2);
    demo.assert_shows("MISS P is the bullet");
    demo.play(50);
    demo.assert_shows("HIT P is where a bullet hit, in tick 8");
    demo.tap("c");
    demo.play(30);
    demo.assert_shows("decided by the angle test");
}

#[test]
fn tab_goes_round_the_lessons_and_the_game_waits() {
    let mut demo = demo("");
    demo.shift = true;
    demo.tap("\t");
    demo.assert_shows("A sprite in two passes");
    demo.shift = false;
    demo.tap("\t\tl");
    demo.assert_shows("Tiga luas");
    demo.play(5);
    assert_eq!(demo.world().ticks(), 0);
}

#[test]
fn the_status_hints_overlay_and_help_fit_in_both_languages() {
    for text in ["", "swarm = { bullets = 100 }", "bonus = []"] {
        let mut demo = demo(text);
        demo.timings = Some(Timings {
            tick: 12.34,
            frame: 123.45,
        });
        demo.tap("mvec.");
        for lang in [Lang::English, Lang::Indonesian] {
            demo.painted().assert_legible(text);
            let mut list = Immediate::new(Canvas::letterbox(800, 450));
            hud::draw_help(&mut list, &keys::help(), lang);
            list.assert_legible("help");
            demo.tap("l");
        }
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
fn a_warm_swarm_allocates_nothing_in_a_frame() {
    let mut demo = demo(scene::built_in("swarm").unwrap());
    let mut list = demo.painted();
    let mut frames = |count| {
        for _ in 0..count {
            demo.timings = Some(Timings {
                tick: 0.25,
                frame: 4.5,
            });
            demo.advance(TICK);
            demo.take_sounds().count();
            list.clear(list.list.canvas);
            demo.paint(&mut list, &Art::new());
        }
    };
    frames(400);
    assert_eq!(allocation_counter::measure(|| frames(30)).count_total, 0);
}

fn act_at_random(demo: &mut Demo, random: &mut fastrand::Rng) {
    let keys = keys::BINDINGS[random.usize(..keys::BINDINGS.len())].keys;
    let key = keys[random.usize(..keys.len())].0;
    match random.u8(..20) {
        0..8 => _ = demo.press(key, random.u8(..8) == 0),
        8..11 => demo.release(key),
        11..15 => {
            _ = demo.point_at(
                (random.u8(..20) > 0)
                    .then(|| vec2(random.f32() - 0.5, random.f32() - 0.5) * 2200.0),
            )
        }
        15 => demo.scroll(random.f32() * 40.0 - 20.0),
        16 => demo.shift = random.bool(),
        17 if random.u8(..10) == 0 => demo.release_all(),
        _ => _ = demo.advance(Duration::from_millis(random.u64(..400))),
    }
}

#[test]
fn a_hundred_thousand_random_actions_break_nothing_and_replay_to_the_same_checksum() {
    let (mut demo, mut random) = (demo(""), fastrand::Rng::with_seed(7));
    let memory = allocation_counter::measure(|| {
        for count in 0..100_000 {
            act_at_random(&mut demo, &mut random);
            if count % 40 == 0 && !demo.shows_help {
                // Tests note where text goes, and that is not counted as it is allocated.
                allocation_counter::opt_out(|| {
                    demo.painted().assert_legible(&format!("action {count}"))
                });
            }
        }
    });
    // What stays is the inputs and the capped history.
    assert!((0..2 << 20).contains(&memory.bytes_current), "{memory:?}");

    let recording =
        scene::read(scene::write(&demo.timeline.recording()).unwrap().as_bytes()).unwrap();
    let mut replay = Timeline::new(recording, 0);
    (0..demo.world().ticks()).for_each(|_| replay.step(&[], |_| {}));
    assert!(demo.world().ticks() > 500);
    assert_eq!(replay.world().checksum(), demo.world().checksum());
}
