//! The game as a plain value. It reads no clock, plays no sound and draws nothing.
//!
//! ```
//! use segitiga::math::vec2;
//! use segitiga::sim::{Action, World};
//!
//! let mut world = World::classic();
//! world.step(&[Action::FireAt(vec2(180.0, 300.0))], |_| {});
//! while world.bullet_count() > 0 {
//!     world.step(&[], |event| println!("{event:?}"));
//! }
//! assert_eq!(world.hits().collect::<Vec<_>>(), [1, 0]);
//! ```
//!
//! To play a game of your own, build a [`Scene`]. To read the code, start at `sim/bullets.rs`.
#![warn(clippy::disallowed_methods)]

mod action;
mod builder;
mod bullet;
mod bullets;
mod check;
mod checksum;
mod collision;
mod event;
mod fighter;
mod gun;
mod hit;
pub mod limits;
mod random;
mod scene;
mod score;
mod store;
mod swarm;
#[cfg(test)]
mod tests;
mod world;

pub use action::Action;
pub use bullet::Bullet;
pub use check::SceneError;
pub use collision::Collision;
pub use event::Event;
pub use fighter::{Fighter, Pose};
pub use random::SplitMix64;
pub use scene::{FighterSetup, Launch, Rules, Scene, Swarm};
pub use score::Hit;
pub use world::World;
