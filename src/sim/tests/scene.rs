//! A scene built in code, through the public API alone.

use super::*;

fn refusal(scene: Scene) -> String {
    World::from_scene(scene).unwrap_err().to_string()
}

#[test]
fn every_part_of_a_built_scene_reaches_the_game() {
    let scene = Scene::classic()
        .with_field(vec2(-20.0, -60.0), vec2(100.0, 60.0))
        .with_fighter(vec2(50.0, 0.0), 2.0)
        .with_bonuses([wall(30.0)])
        .with_collision(Collision::Swept)
        .with_bullet_slots(2)
        .with_bullet_speed(7.0)
        .with_bullet(vec2(0.0, 10.0), vec2(-15.0, 0.0));
    let mut world = World::from_scene(scene).unwrap();
    let actions = [Action::Steer(-1, 0), Action::Fire, Action::Fire];
    assert_eq!(step(&mut world, &actions), [Event::Fired { bullet: 1 }]);
    assert_eq!(step(&mut world, &[]), []);

    let describe = |bullet: crate::sim::Bullet| (bullet.slot(), bullet.centre(), bullet.velocity());
    let bullets: Vec<_> = world.bullets().map(describe).collect();
    assert_eq!(bullets[0], (0, vec2(-15.0, 10.0), vec2(-15.0, 0.0)));
    assert_eq!(bullets[1], (1, vec2(41.0, 0.0), vec2(-7.0, 0.0)));
    assert_eq!(step(&mut world, &[]), [Event::left(0, vec2(-30.0, 10.0))]);
    assert_eq!(step(&mut world, &[]), [Event::hit(1, 0, vec2(31.0, 0.0))]);
}

#[test]
fn a_third_bonus_follows_the_classic_two_and_can_be_moved() {
    let mut world = World::from_scene(Scene::classic().with_bonus(wall(0.0))).unwrap();
    let corners = world.bonuses()[2].translate(vec2(30.0, 0.0));
    step(&mut world, &[Action::SetBonus { index: 2, corners }]);
    assert_eq!(world.bonuses()[..2], *World::classic().bonuses());
    assert_eq!(world.bonuses()[2], wall(30.0));
}

#[test]
fn a_built_scene_is_refused_for_what_a_file_would_be() {
    let classic = Scene::classic;
    let flat = Triangle::new(Vec2::ZERO, vec2(1.0, 1.0), vec2(2.0, 2.0));
    let far = vec2(0.0, 1_000_001.0);
    for (scene, start) in [
        (
            classic().with_tolerance(-1.0),
            "rules: `tolerance`: -1.0 is not allowed; use a finite",
        ),
        (
            classic().with_bullet_speed(f32::NAN),
            "rules: `bullet_speed`: NaN",
        ),
        (
            classic().with_bullet_slots(4_000_001),
            "rules: `bullet_slots`",
        ),
        (
            classic().with_field(Vec2::ZERO, vec2(5.0, 0.0)),
            "field: the field is empty",
        ),
        (classic().with_field(Vec2::ZERO, far), "field: `max`"),
        (classic().with_fighter(far, 1.0), "fighter: `position`"),
        (classic().with_fighter(Vec2::ZERO, 0.0), "fighter: `speed`"),
        (
            classic().with_bonuses([wall(0.0), flat]),
            "bonus 1: this bonus has no area",
        ),
        (
            classic().with_bonuses([wall(f32::INFINITY)]),
            "bonus 0: this bonus has a corner",
        ),
        (
            classic().with_bonuses(vec![wall(0.0); 100_001]),
            "bonus 100000: ",
        ),
        (
            classic().with_bullet(Vec2::ZERO, far),
            "bullet 0: `velocity`",
        ),
        (
            classic()
                .with_bullet_slots(0)
                .with_bullet(Vec2::ZERO, Vec2::ZERO),
            "bullet 0: this bullet has no slot",
        ),
    ] {
        let message = refusal(scene);
        assert!(message.starts_with(start), "{message}");
    }
}
