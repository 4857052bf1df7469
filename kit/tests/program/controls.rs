//! The real window's controls, keyboards of other lands, small screens, and dropped files.

use std::fs;
use std::process::Command;

use image::RgbImage;
use serde_json::json;

use crate::desktop::{Desktop, eventually};
use crate::{assert_ends, red_near};

/// The red bar of the area chart.
fn has_chart(picture: &RgbImage) -> bool {
    picture
        .pixels()
        .filter(|pixel| pixel.0 == [0xff, 0x6b, 0x6b])
        .count()
        > 1_500
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_mouse_alone_shows_outlines_pauses_and_drags_a_bonus() {
    let mut desktop = Desktop::new();
    let mut program = desktop.open("--record r.toml", &[]);
    let is_outlined = |picture: &RgbImage| red_near(picture, -375, -100) >= 24;
    desktop.click(1, 520, 704);
    desktop.wait_for("outlines show", is_outlined);
    // More, which has Explain and Pause.
    desktop.click(1, 690, 704);
    desktop.wait_for("the panel has made the field smaller", |picture| {
        !is_outlined(picture)
    });
    desktop.click(1, 265, 670);
    desktop.wait_for("the overlay shows", has_chart);
    desktop.click(1, 350, 670);
    program.wait_until_idle();
    desktop.click(1, 800, 670);
    desktop.wait_for("the panel has closed", is_outlined);
    desktop.xdotool(
        "mousemove --window WINDOW 410 450 mousedown 1 mousemove --window WINDOW 310 450 mouseup 1",
    );
    desktop.wait_for("the bonus has moved", |picture| {
        red_near(picture, -375, -100) == 0
    });
    // Step, which takes the change into the game.
    desktop.click(1, 675, 704);
    desktop.xdotool("sleep 0.3 key Escape");
    assert_ends(&program.finish(), 0, "recorded");
    assert!(
        desktop
            .folder
            .text("r.toml")
            .contains("[[-525.0, -25.0], [-525.0, -175.0], [-375.0, -175.0]]")
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_keyboard_alone_types_a_what_if() {
    let mut desktop = Desktop::new();
    let mut program = desktop.open("--record r.toml", &[]);
    // Past the tick, its slider, four speeds, two for the hit and four tests.
    desktop.xdotool(&format!("key n sleep 0.3 key Return{}", " Tab".repeat(12)));
    desktop.xdotool("key 7 comma 5 Return Escape sleep 0.5 key Escape");
    assert_ends(&program.finish(), 0, "recorded");
    assert!(desktop.folder.text("r.toml").contains("tolerance = 7.5"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn french_and_russian_keyboards_steer_and_step() {
    // By X11's key codes: 25 is where English has W, 59 its comma and 61 its slash.
    // A step back shortens a recording only if play goes on from there, as Space and a step make it.
    for (layout, keys, ticks) in [
        ("fr", "shift+59 shift+59 shift+59", 3),
        ("ru", "60 60 60 shift+61 shift+61 space 60", 2),
    ] {
        let mut desktop = Desktop::new();
        let set = Command::new("setxkbmap")
            .args(["-display", &desktop.display, layout])
            .status();
        assert!(set.unwrap().success());
        let mut program = desktop.open("--record r.toml", &[]);
        desktop.xdotool(&format!("key 33 keydown 25 key {keys} keyup 25 key Escape"));
        assert_ends(&program.finish(), 0, "recorded");
        let position = &desktop.folder.json("r.toml")["fighter"]["position"];
        assert_eq!(
            position,
            &json!([500.0, 200.0 + 25.0 * f64::from(ticks)]),
            "{layout}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn in_full_screen_a_click_is_where_the_pointer_is_and_esc_leaves_that_first() {
    let mut desktop = Desktop::with_screen("1920x1080");
    let _manager = desktop.start_window_manager();
    let mut program = desktop.open("--record r.toml", &[]);
    desktop.xdotool("mousemove 860 640 sleep 0.3 key F11");
    desktop.wait_for("it fills the screen", |picture| picture.width() == 1920);
    desktop.xdotool("sleep 0.5 click 1 sleep 0.3 key Escape");
    desktop.wait_for("it is a window again", |picture| picture.width() == 1280);
    desktop.xdotool("key h sleep 0.2 key Escape");
    desktop.xdotool(&format!("key{} Escape", " period".repeat(30)));
    assert_ends(&program.finish(), 0, "recorded");
    assert_eq!(
        desktop.folder.json("r.toml")["fighter"]["position"],
        json!([-100.0, -100.0])
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn on_a_small_screen_it_opens_with_room_for_a_title_bar_and_a_task_bar() {
    for (screen, height, scale) in [("1366x768", 768.0, 1.0), ("1920x1080", 1080.0, 1.5)] {
        let mut desktop = Desktop::with_screen(screen);
        let _program = desktop.open("", &[("WINIT_X11_SCALE_FACTOR", &scale.to_string())]);
        let spare = (height - f64::from(desktop.picture().height())) / scale;
        assert!((80.0..130.0).contains(&spare), "{screen}: {spare}");
    }
}

fn has_notice(picture: &image::RgbImage) -> bool {
    let is_yellow = |pixel: &&image::Rgb<u8>| pixel.0 == [0xff, 0xd8, 0x4d];
    picture.pixels().filter(is_yellow).count() > 500
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_dropped_file_that_was_never_saved_says_so() {
    let mut desktop = Desktop::new();
    fs::write(desktop.folder.path("empty.toml"), "").unwrap();
    let _program = desktop.open("", &[]);
    desktop.wait_for("the game shows", |picture| !has_notice(picture));
    desktop.drop_file("empty.toml");
    desktop.wait_for("the notice shows", has_notice);
    assert!(desktop.xdotool("getwindowname WINDOW").contains("empty"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_dropped_scene_opens_and_a_bad_one_leaves_the_game_going() {
    let mut desktop = Desktop::new();
    fs::write(desktop.folder.path("bad.toml"), "[rulez]").unwrap();
    fs::write(
        desktop.folder.path("mine.toml"),
        "[[bonus]]\ncorners = [[0, 0], [90, 0], [0, 90]]",
    )
    .unwrap();
    let mut program = desktop.open("--record r.toml", &[]);
    desktop.drop_file("bad.toml");
    desktop.wait_for("the message shows", has_notice);
    desktop.drop_file("mine.toml");
    eventually("the title changes", || {
        desktop
            .xdotool("getwindowname WINDOW")
            .contains("mine.toml")
            .then_some(())
    });
    desktop.xdotool("key Escape");
    assert_ends(&program.finish(), 0, "recorded");
    assert_eq!(
        desktop.folder.json("r.toml")["bonuses"],
        json!([{"hits": 0}])
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_lesson_rests_even_with_the_caret_in_a_field_and_ctrl_plus_sizes_its_text() {
    let mut desktop = Desktop::new();
    let program = desktop.open("--lesson area", &[]);
    let chart = |picture: &RgbImage| {
        picture
            .enumerate_pixels()
            .filter(|(x, _, pixel)| *x == 1200 && pixel.0 == [0xff, 0x6b, 0x6b])
            .count()
    };
    desktop.wait_for("the chart shows", has_chart);
    let before = chart(&desktop.picture());
    desktop.click(1, 900, 215);
    program.wait_until_idle();
    desktop.xdotool("key ctrl+plus");
    desktop.wait_for("the chart is taller", |picture| chart(picture) > before);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_killed_window_leaves_a_recording_that_replays() {
    let mut desktop = Desktop::new();
    let program = desktop.open("--record r.toml", &[]);
    desktop.click(3, 760, 160);
    desktop.wait_for("the bonus is red", |picture| {
        red_near(picture, 170, 285) > 500
    });
    std::thread::sleep(std::time::Duration::from_secs(5));
    program.signal("KILL");
    assert_eq!(desktop.folder.json("r.toml")["bonuses"][0]["hits"], 1);
}
