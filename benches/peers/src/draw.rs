//! A frame, from the first call until the last pixel is drawn.

use std::error::Error;

use segitiga::internal::{self, Subject};
use segitiga::math::{Vec2, vec2};

use crate::macroquad::{self, Job};
use crate::timing::{in_turn, time};

pub const SPRITES: usize = 10_000;
pub const SWARM: u32 = 1_000_000;

/// A shaded ball, 16 pixels a side, with its mask in alpha. It is the same upside down.
pub fn texels() -> Vec<[u8; 4]> {
    let texel = |index: usize| {
        let distance = vec2((index % 16) as f32 - 7.5, (index / 16) as f32 - 7.5).length();
        if distance < 8.0 {
            [255, 255 - (distance * 24.0) as u8, index as u8 % 16 * 12, 0]
        } else {
            [0, 0, 0, 255]
        }
    };
    (0..256).map(texel).collect()
}

/// The sprites' top left corners, in whole pixels from the top left of the frame.
pub fn corners() -> Vec<Vec2> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..SPRITES)
        .map(|_| vec2(random.u16(..=1264).into(), random.u16(..=704).into()))
        .collect()
}

/// One pass against our own two passes, and against macroquad.
pub fn sprites(scratch: &str, notes: &mut Vec<String>) -> [[f64; 2]; 2] {
    let centre = |corner: Vec2| vec2(corner.x + 8.0 - 640.0, 360.0 - corner.y - 8.0);
    let centres: Vec<Vec2> = corners().into_iter().map(centre).collect();
    let texels = texels();
    let mut driver = String::new();
    let mut ours = |two_passes| {
        let subject = Subject::Sprites {
            texels: &texels,
            centres: &centres,
            two_passes,
        };
        let mut taken = 0.0;
        let drawn = internal::frames(subject, |frame| taken = time(9, frame));
        let (name, pixels) = drawn.expect("OpenGL starts");
        driver = name;
        (taken, pixels)
    };
    let [one_pass, two_passes, macroquad] = in_turn(7, || {
        let (one_pass, expected) = ours(false);
        let (two_passes, pixels) = ours(true);
        assert!(pixels == expected, "two passes draw other pixels than one");
        let (macroquad, pixels) = macroquad::run(Job::Sprites, scratch).expect("macroquad runs");
        assert!(
            pixels == expected,
            "macroquad draws other pixels than we do"
        );
        [one_pass, two_passes, macroquad]
    });
    notes.push(format!(
        "sprites: every pixel is the same all three ways, on {driver}"
    ));
    [[one_pass, two_passes], [one_pass, macroquad]]
}

/// Our side also runs a tick, and draws the background and the bonuses.
pub fn swarm(scratch: &str) -> Result<[f64; 2], Box<dyn Error>> {
    let mut times = [0.0; 2];
    internal::frames(Subject::Swarm(SWARM), |frame| {
        times = in_turn(3, || {
            let (macroquad, pixels) = macroquad::run(Job::Swarm, scratch).expect("macroquad runs");
            let lit = pixels.chunks(3).filter(|pixel| *pixel != [0; 3]).count();
            assert!(lit > 200_000, "macroquad's swarm lit only {lit} pixels");
            [time(5, &mut *frame), macroquad]
        });
    })?;
    Ok(times)
}
