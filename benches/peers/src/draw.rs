//! A frame of 10,000 sprites, from the first call until the last pixel is drawn.

use std::error::Error;
use std::process::Command;
use std::{env, fs};

use macroquad::prelude as mq;
use segitiga::internal::{self, Subject};
use segitiga::math::{Vec2, vec2};

use crate::timing::{in_turn, median, time};

/// macroquad takes over its process, so it is run as a child with this first argument.
pub const MACROQUAD_CHILD: &str = "--macroquad";
const SPRITES: usize = 10_000;
const FRAMES: usize = 15;

/// A shaded ball, 16 pixels a side, with its mask in alpha. It is the same upside down.
fn texels() -> Vec<[u8; 4]> {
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

/// Top left corners, in whole pixels.
fn corners() -> Vec<Vec2> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..SPRITES)
        .map(|_| vec2(random.u16(..=1264).into(), random.u16(..=704).into()))
        .collect()
}

/// Ours against the original's two passes, and ours against macroquad.
pub fn against_peers(
    scratch: &str,
    notes: &mut Vec<String>,
) -> Result<[[f64; 2]; 2], Box<dyn Error>> {
    let on_canvas = |pixel: Vec2| vec2(pixel.x - 640.0, 360.0 - pixel.y) * 1.5;
    let place = |corner: Vec2, size: Vec2| {
        (
            on_canvas(corner + vec2(0.0, size.y)),
            on_canvas(corner + vec2(size.x, 0.0)),
        )
    };
    let sprites: Vec<_> = corners()
        .into_iter()
        .map(|corner| place(corner, vec2(16.0, 16.0)))
        .collect();
    // As many pixels as the sprites have, in four quads.
    let large = [place(Vec2::ZERO, vec2(1280.0, 500.0)); 4];

    let (texels, mut driver) = (texels(), String::new());
    let mut ours = |places: &[(Vec2, Vec2)], two_passes| {
        let mut taken = 0.0;
        let subject = Subject::Sprites {
            texels: &texels,
            places,
            two_passes,
        };
        let (name, pixels) =
            internal::frames(subject, |frame| taken = time(FRAMES, frame)).expect("OpenGL starts");
        driver = name;
        (taken, pixels)
    };
    let [one_pass, two_passes, macroquad, floor] = in_turn(7, || {
        let ((one_pass, expected), (two_passes, pixels)) =
            (ours(&sprites, false), ours(&sprites, true));
        assert!(pixels == expected, "two passes draw other pixels than one");
        let (macroquad, pixels) = run_macroquad(scratch).expect("macroquad runs");
        assert!(
            pixels == expected,
            "macroquad draws other pixels than we do"
        );
        [one_pass, two_passes, macroquad, ours(&large, false).0]
    });
    notes.push(format!(
        "drawing: every pixel is the same all three ways, on {driver}"
    ));
    notes.push(format!(
        "floor, as many pixels in four large quads: {floor:.2} ms"
    ));
    Ok([[one_pass, two_passes], [one_pass, macroquad]])
}

fn run_macroquad(scratch: &str) -> Result<(f64, Vec<u8>), Box<dyn Error>> {
    let output = Command::new(env::current_exe()?)
        .args([MACROQUAD_CHILD, scratch])
        .output()?;
    let pixels =
        fs::read(scratch).map_err(|_| String::from_utf8_lossy(&output.stderr).into_owned())?;
    fs::remove_file(scratch)?;
    Ok((String::from_utf8(output.stdout)?.trim().parse()?, pixels))
}

/// Prints its time, and saves its pixels. It gets room to batch many sprites in a call, no
/// multisampling, and as with ours, the swap is not timed.
pub fn macroquad_child(scratch: String) {
    let window = mq::Conf {
        window_width: 1280,
        window_height: 720,
        sample_count: 0,
        window_resizable: false,
        ..Default::default()
    };
    let config = macroquad::conf::Conf {
        miniquad_conf: window,
        draw_call_vertex_capacity: SPRITES * 4 + 4,
        draw_call_index_capacity: SPRITES * 6 + 6,
        ..Default::default()
    };
    macroquad::Window::from_config(config, async move {
        let rgba: Vec<u8> = texels()
            .into_iter()
            .flat_map(|[red, green, blue, mask]| [red, green, blue, 255 - mask])
            .collect();
        let (texture, corners) = (mq::Texture2D::from_rgba8(16, 16, &rgba), corners());
        let mut times = Vec::new();
        for _ in 0..FRAMES + 2 {
            mq::next_frame().await;
            let started = std::time::Instant::now();
            mq::clear_background(mq::BLACK);
            for corner in &corners {
                mq::draw_texture(&texture, corner.x, corner.y, mq::WHITE);
            }
            // SAFETY: this is macroquad's own thread, and nothing else holds its context.
            unsafe {
                mq::get_internal_gl().flush();
                macroquad::miniquad::gl::glFinish();
            }
            times.push(started.elapsed().as_secs_f64() * 1000.0);
        }
        let screen = mq::get_screen_data().bytes;
        let pixels = screen
            .chunks(1280 * 4)
            .rev()
            .flat_map(|row| row.chunks(4))
            .flat_map(|pixel| &pixel[..3]);
        fs::write(scratch, pixels.copied().collect::<Vec<u8>>()).expect("the pixels are saved");
        println!("{}", median(times.split_off(2)));
    });
}
