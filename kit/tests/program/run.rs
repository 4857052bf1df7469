use std::fs;

use serde_json::json;

use crate::{Folder, red_near};

const SCENE: &str = "
bullet = [{ position = [400, 300], velocity = [-40, 0] }, { position = [880, 0], velocity = [40.5, 0] }]
input = [{ tick = 0, move_to = [0, 200] }]";

#[test]
fn json_has_the_documented_shape() {
    let mut report = Folder::with("s.toml", SCENE).json("s.toml --events");
    assert_eq!(report["checksum"].take().as_str().unwrap().len(), 16);
    let expected = json!({
        "ticks": 20, "checksum": null, "fighter": {"position": [0.0, 200.0], "moving": false},
        "bullets": 0, "bonuses": [{"hits": 1}, {"hits": 0}],
        "events": [
            {"tick": 1, "kind": "left", "bullet": 1, "point": [920.5, 0.0]},
            {"tick": 5, "kind": "hit", "bullet": 0, "bonus": 0, "point": [200.0, 300.0]},
            {"tick": 19, "kind": "arrived", "point": [0.0, 200.0]},
        ],
    });
    assert_eq!(report, expected);
    assert_eq!(Folder::new().json("--events")["events"], json!([]));
    assert!(Folder::new().json("demo").get("events").is_none());
}

#[test]
fn a_run_that_never_rests_is_stopped() {
    assert_eq!(
        Folder::with("s.toml", "swarm = { bullets = 5 }").json("s.toml")["ticks"],
        300
    );
    let folder = Folder::with("s.toml", "input = [{ tick = 9, hold_fire = true }]");
    assert_eq!(folder.json("s.toml")["ticks"], 10_010);
    folder.assert_fails("run s.toml", 0, "10,000 ticks after the last input");
}

#[test]
fn a_recording_replays_to_its_checksum_and_fails_if_it_was_changed() {
    let folder = Folder::new();
    let played = folder.json("demo --ticks 110 --record r.toml");
    assert_eq!(folder.json("r.toml"), played);
    let changed = fs::read_to_string(folder.path("r.toml"))
        .unwrap()
        .replace("bullet_speed = 40", "bullet_speed = 41");
    fs::write(folder.path("r.toml"), changed).unwrap();
    folder.assert_fails("run r.toml", 1, "differs");
    assert_eq!(folder.json("r.toml --ticks 50")["ticks"], 50);
}

#[test]
fn bad_input_exits_2_before_anything_is_played() {
    let folder = Folder::with("s.toml", "[rules]\nbulet_speed = 3");
    folder.assert_fails(
        "s.toml",
        2,
        "s.toml, line 2: unknown key `bulet_speed`; did you mean `bullet_speed`?",
    );
    folder.assert_fails("run tunneling", 2, "Did you mean `tunnelling`?");
    folder.assert_fails("--record nowhere/r.toml", 2, "folder does not exist");
    folder.assert_fails("run --record .", 2, "it is a folder");
    folder.assert_fails("run --size 8193x10 --screenshot a.png", 2, "8,192");
    folder.assert_fails("run --assets .", 2, "no file that replaces anything");
    assert_eq!(folder.files(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_million_bullets_fit_in_100_mib() {
    let output = Folder::with("s.toml", "swarm = { bullets = 1000000 }")
        .shell(r#"ulimit -v 102400; "$0" run s.toml --ticks 3"#);
    assert!(
        String::from_utf8_lossy(&output.stdout).contains("1000000 in flight"),
        "{output:?}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_run() {
    Folder::new().assert_fails("", 1, "segitiga run");
}

#[test]
#[ignore = "needs OpenGL"]
fn a_screenshot_shows_the_bonus_that_was_hit_and_no_other_in_red() {
    let folder = Folder::with("s.toml", SCENE);
    for (size, expected) in [("", (1280, 720)), ("--size 1600x700", (1600, 700))] {
        folder.stdout(&format!("run s.toml --screenshot a.png {size}"));
        let picture = folder.picture("a.png");
        assert_eq!(picture.dimensions(), expected);
        assert!(red_near(&picture, 170, 285) > 500 && red_near(&picture, -330, -130) == 0);
    }
}

#[test]
#[ignore = "needs OpenGL"]
fn a_gif_lasts_as_long_as_the_run_and_ends_on_its_last_frame() {
    let folder = Folder::with("s.toml", SCENE);
    folder.stdout("run s.toml --ticks 30 --size 640x360 --gif a.gif --screenshot a.png");
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut shown, mut delays) = (image::RgbaImage::new(640, 360), Vec::new());
    for frame in options
        .read_info(fs::File::open(folder.path("a.gif")).unwrap())
        .unwrap()
    {
        let frame = frame.unwrap();
        let patch = image::RgbaImage::from_raw(
            frame.width.into(),
            frame.height.into(),
            frame.buffer.to_vec(),
        )
        .unwrap();
        image::imageops::overlay(&mut shown, &patch, frame.left.into(), frame.top.into());
        delays.push(frame.delay);
    }
    assert_eq!((delays.len(), delays.iter().sum::<u16>()), (30, 100));
    let (shown, last) = (
        image::DynamicImage::from(shown).into_rgb8(),
        folder.picture("a.png"),
    );
    let far_off = shown
        .iter()
        .zip(last.iter())
        .filter(|(shown, last)| shown.abs_diff(**last) > 40)
        .count();
    assert!(far_off < 200, "{far_off}");
}

#[test]
#[ignore = "needs OpenGL"]
fn a_lesson_and_the_overlay_are_drawn_with_no_display() {
    let folder = Folder::new();
    for view in [
        "--lesson area --triangle -4000,0,4000,0,0,3000 --lang id",
        "demo --explain",
    ] {
        folder.stdout(&format!("run {view} --screenshot a.png"));
        // The red bar of the chart.
        assert!(
            folder
                .picture("a.png")
                .pixels()
                .filter(|pixel| pixel.0 == [0xff, 0x6b, 0x6b])
                .count()
                > 5_000,
            "{view}"
        );
    }
}

#[test]
fn no_output_replaces_the_scene_or_hides_under_another_formats_name() {
    let folder = Folder::with("s.toml", "# Mine");
    for arguments in [
        "s.toml --record ./s.toml",
        "run s.toml --record s.toml",
        "run s.toml --screenshot s.toml",
    ] {
        folder.assert_fails(arguments, 2, "is the scene itself");
    }
    folder.assert_fails("run --screenshot a.jpg", 2, "end it with .png");
    folder.assert_fails(
        "run --screenshot a.png --record ./a.png",
        2,
        "two different things",
    );
    assert_eq!(
        (
            folder.files(),
            std::fs::read_to_string(folder.path("s.toml"))
                .unwrap()
                .as_str()
        ),
        (1, "# Mine")
    );
}

#[test]
fn options_may_come_before_the_command_and_a_forgotten_word_is_named() {
    let folder = Folder::new();
    assert!(
        folder
            .stdout("--lang id check --triangle 0,0,4,0,0,3 --point 1,1")
            .starts_with("Segitiga")
    );
    assert!(
        folder
            .stdout("--record r.toml run demo")
            .ends_with("saved      r.toml\n")
    );
    // Here `run` is a file's name. The missing scene keeps a window from opening.
    folder.assert_fails("--record run nowhere.toml", 2, "no such file");
    folder.assert_fails(
        "demo --screenshot a.png",
        2,
        "--screenshot is for `segitiga run`",
    );
    folder.assert_fails("area", 2, "Did you mean `--lesson area`?");
}

#[test]
fn a_recording_keeps_the_earlier_file_and_a_picture_replaces_only_a_picture() {
    let folder = Folder::with("mine.toml", "[rules]\ntolerance = 2");
    fs::write(folder.path("notes"), "Monday").unwrap();
    fs::write(folder.path("empty.toml"), "").unwrap();
    folder.assert_fails("run --screenshot notes", 2, "is not a picture");
    folder.assert_fails("--record game.mp4", 2, "end it with .toml");
    folder.assert_fails("run --record mine.toml", 0, "kept as mine-old-1.toml");
    folder.assert_fails("run --record notes", 0, "kept as notes-old-1");
    assert_eq!(folder.text("mine-old-1.toml"), "[rules]\ntolerance = 2");
    assert_eq!(folder.text("notes-old-1"), "Monday");

    for ticks in [5, 7, 7] {
        folder.stdout(&format!("run --ticks {ticks} --record empty.toml"));
        assert_eq!(folder.json("empty.toml")["ticks"], ticks);
    }
    assert_eq!(folder.json("empty-old-1.toml")["ticks"], 5);
    assert_eq!(folder.files(), 6);
}

#[test]
fn a_killed_run_leaves_a_recording_that_replays() {
    let folder = Folder::with("s.toml", "swarm = { bullets = 1000, bonuses = 10 }");
    let mut command = folder.command("run s.toml --ticks 999999999 --record r.toml");
    let mut program = command.spawn().unwrap();
    let is_saved = folder.wait_for("r.toml");
    program.kill().unwrap();
    program.wait().unwrap();
    assert!(is_saved);
    assert!(folder.stdout("run r.toml").contains("as recorded"));
}

#[test]
fn what_has_no_effect_or_could_be_misread_gets_a_notice() {
    let folder = Folder::with("s.toml", "[swarm]\nbullets=100.000");
    folder.assert_fails("run s.toml", 0, "s.toml, line 2: `bullets`: `100.000`");
    folder.assert_fails("run s.toml --lang id", 0, "s.toml, baris 2");
    assert_eq!(folder.json("s.toml")["bullets"], 100);
    folder.assert_fails("run --size 64x36", 0, "--size changes only pictures");
    folder.assert_fails("run --outlines", 0, "--outlines changes only pictures");
    assert_eq!(folder.command("run demo").output().unwrap().stderr, b"");
}

#[test]
fn a_lesson_is_reported_in_place_of_the_game_and_json_keeps_its_fields() {
    let folder = Folder::new();
    let figure = "--triangle 0,0,4,0,0,3 --point 1,1";
    let report = folder.stdout(&format!("run {figure}"));
    assert!(report.starts_with("lesson     area\n"), "{report}");
    // Half of 4 times 3.
    assert!(
        report.contains("= 6") && report.contains("verdict"),
        "{report}"
    );
    assert!(!report.contains("fighter"), "{report}");

    let mut expected = folder.json("");
    expected["lesson"] = json!("area");
    assert_eq!(folder.json(figure), expected);
}

#[test]
fn a_step_is_counted_from_1_and_a_wrong_step_or_level_is_refused() {
    let folder = Folder::new();
    let report = folder.stdout("run --lesson vectors --step 1 --lang en");
    assert!(report.contains("AB = (2, 1)"), "{report}");
    folder.assert_fails("run --lesson area --step 8", 2, "from 1 to 7");
    folder.assert_fails("run --step 2", 2, "--lesson");
    folder.assert_fails("run --practice area", 2, "areas");
}
