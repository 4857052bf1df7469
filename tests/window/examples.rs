//! The examples that draw.

use image::RgbImage;
use image::imageops::crop_imm;

use crate::x11::Server;
use crate::{command, example, extent, open};

/// The index of a pixel's strongest channel: 0 for red, 1 for green and 2 for blue.
fn strongest(picture: &RgbImage, place: (u32, u32)) -> usize {
    (0..3)
        .max_by_key(|&channel| picture[place][channel])
        .unwrap()
}

#[test]
fn the_first_triangle_takes_at_most_20_lines() {
    assert!(include_str!("../../examples/triangle.rs").lines().count() <= 20);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_triangle_has_three_colours_and_is_stretched_with_its_window() {
    let (server, mut triangle) = open(example("triangle"), "1920x1080", "1");
    let picture = server.picture();
    let corners = [(80, 425), (560, 425), (320, 70)];
    assert_eq!(corners.map(|corner| strongest(&picture, corner)), [0, 1, 2]);
    assert_eq!(picture[(80, 70)].0, [0; 3]);

    server.xdotool("windowsize WINDOW 1000 200");
    server.wait_for("it fills the new size", |picture| {
        picture.dimensions() == (1000, 200)
            && picture[(880, 178)][1] > 200
            && picture[(910, 178)][1] == 0
    });
    server.xdotool("key Escape");
    let output = triangle.finish();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_windmill_turns_about_its_hub() {
    const SAIL: [u8; 3] = [255, 255, 242];
    let (server, mut windmill) = open(example("windmill"), "1920x1080", "1");
    // The large windmill's hub is at (300, 240), and its sails are 200 pixels long.
    let sails =
        |picture: &RgbImage| extent(&crop_imm(picture, 0, 0, 520, 600).to_image(), SAIL).unwrap();
    let first = sails(&server.picture());
    server.wait_for("the sails have turned", |picture| {
        sails(picture)[0].abs_diff(first[0]) > 15
    });
    let [left, top, right, bottom] = sails(&server.picture());
    assert!((left + right).abs_diff(599) <= 4 && (top + bottom).abs_diff(479) <= 4);
    server.xdotool("key Escape");
    assert!(windmill.finish().stderr.is_empty());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_shooter_counts_a_hit_with_a_sound_and_its_text_doubles_at_200_percent() {
    let score = |picture: &RgbImage, scale: u32| {
        let corner = crop_imm(picture, 0, 0, 120 * scale, 36 * scale).to_image();
        let white = corner
            .enumerate_pixels()
            .filter(|(.., pixel)| pixel[2] > 200);
        Vec::from_iter(white.map(|(x, y, _)| (x, y)))
    };
    let (server, mut shooter) = open(example("shooter"), "1920x1080", "1");
    let zero = score(&server.picture(), 1);
    assert!(zero.len() > 100);
    assert!(server.picture()[(320, 410)][1] > 60, "the ship is there");
    server.xdotool("key space");
    server.wait_for("the score has changed", |picture| score(picture, 1) != zero);
    server.xdotool("key r");
    server.wait_for("it is 0 again", |picture| score(picture, 1) == zero);
    server.xdotool("sleep 0.5 key Escape");
    // Only playing the hit's sound can have found that out.
    let said = String::from_utf8(shooter.finish().stderr).unwrap();
    assert_eq!(said, "segitiga: no sound device, so playing silently\n");

    let (server, _shooter) = open(example("shooter"), "1920x1200", "2");
    assert_eq!(server.picture().dimensions(), (1280, 960));
    let right = |pixels: &[(u32, u32)]| pixels.iter().map(|&(x, _)| x).max().unwrap();
    assert!(right(&score(&server.picture(), 2)).abs_diff(2 * right(&zero)) <= 3);
}

#[test]
#[ignore = "needs Xvfb, xdotool and openbox"]
fn a_sketch_outlasts_a_resize_being_minimised_and_a_new_scaling() {
    const RED: [u8; 3] = [255, 0, 0];
    let mut server = Server::start("1920x1080");
    let _manager = server.start_window_manager();
    server.set_dots_per_inch(96);
    let mut sketch = server.show(&mut command(example("sketch")));
    let wait_for_red = |size: (u32, u32), expected: [u32; 4]| {
        server.wait_for(&format!("{size:?} has red in {expected:?}"), |picture| {
            let is_near = |found: [u32; 4]| (0..4).all(|i| found[i].abs_diff(expected[i]) <= 3);
            picture.dimensions() == size && extent(picture, RED).is_some_and(is_near)
        });
    };
    server.xdotool("key 2 mousemove --window WINDOW 100 100 mousedown 1 sleep 0.3");
    server.xdotool("mousemove --window WINDOW 300 200 mouseup 1");
    wait_for_red((640, 480), [98, 98, 302, 202]);

    server.xdotool("windowsize WINDOW 1280 480");
    wait_for_red((1280, 480), [196, 98, 604, 202]);
    server.xdotool("windowminimize --sync WINDOW sleep 0.5 windowactivate --sync WINDOW sleep 0.5");
    wait_for_red((1280, 480), [196, 98, 604, 202]);
    server.click(1, 1000, 400);
    wait_for_red((1280, 480), [196, 98, 1004, 402]);
    server.set_dots_per_inch(120);
    wait_for_red((1600, 600), [245, 122, 1255, 502]);

    server.xdotool("key c");
    server.wait_for("it is blank", |picture| extent(picture, RED).is_none());
    server.xdotool("key q");
    let output = sketch.finish();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}
