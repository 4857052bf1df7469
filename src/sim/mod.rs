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
#![warn(clippy::disallowed_methods)]

mod action;
mod bullets;
mod checksum;
mod collision;
mod event;
pub(crate) mod fighter;
mod grid;
pub(crate) mod limits;
mod reach;
pub(crate) mod scene;
mod sieve;
pub(crate) mod swarm;
#[cfg(test)]
mod tests;
mod world;

pub use action::Action;
pub use collision::Collision;
pub use event::Event;
pub use world::World;

pub(crate) use world::Hit;
