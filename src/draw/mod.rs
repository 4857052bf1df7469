//! Immediate-style drawing, recorded as triangles. It knows neither OpenGL nor the game.
//!
//! Everything is placed on a canvas of 1920 x 1080 units, with the origin in the middle and y up.
//! Left out on purpose: a matrix stack, depth, clipping, and any sorting of what is drawn.

mod bitmap;
mod camera;
mod glyphs;
mod list;
mod shapes;
mod text;

pub use bitmap::Bitmap;
pub use camera::{CANVAS, Camera, Viewport};
pub use glyphs::Glyphs;
pub use list::{Blend, Colour, DrawList, Mode, Texture, Vertex};
pub use text::{Align, Style};
