//! Not API. It is what the binary and the benchmark must reach, and may change in any release.

use std::error::Error;
use std::sync::Arc;

pub use crate::cli::main;
use crate::demo::timeline::Timeline;
use crate::demo::{Demo, Settings};
use crate::desktop::assets::Assets;
use crate::desktop::gl::offscreen;
use crate::draw::{Bitmap, DrawList, Viewport};
use crate::math::{Quad, Vec2};
use crate::sim::scene::{Launch, Scene, Swarm};
use crate::sim::swarm::Spawner;
use crate::sim::{Collision, World};
use crate::view::sprite::{Masking, Sprite};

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
    let mut bitmaps = Assets::load(None)?.bitmaps;
    if let Subject::Sprites { texels, .. } = subject {
        let side = texels.len().isqrt() as u32;
        bitmaps[Sprite::Bullet.index()] = Bitmap {
            width: side,
            height: side,
            texels: texels.to_vec(),
        };
    }
    let demo = Demo::new(Timeline::new(Scene::default(), 0), Settings::default());
    let mut list = DrawList::new(Viewport::letterbox(1280, 720));
    let paint = |list: &mut DrawList| match subject {
        Subject::Classic => demo.paint(list, &bitmaps),
        Subject::Sprites {
            places, two_passes, ..
        } => {
            let masking = if two_passes {
                Masking::TwoPass
            } else {
                Masking::OnePass
            };
            places
                .iter()
                .for_each(|&(a, c)| masking.draw(list, Sprite::Bullet, Quad::new(a, c).corners()));
        }
    };
    Ok(offscreen(&bitmaps, |renderer| {
        let picture = renderer.in_framebuffer((1280, 720), |renderer| {
            let mut drawn = Ok(());
            time(&mut || {
                list.clear(list.viewport);
                paint(&mut list);
                drawn = renderer.draw(&list, 720);
                renderer.finish();
            });
            drawn
        })?;
        Ok((renderer.name(), picture.into_raw()))
    })?)
}
