use super::*;
use crate::files::mutations::mutated;
use crate::files::scene::Input;
use crate::screens::timeline::Timeline;
use crate::words::Lang;
use segitiga::math::{Vec2, vec2};
use segitiga::sim::{Action, Collision, Event};
use segitiga::sim::{Scene, Swarm};

/// Saved by earlier releases. Never edit or remake these: they stand for users' files.
const VERSION_1: [&str; 3] = [
    include_str!("../../../tests/data/recording-v1.toml"),
    include_str!("../../../tests/data/swarm-v1.toml"),
    include_str!("../../../tests/data/what-if-v1.toml"),
];

fn scene(text: &str) -> SceneFile {
    read(text.as_bytes()).unwrap()
}

/// Plays until the inputs are used up and nothing moves, and returns the ticks and each hit's tick.
fn play_out(name: &str) -> (Timeline, Vec<u64>) {
    let mut timeline = Timeline::new(scene(built_in(name).unwrap()), 0);
    let mut hits = Vec::new();
    while timeline.world().ticks() < timeline.inputs_end() || !timeline.world().is_still() {
        let tick = timeline.world().ticks();
        timeline.step(&[], |event| {
            hits.extend(matches!(event, Event::Hit { .. }).then_some(tick))
        });
    }
    (timeline, hits)
}

#[test]
fn recordings_of_every_version_replay_to_their_checksums() {
    for recording in VERSION_1.map(scene) {
        let end = recording.end.unwrap();
        let mut timeline = Timeline::new(recording.clone(), 0);
        (0..end.ticks).for_each(|_| timeline.step(&[], |_| {}));
        assert_eq!(timeline.world().checksum(), end.checksum);
        assert_eq!(
            scene(&write(
                &crate::screens::recording::Recording {
                    timeline: &timeline,
                    waiting: &[]
                }
                .scene()
            )),
            recording
        );
    }
}

#[test]
fn an_empty_file_and_the_built_in_one_are_both_the_classic_scene() {
    assert_eq!(scene(""), SceneFile::default());
    assert_eq!(scene(built_in("Classic").unwrap()), SceneFile::default());
}

#[test]
fn the_demo_ends_a_second_after_both_bonuses_are_red() {
    let (timeline, hits) = play_out("demo");
    assert_eq!(timeline.world().hits().collect::<Vec<_>>(), [1, 1]);
    assert_eq!(timeline.world().ticks(), hits[1] + 1 + 30);
}

#[test]
fn the_tunnelling_shots_all_slip_through_under_area_and_all_stop_under_swept() {
    let (_, hits) = play_out("tunnelling");
    let SceneFile { scene, inputs, .. } = read_built_in("tunnelling").unwrap();
    let switch = inputs
        .iter()
        .find(|input| input.action == Action::SetCollision(Collision::Swept))
        .unwrap();
    assert!(hits.len() == scene.bullets.len() && hits.iter().all(|&tick| tick > switch.tick));
}

#[test]
fn a_swarm_replaces_the_classic_bonuses_and_defaults_to_exact() {
    let swarm = scene("[swarm]").scene;
    assert_eq!(
        (swarm.swarm, swarm.rules.collision, swarm.bonuses.len()),
        (Some(Swarm::default()), Collision::Exact, 0)
    );
    assert_eq!(
        scene("[swarm]\n[rules]\ncollision = 'area'")
            .scene
            .rules
            .collision,
        Collision::Area
    );
}

#[test]
fn files_as_people_save_them_read_the_same() {
    let text = "# é\n[Rules]\nCollision = \"Swept\"\ntolerance = 2\nbullet_slots = 1e3\n";
    let mut expected = SceneFile::default();
    (
        expected.scene.rules.collision,
        expected.scene.rules.tolerance,
        expected.scene.rules.bullet_slots,
    ) = (Collision::Swept, 2.0, 1000);
    let notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let forms: [Vec<u8>; 6] = [
        notepad.clone().into(),
        notepad.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        notepad.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.chars().map(|c| c as u8).collect(),
        text.replace('\n', "\r").into(),
        text.replace(' ', "\u{a0}")
            .replace("\"Swept\"", "“Swept”")
            .replace('2', "20e−1")
            .into(),
    ];
    forms
        .iter()
        .for_each(|form| assert_eq!(read(&form[..]).as_ref(), Ok(&expected)));
}

#[test]
fn bytes_that_are_not_utf8_are_harmless_in_a_comment_and_named_in_a_value() {
    let commented = read(&b"[rules] # \x93caf\xe9\x94 \x00\x1a\ntolerance = 2"[..]);
    assert_eq!(commented.unwrap().scene.rules.tolerance, 2.0);
    let refusal = read(&b"[rules]\ncollision = \x93swept\x94"[..]).unwrap_err();
    assert_eq!(
        refusal.in_file("a.toml").text(Lang::Indonesian),
        "a.toml, baris 2: `collision`: ini bukan teks UTF-8; simpan ulang berkasnya sebagai UTF-8"
    );
}

#[test]
fn what_may_be_a_mistake_keeps_its_value_and_gets_a_notice() {
    let notices = |text: &str| {
        let (_, notices) = read_with_notices(text.as_bytes()).unwrap();
        Vec::from_iter(notices.iter().map(|notice| notice.in_file("a").to_string()))
    };
    let thousands = "[swarm]\nbullets=100.000";
    assert_eq!(scene(thousands).scene.swarm.unwrap().bullets, 100);
    assert!(notices(thousands)[0].starts_with("a, line 2: `bullets`: `100.000` was read as"));
    assert!(notices("field.min = [-1.500, 0]")[0].contains("not as -1500"));
    assert!(notices("\n[[input]]\nswarm_bullets = 5")[0].starts_with("a, line 2: `swarm_bullets`"));
    assert!(notices("\r\n")[0].contains("is empty"));

    let clear = "fighter = { position = [123.456, 0.500], speed = 1000.000 } # 1.000";
    let built_in = BUILT_IN.map(|(_, text)| text);
    for text in built_in.into_iter().chain(VERSION_1).chain([clear]) {
        assert_eq!(notices(text), [""; 0]);
    }
}

#[test]
fn a_long_recording_with_awkward_numbers_and_no_bonus_survives_saving() {
    let mut random = fastrand::Rng::with_seed(5);
    // Read as an `f64` first, the shortest form of this number rounds to its neighbour.
    let awkward = f32::from_bits(0x15ae_43fd);
    let input = |tick| Input {
        tick,
        action: Action::FireAt(vec2(awkward, f32::from_bits(random.u32(..0x4900_0000)))),
    };
    let original = SceneFile {
        scene: Scene::classic().with_bonuses([]),
        inputs: (0..9_000).map(input).collect(),
        end: None,
    };
    let text = write(&original);
    assert!(scene(&text) == original);

    for (ending, words) in [("[rules]\n", "twice"), ("fire_ta = 1\n", "`fire_at`")] {
        let refusal = read(format!("{text}{ending}").as_bytes()).unwrap_err();
        assert!(
            refusal.line == Some(text.lines().count() as u64 + 1)
                && refusal.cause.to_string().contains(words),
            "{refusal:?}"
        );
    }
}

/// `Action` is not exhaustive here, so the compiler would not notice a new one that files cannot hold.
#[test]
fn every_action_that_the_library_has_is_written_and_read_back() {
    use Action::*;
    let (point, corners) = (vec2(1.0, 2.0), Scene::classic().bonuses[1]);
    #[rustfmt::skip]
    let actions = [
        Steer(1, -1), MoveTo(point), AddWaypoint(point), Fire, FireAt(point), HoldFire(true),
        SetAcceleration(Some(2.0)), SetCollision(Collision::Swept), SetSwarmBullets(7), Reset, Wait,
        SetBonus { index: 0, corners }, SetTolerance(3.0), SetBulletSpeed(4.0),
    ];
    let name = |text: &str| String::from_iter(text.chars().take_while(char::is_ascii_alphabetic));
    let variants = include_str!("../../../../src/sim/action.rs").lines();
    let variants = variants.filter_map(|line| Some(name(line.strip_prefix("    ")?)));
    assert_eq!(
        Vec::from_iter(variants.filter(|variant| !variant.is_empty())),
        actions.map(|action| name(&format!("{action:?}")))
    );

    let file = SceneFile {
        inputs: actions.map(|action| Input { tick: 0, action }).into(),
        ..SceneFile::default()
    };
    assert_eq!(scene(&write(&file)), file);
}

#[test]
fn inputs_may_come_in_any_order_and_keep_their_order_within_a_tick() {
    let inputs =
        scene("input = [{tick = 5, reset = true}, {move_to = [0, 0]}, {tick = 5, fire = true}]")
            .inputs;
    let expected = [
        (0, Action::MoveTo(Vec2::ZERO)),
        (5, Action::Reset),
        (5, Action::Fire),
    ];
    assert_eq!(
        inputs,
        expected.map(|(tick, action)| Input { tick, action })
    );
}

#[test]
fn a_bad_scene_is_refused_with_its_line_key_and_what_is_allowed() {
    let bullet = "[[bullet]]\nposition = [0, 0]\nvelocity = [1, 0]\n";
    for (text, line, words) in [
        (
            "# a\n\n[rules]\nTolerence = 1",
            4,
            "`Tolerence`; did you mean `tolerance`?",
        ),
        ("[rules]\nbonus = []", 2, "move it above"),
        ("```toml\n[rules]\n```", 1, "remove each one"),
        ("[figther]", 1, "did you mean `fighter`?"),
        ("version = 2\nnew_key = 1", 1, "`version`: 2 is newer"),
        (
            "[rules]\nTick_Rate = 1001",
            2,
            "`Tick_Rate`: 1001 is not allowed; use a whole number from 1 to 1,000",
        ),
        ("rules.tick_rate = 0", 1, "`rules.tick_rate`"),
        ("[rules]\ncollision = 'sweep'", 2, "\"exact\" or \"swept\""),
        ("[rules]\ntolerance = -1", 2, "0 or more"),
        ("[rules]\ntolerance = 0,5", 2, "decimal point"),
        ("[rules]\nbullet_size = 1e-60", 2, "`bullet_size`"),
        ("[fighter]\nposition = [nan, 0]", 2, "finite"),
        ("[fighter]\nposition = [0, 1000001]", 2, "±1,000,000"),
        ("[fighter]\nacceleration = 0", 2, "positive"),
        ("[fighter]\nspeed = 1\nSpeed = 2", 3, "other letter case"),
        ("\n[field]\nmin = [900, 0]", 2, "the field is empty"),
        (
            "[[bonus]]\ncorners = [[0, 0], [1, 1], [2, 2]]",
            2,
            "this bonus has no area",
        ),
        ("\n[[bonus]]", 2, "needs the key `corners`"),
        ("[bonus]\ncorners = 1", 1, "double brackets"),
        ("rules = 5", 1, "written [rules]"),
        ("[swarm]\nbullets = 4000001", 2, "4,000,000"),
        ("[swarm]\nbonuses = 100001", 2, "100,000"),
        ("[[input]]\ntick = 1", 1, "no action"),
        ("[[input]]\ntolerance = -1", 2, "0 or more"),
        ("[[input]]\nbullet_speed = 0", 2, "positive"),
        (
            "\n[[input]]\nset_bonus = { index = 2, corners = [[0, 0], [1, 0], [0, 1]] }",
            2,
            "no such bonus; the scene has 2",
        ),
        (
            "\n[[input]]\nset_bonus = { index = 0, corners = [[0, 0], [1, 1], [2, 2]] }",
            2,
            "no area",
        ),
        (
            "[[input]]\nset_bonus = { index = 0, corners = [[0, 0], [2e6, 0], [0, 1]] }",
            2,
            "±1,000,000",
        ),
        ("[[input]]\nset_bonus = { index = 0 }", 2, "`corners`"),
        (
            "[[input]]\nfire = true\nreset = true",
            1,
            "more than one action",
        ),
        (
            &format!("{bullet}{bullet}[rules]\nbullet_slots = 1"),
            4,
            "`bullet_slots` is 1",
        ),
        (
            &"[[bonus]]\ncorners = [[0,0],[1,0],[0,1]]\n".repeat(100_001),
            200_002,
            "100,000",
        ),
    ] {
        let refusal = read(text.as_bytes()).unwrap_err();
        assert!(
            refusal.line == Some(line) && refusal.cause.to_string().contains(words),
            "{refusal:?}, not {words}"
        );
        assert_ne!(
            refusal.cause.text(Lang::English),
            refusal.cause.text(Lang::Indonesian)
        );
    }
    assert!(
        read(std::io::repeat(b' '))
            .unwrap_err()
            .cause
            .to_string()
            .contains("64 MiB")
    );
}

#[test]
fn a_mutated_scene_is_refused_in_short_or_runs_and_saves() {
    for seed in 0..3_000 {
        match read(&mutated(VERSION_1[seed as usize % VERSION_1.len()], seed)[..]) {
            Ok(mutant) => {
                assert_eq!(scene(&write(&mutant)), mutant);
                let mut timeline = Timeline::new(mutant, 0);
                (0..5).for_each(|_| timeline.step(&[], |_| {}));
                assert!(timeline.world().fighter_position().is_finite());
            }
            Err(refusal) => assert!(
                refusal.line.is_some() && refusal.cause.to_string().len() < 600,
                "{refusal:?}"
            ),
        }
    }
}
