//! The three examples that draw. `cargo test` builds them beside the demo.

use std::path::{Path, PathBuf};

use image::RgbImage;
use image::imageops::crop_imm;

use crate::{DEMO, extent, open};

fn example(name: &str) -> PathBuf {
    Path::new(DEMO).with_file_name("examples").join(name)
}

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
fn the_shooter_counts_a_hit_and_its_text_doubles_at_200_percent() {
    let score = |picture: &RgbImage, scale: u32| {
        let corner = crop_imm(picture, 0, 0, 100 * scale, 30 * scale).to_image();
        Vec::from_iter(
            corner
                .enumerate_pixels()
                .filter(|(.., pixel)| pixel.0 == [255; 3])
                .map(|(x, y, _)| (x, y)),
        )
    };
    let (server, _shooter) = open(example("shooter"), "1920x1080", "1");
    let zero = score(&server.picture(), 1);
    assert!(zero.len() > 100);
    server.xdotool("key space");
    server.wait_for("the score has changed", |picture| score(picture, 1) != zero);
    server.xdotool("key r");
    server.wait_for("it is 0 again", |picture| score(picture, 1) == zero);

    let (server, _shooter) = open(example("shooter"), "1920x1200", "2");
    assert_eq!(server.picture().dimensions(), (1280, 960));
    assert_eq!(score(&server.picture(), 2).len(), 4 * zero.len());
}
