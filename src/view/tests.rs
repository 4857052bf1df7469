use super::game::GameView;
use super::masking::Masking;
use crate::draw::Factor::{DstColor, One, Zero};
use crate::draw::{Canvas, Immediate, Sprite};
use crate::files::art::{BONUS, BONUS_HIT, BULLET, FIGHTER};
use crate::files::scene;
use crate::math::vec2;
use crate::screens::timeline::Timeline;
use crate::sim::{Action, World};

/// At this size a unit of the classic field is a pixel.
fn drawn(world: &World, between: f32, outlines: bool) -> Immediate {
    let mut gl = Immediate::new(Canvas::new((1920, 1080), 1.0));
    gl.trace = Some(String::new());
    GameView {
        world,
        stage: gl.scissor,
        camera: super::game::camera(world, gl.scissor),
        between,
        masking: Masking::TwoPass,
        outlines,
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
fn a_frame_of_the_game_makes_the_originals_calls_for_a_bullet_with_none_between() {
    let calls = drawn(&with_one_bullet(), 1.0, true).trace.unwrap();
    assert!(
        calls.contains(include_str!("../../tests/data/gl-calls.txt")),
        "{calls}"
    );
}

#[test]
fn every_sprite_is_its_mask_and_then_its_picture_and_a_hit_bonus_stays_red() {
    let mut world = with_one_bullet();
    world.step(&[Action::FireAt(vec2(180.0, 300.0))], |_| {});
    (0..25).for_each(|_| world.step(&[], |_| {}));
    let batches = drawn(&world, 1.0, false).list.batches;
    let passes: Vec<_> = batches
        .iter()
        .filter_map(|batch| Some((batch.texture, batch.blend?)))
        .collect();
    let expected = [BONUS, BONUS_HIT, BULLET, FIGHTER[1]].map(|sprite| {
        [
            (sprite.mask, (DstColor, Zero)),
            (sprite.picture, (One, One)),
        ]
    });
    assert_eq!(passes, expected.concat());
}

#[test]
fn between_ticks_things_are_drawn_part_of_the_way() {
    let mut world = with_one_bullet();
    (0..2).for_each(|_| world.step(&[Action::Steer(-1, 0)], |_| {}));
    let list = drawn(&world, 0.25, false).list;
    let centre = |sprite: Sprite| {
        let batch = list
            .batches
            .iter()
            .find(|batch| batch.texture == sprite.mask)
            .unwrap();
        let vertices = &list.vertices[batch.vertices.start as usize..];
        vertices[0].point().lerp(vertices[2].point(), 0.5)
    };
    assert_eq!(
        [centre(BULLET), centre(FIGHTER[1])],
        [vec2(390.0, 200.0), vec2(468.75, 200.0)]
    );
}
