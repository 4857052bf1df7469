//! Immediate-style drawing, recorded as triangles. It knows neither OpenGL nor the game.
//!
//! Start with `immediate.rs`. Left out on purpose: a matrix stack, depth, and any sorting of what
//! is drawn.

mod bitmap;
mod camera;
mod canvas;
mod colour;
mod glyphs;
mod immediate;
mod list;
mod shapes;
mod swarm;
#[cfg(test)]
mod tests;
mod text;

pub use bitmap::{Art, Bitmap};
pub use camera::Camera;
pub use canvas::Canvas;
pub use colour::Colour;
pub use glyphs::font_file;
pub use immediate::{Immediate, Mode, Shape};
pub use list::{Batch, DrawList, Factor, Texture, Upload, Vertex};
pub use text::Style;
