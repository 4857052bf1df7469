//! Not API. It is what the benchmark and `make_assets` must reach, and may change in any release.

use std::error::Error;
use std::sync::Arc;

use crate::desktop::assets::Assets;
use crate::desktop::gl::{offscreen, photograph};
use crate::draw::{Bitmap, Canvas, Immediate, draw_masked};
pub use crate::files::art::sky::stars;
use crate::files::art::{self, BULLET};
use crate::math::{Bounds, Vec2};
use crate::screens::timeline::Timeline;
use crate::screens::{Screens, Settings};
use crate::sim::scene::{Launch, Scene, Swarm};
use crate::sim::swarm::Spawner;
use crate::sim::{Collision, World};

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
    /// A tick of a swarm of this many bullets, and then its whole picture.
    Swarm(u32),
    /// Masked sprites, each as large as its picture.
    Sprites {
        /// A square picture, bottom row first, with its mask in alpha.
        texels: &'a [[u8; 4]],
        /// In pixels from the middle of the frame, with y up.
        centres: &'a [Vec2],
        /// As the original draws them, rather than as a swarm's bullets are drawn.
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
    let mut scene = Scene::classic();
    match subject {
        Subject::Classic => {}
        Subject::Swarm(bullets) => {
            scene = scene.with_bonuses([]).with_collision(Collision::Exact);
            scene.swarm = Some(Swarm {
                bullets,
                ..Swarm::default()
            });
        }
        Subject::Sprites { texels, .. } => {
            let side = texels.len().isqrt() as u32;
            let picture = Bitmap::new(side, side, texels.to_vec());
            art::add_sprite(&mut art, BULLET, picture);
        }
    }
    let mut screens = Screens::new(Timeline::new(scene, 0), Settings::default());
    let canvas = Canvas::new((1280, 720), 1.0);
    let mut gl = Immediate::new(canvas);
    let mut paint = |gl: &mut Immediate| match subject {
        Subject::Classic => screens.paint(gl, canvas.bounds()),
        Subject::Swarm(_) => {
            screens.tick_unattended(|_| {});
            screens.paint(gl, canvas.bounds());
        }
        Subject::Sprites {
            texels,
            centres,
            two_passes,
        } => {
            let side = texels.len().isqrt() as f32;
            if two_passes {
                for &centre in centres {
                    draw_masked(gl, BULLET, Bounds::square(centre, side).corners());
                }
            } else {
                gl.masked_squares(BULLET.picture, side, centres.iter().copied());
            }
        }
    };
    Ok(offscreen(&art, |renderer| {
        let picture = renderer.in_framebuffer(canvas.pixels, |renderer| {
            let mut drawn = Ok(());
            time(&mut || {
                gl.start_frame(canvas);
                paint(&mut gl);
                drawn = renderer.draw(&mut gl);
                renderer.finish();
            });
            drawn
        });
        let picture = photograph(picture?);
        Ok((renderer.name(), picture.into_raw()))
    })?)
}
