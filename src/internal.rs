//! Not API. It is what the binary and the benchmark must reach, and may change in any release.

use std::error::Error;
use std::sync::Arc;

pub use crate::cli::main;
use crate::demo::timeline::Timeline;
use crate::demo::{Demo, Settings};
use crate::desktop::Failure;
use crate::desktop::assets::Assets;
use crate::desktop::gl::{offscreen, photograph};
use crate::draw::{Bitmap, Camera, Canvas, Immediate};
use crate::files::art;
use crate::math::{Bounds, Vec2};
use crate::sim::scene::{Launch, Scene, Swarm};
use crate::sim::swarm::Spawner;
use crate::sim::{Collision, World};
use crate::view::masking::Masking;
use crate::view::sprite::BULLET;

/// The classic field with a swarm of speed 5, whose slots start at 0.
pub fn swarm(bullets: u32, bonuses: u32, collision: Collision) -> World {
    let scene = Scene::classic().with_bonuses([]).with_collision(collision);
    with_swarm(scene, bullets, bonuses)
}

/// Adds such a swarm to any scene.
pub fn with_swarm(mut scene: Scene, bullets: u32, bonuses: u32) -> World {
    scene.swarm = Some(Swarm {
        bullets,
        bonuses,
        ..Swarm::default()
    });
    World::new(Arc::new(scene.with_bullet_slots(0)))
}

/// The centres and velocities of new bullets for such a swarm.
pub fn spawner() -> impl FnMut() -> (Vec2, Vec2) {
    let mut spawner = Spawner::new(
        Swarm {
            seed: 2,
            ..Swarm::default()
        },
        Scene::default().field,
    );
    move || {
        let Launch { position, velocity } = spawner.launch();
        (position, velocity)
    }
}

/// What to draw in a frame.
pub enum Subject<'a> {
    /// The classic scene.
    Classic,
    /// Masked sprites.
    Sprites {
        /// A square picture, bottom row first, with its mask in alpha.
        texels: &'a [[u8; 4]],
        /// The lower left and upper right corners of each, on the canvas.
        places: &'a [(Vec2, Vec2)],
        /// As the original draws them, rather than in one pass.
        two_passes: bool,
    },
}

/// Lends `time` a function that paints and renders one frame at 1280 x 720, and waits for it.
/// Returns the driver's name, and the last frame's red, green and blue, top row first.
pub fn frames(
    subject: Subject<'_>,
    time: impl FnOnce(&mut dyn FnMut()),
) -> Result<(String, Vec<u8>), Box<dyn Error>> {
    let mut art = Assets::load(None)?.art;
    if let Subject::Sprites { texels, .. } = subject {
        let side = texels.len().isqrt() as u32;
        let picture = Bitmap::new(side, side, texels.to_vec());
        art::add_sprite(&mut art, (BULLET.picture.0, BULLET.mask.0), picture);
    }
    let mut demo = Demo::new(Timeline::new(Scene::default(), 0), Settings::default());
    let canvas = Canvas::new((1280, 720), 1.0);
    let mut gl = Immediate::new(canvas);
    let mut paint = |gl: &mut Immediate| match subject {
        Subject::Classic => demo.paint(gl, canvas.bounds()),
        Subject::Sprites {
            places, two_passes, ..
        } => {
            let masking = if two_passes {
                Masking::TwoPass
            } else {
                Masking::OnePass
            };
            gl.camera = Camera {
                scale: 1.0 / 1.5,
                ..Camera::IDENTITY
            };
            for &(min, max) in places {
                masking.draw(gl, BULLET, Bounds::new(min, max).corners());
            }
        }
    };
    Ok(offscreen(&art, |renderer| {
        let picture = renderer.in_framebuffer(canvas.pixels, |renderer| {
            let mut drawn = Ok(());
            time(&mut || {
                gl.clear(canvas);
                paint(&mut gl);
                drawn = renderer.draw(&mut gl.list);
                renderer.finish();
            });
            drawn
        });
        let picture = photograph(picture.map_err(Failure::Machine)?);
        Ok((renderer.name(), picture.into_raw()))
    })?)
}
