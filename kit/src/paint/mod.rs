//! The kit's drawing: a [`Painter`] wraps the library's immediate-style calls, and adds a camera,
//! smooth lines and labels in a TrueType font.

mod bitmap;
mod camera;
mod canvas;
mod glyphs;
mod painter;
mod shapes;
mod text;

pub use bitmap::{Art, Bitmap, Upload, load};
pub use camera::Camera;
pub use canvas::Canvas;
pub use glyphs::font_file;
pub use painter::Painter;
pub use text::Style;
