//! Keys and drags, as `probe.rs` reports them.

use std::process::Command;

use crate::x11::{Running, Server};
use crate::{command, example, open};

/// Quits the probe, and returns its lines up to then.
fn said(server: &Server, mut probe: Running) -> Vec<String> {
    server.xdotool("windowfocus --sync WINDOW sleep 0.3 key Q");
    let said = String::from_utf8(probe.finish().stderr).unwrap();
    let (before, after) = said.split_once("typed 'Q'\n").expect(&said);
    assert!(after.starts_with("frames after quit: Some(0)\n"), "{after}");
    assert!(after.contains("can open a window only once"), "{after}");
    before.lines().map(String::from).collect()
}

fn typed(lines: &[String]) -> Vec<&str> {
    lines
        .iter()
        .filter_map(|line| line.strip_prefix("typed "))
        .collect()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn typed_keys_follow_shift_the_keypad_and_the_layout() {
    // 38 and 24 are the keys A and Q of an English keyboard, and 80 is the keypad's 8.
    for (layout, first, second) in [("us", "'a'", "'q'"), ("fr", "'q'", "'a'")] {
        let mut server = Server::start("1920x1080");
        // The server's own keyboard takes the layout only once xdotool has used it.
        server.xdotool("key shift");
        let set = Command::new("setxkbmap")
            .args(["-display", &server.display, layout])
            .status();
        assert!(set.unwrap().success());
        let probe = server.show(&mut command(example("probe")));
        server.xdotool("key 38 24 shift+39 Num_Lock 80 Return BackSpace Left F5");
        let lines = said(&server, probe);
        assert_eq!(
            typed(&lines),
            [first, second, "'S'", "'8'", r"'\r'", r"'\u{8}'"]
        );
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_held_key_repeats_and_is_pressed_only_once() {
    let (server, probe) = open(example("probe"), "1920x1080", "1");
    server.xdotool("keydown x sleep 1.5 keyup x keydown Right sleep 1.5 keyup Right");
    let lines = said(&server, probe);
    let count = |text: &str| lines.iter().filter(|line| *line == text).count();
    assert!(
        count("typed 'x'") > 5 && count("right, new: false") > 3,
        "{lines:?}"
    );
    assert_eq!(count("right, new: true"), 1);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_drag_goes_on_outside_the_window_and_ends_with_the_focus() {
    let mut server = Server::start("1920x1080");
    server.xdotool("mousemove 5 5");
    let probe = server.show(command(example("probe")).env("WINIT_X11_SCALE_FACTOR", "1.25"));
    let other = server.create_window();
    for step in [
        "mousemove --window WINDOW 100 50",
        "mousedown 1",
        "mousemove --window WINDOW 1000 700",
        "mouseup 1",
        "mousemove --window WINDOW 1100 700",
        "mousemove --window WINDOW 50 50",
        "mousedown 1",
        &format!("windowmap --sync {other} windowfocus --sync {other}"),
        "mouseup 1",
    ] {
        server.xdotool(&format!("{step} sleep 0.5"));
    }
    let expected = [
        "at 80 40, down: false",
        "Left pressed",
        "at 800 560, down: true",
        "Left released",
        "at 40 40, down: false",
        "Left pressed",
        "Left released",
    ];
    assert_eq!(said(&server, probe), expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_egl_device_a_second_offscreen_says_that_it_needs_a_second_window() {
    let server = Server::start("640x480");
    let output = command(example("probe"))
        .arg("offscreen")
        .env("DISPLAY", &server.display)
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", "/dev/null")
        .output();
    let said = String::from_utf8(output.unwrap().stderr).unwrap();
    assert!(
        said.contains("drawn\n") && said.contains("only once"),
        "{said}"
    );
}
