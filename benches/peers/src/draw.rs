//! A frame, from the first call until the last pixel is drawn.

use std::error::Error;

use segitiga::draw::{Factor, Immediate, Sprite, draw_masked};
use segitiga::gl::glow::{self, HasContext};
use segitiga::math::{Bounds, Vec2, vec2};
use segitiga::sim::{Collision, Scene, Swarm};
use segitiga_kit::HeadlessGame;

use crate::frames::{self, SIZE};
use crate::macroquad::{self, Job};
use crate::timing::in_turn;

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
    let picture = texels();
    let mask = Vec::from_iter(picture.iter().map(|&[.., mask]| [mask, mask, mask, 255]));
    frames::with_renderer(|renderer| {
        let [picture, mask] = [picture, mask].map(|texels| {
            renderer
                .create_texture(16, 16, texels.as_flattened())
                .expect("it is a small picture")
        });
        let in_one_pass = |gl: &mut Immediate| {
            gl.enable_blend();
            gl.blend_func(Factor::One, Factor::SrcAlpha);
            gl.bind_texture(picture);
            gl.point_sprites(16.0, centres.iter().copied());
        };
        let in_two_passes = |gl: &mut Immediate| {
            for &centre in &centres {
                draw_masked(
                    gl,
                    Sprite { picture, mask },
                    Bounds::square(centre, 16.0).corners(),
                );
            }
        };
        let gl = &mut Immediate::default();
        let [one_pass, two_passes, macroquad] = in_turn(7, || {
            let (one_pass, expected) = frames::time_recorded(renderer, gl, in_one_pass);
            let (two_passes, pixels) = frames::time_recorded(renderer, gl, in_two_passes);
            assert!(pixels == expected, "two passes draw other pixels than one");
            let (macroquad, pixels) =
                macroquad::run(Job::Sprites, scratch).expect("macroquad runs");
            assert!(
                pixels == expected,
                "macroquad draws other pixels than we do"
            );
            [one_pass, two_passes, macroquad]
        });
        // SAFETY: the renderer's context is current.
        let driver = unsafe { renderer.context().get_parameter_string(glow::RENDERER) };
        notes.push(format!(
            "sprites: every pixel is the same all three ways, on {driver}"
        ));
        [[one_pass, two_passes], [one_pass, macroquad]]
    })
}

/// Our side is the kit's game, which also runs a tick, and draws the background and the bonuses.
pub fn swarm(scratch: &str) -> Result<[f64; 2], Box<dyn Error>> {
    let mut scene = Scene::classic()
        .with_bonuses([])
        .with_collision(Collision::Exact);
    scene.swarm = Some(Swarm {
        bullets: SWARM,
        ..Swarm::default()
    });
    frames::with_renderer(|renderer| {
        let mut game = HeadlessGame::new(scene, SIZE, renderer)?;
        Ok(in_turn(3, || {
            let (macroquad, pixels) = macroquad::run(Job::Swarm, scratch).expect("macroquad runs");
            let lit = pixels.chunks(3).filter(|pixel| *pixel != [0; 3]).count();
            assert!(lit > 200_000, "macroquad's swarm lit only {lit} pixels");
            let ours = frames::time_frames(5, renderer, |renderer| {
                game.tick();
                game.draw(renderer).expect("the frame is drawn");
            });
            [ours, macroquad]
        }))
    })
}
