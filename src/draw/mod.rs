//! Immediate-style drawing: `glBegin`, `glVertex` and `glEnd`, for an OpenGL that no longer has them.
//!
//! An [`Immediate`] records your calls as triangles, and a [`Renderer`](crate::gl::Renderer) draws
//! them. You bring the window and its context: `examples/classic.rs` shows how, with winit and glutin.
//!
//! ```no_run
//! use segitiga::draw::{Immediate, Mode};
//! use segitiga::gl::{Error, Renderer, glow};
//! use segitiga::math::vec2;
//!
//! fn textured_quad(context: glow::Context) -> Result<(), Error> {
//!     // Once. SAFETY: the context is current on this thread, and stays so.
//!     let mut renderer = unsafe { Renderer::new(context)? };
//!     let (red, white) = ([255, 0, 0, 255], [255, 255, 255, 255]);
//!     let flag = renderer.create_texture(1, 2, [red, white].as_flattened())?;
//!     let mut gl = Immediate::default();
//!
//!     // In each frame.
//!     gl.clear(800, 600); // the window's size, in pixels
//!     gl.ortho(vec2(-4.0, -3.0), vec2(4.0, 3.0));
//!     gl.bind_texture(flag);
//!     let mut quad = gl.begin(Mode::Quads);
//!     quad.tex_coord(0.0, 0.0).vertex(vec2(-3.0, -2.0));
//!     quad.tex_coord(1.0, 0.0).vertex(vec2(3.0, -2.0));
//!     quad.tex_coord(1.0, 1.0).vertex(vec2(3.0, 2.0));
//!     quad.tex_coord(0.0, 1.0).vertex(vec2(-3.0, 2.0));
//!     quad.end();
//!     renderer.draw(&mut gl) // and then swap the window's buffers
//! }
//! ```
//!
//! Left out on purpose: a matrix stack, depth, and any sorting of what is drawn. To read the code,
//! start with `sprite.rs` and `immediate.rs`.

mod bitmap;
mod camera;
mod canvas;
mod colour;
#[cfg(feature = "portable")]
mod glyphs;
mod immediate;
mod list;
#[cfg(feature = "portable")]
mod shapes;
mod sprite;
mod swarm;
#[cfg(all(test, feature = "portable"))]
mod tests;
#[cfg(feature = "portable")]
mod text;

pub use colour::Colour;
pub use immediate::{Immediate, Mode, Shape};
pub use list::{Factor, Texture};
pub use sprite::{Sprite, draw_masked, draw_outline};

pub(crate) use bitmap::{Art, Bitmap};
pub(crate) use camera::Camera;
pub(crate) use canvas::Canvas;
#[cfg(feature = "web")]
pub(crate) use glyphs::font_file;
pub(crate) use list::{Batch, DrawList, Vertex};
#[cfg(feature = "portable")]
pub(crate) use {list::Upload, text::Style};
