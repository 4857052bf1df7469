//! A game that an earlier release played still ends in the same state.

use segitiga::sim::{Action, Collision, Scene, Swarm, World};

/// scripts/test runs this optimised too, because only then are the swarm's loops vectorised.
#[test]
fn a_swarm_under_every_test_reaches_the_checksum_that_was_recorded() {
    let mut scene = Scene::classic()
        .with_bonuses([])
        .with_collision(Collision::Exact);
    scene.swarm = Some(Swarm {
        bullets: 300,
        bonuses: 37,
        speed: 7.5,
        seed: 9,
    });
    let mut world = World::from_scene(scene).unwrap();
    for tick in 0..40 {
        let action = match tick {
            3 => Action::Fire,
            5 => Action::SetCollision(Collision::Area),
            9 => Action::SetSwarmBullets(700),
            12 => Action::SetCollision(Collision::Angle),
            15 => Action::Reset,
            20 => Action::SetCollision(Collision::Swept),
            30 => Action::SetCollision(Collision::Exact),
            _ => Action::Wait,
        };
        world.step(&[action], |_| {});
    }
    assert_eq!(world.checksum(), 0xf4cf_c921_9b82_2c38);
}
