use super::game::GameView;
use super::masking::Masking;
use crate::files::art::{BONUS, BONUS_HIT, BULLET, FIGHTER};
use crate::files::scene;
use crate::paint::{Canvas, Painter};
use crate::screens::timeline::Timeline;
use segitiga::draw::Sprite;
use segitiga::math::vec2;
use segitiga::sim::{Action, World};

/// Draws the world at 1920 x 1080, where a unit of the classic field is a pixel.
fn drawn(world: &World, between: f32) -> Painter {
    let mut gl = Painter::new(Canvas::new((1920, 1080), 1.0));
    GameView {
        world,
        stage: gl.canvas().bounds(),
        camera: super::game::camera(world, gl.canvas().bounds()),
        between,
        masking: Masking::TwoPass,
        outlines: false,
    }
    .draw(&mut gl);
    gl
}

fn with_one_bullet() -> World {
    let text = "bullet = [{ position = [400, 200], velocity = [-40, 0] }]";
    Timeline::new(scene::read(text.as_bytes()).unwrap(), 0)
        .world()
        .clone()
}

#[test]
fn sprites_go_from_back_to_front_and_a_hit_bonus_stays_red() {
    let mut world = with_one_bullet();
    world.step(&[Action::FireAt(vec2(180.0, 300.0))], |_| {});
    (0..25).for_each(|_| world.step(&[], |_| {}));
    let sprites = drawn(&world, 1.0).sprites;
    let sprites = Vec::from_iter(sprites.iter().map(|&(sprite, _)| sprite));
    assert_eq!(sprites, [BONUS, BONUS_HIT, BULLET, FIGHTER[1]]);
}

#[test]
fn between_ticks_things_are_drawn_part_of_the_way() {
    let mut world = with_one_bullet();
    (0..2).for_each(|_| world.step(&[Action::Steer(-1, 0)], |_| {}));
    let sprites = drawn(&world, 0.25).sprites;
    let centre = |wanted: Sprite| {
        let (_, [a, _, c, _]) = sprites
            .iter()
            .find(|(sprite, _)| *sprite == wanted)
            .unwrap();
        a.lerp(*c, 0.5)
    };
    assert_eq!(
        [centre(BULLET), centre(FIGHTER[1])],
        [vec2(390.0, 200.0), vec2(468.75, 200.0)]
    );
}
