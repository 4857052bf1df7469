//! A real window, driven by real keys and clicks.

use std::fs;
use std::process::Command;

use image::RgbImage;
use serde_json::json;

use crate::desktop::{Desktop, Running, eventually};
use crate::{Folder, assert_ends, red_near};

fn first_bonus_is_red(picture: &RgbImage) -> bool {
    red_near(picture, 170, 285) > 500
}

/// The fighter is pale grey, unlike space, a bonus or the target's marker.
fn has_fighter(picture: &RgbImage, x: u32, y: u32) -> bool {
    (0..900)
        .filter(|at| {
            picture[(x + at % 30 - 15, y + at / 30 - 15)]
                .0
                .iter()
                .all(|&level| level > 130)
        })
        .count()
        > 100
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_shot_turns_a_bonus_red_o_shows_outlines_a_click_moves_the_fighter_and_esc_exits_0() {
    let mut desktop = Desktop::new();
    let mut program = desktop.open("--record r.toml", &[]);
    desktop.wait_for("no red", |picture| {
        red_near(picture, 170, 285) + red_near(picture, -375, -100) == 0
    });
    desktop.click(3, 760, 160);
    desktop.wait_for("the bonus is red", first_bonus_is_red);
    desktop.xdotool("key o");
    desktop.wait_for("outlines show", |picture| {
        red_near(picture, -375, -100) >= 24
    });
    desktop.click(1, 840, 560);
    desktop.wait_for("the fighter is there", |picture| {
        has_fighter(picture, 840, 560) && !has_fighter(picture, 973, 227)
    });
    desktop.xdotool("sleep 0.5 key space sleep 0.3 key Escape");

    let output = program.finish();
    assert_ends(&output, 0, "no sound device");
    assert_eq!(
        String::from_utf8_lossy(&output.stderr).lines().count(),
        2,
        "one notice, and the recording: {output:?}"
    );
    let replay = desktop.folder.json("r.toml");
    assert_eq!(
        (&replay["fighter"]["position"], &replay["bonuses"]),
        (&json!([300.0, -300.0]), &json!([{"hits": 1}, {"hits": 0}]))
    );
    assert!(
        fs::read_to_string(desktop.folder.path("r.toml"))
            .unwrap()
            .contains("fire = true")
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn clicks_stay_right_on_gles_at_another_scale_and_size() {
    let mut desktop = Desktop::new();
    let mut program = desktop.open(
        "--record r.toml",
        &[
            ("WINIT_X11_SCALE_FACTOR", "1.5"),
            ("MESA_GL_VERSION_OVERRIDE", "2.1"),
            ("MESA_GLES_VERSION_OVERRIDE", "3.0"),
        ],
    );
    desktop.wait_for("it opens at 1.5 times the size", |picture| {
        picture.dimensions() == (1920, 1080)
    });
    desktop.xdotool("key p sleep 0.3 windowsize --sync WINDOW 1600 720");
    desktop.wait_for(
        "the field is in the middle of a full sky, even while paused",
        |picture| picture[(20, 300)].0 != [0; 3] && has_fighter(picture, 1133, 227),
    );
    desktop.xdotool("key p");
    desktop.click(1, 400, 560);
    desktop.wait_for("the fighter is there", |picture| {
        has_fighter(picture, 400, 560)
    });
    desktop.xdotool("sleep 0.5 key Escape");
    assert_ends(&program.finish(), 0, "recorded");
    assert_eq!(
        desktop.folder.json("r.toml")["fighter"]["position"],
        json!([-600.0, -300.0])
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_recording_survives_every_way_of_leaving() {
    for way in ["close", "INT", "TERM", "HUP"] {
        let mut desktop = Desktop::new();
        let mut program = desktop.open("--record r.toml", &[]);
        desktop.click(3, 760, 160);
        desktop.wait_for("the bonus is red", first_bonus_is_red);
        match way {
            "close" => desktop.press_close_button(),
            signal => program.signal(signal),
        }
        assert_ends(&program.finish(), 0, "recorded");
        assert_eq!(
            desktop.folder.json("r.toml")["bonuses"][0]["hits"],
            1,
            "{way}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_recording_survives_a_kill_even_while_paused() {
    let mut desktop = Desktop::new();
    let mut program = desktop.open("--record r.toml", &[]);
    desktop.click(3, 760, 160);
    desktop.wait_for("the bonus is red", first_bonus_is_red);
    desktop.xdotool("key p");
    eventually("the hit is on disk", || {
        let is_saved = desktop.folder.path("r.toml").exists();
        (is_saved && desktop.folder.json("r.toml")["bonuses"][0]["hits"] == 1).then_some(())
    });
    program.signal("KILL");
    program.finish();
    assert!(desktop.folder.stdout("run r.toml").contains("as recorded"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn it_rests_while_hidden_or_paused_and_f12_never_overwrites() {
    let mut desktop = Desktop::new();
    fs::write(desktop.folder.path("segitiga-001.png"), "earlier").unwrap();
    let program = desktop.open("", &[]);
    desktop.xdotool("windowunmap --sync WINDOW");
    program.wait_until_idle();
    desktop.xdotool("windowmap --sync WINDOW windowfocus --sync WINDOW");
    desktop.click(3, 760, 160);
    desktop.wait_for("it plays again", first_bonus_is_red);
    desktop.xdotool("sleep 0.5 key p F12");
    program.wait_until_idle();
    eventually("the screenshot is saved", || {
        desktop
            .folder
            .path("segitiga-002.png")
            .exists()
            .then_some(())
    });
    assert!(first_bonus_is_red(
        &desktop.folder.picture("segitiga-002.png")
    ));
    assert_eq!(
        fs::read(desktop.folder.path("segitiga-001.png")).unwrap(),
        b"earlier"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn an_old_driver_or_a_dead_display_gets_one_clear_message() {
    let desktop = Desktop::new();
    for arguments in ["", "run --screenshot a.png"] {
        let old = desktop
            .command(arguments)
            .env("MESA_GL_VERSION_OVERRIDE", "2.1")
            .env("MESA_GLES_VERSION_OVERRIDE", "2.0")
            .output();
        assert_ends(&old.unwrap(), 1, "needs OpenGL 3.3");
    }
    let mut command = desktop.folder.command("");
    assert_ends(
        &command
            .env("WAYLAND_DISPLAY", desktop.folder.path("no-socket"))
            .output()
            .unwrap(),
        1,
        "no display",
    );
}

#[test]
#[ignore = "needs weston"]
fn it_plays_and_ends_cleanly_on_wayland() {
    let folder = Folder::new();
    let arguments = [
        "--backend=headless-backend.so",
        "--socket=test",
        "--no-config",
        "--use-pixman",
    ];
    let _weston = Running::start(
        Command::new("weston")
            .args(arguments)
            .env("XDG_RUNTIME_DIR", folder.0.path()),
    );
    eventually("weston listens", || {
        folder.path("test").exists().then_some(())
    });
    let mut command = folder.command("demo --mute --record r.toml");
    let mut seconds = 0;
    eventually("the demo has had time to hit a bonus", || {
        let mut program = Running::start(
            command
                .env("WAYLAND_DISPLAY", folder.path("test"))
                .env("XDG_RUNTIME_DIR", folder.0.path()),
        );
        seconds += 3;
        std::thread::sleep(std::time::Duration::from_secs(seconds));
        program.signal("TERM");
        assert_ends(&program.finish(), 0, "recorded");
        (folder.json("r.toml")["bonuses"][0]["hits"] == 1).then_some(())
    });
}
