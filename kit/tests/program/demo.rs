//! The demo, as a reader of the README starts it, beside the kit's own game.

use std::fs;
use std::process::Command;

use image::RgbImage;

use crate::desktop::Desktop;
use crate::{Folder, assert_ends};

/// `cargo run`, with no display and no sound device.
fn cargo_run() -> Command {
    let mut command = Folder::new().prepared(env!("CARGO"));
    command
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .args(["run", "--locked", "--quiet"])
        .env("ALSA_CONFIG_PATH", "/dev/null");
    command
}

/// The first start builds it, which takes longer than a test waits for a window.
fn build() {
    let output = cargo_run().output().unwrap();
    assert_ends(&output, 1, "no display");
}

/// The program's picture after a script. An input is a tick and an action.
fn programs_picture(folder: &Folder, inputs: &[(u32, &str)], options: &str) -> RgbImage {
    let entry = |(tick, action): &(u32, &str)| format!("[[input]]\ntick = {tick}\n{action}\n");
    let script: String = inputs.iter().map(entry).collect();
    fs::write(folder.path("script.toml"), format!("version = 1\n{script}")).unwrap();
    folder.stdout(&format!(
        "run script.toml --ticks 200 --size 1280x720 --screenshot expected.png {options}"
    ));
    folder.picture("expected.png")
}

/// Compares the rows between the kit's status line and its buttons. A click may round differently.
fn is_same(first: &RgbImage, second: &RgbImage) -> bool {
    let rows = 3 * 1280 * 60..3 * 1280 * 640;
    let [first, second] = [first, second].map(|picture| picture.as_raw().get(rows.clone()));
    let (Some(first), Some(second)) = (first, second) else {
        return false;
    };
    first.iter().zip(second).all(|(a, b)| a.abs_diff(*b) <= 1)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_demo_plays_by_its_keys_and_draws_what_the_kit_draws() {
    build();
    let mut desktop = Desktop::new();
    let mut demo = desktop.show(&mut cargo_run());
    assert_eq!(desktop.picture().dimensions(), (1280, 720));
    let mut inputs = Vec::new();
    let mut expect = |what: &str, input: &[(u32, &'static str)], options: &str| {
        inputs.extend(input);
        let expected = programs_picture(&desktop.folder, &inputs, options);
        desktop.wait_for(what, |picture| is_same(picture, &expected));
    };
    expect("the classic scene", &[], "");

    desktop.click(1, 1000, 160);
    expect("it has flown", &[(0, "move_to = [540, 300]")], "");
    desktop.click(1, 900, 160);
    expect("it faces left", &[(20, "move_to = [390, 300]")], "");
    desktop.xdotool("key space");
    expect("the bonus is red", &[(40, "fire = true")], "");
    desktop.xdotool("key o");
    expect("outlines show", &[], "--outlines");
    desktop.xdotool("key o keydown Right");
    expect("it is at the wall", &[(60, "steer = [1, 0]")], "");

    desktop.xdotool("keyup Right sleep 0.2");
    desktop.click(1, 1000, 500);
    let route = [(90, "steer = [0, 0]"), (91, "move_to = [540, -210]")];
    expect("it has flown again", &route, "");
    desktop.click(1, 1000, 560);
    expect("it faces down", &[(130, "move_to = [540, -300]")], "");
    desktop.xdotool("keydown space");
    expect("bullets fly", &[(150, "hold_fire = true")], "");

    desktop.xdotool("keyup space key Escape");
    let output = demo.finish();
    assert_ends(&output, 0, "no sound device");
    assert_eq!(String::from_utf8_lossy(&output.stderr).lines().count(), 1);
}
