//! `cargo run`. The window shows 1920 x 1080 units in 1280 x 720 pixels.

use std::fs;
use std::process::Output;
use std::thread::sleep;
use std::time::Duration;

use image::RgbImage;
use image::imageops::crop_imm;
use segitiga::math::vec2;

use crate::x11::{Server, eventually};
use crate::{DEMO, command, extent, open};

/// Pixels within the two bonuses.
const BONUSES: [(u32, u32); 2] = [(760, 160), (415, 455)];
/// Only outlines are pure red.
const OUTLINE: [u8; 3] = [255, 0, 0];

fn red_bonuses(picture: &RgbImage) -> [bool; 2] {
    BONUSES.map(|place| picture[place][0] > 180 && picture[place][1] < 90)
}

fn assert_fails(output: &Output, words: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && message.contains(words),
        "{output:?}"
    );
}

/// Waits until the middle of the fighter's outline is at this point of the field.
fn wait_for_fighter_at(server: &Server, x: f32, y: f32) {
    // The bonuses' outlines are further left than this.
    const LEFT: u32 = 800;
    let pixel = vec2(640.0 + x / 1.5 - LEFT as f32, 360.0 - y / 1.5);
    server.wait_for(&format!("the fighter is at ({x}, {y})"), |picture| {
        let right_part = crop_imm(picture, LEFT, 0, 1280 - LEFT, 720).to_image();
        extent(&right_part, OUTLINE).is_some_and(|[left, top, right, bottom]| {
            let middle = vec2((left + right + 1) as f32, (top + bottom + 1) as f32) / 2.0;
            middle.distance(pixel) < 1.5
        })
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn it_plays_by_mouse_and_keys_resets_and_quits() {
    let (server, mut demo) = open(DEMO, "1920x1080", "1");
    assert_eq!(server.picture().dimensions(), (1280, 720));
    assert_eq!(red_bonuses(&server.picture()), [false, false]);
    for (x, y) in BONUSES {
        server.click(3, x, y);
    }
    server.wait_for("both are red", |picture| {
        red_bonuses(picture) == [true, true]
    });
    server.xdotool("key r");
    server.wait_for("it has reset", |picture| {
        red_bonuses(picture) == [false, false]
    });

    server.xdotool("key o");
    server.click(1, 1040, 160);
    wait_for_fighter_at(&server, 600.0, 300.0);
    server.click(1, 940, 160);
    wait_for_fighter_at(&server, 450.0, 300.0);
    server.xdotool("key space");
    server.wait_for("one is red", |picture| {
        red_bonuses(picture) == [true, false]
    });

    server.xdotool("key Escape");
    let output = demo.finish();
    assert!(output.status.success());
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(said, "segitiga: no sound device, so playing silently\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_tap_shorter_than_a_tick_moves_the_fighter_one_step() {
    let (server, demo) = open(DEMO, "1920x1080", "1");
    server.xdotool("key o");
    for (key, x) in [
        ("Left", 475.0),
        ("a", 450.0),
        ("d", 475.0),
        ("Right", 500.0),
    ] {
        // While the program is stopped, no tick can come between the press and the release.
        demo.signal("STOP");
        server.xdotool(&format!("key {key}"));
        demo.signal("CONT");
        wait_for_fighter_at(&server, x, 200.0);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_esc_that_was_held_for_another_window_does_not_quit() {
    let (server, mut demo) = open(DEMO, "1920x1080", "1");
    let other = server.create_window();
    server.xdotool(&format!(
        "windowmap --sync {other} windowfocus --sync {other} keydown Escape"
    ));
    // By then the key is repeating.
    server.xdotool("sleep 0.2 windowfocus --sync WINDOW sleep 1.5 keyup Escape key o");
    wait_for_fighter_at(&server, 500.0, 200.0);
    server.xdotool("key Escape");
    assert!(demo.finish().status.success());
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn it_idles_while_minimised_and_plays_again_afterwards() {
    let mut server = Server::start("1920x1080");
    let _manager = server.start_window_manager();
    let mut demo = server.show(&mut command(DEMO));
    server.xdotool("windowminimize --sync WINDOW");
    demo.wait_until_idle();
    server.xdotool("windowactivate --sync WINDOW");
    sleep(Duration::from_millis(300));
    server.xdotool("key o");
    wait_for_fighter_at(&server, 500.0, 200.0);
    server.press_close_button();
    assert!(demo.finish().status.success());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_leaves_room_for_the_bars_of_a_small_screen() {
    // A title bar and a task bar take about 80 pixels at 100% scaling.
    for (screen, scale, room) in [("1366x768", "1", 688), ("1920x1080", "1.5", 960)] {
        let (server, _demo) = open(DEMO, screen, scale);
        let (width, height) = server.picture().dimensions();
        assert!((room - 60..=room).contains(&height), "{screen}: {height}");
        assert!(
            (width * 9).abs_diff(height * 16) <= 16,
            "{width} x {height}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn when_the_sound_device_goes_the_next_shot_opens_it_again() {
    // ALSA's `file` device sends the sound to a command, and this one ends when its plug is removed.
    let folder = tempfile::tempdir().unwrap();
    let [plug, log, config] = ["plug", "log", "config"].map(|name| folder.path().join(name));
    let (plug_name, log_name) = (plug.display(), log.display());
    let device = format!("echo >>'{log_name}'; while [ -e '{plug_name}' ]; do sleep 0.1; done");
    let device =
        format!(r#"pcm.!default {{ type file; slave.pcm {{ type null }}; file "|{device}" }}"#);
    fs::write(&config, device).unwrap();
    fs::write(&plug, "").unwrap();
    let wait_for_openings = |count: usize| {
        eventually("the device opens", || {
            (fs::read(&log).ok()?.len() == count).then_some(())
        });
    };

    let mut server = Server::start("1920x1080");
    let mut demo = server.show(command(DEMO).env("ALSA_CONFIG_PATH", &config));
    wait_for_openings(1);
    fs::remove_file(&plug).unwrap();
    sleep(Duration::from_secs(3));
    fs::write(&plug, "").unwrap();
    server.xdotool("key space");
    wait_for_openings(2);
    server.xdotool("key Escape");
    fs::remove_file(&plug).unwrap();
    // That device prints a line of its own for each failed write, until it is closed.
    let said = String::from_utf8(demo.finish().stderr).unwrap();
    assert!(
        said.contains("write failed") && !said.contains("segitiga"),
        "{said}"
    );
    assert!(said.lines().count() < 30, "{said}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn e_shows_the_three_triangles_of_the_pointer_and_hides_them_again() {
    // P is (180, 300) in the first bonus. These are the middles of ABP, BCP and CAP.
    const MIDDLES: [(u32, u32); 3] = [(735, 193), (780, 138), (735, 138)];
    let (server, _demo) = open(DEMO, "1920x1080", "1");
    let colours = |picture: &RgbImage| MIDDLES.map(|place| picture[place].0);
    let plain = colours(&server.picture());
    server.xdotool("mousemove --window WINDOW 760 160 key e");
    // Each is 60% of its own colour, over a fifth of the bonus's.
    let own: [[u8; 3]; 3] = [[77, 171, 247], [81, 207, 102], [255, 212, 59]];
    server.wait_for("they are blue, green and yellow", |picture| {
        let all = [colours(picture), own, plain].map(|colours| colours.as_flattened().to_vec());
        (0..9).all(|i| {
            let [found, own, plain] = all.each_ref().map(|levels| f32::from(levels[i]));
            (found - (0.6 * own + 0.4 * 0.2 * plain)).abs() < 2.0
        })
    });
    server.xdotool("key e");
    server.wait_for("they are gone", |picture| colours(picture) == plain);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_line_of_keys_is_whole_at_640_by_360() {
    let (server, _demo) = open(DEMO, "1920x1080", "1");
    let width = |picture: &RgbImage| {
        let strip = crop_imm(picture, 0, picture.height() - 11, picture.width(), 11).to_image();
        let lit = strip
            .enumerate_pixels()
            .filter(|(.., pixel)| pixel[0] > 120);
        let columns = std::collections::BTreeSet::from_iter(lit.map(|(x, ..)| x));
        columns
            .last()
            .zip(columns.first())
            .map(|(last, first)| last - first)
    };
    let whole = width(&server.picture()).unwrap();
    assert!(whole > 500);
    server.xdotool("windowsize WINDOW 640 360");
    server.wait_for("it is as long as before", |picture| {
        picture.width() == 640 && width(picture).is_some_and(|width| width.abs_diff(whole) <= 2)
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn it_says_when_opengl_is_too_old() {
    let server = Server::start("640x480");
    let output = command(DEMO)
        .env("DISPLAY", &server.display)
        .env("MESA_GL_VERSION_OVERRIDE", "3.1")
        .env("MESA_GLES_VERSION_OVERRIDE", "2.0")
        .output();
    let output = output.unwrap();
    assert_fails(&output, "needs OpenGL 3.3");
    assert_fails(&output, "only version 3.1");
}

#[test]
#[ignore = "needs OpenGL"]
fn it_saves_a_screenshot_with_no_display() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("demo.png");
    let status = command(DEMO).arg("--screenshot").arg(&file).status();
    assert!(status.unwrap().success());
    let picture = image::open(&file).unwrap().into_rgb8();
    assert_eq!(red_bonuses(&picture), [true, false]);

    // A limit on a file's size stands for a full disk.
    let earlier = fs::read(&file).unwrap();
    let limited = r#"trap '' XFSZ; ulimit -f 8; exec "$0" --screenshot "$1""#;
    let output = command("sh")
        .args(["-c", limited, DEMO])
        .arg(&file)
        .output();
    assert_fails(&output.unwrap(), "cannot write");
    assert!(fs::read(&file).unwrap() == earlier);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn it_names_a_missing_display_and_a_wrong_argument() {
    for (arguments, words) in [
        (&[][..], "no display"),
        (&["--hepl"], "give no arguments to play"),
        (&["--screenshot", "notes.txt"], "must end in .png"),
    ] {
        assert_fails(&command(DEMO).args(arguments).output().unwrap(), words);
    }
}

#[test]
fn on_wayland_with_no_xwayland_it_names_that() {
    let output = command(DEMO).env("WAYLAND_DISPLAY", "/nowhere").output();
    let cause = if cfg!(feature = "wayland") {
        "no display"
    } else {
        "has no XWayland"
    };
    assert_fails(&output.unwrap(), cause);
}

#[test]
fn it_prints_its_help_and_its_version() {
    for (option, words) in [
        ("--help", "--screenshot FILE.png"),
        ("--version", "segitiga-demo 0."),
    ] {
        let output = command(DEMO).arg(option).output().unwrap();
        let said = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success() && said.contains(words), "{said}");
    }
}
