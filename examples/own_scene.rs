//! Plays a scene of its own with no window: `cargo run --example own_scene --no-default-features`.
//! The same shot slips through a thin wall under the area test, and stops under the swept test.

use segitiga::math::{Triangle, vec2};
use segitiga::sim::{Action, Collision, Scene, SceneError, World};

fn main() -> Result<(), SceneError> {
    let wall = Triangle::from([[0.0, -100.0], [10.0, 0.0], [0.0, 100.0]]);
    for collision in [Collision::Area, Collision::Swept] {
        let scene = Scene::classic()
            .with_field(vec2(-100.0, -100.0), vec2(200.0, 100.0))
            .with_fighter(vec2(150.0, 0.0), 25.0)
            .with_bonuses([wall])
            .with_bullet_speed(60.0)
            .with_collision(collision);
        let mut world = World::from_scene(scene)?;

        println!("The {} test:", collision.name());
        world.step(&[Action::FireAt(vec2(0.0, 0.0))], |_| {});
        while world.bullet_count() > 0 {
            for bullet in world.bullets() {
                println!("  the bullet is at x = {}", bullet.centre().x);
            }
            world.step(&[], |event| println!("  {event:?}"));
        }
    }
    Ok(())
}
