mod original;
mod play;
mod scene;

use std::sync::Arc;

use super::scene::{Launch, Scene};
use super::{Action, Collision, Event, World};
use crate::math::{Triangle, Vec2, vec2};

pub fn world_with(change: impl FnOnce(&mut Scene)) -> World {
    let mut scene = Scene::default();
    change(&mut scene);
    World::new(Arc::new(scene))
}

fn one_bullet(collision: Collision, position: Vec2, velocity: Vec2) -> Scene {
    let mut scene = Scene {
        bullets: vec![Launch { position, velocity }],
        ..Scene::default()
    };
    scene.rules.collision = collision;
    scene
}

pub fn step(world: &mut World, actions: &[Action]) -> Vec<Event> {
    let mut events = Vec::new();
    world.step(actions, |event| events.push(event));
    events
}

/// The first tick that has events, and those events.
fn first_events(scene: Scene) -> (u64, Vec<Event>) {
    let mut world = World::new(Arc::new(scene));
    (0..10_000)
        .map(|tick| (tick, step(&mut world, &[])))
        .find(|(_, events)| !events.is_empty())
        .unwrap()
}

/// A thin triangle across the x axis, with its upright side at `x`.
fn wall(x: f32) -> Triangle {
    Triangle::new(vec2(x, -50.0), vec2(x + 1.0, 0.0), vec2(x, 50.0))
}
