//! The peer for drawing. macroquad takes over its process, so it is run as a child. It gets room to
//! batch many sprites in a call, and no multisampling. As with ours, the swap is not timed.

use std::error::Error;
use std::process::Command;
use std::time::Instant;
use std::{env, fs, io};

use ::macroquad::prelude::*;
use ::macroquad::{Window, conf, miniquad};

use crate::draw::{self, SPRITES, SWARM};
use crate::timing::median;

#[derive(Clone, Copy, Debug)]
pub enum Job {
    Sprites,
    Swarm,
    Classic,
}

impl Job {
    /// The first argument of the child that does it.
    fn argument(self) -> String {
        format!("--macroquad-{self:?}")
    }

    pub fn named(argument: &str) -> Option<Self> {
        let all = [Self::Sprites, Self::Swarm, Self::Classic];
        all.into_iter().find(|job| job.argument() == argument)
    }

    pub fn command(self, scratch: &str) -> io::Result<Command> {
        let mut command = Command::new(env::current_exe()?);
        command.args([&self.argument(), scratch]);
        Ok(command)
    }
}

/// The time of a frame, and its pixels.
pub fn run(job: Job, scratch: &str) -> Result<(f64, Vec<u8>), Box<dyn Error>> {
    let output = job.command(scratch)?.output()?;
    let complaint = String::from_utf8_lossy(&output.stderr).into_owned();
    let pixels = fs::read(scratch).map_err(|_| complaint)?;
    fs::remove_file(scratch)?;
    Ok((String::from_utf8(output.stdout)?.trim().parse()?, pixels))
}

pub fn child(job: Job, scratch: String) {
    let mut config = conf::Conf::default();
    config.miniquad_conf.window_width = 1280;
    config.miniquad_conf.window_height = 720;
    config.miniquad_conf.sample_count = 0;
    config.miniquad_conf.window_resizable = false;
    if !matches!(job, Job::Classic) {
        config.draw_call_vertex_capacity = SPRITES * 4 + 4;
        config.draw_call_index_capacity = SPRITES * 6 + 6;
    }
    Window::from_config(config, async move {
        match job {
            Job::Sprites => sprites(&scratch).await,
            Job::Swarm => swarm(&scratch).await,
            Job::Classic => classic().await,
        }
    });
}

fn ball() -> Texture2D {
    let with_alpha = |[red, green, blue, mask]: [u8; 4]| [red, green, blue, 255 - mask];
    let bytes: Vec<u8> = draw::texels().into_iter().flat_map(with_alpha).collect();
    Texture2D::from_rgba8(16, 16, &bytes)
}

async fn sprites(scratch: &str) {
    let (texture, corners) = (ball(), draw::corners());
    let paint = || {
        for corner in &corners {
            draw_texture(&texture, corner.x, corner.y, WHITE);
        }
    };
    time_frames(9, paint, scratch).await;
}

/// As many bullets as ours, as small, over the same part of the frame. They do not move.
async fn swarm(scratch: &str) {
    let texture = ball();
    let mut random = fastrand::Rng::with_seed(1);
    let places: Vec<Vec2> = (0..SWARM)
        .map(|_| vec2(40.0 + random.f32() * 1200.0, 26.7 + random.f32() * 666.7))
        .collect();
    let paint = || {
        for place in &places {
            draw_texture_ex(
                &texture,
                place.x,
                place.y,
                WHITE,
                sized(2.0 / 3.0, 2.0 / 3.0),
            );
        }
    };
    time_frames(3, paint, scratch).await;
}

fn sized(width: f32, height: f32) -> DrawTextureParams {
    DrawTextureParams {
        dest_size: Some(vec2(width, height)),
        ..Default::default()
    }
}

/// Prints the median time, and saves the last frame's pixels.
async fn time_frames(frames: usize, paint: impl Fn(), scratch: &str) {
    let mut times = Vec::new();
    for _ in 0..=frames {
        next_frame().await;
        let started = Instant::now();
        clear_background(BLACK);
        paint();
        // SAFETY: this is macroquad's own thread, and nothing else holds its context.
        unsafe {
            get_internal_gl().flush();
            miniquad::gl::glFinish();
        }
        times.push(started.elapsed().as_secs_f64() * 1000.0);
    }
    let screen = get_screen_data().bytes;
    let rows = screen.chunks(1280 * 4).rev();
    let pixels = rows
        .flat_map(|row| row.chunks(4))
        .flat_map(|pixel| &pixel[..3]);
    fs::write(scratch, pixels.copied().collect::<Vec<u8>>()).expect("the pixels are saved");
    // The first frame only warms the caches.
    println!("{}", median(times.split_off(1)));
}

/// Loads one of the product's sprites, with its mask as alpha.
macro_rules! sprite {
    ($name:literal) => {{
        let load = |bytes: &[u8]| Image::from_file_with_format(bytes, None).expect("it is a BMP");
        let mut picture = load(include_bytes!(concat!("../../../assets/", $name, ".bmp")));
        let mask = load(include_bytes!(concat!(
            "../../../assets/",
            $name,
            "_mask.bmp"
        )));
        for (texel, mask) in picture
            .get_image_data_mut()
            .iter_mut()
            .zip(mask.get_image_data())
        {
            texel[3] = 255 - mask[0];
        }
        Texture2D::from_image(&picture)
    }};
}

/// Loads the classic scene's pictures and shows them, until it is killed. It has no text or sound.
async fn classic() {
    let background = include_bytes!("../../../assets/background.png");
    let background = Texture2D::from_file_with_format(background, None);
    let (bonus, fighter) = (sprite!("bonus"), sprite!("fighter"));
    let _for_later = (sprite!("bonus_hit"), sprite!("bullet"));
    loop {
        draw_texture_ex(&background, 0.0, 0.0, WHITE, sized(1280.0, 720.0));
        draw_texture_ex(&bonus, 657.0, 43.0, WHITE, sized(133.0, 167.0));
        draw_texture_ex(&bonus, 390.0, 377.0, WHITE, sized(100.0, 100.0));
        let first_frame = DrawTextureParams {
            source: Some(Rect::new(0.0, 0.0, fighter.height(), fighter.height())),
            ..sized(107.0, 107.0)
        };
        draw_texture_ex(&fighter, 920.0, 173.0, WHITE, first_frame);
        next_frame().await;
    }
}
